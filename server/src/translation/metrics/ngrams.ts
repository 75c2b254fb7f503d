export const spacedWords = (text: string): string[] => text.match(/\S+/g) ?? [];

const ENTITIES = { '&quot;': '"', '&amp;': '&', '&lt;': '<', '&gt;': '>' };

/** The tokens of NIST's mteval-v13a, by which BLEU is usually reported. */
export function standardTokens(text: string): string[] {
  let plain = ` ${text.replaceAll('<skipped>', '')} `;
  for (const [entity, character] of Object.entries(ENTITIES)) plain = plain.replaceAll(entity, character);
  return spacedWords(
    plain
      .replace(/[!-&(-+/:-@[-`{-~]/g, ' $& ')
      .replace(/(\D)([.,])/g, '$1 $2 ')
      .replace(/([.,])(\D)/g, ' $1 $2')
      .replace(/(\d)-/g, '$1 - '),
  );
}

export type NgramCounts = Map<string, number>;

/** For lengths from 1, how often each n-gram occurs. An n-gram's items are joined by spaces. */
export function countNgrams(items: readonly string[], longest: number, counts = emptyCounts(longest)): NgramCounts[] {
  for (let start = 0; start < items.length; start++) {
    for (let n = 0, ngram = items[start]; n < longest && start + n < items.length; ngram += ` ${items[start + ++n]}`) {
      counts[n].set(ngram, (counts[n].get(ngram) ?? 0) + 1);
    }
  }
  return counts;
}

export const emptyCounts = (longest: number): NgramCounts[] => Array.from({ length: longest }, () => new Map());

/** An n-gram matches at most as often as one reference has it. */
export function matches(
  output: NgramCounts,
  references: readonly NgramCounts[],
  worth = (_ngram: string) => 1,
): number {
  let sum = 0;
  for (const [ngram, count] of output) {
    let most = 0;
    for (const reference of references) most = Math.max(most, reference.get(ngram) ?? 0);
    if (most > 0) sum += Math.min(count, most) * worth(ngram);
  }
  return sum;
}

export const ngramsAmong = (items: readonly string[], length: number): number => Math.max(0, items.length - length + 1);
