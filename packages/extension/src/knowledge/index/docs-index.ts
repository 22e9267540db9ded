import type { PageFacts } from '../../conversation/page-facts.js';
import type { QueryOptions } from '../../store/database.js';
import type { PagePassage } from '../formats/page.js';
import { expand, expandPage } from './compression.js';
import type { FileDetails, IndexRow, Tables } from './tables.js';

const STATISTICS = `
  select passages, indexes.windows as "allWindows", length, term, terms.windows, uses
  from copilot_agent.docs_indexes indexes
  left join copilot_agent.docs_terms terms on index_id = $1 and term = any($2) where id = $1`;
const HASHES =
  'select path, hash from copilot_agent.docs_pages where index_id = $1 and path = any($2)';
const PAGES = `
  select details, contents from copilot_agent.docs_pages
  where index_id = $1 and path = any($2) and hash is not null`;
const ADDRESSES = `
  select path, details from copilot_agent.docs_pages
  where index_id = $1 and details like '%"address":%'`;
const LIST = `
  select path, details from copilot_agent.docs_pages
  where index_id = $1 and hash is not null and substr(path, 1, length($2)) = $2`;
/** How many other pages link to a row of `docs_pages`. */
export const BACKLINKS = `
  coalesce((select uses from copilot_agent.docs_terms where index_id = $1 and term = key), 0)`;

/**
 * What the ranking asks of an index. An index only finds candidates. Their order is decided in
 * `search/`, so that every engine, and every mix of them, ranks alike.
 */
export abstract class DocsIndex {
  constructor(
    protected readonly query: Tables['query'],
    protected readonly row: IndexRow,
  ) {}

  /** The windows that match any of the terms best by BM25. */
  abstract byWords(terms: string[], limit: number): Promise<FoundWindow[]>;

  /** The passages nearest by cosine. None, if the vectors are another model's. */
  abstract nearest(
    vector: number[],
    model: string,
    limit: number,
    options: QueryOptions,
  ): Promise<Nearest>;

  size(): { pages: number; passages: number; updatedAt: string } {
    const { pages, passages, updated_at } = this.row;
    return { pages, passages, updatedAt: new Date(updated_at).toISOString() };
  }

  overview(): Overview {
    return { languages: {}, folders: [], titles: [], ...JSON.parse(this.row.overview ?? '{}') };
  }

  /** Every page whose path starts with `prefix`, in no order. */
  async list(prefix = ''): Promise<ListedPage[]> {
    if (prefix.includes('\0')) return [];
    const rows = await this.query<{ path: string; details: string }>(LIST, prefix);
    return rows.map(({ path, details }) => {
      const { url, updatedAt, status, uses, page }: FileDetails = JSON.parse(details);
      return { path, title: '', url, updatedAt, status, quotes: quotesIn(uses), ...page };
    });
  }

  /** Takes up to a few thousand terms, as spellings are tried through it. */
  async statistics(terms: string[]): Promise<Statistics> {
    type Row = Frequency & { passages: number; allWindows: number; length: number };
    const rows = await this.query<Row>(STATISTICS, terms);
    const { passages = 0, allWindows: windows = 0, length = 0 } = rows[0] ?? {};
    const frequencies = new Map(rows.filter(({ term }) => term).map((row) => [row.term, row]));
    return { passages, windows, length, frequencies };
  }

  /** Each page's `hash`, by path. */
  async hashes(paths: string[]): Promise<Map<string, string>> {
    const rows = await this.query<{ path: string; hash: string }>(HASHES, paths);
    return new Map(rows.map(({ path, hash }) => [path, hash]));
  }

  /** By path, the address of each page that states one. */
  async addresses(): Promise<Map<string, string>> {
    const rows = await this.query<{ path: string; details: string }>(ADDRESSES);
    return new Map(rows.map(({ path, details }) => [path, JSON.parse(details).address]));
  }

  async pages(paths: string[]): Promise<StoredPage[]> {
    // A path can come from a model, and Postgres takes no NUL.
    const valid = paths.filter((path) => !path.includes('\0'));
    const rows = await this.query<{ details: string; contents: Buffer }>(PAGES, valid);
    return rows.map(({ details, contents }) => {
      const { url, updatedAt, status, owner, uses }: FileDetails = JSON.parse(details);
      const quotes = quotesIn(uses);
      // What the page says of itself comes before what its connector says.
      return { url, updatedAt, status, owner, quotes, ...expandPage(contents) };
    });
  }

  protected async windows(sql: string, ...values: unknown[]): Promise<FoundWindow[]> {
    type Row = Omit<FoundWindow, 'terms' | 'language'> & { terms: Buffer; details: string };
    return (await this.query<Row>(sql, ...values)).map(({ terms, details, ...row }) => {
      const { uses, page } = JSON.parse(details);
      return { ...row, terms: expand(terms), language: page.language, quotes: quotesIn(uses) };
    });
  }
}

export function quotesIn(uses: FileDetails['uses']): string[] | undefined {
  return uses?.flatMap(([path, version]) => (version ? path : []));
}

/** What an index holds, summed up when it is written. */
export interface Overview {
  /** How many pages are in each language, by its code, most first. */
  languages: Record<string, number>;
  folders: Topic[];
  titles: Topic[];
}

/** A name, and the page that bears it or lies under it, which tells who may see it. */
export interface Topic extends Pick<StoredPage, 'path' | 'quotes'> {
  name: string;
}

export type ListedPage = Omit<StoredPage, 'passages'>;

export interface Statistics {
  passages: number;
  windows: number;
  /** The length of all windows' `terms`. */
  length: number;
  /** Of the terms that were asked for, less those that no page holds. */
  frequencies: Map<string, Frequency>;
}

export interface Frequency {
  term: string;
  /** How many windows hold it. */
  windows: number;
  /** How often it stands in them. */
  uses: number;
}

/** The terms of a run of passages: all of a short page, or a part of a long one. */
export interface Window {
  /** The position of its first passage. */
  start: number;
  /** As `termsOfPage` packs them. */
  terms: string;
}

export interface FoundWindow extends Window, Pick<StoredPage, 'path' | 'quotes'> {
  /** How many other pages link to its page. */
  backlinks: number;
  /** The code of its page's language. */
  language: string;
}

export interface Nearest {
  passages: NearPassage[];
  /** The similarities of the `limit` passages with the lowest keys, which are hashes. */
  sample: number[];
}

export interface NearPassage {
  path: string;
  /** Its place among the page's passages, from 0. */
  position: number;
  similarity: number;
  /** Of its page. */
  hash: string;
}

export interface StoredPage extends Pick<FileDetails, 'url'>, PageFacts {
  path: string;
  title: string;
  passages: PagePassage[];
  /** The other files whose text is in it. */
  quotes?: string[];
}
