import type { Link } from './words/grid.ts';

/** A usual change of word order. */
export interface Pattern {
  readonly name: string;
  readonly rows: number;
  readonly columns: number;
  readonly cells: readonly Link[];
}

export const ONE_TO_ONE = 'A=A';

/** A letter is a word and its translation; `_` is any word. Each holds in both directions. */
const REORDERINGS = [
  ONE_TO_ONE,
  'AB=BA', // direitos humanos, human rights
  'ABC=CBA', // aliança radical europeia, European radical alliance
  'ABC=CAB', // uma decisão muito difícil, a very hard decision
  'ABCD=DCBA',
  'ABCD=DABC', // fontes de financiamento alternativas, alternative sources of financing
  'A_B=BA', // política de pesca, fishing policy
  'A_B=B_A', // o livro da Ana, Ana's book
  'AB_C=CBA', // política externa da União, Union foreign policy
  'AB_C=BCA', // política comum de pesca, common fishing policy
  'A_BC=CBA', // mercado de trabalho europeu, European labour market
  'A_B_C=CBA', // plano de gestão de resíduos, waste management plan
];

function parse(source: string, target: string): Pattern {
  const cells = [...source].flatMap((letter, i): Link[] => (letter === '_' ? [] : [[i, target.indexOf(letter)]]));
  const letterAt = (side: 0 | 1, place: number) => 'ABCD'[cells.findIndex((cell) => cell[side] === place)] ?? '_';
  const name = [source, target].map((text, side) => [...text].map((_, i) => letterAt(side as 0 | 1, i)).join(''));
  return { name: name.join('='), rows: source.length, columns: target.length, cells };
}

export const PATTERNS: readonly Pattern[] = [
  ...new Map(
    REORDERINGS.map((text) => text.split('='))
      .flatMap(([source, target]) => [parse(source, target), parse(target, source)])
      .map((pattern) => [pattern.name, pattern]),
  ).values(),
];
