import { basename } from 'node:path';
import { remembered } from '../../collections/remembered.ts';
import { reasonOf } from '../../storage/files/failure.ts';
import type { StampedFile } from '../../storage/projects/projectFiles.ts';
import type { Memory } from '../../storage/suggestions/memoryFile.ts';
import { withWorkers } from '../../storage/workers/workerPool.ts';
import type { Session } from '../session.ts';

interface Entry {
  readonly modified: number;
  readonly stop: AbortController;
  /** While a changed memory is indexed, its last version. */
  memory?: Memory;
}

export interface Gathered extends Memory {
  /** The names of the memories that are being indexed, and have nothing to give yet. */
  readonly pending: readonly string[];
}

/** The translation memories that the open documents name. They are indexed one at a time, in a worker. */
class MemoryStore {
  readonly #session: Session;
  readonly #entries = new Map<string, Entry>();
  #queue: Promise<void> = Promise.resolve();

  constructor(session: Session) {
    this.#session = session;
  }

  /** Starts on the memories that are new or changed, and lets go of those that no document names. */
  update(): void {
    const files = this.#session.documents.all.flatMap(({ settings }) => settings?.memoryFiles ?? []);
    for (const [path, { stop }] of this.#entries) {
      if (!files.some((file) => file.path === path) && this.#entries.delete(path)) stop.abort();
    }
    for (const { path, modified } of files) {
      const known = this.#entries.get(path);
      if (known && known.modified >= modified) continue;
      known?.stop.abort();
      const stop = new AbortController();
      this.#queue = this.#queue.then(async () => {
        entry.memory = await this.#open(path, stop.signal);
      });
      const entry: Entry = { modified, stop, memory: known?.memory };
      this.#entries.set(path, entry);
    }
  }

  /** What there is now. */
  gather(files: readonly StampedFile[]): Gathered {
    const memories = files.map(({ path }) => this.#entries.get(path)?.memory);
    return {
      shelves: memories.flatMap((memory) => memory?.shelves ?? []),
      notices: memories.flatMap((memory) => memory?.notices ?? []),
      pending: files.flatMap(({ path }, i) => (memories[i] ? [] : basename(path))),
    };
  }

  async indexed(): Promise<void> {
    this.update();
    for (let awaited: unknown; awaited !== this.#queue; await awaited) awaited = this.#queue;
  }

  async #open(path: string, signal: AbortSignal): Promise<Memory | undefined> {
    const { editor } = this.#session;
    const progress = await editor.connection.window.createWorkDoneProgress().catch(() => undefined);
    progress?.begin(`Indexing ${basename(path)}`, 0);
    const memory = await withWorkers(
      (run) => run('openMemory', path, ({ done, total }) => progress?.report(Math.floor((100 * done) / total))),
      signal,
    ).catch((error): Memory => ({ shelves: [], notices: [`It is not used. ${reasonOf(error, path)}`] }));
    progress?.done();
    if (signal.aborted) return undefined;
    const notices = memory.notices.map((notice) => `The memory ${basename(path)}: ${notice}`);
    if (notices.length > 0) editor.warnOnce(notices[0]);
    return { ...memory, notices };
  }
}

export const memoriesIn = remembered((session: Session) => new MemoryStore(session));
