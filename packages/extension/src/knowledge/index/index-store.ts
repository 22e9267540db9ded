import type { BuiltInConnector } from '../connectors/built-in.js';
import type { IndexState, SourceFiles } from '../files/list-files.js';
import type { Skip } from '../files/origin.js';
import type { Embedder } from '../meaning/embedder.js';
import type { DocsIndex } from './docs-index.js';

export interface IndexSetup {
  connector: Pick<BuiltInConnector, 'id' | 'isLocal'>;
  /** Rejects if the listing fails. */
  list(state?: IndexState): Promise<SourceFiles>;
  embedder?: Embedder;
  warn(message: string): void;
}

/** Keeps a source's index. */
export interface IndexStore {
  /** The index to use for one search. */
  current(): Promise<DocsIndex>;
  build(options?: BuildIndexOptions): Promise<DocsIndexSummary>;
}

/** Options for a docs source's `buildIndex()`. */
export interface BuildIndexOptions {
  /** Told how many files have been read, and then how many pages have their vectors. */
  onProgress?(done: number, total: number, step: 'reading' | 'embedding'): void;
  /** A time as from `Date.now()`. After it, what is done is kept, and the next build does the rest. */
  deadline?: number;
}

/** What `buildIndex()` wrote. */
export interface DocsIndexSummary {
  /** The absolute path of the index, or `Postgres`. */
  file: string;
  pages: number;
  passages: number;
  /** How many files are known to be left to list, read or embed, because the `deadline` passed. */
  pending?: number;
  /** The embedding model failed, or a paused listing had to start again. `warnings` has the cause. */
  hasPartlyFailed?: boolean;
  /** One sentence for each file that could not be read, and for whatever else needs attention. */
  warnings: string[];
  /** The files that were left out, and why. */
  skipped?: Skip[];
  /** Each page and kind of part that could not be read, with the number of those parts. */
  incomplete?: (Skip & { count: number })[];
  /** What the connector had to say, such as that it met a limit. */
  notes?: string[];
  /** How many files there are of each kind that is not read, by extension. */
  ignored?: Record<string, number>;
}
