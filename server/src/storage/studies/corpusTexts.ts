import { statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { CorpusSource, Study } from '../../protocol/study.ts';
import { listed } from '../../protocol/studyWording.ts';
import { counted } from '../../protocol/wording.ts';
import { type CorpusText, type Role, sourceOf } from '../../studies/corpus/corpus.ts';
import { withoutReferences } from '../../studies/corpus/references.ts';
import { InputError } from '../../text/inputError.ts';
import { filesIn, isDocument } from '../files/findFiles.ts';
import { portablePath } from '../files/paths.ts';
import { type Content, isConllu, readCorpusFile } from './corpusFile.ts';
import { languageIn, languagesOf, warnOfForeignTexts } from './corpusLanguages.ts';
import { type Entry, readManifest } from './manifest.ts';

type Warn = (message: string) => void;
type Listed = Entry & Pick<CorpusText, 'name' | 'file' | 'group'>;

type Corpora = Pick<Study, 'language' | 'otherLanguage' | 'corpus' | 'testCorpus' | 'unlabelled'>;

/** Paths start from `folder`. The texts of one source stand together, and labelled texts come first. */
export function readCorpusTexts(study: Corpora, folder: string, warn: Warn): CorpusText[] {
  const languages = languagesOf(study);
  if (languages[0] === languages[1]) throw new InputError('The two languages of a study must differ.');
  const sources: [Role, CorpusSource][] = [
    ['study', study.corpus],
    ['test', study.testCorpus ?? {}],
    ['unlabelled', { original: study.unlabelled }],
  ];
  const leftOut: [reason: string, name: string][] = [];
  const texts = sources.flatMap(([role, source]) =>
    list(source, folder, languages[0], warn).flatMap((entry): CorpusText[] => {
      const { name, file, group, originalLanguage } = entry;
      const isThird = languages.length > 1 && originalLanguage && !languages.includes(originalLanguage);
      const content = isThird ? undefined : contentOf(entry, languages, warn);
      const reason = content ? faultOf(content, languages) : `first written in neither “${languages.join('” nor “')}”`;
      if (reason) leftOut.push([reason, name]);
      if (reason || !content) return [];
      // `translated` is said of the row's own language.
      const translated = originalLanguage
        ? originalLanguage !== languages[0]
        : entry.translated === (entry.language === languages[0]);
      return [{ name, file, group, role, translated, originalLanguage, ...content }];
    }),
  );
  for (const [reason, all] of Map.groupBy(leftOut, ([reason]) => reason)) {
    warn(`Left out: ${counted(all.length, 'text')} ${reason}: ${listed(all.map(([, name]) => name))}.`);
  }
  if (new Set(texts.map(({ treebank }) => !treebank)).size > 1) {
    throw new InputError('Give all the texts in CoNLL-U, or none: two ways of tagging would give the label away.');
  }
  warnOfForeignTexts(texts, languages[0], warn);
  return [...Map.groupBy(withoutReferences(texts, warn), sourceOf).values()].flat();
}

function list(source: CorpusSource, folder: string, language: string, warn: Warn): Listed[] {
  const files = (paths: readonly string[] = [], label: Partial<Entry>) =>
    paths.flatMap((path) => filesAt(resolve(folder, path), warn).map((file) => ({ ...file, language, ...label })));
  const rows = (source.manifest ?? []).flatMap((path) => {
    const manifest = resolve(folder, path);
    return readManifest(manifest, language).map((entry, i) => {
      const name =
        entry.id ?? (entry.file ? portablePath(join(manifest, '..'), entry.file) : `${basename(path)}#${i + 1}`);
      return { ...entry, name, file: entry.file ?? manifest, group: entry.group ?? entry.file ?? `${manifest}#${i}` };
    });
  });
  return [
    ...files(source.original, { translated: false }),
    ...files(source.translated, { translated: true }),
    ...Object.entries(source.bilingual ?? {}).flatMap(([tag, paths]) =>
      files(paths, { originalLanguage: languageIn(tag) }),
    ),
    ...rows,
  ];
}

/** In a folder, each subfolder is a group, and so is each file outside one. */
function filesAt(path: string, warn: Warn): Pick<CorpusText, 'name' | 'file' | 'group'>[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new InputError(`${path}: There is no such file or folder.`);
  if (!found.isDirectory()) return [{ name: basename(path), file: path, group: path }];
  const kinds = Map.groupBy(filesIn(path), (file) => isDocument(file) || isConllu(file));
  const unread = kinds.get(false)?.map((file) => portablePath(path, file));
  if (unread) warn(`Left out: ${counted(unread.length, 'file')} of no known format in ${path}: ${listed(unread)}.`);
  const ways = (kinds.get(true) ?? []).map((file) => portablePath(path, file)).sort();
  const isWrapped = new Set(ways.map((way) => way.split('/')[0])).size === 1;
  return ways.map((way) => ({
    name: `${basename(path)}/${way}`,
    file: join(path, way),
    group: join(path, isWrapped ? way : way.split('/')[0]),
  }));
}

function contentOf({ texts, file, language }: Listed, languages: readonly string[], warn: Warn): Content {
  if (texts) return { sides: languages.map((wanted) => texts.get(wanted) ?? []) };
  if (languages.length > 1 || language === languages[0]) return readCorpusFile(file, languages, warn);
  // The row is in another language, so only a bilingual file has anything to give.
  return { sides: readCorpusFile(file, [languages[0], language], warn).sides.slice(0, 1) };
}

function faultOf({ sides }: Content, languages: readonly string[]): string | undefined {
  if (!sides.every((side) => side.some(({ text }) => /\p{L}/u.test(text)))) {
    return `with no words in ${languages.length > 1 ? 'both ' : ''}“${languages.join('” and “')}”`;
  }
  return sides.some(({ length }) => length !== sides[0].length)
    ? 'whose sides differ in their number of segments'
    : undefined;
}
