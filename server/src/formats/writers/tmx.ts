import { name as tool, version } from '../../../../package.json';
import type { Bilingual } from './bilingual.ts';
import { escaped, XML_DECLARATION } from './xml.ts';

/** TMX 1.4. A text with no translation is a unit of one language. */
export function* tmxLines({ sourceLang, targetLang, units }: Bilingual): Generator<string> {
  const variant = (language: string, text: string) =>
    text ? [`      <tuv xml:lang="${escaped(language)}"><seg>${escaped(text)}</seg></tuv>`] : [];
  yield XML_DECLARATION;
  yield '<tmx version="1.4">';
  yield `  <header creationtool="${tool}" creationtoolversion="${version}" segtype="sentence" o-tmf="${tool}" adminlang="en" srclang="${escaped(sourceLang)}" datatype="plaintext"/>`;
  yield '  <body>';
  let id = 0;
  for (const { source, target } of units) {
    yield `    <tu tuid="${++id}">`;
    yield* [...variant(sourceLang, source), ...variant(targetLang, target)];
    yield '    </tu>';
  }
  yield '  </body>';
  yield '</tmx>';
}
