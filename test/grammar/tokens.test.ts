import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadTagger } from '../../server/src/storage/models/grammarModels.ts';
import { PLACEHOLDER } from '../../server/src/text/placeholder.ts';
import { splitSentences } from '../../server/src/text/sentences.ts';
import { tokenise } from '../../server/src/text/tokens.ts';
import { wordForm } from '../../server/src/text/typography.ts';
import { anyText, LANGUAGES } from './texts.ts';

const rulesOf = (language) => (language === 'none' ? undefined : loadTagger(language).tokenRules);

describe('tokens', () => {
  // "|" is a cut with no space, "~" a space inside a token.
  test.each([
    ['en', "I do|n't think it|'s John|’s|, but we|'ll see|."],
    ['en', "could|n't|'ve o'clock O'Brien the students|' books"],
    ['en', "the Commission|'~s view"],
    ['en', 'a well|-|known e-mail about co-operation'],
    ['en', 'Dr. J. R. Smith|, e.g. in the U.S. at No. 10|, said no|.'],
    ['en', 'So did I|. The plan B|. It failed|.'],
    ['en', 'US$|1,250.50 or 3.5|% on 08/16/2024 at 10:30|.'],
    ['en', 'See (|https://example.org/a-b_c?x=1&y=2#top|)|, www.example.org|. Or write to jo.b-c+x@mail.example.org|.'],
    ['en', 'Open read_me.txt|, tell @sam_1 #now :-)'],
    ['en', 'Wait|...|what|?! Yes|--|no|—|maybe|…'],
    ['en', 'It stopped|.|Then it went|.'],
    ['en', 'Hi|👩🏽‍💻|🇮🇹|🇫🇷 ❤️ 𝐛𝐨𝐥𝐝'],
    ['en', `${PLACEHOLDER}|${PLACEHOLDER} file|${PLACEHOLDER}|s www.example.org/|${PLACEHOLDER}`],
    ['it', "L’|uomo dell'|anno ha un po' di quest'|acqua"],
    ['it', "l' Europa e l'|«|euro|»|, dice '|ciao|'"],
    ['it', "Il sig. Rossi cita l'|art. 5 ecc. ma non l'|arte|."],
    ['it', 'perche\u0301 tra\u00ADdu\u00ADzione citta\u0300|.'],
    ['fr', "Qu'|est|-ce qu’|il dit|-on aujourd'hui|, a|-t-il un rendez-vous|?"],
    ['fr', 'Donne|-le|-moi|, peut-être celui-ci|, M. Jean-Claude Roy|.'],
    ['fr', '50~000 euros et 1~250,75 points en 2024 100 fois'],
    ['de', "Am 3. Mai z. B. oder z.B. geht|'s im US|-|Werk per E-Mail|."],
    ['de', 'Siehe Kapitel 3|. Die Zahl ist 12|.'],
    ['es', '¿|Dónde está la Sra. Ruiz|? ¡|Dímelo|!'],
    ['pt', 'Diz|-se que o guarda-chuva custa R$ 5 e vou dá|-lo|.'],
    ['nl', "'s Morgens staan de auto's op 't plein|, zo'n '|leuk|' idee"],
    ['none', "l'uomo well-known don't|, 東京|。"],
  ])('%s: %s', (language, marked) => {
    const text = marked.replaceAll('|', '').replaceAll('~', ' ');
    const { starts, ends } = tokenise(text, rulesOf(language));
    const expected = marked.split(/[| ]/).map((token) => token.replaceAll('~', ' '));
    expect(starts.map((start, i) => text.slice(start, ends[i]))).toEqual(expected);
  });

  test.each([
    ['L’', "l'"],
    ['Citta\u0300', 'città'],
    ['tra\u00ADduzione', 'traduzione'],
    ['«', '"'],
    ['„', '"'],
    ['—', '-'],
    ['--', '-'],
    ['…', '...'],
    ['ﬁn', 'fin'],
    ['50\u202F000', '50 000'],
    ["' s", "'s"],
  ])('%s has the form %s', (token, form) => expect(wordForm(token)).toBe(form));

  test('in any text they are in order, leave out only space, and cut no character in two', () => {
    const property = fc.property(fc.constantFrom('none', ...LANGUAGES), anyText, (language, text) => {
      const { starts, ends } = tokenise(text, rulesOf(language));
      [...starts, text.length].forEach((start, i) => {
        expect(start).toBeGreaterThanOrEqual(ends[i - 1] ?? 0);
        expect(text.slice(ends[i - 1] ?? 0, start)).toMatch(/^[\s\p{Cc}\p{Cf}]*$/u);
      });
      starts.forEach((start, i) => {
        expect(text.slice(start, ends[i])).toMatch(/^[^\s\p{Cs}](?:[^\r\n\t\p{Cs}]*[^\s\p{Cs}])?$/u);
      });
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('sentences', () => {
  // "|" stands where a sentence starts.
  test.each([
    ['en', '|It rains. |Does it? |Yes! |Well... |Perhaps... not.'],
    ['en', '|Mr. Smith met Prof. A. Jones in the U.S. Senate. |They left the U.S. |The end came.'],
    ['en', '|Pens, ink, etc. are here. |Pens, ink, etc. |Nothing else.'],
    ['en', '|“Stop!” he said. |“Why?” |(Nobody knew.) |Then he left.'],
    ['en', '|A line that is\nwrapped by\r\nHand. |The next\none.'],
    ['en', '|A heading\n\n|The text\r\n \r\n|More'],
    ['en', '|You need:\n|- a pen\n|- ink\n|1. Open it.\n|2. Close it.'],
    ['en', `|Save it. |${PLACEHOLDER} is then closed.`],
    ['fr', '|Il dit : « Viens. » |Elle vint. |« Pourquoi ? » demanda-t-il.'],
    ['fr', '|Il dit : " Viens. " |Elle vint. |" Pourquoi ? " demanda-t-il.'],
    ['de', '|Am 3. Oktober kam Dr. Weber, d. h. der Arzt. |„Gut.“ |»Sehr gut.« |Er ging.'],
    ['es', '|Llegó el Sr. Ruiz. |¿Quién es? |—No sé —dijo.'],
    ['it', "|Vedi l'art. 3 e la pag. 4. |È chiaro."],
    ['nl', "|Hij kwam laat. |'s Avonds at hij."],
    ['none', '|今日は雨です。|明日は晴れ。'],
  ])('%s: %j', (language, marked) => {
    const text = marked.replaceAll('|', '');
    const found = splitSentences(text, rulesOf(language)).map(({ start, end }) => text.slice(start, end));
    expect(found).toEqual(
      marked
        .split('|')
        .slice(1)
        .map((sentence) => sentence.trimEnd()),
    );
  });

  test('blank text has none', () => expect(splitSentences(' \n\u00A0\u00AD')).toEqual([]));
});
