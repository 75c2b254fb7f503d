import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { LANGUAGES, labelledFile, readLabelled } from '../../server/rebuild/corpora.ts';

const ROUNDS = 9;
const SHORT_SEGMENT = /(?:\S+ ){5}/g;

// Bundled, as it ships: run from source, every call between two files goes through a getter.
const outfile = resolve('dist/tagging.bench.cjs');
buildSync({
  entryPoints: ['server/src/storage/models/grammarModels.ts'],
  outfile,
  bundle: true,
  minify: true,
  platform: 'node',
  external: ['translationese/package.json'],
});
const { loadTagger } = require(outfile);
rmSync(outfile);

const paragraphsOf = (language) =>
  readLabelled(labelledFile('parliament', language, 'dev')).flatMap(({ texts }) => texts[language] ?? []);

/** Each tool's tokens a second of processor time: the median of rounds taken in turn, each on text not met before. */
function speeds(texts, tools) {
  const rounds = Array.from({ length: ROUNDS }, (_, round) => {
    const part = texts.filter((_, i) => i % ROUNDS === round);
    return tools.map((countTokens) => {
      const start = process.cpuUsage();
      const tokens = part.reduce((sum, text) => sum + countTokens(text), 0);
      const { user, system } = process.cpuUsage(start);
      return (1e6 * tokens) / (user + system);
    });
  });
  return tools.map((_, tool) => rounds.map((round) => round[tool]).sort((a, b) => a - b)[ROUNDS >> 1]);
}

function ourTool(language) {
  const tagger = loadTagger(language);
  return (text) => tagger.tag(text).length;
}

function winkTool() {
  const nlp = winkNLP(model, ['sbd', 'pos']);
  return (text) => {
    const tokens = nlp.readDoc(text).tokens();
    tokens.out(nlp.its.pos);
    return tokens.out(nlp.its.lemma).length;
  };
}

export default function (print) {
  const paragraphs = paragraphsOf('en');
  const inputs = {
    paragraphs,
    'five-word segments': paragraphs.flatMap((text) => text.match(SHORT_SEGMENT) ?? []).slice(0, 50_000),
  };
  for (const [name, texts] of Object.entries(inputs)) {
    const [ours, theirs] = speeds(texts, [ourTool('en'), winkTool()]);
    print({ work: `Tokenise, tag and lemmatise English ${name}`, unit: 'tokens/s', ours, peer: 'wink-nlp', theirs });
  }
  for (const language of LANGUAGES.filter((code) => code !== 'en')) {
    const [ours] = speeds(paragraphsOf(language), [ourTool(language)]);
    print({ work: `Tokenise, tag and lemmatise paragraphs (${language})`, unit: 'tokens/s', ours });
  }
}
