import type { Bilingual } from './bilingual.ts';
import { escaped, XML_DECLARATION } from './xml.ts';

/** XLIFF 1.2, with every translation marked for review. */
export function* xliffLines({ sourceLang, targetLang, name, units }: Bilingual): Generator<string> {
  yield XML_DECLARATION;
  yield '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">';
  yield `  <file original="${escaped(name)}" source-language="${escaped(sourceLang)}" target-language="${escaped(targetLang)}" datatype="plaintext">`;
  yield '    <body>';
  let id = 0;
  for (const { source, target } of units) {
    yield `      <trans-unit id="${++id}">`;
    yield `        <source>${escaped(source)}</source>`;
    if (target) yield `        <target state="needs-review-translation">${escaped(target)}</target>`;
    yield '      </trans-unit>';
  }
  yield '    </body>';
  yield '  </file>';
  yield '</xliff>';
}
