import { window } from 'vscode';
import { EXPERIMENTS, type Experiment, STUDY_SUFFIX, type Study } from '../../../../server/src/protocol/study.ts';
import type { Extension } from '../../context.ts';
import { askFolder, askNewFile } from '../questions/files.ts';
import { askCorpus } from './corpusQuestions.ts';

const TITLE = 'Analyse Corpus';

const SIZES = [
  { label: 'As they are', description: 'each file or row is one text' },
  { label: 'Up to 3,500 words', description: "Baroni and Bernardini's articles", words: 3500, minWords: 500 },
  { label: 'Up to 1,000 words', description: "Kurokawa et al.'s blocks", words: 1000, minWords: 100 },
  { label: 'Up to 250 words', description: 'for a small corpus', words: 250, minWords: 50 },
];

/** Asks for a study and saves it. Gives the file's path, unless the user backs out. */
export async function designStudy(extension: Extension): Promise<string | undefined> {
  const answers = await askCorpus(extension, TITLE);
  if (!answers) return undefined;
  const usual: Experiment[] = answers.otherLanguage ? ['kurokawa', 'divergence'] : ['baroni', 'keyness', 'measures'];
  // The readers' table comes from the blind test.
  const offered = (Object.keys(EXPERIMENTS) as Experiment[]).filter((name) => name !== 'readers');
  const picked = await window.showQuickPick(
    offered.map((name) => ({ label: EXPERIMENTS[name], description: name, picked: usual.includes(name), name })),
    { title: `${TITLE}: Experiments`, canPickMany: true, matchOnDescription: true },
  );
  const placeHolder = 'The texts of one author can be joined, and long texts cut';
  const size = picked && (await window.showQuickPick(SIZES, { title: `${TITLE}: Length of Texts`, placeHolder }));
  if (!picked || !size) return undefined;

  const experiments = picked.map(({ name }) => name);
  const test = experiments.includes('transfer') ? await askCorpus(extension, 'The Test Corpus', answers) : null;
  if (test === undefined) return undefined;
  const unlabelled = experiments.includes('rank') ? await askFolder('The Folder of Texts to Rank') : null;
  if (unlabelled === undefined) return undefined;
  const path = await askNewFile(`${TITLE}: Save the Study`, `corpus${STUDY_SUFFIX}`);
  if (!path) return undefined;

  const { words, minWords } = size;
  const others = { testCorpus: test?.corpus, unlabelled: unlabelled ?? undefined };
  const study: Study = { version: 1, ...answers, experiments, words, minWords, ...others };
  await extension.server.request('translationese/saveStudy', { path, study });
  return path;
}
