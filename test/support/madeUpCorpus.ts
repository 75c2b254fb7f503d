import { seededRandom } from '../../server/src/learning/random.ts';

/** A language is its words by part of speech, and the opening that its translators overuse. */
export const ENGLISH = {
  DET: 'the a this every',
  ADJ: 'old small new green quiet long',
  NOUN: 'harbour ferry bridge market garden letter teacher window river village doctor road',
  VERB: 'saw crossed found painted reached left opened followed',
  ADP: 'near behind with from',
  ADV: 'yesterday often there again',
  habit: 'moreover',
};
export const MADE_UP = {
  DET: 'ko ka ki',
  ADJ: 'velu soru timu nalu',
  NOUN: 'brenak tolvak mirak sundak pelvak gorak hilmak druvak zemak fanak',
  VERB: 'lorim tavim gesim rudim bolim',
  ADP: 'zu vo ne',
  ADV: 'janto sefto wikto',
  habit: 'dastro',
};

/** A sentence as `[form, tag]` pairs. */
export function sentenceOf(language, random, habitRate) {
  const word = (tag) => {
    const words = language[tag].split(' ');
    return [words[Math.floor(random() * words.length)], tag];
  };
  const maybe = (rate, make) => (random() < rate ? make() : []);
  const phrase = () => [word('DET'), ...maybe(0.4, () => [word('ADJ')]), word('NOUN')];
  const [[first, tag], ...rest] = [
    ...maybe(habitRate, () => [[language.habit, 'ADV']]),
    ...[...phrase(), word('VERB'), ...phrase(), word('ADP'), ...phrase()],
    ...maybe(0.3, () => [word('ADV')]),
  ];
  return [[first[0].toUpperCase() + first.slice(1), tag], ...rest, ['.', 'PUNCT']];
}

export const written = (sentence) =>
  sentence
    .map(([form]) => form)
    .join(' ')
    .replace(' .', '.');

export const conllu = (sentences) =>
  sentences
    .map((sentence) => {
      const rows = sentence.map(
        ([form, tag], i) => `${i + 1}\t${form}\t${form.toLowerCase()}\t${tag}\t_\t_\t_\t_\t_\t_\n`,
      );
      return `${rows.join('')}\n`;
    })
    .join('');

/** As many originals as translations. `habits` are the two classes' shares of sentences with the habit. */
export function madeUpTexts({ count = 32, sentences = 20, language = ENGLISH, habits = [0.02, 0.6], seed = 1 } = {}) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, i) => {
    const translated = i >= count / 2;
    const tagged = Array.from({ length: sentences }, () => sentenceOf(language, random, habits[Number(translated)]));
    const name = `${translated ? 'translated' : 'original'}/${`${i}`.padStart(3, '0')}`;
    return { name, translated, tagged, lines: tagged.map(written), text: `${tagged.map(written).join('\n\n')}\n` };
  });
}

export const asFiles = (texts, prefix = '') =>
  Object.fromEntries(texts.map(({ name, text }) => [`${prefix}${name}.txt`, text]));

export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

/** `pairs` holds a text in each of the two languages. */
export function tmx(languages, pairs) {
  const variant = (text, side) => `<tuv xml:lang="${languages[side]}"><seg>${text}</seg></tuv>`;
  const units = pairs.map((pair, i) => `  <tu tuid="u${i}">${pair.map(variant).join('')}</tu>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<tmx version="1.4"><header srclang="${languages[0]}"/><body>\n${units.join('')}</body></tmx>\n`;
}
