import * as fc from 'fast-check';
import { PLACEHOLDER } from '../../server/src/text/placeholder.ts';

export const SAMPLES = {
  en: `"We don't know yet," said Dr. Brontë. The café's owner hasn't decided - she'll tell us on 3 May... Isn't that late?`,
  it: `"Non lo so ancora", disse l'architetto. È un po' tardi - perché la città dell'arte non può aspettare... Dov'è il sig. Rossi?`,
  fr: `"Je ne sais pas encore", a-t-il répondu à É. Roy. L'été est déjà là - et qu'est-ce qu'on fera de 50 000 élèves... C'est à voir.`,
  de: `"Das weiß ich noch nicht", sagte Dr. Müller. Am 3. März geht's weiter - für größere Änderungen ist es zu spät... Wäre das möglich?`,
  es: `"Todavía no lo sé", dijo la Sra. Núñez. ¿Qué pasará mañana - si él no llega a la reunión... Véase la pág. 4 del capítulo.`,
  pt: `"Ainda não sei", disse-lhe a Sra. Conceição. É difícil fazê-lo - porque a reunião só começa às três... Veja a pág. 4 do capítulo.`,
  nl: `"Dat weet ik nog niet", zei dr. De Vries. De auto's staan 's morgens in België - zo'n idee is geëindigd... Is dat één keer gebeurd?`,
};

export const LANGUAGES = Object.keys(SAMPLES);

const PIECES = [
  ...Object.values(SAMPLES).flatMap((sample) => sample.split(/( )/)),
  ...`.,;:!?'’"«»()-—…@#_/&$%0159aZ \t\n\r\u00A0\u00AD\u0301\u200D${PLACEHOLDER}👍𝐛`,
  ...["' s", "n't", '-t-il', '\n\n', 'http://', 'www.', 'a@b.c', ' 000'],
];

/** Words and awkward characters in any order. */
export const anyText = fc
  .array(
    fc.oneof(
      fc.constantFrom(...PIECES),
      fc.constantFrom(...PIECES.slice(-50)),
      fc.string({ unit: 'binary', maxLength: 2 }),
    ),
    { maxLength: 30, size: 'max' },
  )
  .map((pieces) => pieces.join(''));
