import type { Tag } from './taggedText.ts';

/**
 * Verb forms or endings by cell. A cell is named by its features' values: "Inf", "Ger", "Part Past", "Sub Pres", or for
 * one person "Sub Pres 3 Sing". It holds six persons, four participles (masculine and feminine singular, then plural),
 * or one form. "-" skips a form, "0" is no ending, and "/" parts alternatives.
 */
export type Paradigm = Readonly<Record<string, string>>;

type Features = Tag['features'];

export function featuresOf(cell: string): Features {
  const [kind, ...values] = cell.split(' ');
  const name = (value: string) =>
    /\d/.test(value) ? 'Person' : value === 'Sing' || value === 'Plur' ? 'Number' : 'Tense';
  const base = ['Inf', 'Ger', 'Part'].includes(kind) ? { VerbForm: kind } : { VerbForm: 'Fin', Mood: kind };
  return { ...base, ...Object.fromEntries(values.map((value) => [name(value), value])) };
}

function agreementOf(place: number, places: number): Features {
  if (places === 6) return { Person: String(1 + (place % 3)), Number: place < 3 ? 'Sing' : 'Plur' };
  return places === 4 ? { Gender: place % 2 ? 'Fem' : 'Masc', Number: place < 2 ? 'Sing' : 'Plur' } : {};
}

export const verbTag = (features: Features): Tag => ({
  pos: 'VERB',
  features: Object.fromEntries(Object.entries(features).sort()),
  fused: [],
});

export const cellsOf = (paradigm: Paradigm): { ending: string; tag: Tag }[] =>
  Object.entries(paradigm).flatMap(([cell, endings]) =>
    endings.split(' ').flatMap((choices, place, all) => {
      const tag = verbTag({ ...featuresOf(cell), ...agreementOf(place, all.length) });
      return choices === '-' ? [] : choices.split('/').map((ending) => ({ ending: ending.replace('0', ''), tag }));
    }),
  );
