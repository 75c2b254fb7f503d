// Small documents for the tests of the server and of `check`. ⟦ and ⟧ mark the calques that must be found.

export function unmark(marked) {
  const spans = [...marked.matchAll(/⟦(.*?)⟧/gs)].map(({ index, 1: text }, i) => ({
    start: index - 2 * i,
    end: index - 2 * i + text.length,
    text,
  }));
  return { text: marked.replace(/[⟦⟧]/g, ''), spans };
}

export const ENGLISH =
  'The new tool allows to export a whole project. You will find more informations in the manual.\n';
export const ITALIAN =
  'Non credo che la proposta fa senso per noi. Si prega di leggere il manuale prima di cominciare.\n';
export const JAPANESE =
  '<xliff version="1.2"><file source-language="en" target-language="ja"><body><trans-unit id="1"><source>Open the file.</source><target>ファイルを開いてください。</target></trans-unit></body></file></xliff>';

/** `units` holds `[id, source, target]`, as XML. */
export const xliff = (units, target = 'en') => `<?xml version="1.0"?>
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file original="a" datatype="plaintext" source-language="de" target-language="${target}"><body>
${units.map(([id, source, text]) => `<trans-unit id="${id}">\n<source>${source}</source>\n<target>${text}</target>\n</trans-unit>`).join('\n')}
</body></file>
</xliff>
`;

export const calqueList = (pattern, use) =>
  JSON.stringify({
    version: 1,
    language: 'en',
    calques: [{ pattern, use, flag: [`We ${pattern} it.`], allow: ['No.'] }],
  });

export const EVERY_FORMAT = {
  'a.txt':
    '😀 The café’s new tool ⟦allows\nto⟧ export a whole project.\n\nYou will find more ⟦informations⟧ in the manual.\n',
  'a.md':
    '---\ntitle: informations\n---\n# The 😀 tool\n\n> It ⟦allows *to⟧ export* a project &amp; `informations`.\n\n- See [the ⟦informations⟧](informations.md) in the manual.\n\n```\nallows to\n```\n',
  'a.html':
    '<html><body>\n<p title="x">The caf&eacute; tool ⟦allows <b>to⟧ export</b> a project.</p>\n<script>informations</script>\n<p>You will find more ⟦informations⟧ in the manual.</p>\n</body></html>\n',
  'a.xlf': xliff([
    ['one', 'Es erlaubt informations.', 'The caf&#233; tool ⟦allows <g id="1">to⟧ export</g> a project.'],
    ['two', 'Mehr im Handbuch.', '<![CDATA[You & I find more ⟦informations⟧ in the manual.]]>'],
  ]),
  'b.xliff':
    '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="de" trgLang="en"><file id="f">\n<unit id="u"><segment><source>Es erlaubt den Export.</source>\n<target><ph id="1"/> The tool ⟦allows to⟧ export a project.</target></segment></unit>\n</file></xliff>\n',
  'a.tmx':
    '<tmx version="1.4"><header srclang="fr"/><body>\n<tu><tuv xml:lang="fr"><seg>Plus d’informations ici.</seg></tuv>\n<tuv xml:lang="en"><seg>You will find <ph>&lt;br&gt;</ph> more ⟦informations⟧ here.</seg></tuv></tu>\n</body></tmx>\n',
  'a.po':
    'msgid ""\nmsgstr "Language: en\\n"\n\nmsgid "Es erlaubt den Export."\nmsgstr ""\n"The \\"new\\" tool ⟦allows "\n"to⟧ export %s."\n',
  'a.srt':
    '1\n00:00:01,000 --> 00:00:02,000\nThe new tool ⟦allows to⟧ export\n\n2\n00:00:03,000 --> 00:00:04,000\n<i>all of the ⟦informations⟧.</i>\n',
  'a.vtt':
    'WEBVTT\n\nNOTE informations\n\n00:01.000 --> 00:02.000\n<v Ada>You will find more ⟦informations⟧ in the manual.\n',
  'a.tsv': 'Plus d’informations dans le manuel.\tYou will find more ⟦informations⟧ in the manual.\n',
  'a.csv': '"Es erlaubt, alles zu exportieren.","The ""new"" tool ⟦allows to⟧ export, at last."\n',
};
