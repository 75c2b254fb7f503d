import { basename } from 'node:path';
import { read } from '../../formats/formats.ts';
import { declaredLanguage } from '../../formats/translation.ts';
import type { TrainingOrder, TrainingReport } from '../../protocol/translation.ts';
import { InputError } from '../../text/inputError.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { splitSentences } from '../../text/sentences.ts';
import { readBitext } from '../alignment/bitexts.ts';
import { importDictionary } from '../alignment/dictionaryImport.ts';
import { readDocumentFile } from '../files/documents.ts';
import { refuseToOverwrite } from '../files/outputFile.ts';
import { tokenRulesOf } from '../models/grammarModels.ts';
import type { TaskProgress } from '../workers/workerTasks.ts';
import { loadEngine } from './engines.ts';
import { trainMixture, trainTranslator } from './training.ts';
import { writeTranslator } from './translatorFile.ts';

const inputsOf = ({ parallel, reverseParallel, tune, dictionary, targetCorpus, rules }: TrainingOrder): string[] =>
  [parallel, reverseParallel, tune, dictionary, targetCorpus, rules].flatMap((paths) => paths ?? []);

/** Reads the material, trains, and writes the translator. */
export async function trainFromFiles(
  order: TrainingOrder,
  report: (progress: TaskProgress) => void,
): Promise<TrainingReport> {
  const onProgress = (done: number) => report({ done, total: 1 });
  const languages = { source: baseLanguage(order.from), target: baseLanguage(order.to) };
  const odd = [order.from, order.to].find((tag) => !declaredLanguage(tag));
  if (odd !== undefined) throw new InputError(`"${odd}" is not a language tag, such as "nl" or "pt-BR".`);
  if (languages.source === languages.target) throw new InputError('The source and target languages are the same.');
  await refuseUnsuitable(order);
  refuseToOverwrite(order.out, inputsOf(order));
  const notes: string[] = [];
  const pairsIn = (paths: readonly string[]) => {
    const bitext = readBitext(paths, languages);
    notes.push(...bitext.notes);
    return [...bitext.pairs()];
  };
  const texts = {
    languages,
    pairs: order.parallel && pairsIn(order.parallel),
    tuning: order.tune ? pairsIn([order.tune]) : [],
    dictionary: order.dictionary ? importDictionary(order.dictionary, languages) : undefined,
    targetCorpus: (order.targetCorpus ?? []).flatMap((path) => readSentences(path, languages.target)),
    rules: order.rules && readDocumentFile(order.rules).text,
  };
  const trained = order.reverseParallel
    ? await trainMixture(order.engine, texts, pairsIn(order.reverseParallel), onProgress)
    : await trainTranslator(order.engine, texts, onProgress);
  writeTranslator(
    order.out,
    trained.translator,
    inputsOf(order).map((path) => basename(path)),
  );
  return { summary: trained.summary, notes: [...notes, ...trained.notes] };
}

async function refuseUnsuitable(order: TrainingOrder) {
  const { engine: name, parallel, reverseParallel, dictionary, targetCorpus, rules } = order;
  const { learnsFrom, rulesOf } = await loadEngine(name);
  if (learnsFrom === 'parallel' && !parallel) throw new InputError(`The ${name} engine needs --parallel.`);
  if (learnsFrom === 'dictionary' && (parallel || reverseParallel || !dictionary || !targetCorpus)) {
    throw new InputError(`The ${name} engine needs --dictionary and --target-corpus, and takes no --parallel.`);
  }
  if (rules && !rulesOf) throw new InputError(`The ${name} engine has no transfer rules.`);
}

/** In plain text no sentence runs over a line's end. */
export function readSentences(path: string, language: string): string[] {
  const { text, format } = readDocumentFile(path);
  const passages =
    format === 'text'
      ? text.split(/[\r\n]+/)
      : read(text, format, { language }).segments.flatMap(({ skipped, target }) => (skipped ? [] : target.text));
  const rules = tokenRulesOf(language);
  const sentences = passages.flatMap((it) => splitSentences(it, rules).map(({ start, end }) => it.slice(start, end)));
  if (sentences.length === 0) throw new InputError(`${path} has no text.`);
  return sentences;
}
