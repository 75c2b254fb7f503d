// The metrics deal in the hashes of words.
import { hashText } from '../../collections/hash.ts';

export const spacedWords = (text: string): number[] => text.match(/\S+/g)?.map(hashText) ?? [];

const ENTITIES = { '&quot;': '"', '&amp;': '&', '&lt;': '<', '&gt;': '>' };

/** The tokens of NIST's mteval-v13a, by which BLEU is usually reported. */
export function standardTokens(text: string): number[] {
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
