import { sumOf } from '../../learning/statistics.ts';
import { annotateTreebank, joinAnnotations } from '../../studies/corpus/annotation.ts';
import { assembleCorpus } from '../../studies/corpus/assembly.ts';
import type { AnnotatedSide, Corpus, CorpusText } from '../../studies/corpus/corpus.ts';
import type { Listener } from '../../studies/lab.ts';
import { type Tokens, tokenise } from '../../text/tokens.ts';
import { bundledLanguages, tokenRulesOf } from '../models/grammarModels.ts';
import { loadLanguageData } from '../models/library.ts';
import { THIS_THREAD, type Threads } from './steps.ts';

interface Order {
  readonly languages: readonly string[];
  readonly needsTags: boolean;
  readonly threads: Threads;
}

/** About a fifth of a second's work each. A thread takes as long to warm up, and each batch has a vocabulary to merge. */
const BATCH_CHARACTERS = { tagged: 1_000_000, untagged: 8_000_000 };

export const charactersIn = (texts: readonly CorpusText[]): number =>
  sumOf(texts, ({ sides }) => sumOf(sides, (side) => sumOf(side, ({ text }) => text.length)));

export async function annotateCorpus(texts: readonly CorpusText[], order: Order, listener: Listener): Promise<Corpus> {
  const { languages, needsTags, threads } = order;
  const step = listener.steps(languages.length);
  const sides: AnnotatedSide[] = [];
  for (const [index, language] of languages.entries()) {
    const isKnown = bundledLanguages().includes(language);
    const derivedAdverbs = (needsTags && isKnown && loadLanguageData(language).cues.classes.derivedAdverb) || [];
    if (texts[0].treebank) {
      const annotation = joinAnnotations([annotateTreebank(texts.flatMap(({ treebank = [] }) => treebank))]);
      sides.push({ ...annotation, language, derivedAdverbs, tokenise: betweenSpaces });
      continue;
    }
    if (needsTags && !isKnown) {
      listener.warn(`There is no tagger for “${language}”, so only word forms are studied. Texts in CoNLL-U give all.`);
    }
    const isTagged = needsTags && isKnown;
    const batches = batchesOf(texts, index, threads.count, BATCH_CHARACTERS[isTagged ? 'tagged' : 'untagged']);
    const { run } = batches.length > 1 ? threads : THIS_THREAD;
    const annotate = (segments: string[]) =>
      run('annotate', { segments, language, isTagged }).finally(() => step(1 / batches.length));
    const annotation = joinAnnotations(await Promise.all(batches.map(annotate)));
    sides.push({ ...annotation, language, derivedAdverbs, tokenise: (text) => tokenise(text, tokenRulesOf(language)) });
  }
  return assembleCorpus(texts, sides);
}

/** Batches of even size, none under `least`; if there are many, as many for each thread. */
function batchesOf(texts: readonly CorpusText[], side: number, threads: number, least: number): string[][] {
  const characters = sumOf(texts, ({ sides }) => sumOf(sides[side], ({ text }) => text.length));
  const most = Math.max(Math.floor(characters / least), 1);
  const size = (characters + 1) / (most < threads ? most : most - (most % threads));
  const batches: string[][] = [];
  let room = 0;
  for (const { sides } of texts) {
    for (const { text } of sides[side]) {
      if (room <= 0) {
        batches.push([]);
        room = size;
      }
      batches[batches.length - 1].push(text);
      room -= text.length;
    }
  }
  return batches;
}

function betweenSpaces(segment: string): Tokens {
  const tokens = [...segment.matchAll(/[^ ]+/g)];
  return { starts: tokens.map(({ index }) => index), ends: tokens.map((token) => token.index + token[0].length) };
}
