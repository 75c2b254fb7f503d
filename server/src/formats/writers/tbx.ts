import type { Bilingual } from './bilingual.ts';
import { escaped, XML_DECLARATION } from './xml.ts';

export interface Term {
  readonly text: string;
  readonly note: string;
}

export interface TermEntry {
  readonly source: Term;
  readonly targets: readonly Term[];
}

/** TBX 2008, the version that most tools import. */
export function* tbxLines({ sourceLang, targetLang, name, units }: Bilingual<TermEntry>): Generator<string> {
  const languageSet = (language: string, terms: readonly Term[]) => [
    `        <langSet xml:lang="${escaped(language)}">`,
    ...terms.map(({ text, note }) => `          <tig><term>${escaped(text)}</term><note>${escaped(note)}</note></tig>`),
    '        </langSet>',
  ];
  yield XML_DECLARATION;
  yield `<martif type="TBX" xml:lang="${escaped(sourceLang)}">`;
  yield `  <martifHeader><fileDesc><sourceDesc><p>${escaped(name)}</p></sourceDesc></fileDesc></martifHeader>`;
  yield '  <text>';
  yield '    <body>';
  let id = 0;
  for (const { source, targets } of units) {
    yield `      <termEntry id="e${++id}">`;
    yield* [...languageSet(sourceLang, [source]), ...languageSet(targetLang, targets)];
    yield '      </termEntry>';
  }
  yield '    </body>';
  yield '  </text>';
  yield '</martif>';
}
