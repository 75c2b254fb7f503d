import { commands, Uri } from 'vscode';
import type { BlindText, Reader } from '../../../server/src/protocol/study.ts';
import type { Extension } from '../context.ts';
import { reportingErrors } from '../errors.ts';
import { runJob } from '../jobs.ts';
import { Panel } from './panel.ts';
import type { BlindTestAction, BlindTestState } from './studyMessages.ts';
import type { StudyPanel } from './studyPanel.ts';

interface Sitting {
  readonly path: string;
  readonly texts: readonly BlindText[];
  reader: Reader;
  index: number;
}

/** Shows one reader one text at a time. Each judgement is saved at once, so a reader may stop and come back. */
export class BlindTestPanel {
  readonly #extension: Extension;
  readonly #results: StudyPanel;
  readonly #panel: Panel<BlindTestState | undefined, BlindTestAction>;
  #sitting: Sitting | undefined;
  #lastAction: Promise<unknown> = Promise.resolve();

  constructor(extension: Extension, results: StudyPanel) {
    this.#extension = extension;
    this.#results = results;
    this.#panel = new Panel(extension, {
      name: 'blindTest',
      title: 'Blind Test',
      // A study's results beside it would tell the reader what to look for.
      covers: true,
      load: () => this.#sitting && stateOf(this.#sitting),
      // One action at a time, lest two writes of the judgements overlap.
      act: (action: BlindTestAction) => {
        this.#lastAction = this.#lastAction.then(() => reportingErrors(() => this.#act(action)));
      },
    });
  }

  async start(path: string, name: string, translator: boolean): Promise<void> {
    const test = await runJob(this.#extension, 'Preparing the blind test', 'translationese/blindTest', { path, name });
    const reader = { judgements: {}, ...test.reader, name, translator };
    const sitting: Sitting = { path, texts: test.texts, reader, index: 0 };
    while (sitting.reader.judgements[test.texts[sitting.index]?.id]) sitting.index++;
    this.#sitting = sitting;
    this.#panel.show();
  }

  async #act(action: BlindTestAction): Promise<unknown> {
    const sitting = this.#sitting;
    if (!sitting) return;
    const { path, texts, reader } = sitting;
    if (action.type === 'results') return this.#results.run(path, ['readers']);
    if (action.type === 'nextReader') return commands.executeCommand('translationese.blindTest', Uri.file(path));
    if (action.type === 'judge') {
      const { id } = texts[action.index];
      const judgements = { ...reader.judgements, [id]: action.judgement };
      const hasComment = action.comment || reader.comments?.[id];
      const updated = {
        ...reader,
        judgements,
        comments: { ...reader.comments, ...(hasComment && { [id]: action.comment }) },
      };
      await this.#extension.server.request('translationese/recordAnswers', { path, reader: updated });
      Object.assign(sitting, { reader: updated, index: action.index + 1 });
    } else {
      sitting.index = Math.max(sitting.index - 1, 0);
    }
    return this.#panel.refresh();
  }
}

function stateOf({ texts, reader, index }: Sitting): BlindTestState {
  const { id = '', paragraphs = [] } = texts[index] ?? {};
  const [judgement, comment] = [reader.judgements[id], reader.comments?.[id]];
  return { reader: reader.name, index, total: texts.length, paragraphs, judgement, comment };
}
