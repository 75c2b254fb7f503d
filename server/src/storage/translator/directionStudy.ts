// Section 5 of Kurokawa, Goutte and Isabelle 2009: does it matter in which direction the training text was translated?
import { flip } from '../../alignment/bitext.ts';
import type { Sides } from '../../alignment/corpus.ts';
import { type Random, seededRandom, shuffle } from '../../learning/random.ts';
import { mean } from '../../learning/statistics.ts';
import type { CorpusText } from '../../studies/corpus/corpus.ts';
import { originalityScorer } from '../../studies/direction/sentenceClassifier.ts';
import { InputError } from '../../text/inputError.ts';
import { normaliseTypography } from '../../text/typography.ts';
import { BLEU } from '../../translation/metrics/bleu.ts';
import { bootstrapPValue, totalsOf } from '../../translation/metrics/metric.ts';
import { trainDirectionClassifier, trainTranslator } from './training.ts';
import { openTranslator } from './translatorFile.ts';

/** Counts of sentence pairs. */
export interface StudySizes {
  readonly size: number;
  readonly testSize: number;
  readonly tuneSize: number;
}

/** From the study's first language to its second. */
interface LabelledPair extends Sides<string> {
  /** `eo` where English is the original. */
  readonly origin: string;
}

export interface StudyScore {
  readonly direction: string;
  readonly system: string;
  readonly testSet: string;
  readonly bleu: number;
  /** Of the difference from the system trained on both directions, by the paired bootstrap. */
  readonly p?: number;
}

export interface DirectionStudy {
  /** The pairs of each training set and test set. */
  readonly training: Record<string, number>;
  readonly test: Record<string, number>;
  readonly scores: StudyScore[];
  /** By direction, the share of test sentences that the classifier gets right, in percent. */
  readonly accuracies: Record<string, number>;
}

export const MIXED = 'mx';
export const BALANCED = '-b';
export const MIXTURES = { classifier: 'SVM', reference: 'ref' };
const MOST_WORDS = 40;

/** The texts have two sides each. Without test texts, whole groups are held out. */
export async function studyDirections(
  texts: readonly CorpusText[],
  languages: Sides<string>,
  sizes: StudySizes,
  onProgress: (done: number) => void,
): Promise<DirectionStudy> {
  const tellsApart = languages.source[0] !== languages.target[0];
  const origins = [languages.source, languages.target].map((code) => `${tellsApart ? code[0] : code}o`);
  const { training, tuning, test } = divide(texts, origins, sizes, seededRandom(1));
  const having = (pairs: readonly LabelledPair[], origin: string) =>
    origin === MIXED ? pairs : pairs.filter((pair) => pair.origin === origin);
  const fewer = Math.min(...origins.map((origin) => having(training, origin).length));
  if (fewer === 0 || origins.some((origin) => having(test, origin).length === 0)) {
    throw new InputError(
      `Training and test texts must both have originals in ${languages.source} and in ${languages.target}.`,
    );
  }
  const balanced = origins.flatMap((origin) => having(training, origin).slice(0, fewer));
  const sets = [MIXED, ...origins];
  const systems = Object.entries({ '': training, [BALANCED]: balanced }).flatMap(([suffix, pairs]) =>
    sets.map((origin) => ({ name: origin + suffix, origin, pairs: having(pairs, origin) })),
  );
  const study: DirectionStudy = {
    training: Object.fromEntries(systems.map(({ name, pairs }) => [name, pairs.length])),
    test: Object.fromEntries(sets.map((origin) => [origin, having(test, origin).length])),
    scores: [],
    accuracies: {},
  };

  for (const [turn, turned] of [<Value>(sides: Sides<Value>) => sides, flip].entries()) {
    const own = turned(languages);
    const direction = `${own.source}>${own.target}`;
    const statistics: Record<string, number[][]> = {};
    for (const [i, { name, origin, pairs }] of systems.entries()) {
      const twin = systems.slice(0, i).find((it) => it.origin === origin && it.pairs.length === pairs.length);
      const material = {
        languages: own,
        pairs: pairs.map(turned),
        tuning: having(tuning, origin).slice(0, sizes.tuneSize).map(turned),
      };
      statistics[name] = twin ? statistics[twin.name] : await trainAndTest(material, test.map(turned));
      onProgress((turn + (i + 1) / systems.length) / 2);
    }
    const [forward, backward] = [origins[turn], origins[1 - turn]];
    const originality = originalityScorer(
      trainDirectionClassifier(having(training, forward).map(turned), having(training, backward).map(turned)),
    );
    const guesses = test.map((pair) => (originality(turned(pair).source) > 0 ? forward : backward));
    study.accuracies[direction] = 100 * mean(test.map(({ origin }, i) => Number(origin === guesses[i])));
    for (const suffix of ['', BALANCED]) {
      statistics[MIXTURES.classifier + suffix] = guesses.map((origin, i) => statistics[origin + suffix][i]);
      statistics[MIXTURES.reference + suffix] = test.map(({ origin }, i) => statistics[origin + suffix][i]);
    }
    for (const [system, all] of Object.entries(statistics)) {
      const baseline = statistics[MIXED + (system.endsWith(BALANCED) ? BALANCED : '')];
      for (const testSet of sets) {
        const within = (rows: number[][]) => rows.filter((_, i) => testSet === MIXED || test[i].origin === testSet);
        const p = all === baseline ? undefined : bootstrapPValue(BLEU, within(all), within(baseline));
        study.scores.push({ direction, system, testSet, bleu: BLEU.score(totalsOf(within(all))), p });
      }
    }
  }
  return study;
}

/** The bundled dictionary has seen text of both directions, so it is left out. BLEU ignores case and typography. */
async function trainAndTest(material: Parameters<typeof trainTranslator>[1], test: readonly Sides<string>[]) {
  const translator = await openTranslator(
    (await trainTranslator('phrase', { ...material, bundled: false })).translator,
  );
  const plain = (text: string) => normaliseTypography(text).toLowerCase();
  return BLEU.statistics(
    test.map(({ source }) => plain(translator.translateSentence(source)[0].text)),
    test.map(({ target }) => [plain(target)]),
  );
}

/** Each part keeps the corpus's own share of each direction, and no group is in two parts. */
function divide(texts: readonly CorpusText[], origins: readonly string[], sizes: StudySizes, random: Random) {
  const isUsable = (text: string) => text !== '' && text.split(' ').length <= MOST_WORDS;
  const groupsOf = (role: CorpusText['role']) => {
    const groups = Map.groupBy(
      texts.filter((text) => text.role === role),
      ({ group }) => group,
    );
    return shuffle([...groups.values()], random).map((group) =>
      group.flatMap(({ translated, sides: [sources, targets] }) =>
        sources
          .map(({ text }, i) => ({ source: text, target: targets[i].text, origin: origins[Number(translated)] }))
          .filter(({ source, target }) => isUsable(source) && isUsable(target)),
      ),
    );
  };
  const groups = groupsOf('study');
  const holdOut = () => groups.splice(0, Math.ceil(groups.length / 10));
  const given = groupsOf('test');
  const test = shuffle((given.length > 0 ? given : holdOut()).flat(), random).slice(0, sizes.testSize);
  const tuning = sizes.tuneSize > 0 ? shuffle(holdOut().flat(), random) : [];
  return { training: shuffle(groups.flat(), random).slice(0, sizes.size), tuning, test };
}
