import type { Decoder } from './engine.ts';

/**
 * Kurokawa, Goutte and Isabelle's mixture: a sentence that reads as an original goes to the model that learnt from
 * originals, and any other to the model that learnt from translations back into their sources.
 */
export const mixtureOf =
  (ofOriginals: Decoder, ofTranslations: Decoder, originality: (sentence: string) => number): Decoder =>
  (sentence, count) => {
    const isOriginal = originality(sentence.text) > 0;
    const choice = {
      rule: `The source reads as ${isOriginal ? 'an original' : 'a translation'}, and goes to that model`,
    };
    return (isOriginal ? ofOriginals : ofTranslations)(sentence, count).map((candidate) => ({
      ...candidate,
      explain() {
        const explanation = candidate.explain();
        return { ...explanation, rules: [choice, ...(explanation.rules ?? [])] };
      },
    }));
  };
