// METIS-II (Vandeghinste 2009): shallow analysis, a dictionary, a few transfer rules and a target corpus.
import type { Sides } from '../../alignment/corpus.ts';
import { createSplitter } from '../../alignment/units.ts';
import type { Link } from '../../alignment/words/grid.ts';
import { StoredCounts } from '../../collections/tally.ts';
import type { Inflector } from '../../grammar/inflector.ts';
import { shallowTree } from '../../grammar/shallow/clauses.ts';
import type { Tagger } from '../../grammar/tagger.ts';
import { NgramScorer } from '../../learning/languageModel.ts';
import { counted } from '../../protocol/wording.ts';
import type { Engine } from '../engine.ts';
import type { Judge } from '../hybrid/bag.ts';
import { candidatesOf } from '../hybrid/pipeline.ts';
import { tuned, type WeightedDecoder } from '../hybrid/weights.ts';
import { isWordlike } from '../orthography.ts';
import { ChunkCorpus } from './chunkCorpus.ts';
import { contracted } from './contractions.ts';
import { formFinder } from './inflection.ts';
import { Lexicon } from './lookUp.ts';
import { buildModel, type MetisModel } from './model.ts';
import { nodeOf } from './node.ts';
import { parseRules, type Rules } from './rules.ts';
import { transfer } from './transfer.ts';

interface Tools {
  /** These two throw an InputError for a language that has no tagger. */
  loadTagger(language: string): Tagger;
  loadInflector(language: string): Inflector;
  /** The bundled rule file, if the languages have one. */
  loadRules(languages: Sides<string>): string | undefined;
}

const BUILDING_SHARE = 0.5;

export function createMetis({ loadTagger, loadInflector, loadRules }: Tools): Engine<MetisModel> {
  function decoderOf(model: MetisModel, languages: Sides<string>, rules: Rules): WeightedDecoder {
    const tagger = loadTagger(languages.source);
    const splitter = createSplitter('form', loadTagger(languages.target));
    const words = new StoredCounts(model.words);
    const resources = {
      lexicon: new Lexicon(model.entries, rules),
      rules: rules.transfer,
      words,
      formsOf: formFinder(loadInflector(languages.target), words),
      split: (text: string) => splitter(text).map(({ word }) => word),
    };
    const [ngrams, chunks] = [new NgramScorer(model.ngrams), new ChunkCorpus(model.chunks)];
    const judge: Judge = (daughters) => chunks.judge(daughters);
    const contractions = new Map(model.contractions);
    return ({ text, words: forms }, count, weights) => {
      const sentence = tagger.tagSentence(text);
      const analysis = { sentence, tree: shallowTree(sentence, tagger.tags, rules.openers) };
      const bag = transfer(nodeOf(analysis.tree, analysis, tagger.tags, rules.mapTag), forms, resources);
      return candidatesOf({ ...analysis, bag }, { ngrams, judge, weights }, count).map((candidate) => ({
        ...candidate,
        // An entry may drop a word, but a sentence must not vanish.
        ...(candidate.words.some(isWordlike) || !forms.some(isWordlike)
          ? { words: contracted(candidate.words, contractions) }
          : { words: forms, links: forms.map((_, token): Link => [token, token]) }),
      }));
    };
  }

  return {
    version: 3,
    learnsFrom: 'dictionary',

    train(material, onProgress) {
      const { languages } = material;
      loadTagger(languages.source);
      const text = material.rules ?? loadRules(languages) ?? '';
      const rules = parseRules(text);
      const target = { tagger: loadTagger(languages.target), inflector: loadInflector(languages.target) };
      const model = buildModel(material, text, target, (done) => onProgress(done * BUILDING_SHARE));
      const { weights, report } = tuned(
        model.weights,
        material,
        () => decoderOf(model, languages, rules),
        (done) => onProgress(BUILDING_SHARE + done * (1 - BUILDING_SHARE)),
      );
      const sizes = `${counted(model.entries.length, 'headword')}, and the corpus ${counted(model.chunks.counts.length, 'different chunk')}`;
      const ruling = text
        ? `The rule file has ${counted(rules.transfer.length, 'transfer rule')}.`
        : 'No transfer rules are bundled for these languages, so drafts keep close to the source. Give your own with --rules.';
      return { model: { ...model, weights }, summary: [`The dictionary has ${sizes}.`, ruling, report] };
    },

    open(model, languages, rules = model.rules) {
      const decode = decoderOf(model, languages, parseRules(rules));
      return (sentence, count) => decode(sentence, count, model.weights);
    },

    rulesOf: ({ rules }) => rules,
  };
}
