// PaCo-MT (Vandeghinste 2009): parse, match a dictionary derived from a parallel treebank, transfer, and generate.
import { onBothSides, type Sides } from '../../alignment/corpus.ts';
import { createSplitter } from '../../alignment/units.ts';
import { StoredCounts } from '../../collections/tally.ts';
import type { Parser } from '../../grammar/parsing/parser.ts';
import type { Tagger } from '../../grammar/tagger.ts';
import { NgramScorer } from '../../learning/languageModel.ts';
import { counted } from '../../protocol/wording.ts';
import type { Engine, Sentence } from '../engine.ts';
import type { Features } from '../hybrid/bag.ts';
import { candidatesOf } from '../hybrid/pipeline.ts';
import { tuned, type WeightedDecoder } from '../hybrid/weights.ts';
import { recalledFirst } from '../recall.ts';
import { buildModel, type PacoModel } from './model.ts';
import { createTransfer } from './transfer.ts';
import { TransferRules } from './transferRules.ts';
import { parserOf } from './treebank.ts';
import { treeJudge } from './treeModel.ts';

/** Each throws an InputError for a language that lacks the tool. */
interface Tools {
  loadTagger(language: string): Tagger;
  loadParser(language: string): Parser;
}

const BUILDING_SHARE = 0.6;

export function createPaco({ loadTagger, loadParser }: Tools): Engine<PacoModel> {
  const parserFor = (language: string) => parserOf(loadTagger(language), loadParser(language));

  function decoderOf(model: PacoModel, languages: Sides<string>, rules: TransferRules) {
    const parse = parserFor(languages.source);
    const split = createSplitter('form', loadTagger(languages.target));
    const transfer = createTransfer(model, rules, (text) => split(text).map(({ word }) => word));
    const ngrams = new NgramScorer(model.ngrams);
    const judge = treeJudge(new StoredCounts(model.trees));
    return ({ text }: Sentence, count: number, weights: Features) => {
      const analysis = parse(text);
      const { bag, remembered } = transfer(analysis);
      const generator = { ngrams, judge, weights };
      const pieced = candidatesOf({ ...analysis, bag }, generator, count);
      const recalled = remembered.flatMap((piece) => {
        const [found] = candidatesOf(
          { ...analysis, bag: { ...bag, members: [], pieces: [piece], rules: undefined } },
          generator,
          1,
        );
        return { ...found, share: piece.entry().weight ?? 0 };
      });
      return { pieced, recalled };
    };
  }

  return {
    version: 3,
    learnsFrom: 'parallel',

    train(material, onProgress) {
      const { languages } = material;
      const own = material.rules === undefined ? undefined : new TransferRules(material.rules);
      const parsers = onBothSides((name) => parserFor(languages[name]));
      const model = buildModel(material, parsers, (done) => onProgress(done * BUILDING_SHARE));
      const rules = own ?? new TransferRules(model.rules);
      const entries = counted(model.dictionary.entries.columns.length, 'pair');
      const summary = [
        `The dictionary holds ${entries} of words, phrases and sentences, beside ${counted(rules.size, 'transfer rule')}.`,
      ];
      const openDecoder = (): WeightedDecoder => {
        const decode = decoderOf(model, languages, rules);
        return (sentence, count, weights) => decode(sentence, count, weights).pieced;
      };
      const { weights, report } = tuned(model.weights, material, openDecoder, (done) =>
        onProgress(BUILDING_SHARE + done * (1 - BUILDING_SHARE)),
      );
      return { model: { ...model, weights }, summary: [...summary, report] };
    },

    open(model, languages, rules = model.rules) {
      const decode = decoderOf(model, languages, new TransferRules(rules));
      return (sentence, count) => {
        const { recalled, pieced } = decode(sentence, count, model.weights);
        return recalledFirst(recalled, pieced, count);
      };
    },

    rulesOf: ({ rules }) => rules,
  };
}
