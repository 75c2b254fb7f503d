// Turns a shallow tree into weighted bags of bags, by the dictionary and the transfer rules.

import { hashText } from '../../collections/hash.ts';
import type { Counts } from '../../collections/tally.ts';
import { isVerb } from '../../grammar/shallow/chunks.ts';
import { CLAUSES } from '../../grammar/shallow/clauses.ts';
import { HEAD } from '../../grammar/tree.ts';
import { sumOf } from '../../learning/statistics.ts';
import type { UsedRule } from '../../protocol/translation.ts';
import { type Bag, type Piece, precedenceOf } from '../hybrid/bag.ts';
import { NOTHING } from '../hybrid/explanation.ts';
import { isWordlike } from '../orthography.ts';
import { type formFinder, lemmaKey } from './inflection.ts';
import { FROM_DICTIONARY, type Lexicon } from './lookUp.ts';
import { type Node, type Translation, wordsOf } from './node.ts';
import { rewrite } from './rewriting.ts';
import type { TransferRule } from './rules.ts';

export interface Resources {
  readonly lexicon: Lexicon;
  readonly rules: readonly TransferRule[];
  readonly words: Counts;
  readonly formsOf: ReturnType<typeof formFinder>;
  /** Splits a translation as the target's tagger would. */
  split(text: string): readonly string[];
}

/** One way through the optional rules. */
interface Variant {
  readonly daughters: readonly Node[];
  readonly used: readonly UsedRule[];
  readonly logWeight: number;
  readonly expressions: number;
}

const MOST_VARIANTS = 8;
/** Punctuation, conjunctions and clauses hold their places this much more firmly than other daughters. */
const FIRMNESS = 5;
const isFirm = ({ category }: Node) => ['PUNCT', 'SCONJ', 'CCONJ', ...CLAUSES].includes(category);

/** `forms` are those of the sentence's tokens. */
export function transfer(root: Node, forms: readonly string[], resources: Resources): Bag {
  const { lexicon, rules } = resources;
  const made = new Map<Node, Bag>();
  const textOf = (nodes: readonly Node[]) => nodes.flatMap((it) => it.tokens.map((token) => forms[token])).join(' ');

  function variantsOf(phrase: Node): Variant[] {
    const isClause = CLAUSES.includes(phrase.category);
    const plain = isClause ? lexicon.withParticleJoined(phrase) : phrase;
    const joined = isClause ? lexicon.withExpressionsJoined(plain) : plain;
    let variants = [...new Set([joined, plain])].map(
      (it): Variant => ({
        daughters: it.daughters,
        used: [],
        logWeight: 0,
        expressions: wordsOf(plain).length - wordsOf(it).length,
      }),
    );
    for (const rule of phrase.isFinal ? [] : rules) {
      if (!rule.scope.includes(phrase.category) || rule.weight === 0) continue;
      variants = variants.flatMap((variant) => {
        const daughters = rewrite(variant.daughters, rule);
        if (!daughters) return variant;
        const text = textOf(changedIn(variant.daughters, daughters).flatMap(wordsOf));
        const used = [...variant.used, { rule: rule.name, text, weight: rule.weight }];
        const applied = { ...variant, daughters, used, logWeight: variant.logWeight + Math.log(rule.weight) };
        return rule.weight < 1
          ? [applied, { ...variant, logWeight: variant.logWeight + Math.log(1 - rule.weight) }]
          : applied;
      });
      variants = variants.sort((a, b) => b.logWeight - a.logWeight).slice(0, MOST_VARIANTS);
    }
    return variants;
  }

  function bagOf(node: Node): Bag {
    const bag = made.get(node) ?? newBag(node);
    made.set(node, bag);
    return bag;
  }

  function newBag(node: Node): Bag {
    const empty = { label: node.category, relation: node.isHead ? HEAD : '', members: [], pieces: [], precedence: [] };
    if (node.daughters.length === 0) return { ...empty, pieces: piecesOf(node, textOf([node]), resources) };
    const alternatives = variantsOf(node).map(({ daughters, used, logWeight, expressions }) => ({
      ...empty,
      members: daughters.map(bagOf),
      precedence: precedenceOf(daughters.length, (a, b) =>
        isFirm(daughters[a]) || isFirm(daughters[b]) ? FIRMNESS : 1,
      ),
      features: { rules: logWeight, expressions },
      rules: () => [...used],
    }));
    return { ...empty, alternatives };
  }

  return bagOf(root);
}

/** The daughters from the first to the last that a rule moved or changed; all of them where it only added one. */
function changedIn(before: readonly Node[], after: readonly Node[]): readonly Node[] {
  const first = before.findIndex((node, i) => node !== after[i]);
  const last = before.findLastIndex((node, i) => node !== after[i + after.length - before.length]);
  return first >= 0 && first <= last ? before.slice(first, last + 1) : before;
}

function piecesOf(word: Node, source: string, { lexicon, words, formsOf, split }: Resources): Piece[] {
  const partsOfSpeech = (word.features.Pos ?? word.category).split(',');
  const found = lexicon.translationsOf(word);
  const origin = found || !isWordlike(source) ? 'copied' : 'not known, so copied';
  const copy: Translation = { text: source, weight: 1, isFixed: true, origin };
  const translations = found && word.category !== 'PROPN' ? found : [...(found ?? []), copy];
  return translations.flatMap((translation) => {
    const { text, weight, isFixed, origin } = translation;
    const lemmas = translation === copy ? [text] : text === NOTHING ? [] : split(text);
    const head = isVerb(word) ? 0 : lemmas.length - 1;
    const key = hashText(lemmas[head] ?? '');
    // A dictionary need not give parts of speech: the target corpus tells which translations can have the one wanted.
    const fitting = sumOf(partsOfSpeech, (pos) => words.get(lemmaKey(key, pos)));
    const isListed = origin === FROM_DICTIONARY && word.tokens.length === 1;
    const category = isListed ? Math.log((fitting + 0.2) / (words.get(lemmaKey(key)) + 1)) : 0;
    const heads = isFixed || lemmas.length === 0 ? [lemmas[head]] : formsOf(lemmas[head], partsOfSpeech, word.features);
    return heads.map((inflected, rank): Piece => {
      const items = lemmas.map((lemma, i) => {
        const form = i === head ? inflected : lemma;
        return {
          form,
          id: hashText(form),
          key,
          category: hashText(partsOfSpeech[0]),
          sources: word.tokens,
          heads: i === head ? 0 : undefined,
        };
      });
      return {
        covers: 1,
        items,
        features: { dictionary: Math.log(weight), category, rivalForms: rank, copies: Number(translation === copy) },
        entry: () => ({
          source: source || NOTHING,
          target: items.map(({ form }) => form).join(' ') || NOTHING,
          weight,
          note: origin,
        }),
      };
    });
  });
}
