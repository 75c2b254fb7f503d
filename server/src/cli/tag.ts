import type { Command } from 'commander';
import { baseLanguage } from '../text/languageTag.ts';

interface TagOptions {
  readonly lang: string;
  readonly lines?: boolean;
}

export function addTagCommand(program: Command): void {
  program
    .command('tag')
    .description('print the sentences, parts of speech, features and lemmas of a file as CoNLL-U')
    .argument('<file>', 'plain text, or any other format that check reads')
    .requiredOption('--lang <language>', 'the language of the text, such as it or pt-BR')
    .option('--lines', 'take each line as one sentence')
    .action(tag);
}

async function tag(file: string, { lang, lines }: TagOptions): Promise<void> {
  const { formatConllu } = await import('../grammar/conllu.ts');
  const { loadTagger } = await import('../storage/models/grammarModels.ts');
  const tagger = loadTagger(baseLanguage(lang));
  const passages = await proseOf(file, lang);
  function* blocks() {
    let sentences = 0;
    for (const passage of lines ? passages.flatMap((text) => text.split(/[\r\n]+/)) : passages) {
      for (const block of formatConllu(tagger, lines ? tagger.tagSentence(passage) : tagger.tag(passage))) {
        // Printing puts back the block's last line end.
        yield `# sent_id = ${++sentences}\n${block.slice(0, -1)}`;
      }
    }
  }
  await (await import('./output.ts')).printLines(blocks());
}

/** Plain text is tagged just as it stands; of another format, the segments that would be checked. */
async function proseOf(file: string, language: string): Promise<string[]> {
  const { readDocumentFile } = await import('../storage/files/documents.ts');
  const { text, format } = readDocumentFile(file);
  if (format === 'text') return text.split(/\n\s*\n/);
  const { read } = await import('../formats/formats.ts');
  const { segments, problems } = read(text, format, { language });
  for (const { message } of problems) console.error(`${file}: ${message}`);
  return segments.filter(({ skipped }) => !skipped).map(({ target }) => target.text);
}
