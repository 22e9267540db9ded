import { AsyncLocalStorage } from 'node:async_hooks';
import { rm } from 'node:fs/promises';
import { AgentError } from '../../errors/agent-error.js';
import type { Collection } from '../../knowledge/collection.js';
import type { DocsIndex } from '../../knowledge/index/docs-index.js';
import type {
  DocsIndexSummary,
  IndexSetup,
  IndexStore,
} from '../../knowledge/index/index-store.js';
import { SqliteDatabase } from '../../knowledge/index/sqlite/database.js';
import { FileStore } from '../../knowledge/index/sqlite/file-store.js';
import { stampOf } from '../../knowledge/index/sqlite/fingerprint.js';
import { SqliteIndex } from '../../knowledge/index/sqlite/sqlite-index.js';
import { withoutCredentials } from '../../text/credentials.js';
import { withTimeLimit } from '../../time/time-limit.js';
import { IndexFiles } from './index-files.js';
import { problemOf } from './places.js';
import { Progress } from './progress.js';

export const SEARCH_WAIT_MS = 20_000;
const REMOTE_MAX_AGE_MS = 3600_000;

const deadlines = new AsyncLocalStorage<number>();

/** Runs a request, which waits no longer than this, in all, for indexes that are being made. */
export function waitForIndexes<Result>(ms: number, work: () => Result): Result {
  return deadlines.run(Date.now() + ms, work);
}

interface Loaded {
  index: DocsIndex;
  pages: number;
  stamp: string;
}

/**
 * A source's index in the user's cache folder. A folder is checked for edits before every search.
 * Anything else is served from its last index, and updated in the background.
 */
export class CachedIndex implements IndexStore {
  readonly #files: IndexFiles;
  readonly #progress: Progress;
  #loaded?: Loaded;
  #building?: Promise<DocsIndexSummary>;
  #builtAt = 0;

  constructor(
    { name, setup: { options } }: Collection,
    private readonly setup: IndexSetup,
  ) {
    const { connector, embedder } = setup;
    this.#files = new IndexFiles([connector.id, options.include, options.exclude, embedder?.id]);
    this.#progress = new Progress(name, connector.id);
  }

  async current(): Promise<DocsIndex> {
    const { id, isLocal } = this.setup.connector;
    const ms = (deadlines.getStore() ?? Date.now() + SEARCH_WAIT_MS) - Date.now();
    const error = (): Error =>
      new Error(`It is still being indexed: ${this.#progress}. Search again shortly.`);
    const { index, pages } = await withTimeLimit({ ms, error }, new AbortController().signal, () =>
      isLocal ? this.#afterEdits() : this.#lastIndex(),
    ).catch((cause: Error) => {
      throw forUser(this.#explain(cause));
    });
    if (pages > 0) return index;
    throw forUser(
      `${id} holds no documents that can be read. Add some, such as Markdown, HTML, PDF or Word files, or name another place.`,
    );
  }

  build(): Promise<DocsIndexSummary> {
    this.#building ??= this.#build().finally(() => {
      this.#building = undefined;
      this.#builtAt = Date.now();
    });
    return this.#building;
  }

  async #afterEdits(): Promise<Loaded> {
    // An update that is under way may have listed the folder before the last edit.
    await this.#building;
    const { files } = await this.setup.list();
    if (this.#loaded?.stamp !== stampOf(files)) await this.build();
    return this.#loaded as Loaded;
  }

  async #lastIndex(): Promise<Loaded> {
    const last = this.#loaded ?? (await load(await this.#files.newest()));
    this.#loaded ??= last;
    if (!this.#loaded?.pages) await this.build();
    else if (Date.now() - this.#builtAt > REMOTE_MAX_AGE_MS) this.build().catch(() => {});
    return this.#loaded as Loaded;
  }

  async #build(): Promise<DocsIndexSummary> {
    const progress = this.#progress;
    let file: string | undefined;
    try {
      progress.start();
      file = await this.#files.next();
      const setup: IndexSetup = {
        ...this.setup,
        list: (state) => this.setup.list({ ...state, onListed: progress.onListed }),
      };
      const report = await new FileStore(setup, file).build(progress);
      this.#loaded = await load(file);
      if (!this.#loaded) throw new Error('Another client has just replaced its index. Try again.');
      await this.#files.removeBefore(file);
      progress.end(`ready, with ${report.pages} ${report.pages === 1 ? 'page' : 'pages'}`);
      return report;
    } catch (error) {
      progress.end(this.#explain(error as Error));
      if (file) await rm(file, { force: true });
      throw error;
    }
  }

  #explain({ message }: Error): string {
    const { id, isLocal } = this.setup.connector;
    return withoutCredentials((isLocal && problemOf(id)) || message);
  }
}

/** An error that shows its cause, since the caller owns this process. It has no stack, which would bury the cause in the log. */
function forUser(message: string): AgentError {
  return Object.assign(new AgentError(message), { stack: message });
}

/** The file stays open until it is garbage-collected, since a search may still be reading the one before. */
async function load(file: string | undefined): Promise<Loaded | undefined> {
  const database = file && SqliteDatabase.readOnly(file);
  if (!database) return undefined;
  const facts = await database.facts();
  return { index: new SqliteIndex(database.query, facts), pages: facts.pages, stamp: facts.stamp };
}
