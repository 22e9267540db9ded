import { once } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { TOO_COMPLEX } from '../files/origin.js';
import type { IndexedPage } from '../index/indexed-page.js';
import type { FileDetails } from '../index/tables.js';
import type { Format } from './file-name.js';

/** The build makes it of `convert/`. */
const WORKER = '../../../dist/convert-worker.mjs';
const MAX_HEAP_MB = 600;
/** With the default, a batch's pages are copied by collection after collection. */
const YOUNG_HEAP_MB = 192;
/** What a file unpacks to is outside the heap, so the whole process is watched too. */
const MAX_GROWTH_BYTES = 800_000_000;
/** A reader that waits for ever uses no CPU, and must be stopped too. */
const MAX_SLOWDOWN = 8;
const WATCH_INTERVAL_MS = 50;
/** How long a thread waits for another build, which is then spared its start. */
const IDLE_MS = 30_000;

export interface Job {
  path: string;
  format: Format;
  bytes: Uint8Array;
  isIncluded?: boolean;
  /** It is a page as readers see it, and not the source of one. */
  isRendered?: boolean;
  /** The text of each file that it may need, or nothing for one that it may not have. */
  others?: Map<string, string | undefined>;
}

export interface Batch {
  jobs: Job[];
  /** All of the source's files, to which links may lead. It comes with a build's first batch. */
  paths?: string[];
}

export interface Outcome {
  page?: IndexedPage;
  details?: Pick<FileDetails, 'address' | 'unread' | 'attachments'>;
  /** The other paths that it refers to, listed or not. It must be read again when one changes. */
  uses?: string[];
  /** The `stemOf` each file that it looked for. It must be read again when such a file comes or goes. */
  sought?: string[];
  reason?: string;
  isTemporary?: boolean;
  /** The thread opens no file. It names those that this one refers to, and gets the job again. */
  needs?: string[];
}

let idle: { worker: Worker; timer: NodeJS.Timeout } | undefined;

/**
 * Turns a source's files into pages, so that none can hold up requests. It works in
 * a thread that sees no variables, and that is stopped when a file takes too much time or memory.
 */
export class Converter {
  #worker?: Worker;

  constructor(private readonly paths: string[]) {}

  /** An outcome for each job, in order. */
  async toPages(jobs: Job[], timeoutMs: number): Promise<Outcome[]> {
    if (jobs.length === 0) return [];
    const outcomes = await this.#send(jobs, timeoutMs);
    if (outcomes.length === jobs.length) return outcomes;
    // One by one, to find the file that is at fault.
    const singles: Outcome[] = [];
    for (const job of jobs) singles.push(...(await this.#send([job], timeoutMs)));
    return singles;
  }

  close(): void {
    const worker = this.#worker;
    this.#worker = undefined;
    if (!worker) return;
    void takeIdle()?.terminate();
    idle = { worker, timer: setTimeout(() => takeIdle()?.terminate(), IDLE_MS).unref() };
  }

  /** If the thread fails, there is only one outcome, which says why. */
  async #send(jobs: Job[], timeoutMs: number): Promise<Outcome[]> {
    const running = ifRunning(this.#worker);
    const worker = running ?? takeIdle() ?? start();
    this.#worker = worker;
    const overrun = new AbortController();
    const isLate = timeLimit(timeoutMs);
    const ceiling = process.memoryUsage.rss() + MAX_GROWTH_BYTES;
    const watch = setInterval(() => {
      if (isLate() || process.memoryUsage.rss() > ceiling) overrun.abort();
    }, WATCH_INTERVAL_MS);

    try {
      worker.postMessage({ jobs, paths: running ? undefined : this.paths } satisfies Batch);
      return (await once(worker, 'message', { signal: overrun.signal }))[0];
    } catch (error) {
      this.#worker = undefined;
      await worker.terminate();
      const { code, message } = error as NodeJS.ErrnoException;
      const isOverrun = overrun.signal.aborted || code === 'ERR_WORKER_OUT_OF_MEMORY';
      const failure = `the ${jobs[0]?.format} reader failed (${message.split('\n')[0]}). Repair the file, or exclude it`;
      return [isOverrun ? { reason: TOO_COMPLEX } : { reason: failure, isTemporary: true }];
    } finally {
      clearInterval(watch);
    }
  }
}

/** Time counts only as far as the process had a CPU, so that a busy machine costs no page. */
function timeLimit(ms: number): () => boolean {
  const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
  return () => {
    const elapsed = performance.now() - start;
    const cpuMs = process.cpuUsage(cpuAtStart).user / 1000;
    return Math.min(elapsed, cpuMs) > ms || elapsed > ms * MAX_SLOWDOWN;
  };
}

function takeIdle(): Worker | undefined {
  const { worker, timer } = idle ?? {};
  idle = undefined;
  clearTimeout(timer);
  return ifRunning(worker);
}

function ifRunning(worker: Worker | undefined): Worker | undefined {
  return worker?.threadId === -1 ? undefined : worker;
}

function start(): Worker {
  // Next.js deploys a file that it sees named in this way, though its `__dirname` leads nowhere.
  if (typeof __dirname === 'string') existsSync(join(__dirname, WORKER));
  // Given a path that it can follow, Turbopack would try to bundle the thread.
  const file = join(fileURLToPath(import.meta.url), '..', WORKER);
  // This ends the build. Skipping every page would replace a good index with an empty one.
  if (!existsSync(file)) {
    throw new Error(`Docs cannot be read without ${file}. Deploy all of this package, unbundled.`);
  }
  const worker = new Worker(/* turbopackIgnore: true */ realpathSync(file), {
    env: {},
    execArgv: [],
    resourceLimits: {
      maxOldGenerationSizeMb: MAX_HEAP_MB,
      maxYoungGenerationSizeMb: YOUNG_HEAP_MB,
    },
  });
  // Only a job keeps the process alive. Unheard, an error between two jobs would end it.
  worker.on('error', () => {}).unref();
  return worker;
}
