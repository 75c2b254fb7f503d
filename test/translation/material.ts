// A small English-French memory whose sentences are made of the same few parts.
const NOUNS = {
  file: 'fichier',
  folder: 'dossier',
  report: 'rapport',
  table: 'tableau',
  message: 'message',
  book: 'livre',
};
const ADJECTIVES = { red: 'rouge', empty: 'vide', hidden: 'caché', secret: 'secret', green: 'vert' };
const FRAMES = {
  'Open the NP.': 'Ouvrez le NP.',
  'Close the NP.': 'Fermez le NP.',
  'Do you want the NP?': 'Voulez-vous le NP ?',
  'Send the NP to Paul.': 'Envoyez le NP à Paul.',
  'Send the NP to %s.': 'Envoyez le NP à %s.',
};

/** It has no "red book" and no "green file". */
export const PAIRS = Object.entries(FRAMES).flatMap(([source, target]) =>
  Object.entries(NOUNS).flatMap(([noun, nom]) => [
    [source.replace('NP', noun), target.replace('NP', nom)],
    ...Object.entries(ADJECTIVES)
      .filter(([adjective]) => !['red book', 'green file'].includes(`${adjective} ${noun}`))
      .map(([adjective, adjectif]) => [
        source.replace('NP', `${adjective} ${noun}`),
        target.replace('NP', `${nom} ${adjectif}`),
      ]),
  ]),
);

export const tsv = (pairs) => pairs.map((pair) => `${pair.join('\t')}\n`).join('');

export const xliff = (units, language = 'fr') => `<?xml version="1.0" encoding="UTF-8"?>
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file original="a" datatype="plaintext" source-language="en" target-language="${language}"><body>
${units}
</body></file>
</xliff>
`;

export const MARKS = 'state="needs-review-translation" state-qualifier="mt-suggestion"';
