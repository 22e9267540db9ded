import type { PageFacts } from '../../conversation/page-facts.js';

/** One index's rows. SQLite and Postgres have the same tables, so most SQL serves both. */
export interface Tables {
  /** How many pages to write at a time. */
  readonly batchSize: number;
  /** `$1` is the index's id, and `values` start at `$2`. A list is compared with `= any($2)`. */
  query<Row>(sql: string, ...values: unknown[]): Promise<Row[]>;
  /** The rows' keys are the columns. It adds `index_id`. */
  insert(table: string, rows: object[], onConflict?: string): Promise<void>;
  /** Each engine has its own index of words. */
  insertWindows(windows: WindowRow[]): Promise<void>;
  /** Fills `docs_terms` for a new index, if the engine has counted the terms already. */
  copyFrequencies?(): Promise<void>;
  /** Resolves to the terms of each window that these pages had. */
  deleteWindows(paths: string[]): Promise<string[]>;
}

/** Runs `work` in a transaction. Writers of one index take turns. */
export type Write = <Result>(work: (tables: Tables) => Promise<Result>) => Promise<Result>;

interface WindowRow {
  path: string;
  start: number;
  terms: string;
}

/** A window's terms, one by one. */
export function termsIn(terms: string): string[] {
  return terms.match(/\S+/g) ?? [];
}

/** A row of `docs_indexes`. */
export interface IndexRow {
  id: number;
  pages: number;
  passages: number;
  updated_at: Date | string;
  /** An `Overview`, as JSON. */
  overview: string | null;
}

/** What `docs_pages.details` holds of a file, as JSON. */
export interface FileDetails extends PageFacts {
  url?: string;
  /** When it was last read, as from `Date.now()`. */
  readAt?: number;
  /** What a listing shows of its page, and the code of its language. */
  page?: Pick<PageFacts, 'updatedAt' | 'status'> & { title: string; language: string };
  isIncluded?: boolean;
  /** Why it gave no page. */
  reason?: string;
  isTemporary?: boolean;
  /** The path on its site that its page states. */
  address?: string;
  /** How many parts of its page could not be read, by kind. */
  unread?: Record<string, number>;
  /** Its page's links to spreadsheets and to GitBook's attachments. */
  attachments?: string[];
  /** The files that its page quotes, each with its version, or null if it was missing. */
  uses?: [path: string, version: string | null][];
  /** The names that its page looked for, and a hash of the paths that had them. */
  sought?: { stems: string[]; stamp: number };
}
