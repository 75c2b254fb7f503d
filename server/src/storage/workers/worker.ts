// What a worker thread runs, as dist/worker.js.
import { worker, workerEmit } from 'workerpool';
import { InputError } from '../../text/inputError.ts';
import { TASKS, type Task, type TaskName } from './workerTasks.ts';

worker({
  async runTask(name: TaskName, input: never) {
    try {
      const load: () => Promise<Task> = TASKS[name];
      return await (await load())(input, workerEmit);
    } catch (error) {
      throw error instanceof InputError ? Object.assign(error, { isInputError: true }) : error;
    }
  },
});
