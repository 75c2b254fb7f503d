export interface TaskProgress {
  readonly done: number;
  readonly total: number;
}

export type Task = (input: never, onProgress: (progress: TaskProgress) => void) => unknown;

/** What a worker can run. To add a task, add a line; a worker loads only the tasks that it is given. */
export const TASKS = {
  checkBatch: async () => (await import('../checking/checkFile.ts')).checkBatch,
  openMemory: async () => (await import('../suggestions/memoryCache.ts')).openSharedMemory,
  alignShard: async () => (await import('../../alignment/words/shards.ts')).runShard,
  buildDictionary: async () => (await import('../alignment/jobs/making.ts')).build,
  alignDocuments: async () => (await import('../alignment/jobs/making.ts')).alignFiles,
  lookUp: async () => (await import('../alignment/jobs/reports.ts')).lookUpWord,
  describeDictionary: async () => (await import('../alignment/jobs/reports.ts')).describe,
  compareDictionaries: async () => (await import('../alignment/jobs/reports.ts')).compare,
  studyJob: async () => (await import('../studies/editorJobs.ts')).runEditorJob,
  studyStep: async () => (await import('../studies/steps.ts')).runStep,
  trainTranslator: async () => (await import('../translator/trainingFiles.ts')).trainFromFiles,
  translateFile: async () => (await import('../translator/fileTranslation.ts')).translateFile,
} satisfies Record<string, () => Promise<Task>>;

export type TaskName = keyof typeof TASKS;
type TaskNamed<Name extends TaskName> = Extract<Awaited<ReturnType<(typeof TASKS)[Name]>>, Task>;
export type TaskInput<Name extends TaskName> = Parameters<TaskNamed<Name>>[0];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<TaskNamed<Name>>>;
