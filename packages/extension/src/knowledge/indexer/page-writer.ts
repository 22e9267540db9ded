import { pageKey } from '../formats/file-name.js';
import { expandPage } from '../index/compression.js';
import type { Frequency } from '../index/docs-index.js';
import type { IndexedPage } from '../index/indexed-page.js';
import { overviewOf } from '../index/overview.js';
import { type FileDetails, type IndexRow, type Tables, termsIn } from '../index/tables.js';

const BATCH = { length: 2_000_000, terms: 20_000 };
/** Postgres takes no NUL, no half of a surrogate pair and no long key. Nor does a page's path. */
const STORABLE = /^[^\0\p{Cs}]{0,850}$/u;

const FILES = `
  select path, version, hash, details from copilot_agent.docs_pages where index_id = $1`;
const DELETE_PAGES = `
  delete from copilot_agent.docs_pages where index_id = $1 and path = any($2) returning contents`;
const UPDATE_FILE = `
  on conflict (index_id, path) do update set version = excluded.version, details = excluded.details`;
const ADD_FREQUENCY = `
  on conflict (index_id, term) do update set
    windows = docs_terms.windows + excluded.windows, uses = docs_terms.uses + excluded.uses`;
const DELETE_UNUSED_TERMS = `
  delete from copilot_agent.docs_terms where index_id = $1 and term = any($2) and windows = 0`;
const COUNT_TOTALS = `
  update copilot_agent.docs_indexes set
    updated_at = $2,
    overview = $3,
    (pages, passages) = (
      select count(hash), coalesce(sum(passages), 0) from copilot_agent.docs_pages where index_id = $1
    ),
    (windows, length) = (
      select count(*), coalesce(sum(length), 0) from copilot_agent.docs_windows where index_id = $1
    )
  where id = $1 returning *`;

/** What an index knows of a file. One that gave no page is kept too, so as not to be read again. */
export interface StoredFile {
  path: string;
  version: string;
  /** Of its page. */
  hash?: string;
  details: FileDetails;
}

/** Changes an index's pages within one transaction, and holds only a batch of them in memory. */
export class PageWriter {
  #rows: { path: string }[] = [];
  #pages: IndexedPage[] = [];
  #length = 0;
  /** Files whose stored page is about to be replaced or deleted. */
  #outdated: string[] = [];
  /** What to add to each term's frequency. A link counts as a use of the term that is its `pageKey`. */
  readonly #terms = new Map<string, Frequency & { lastSeenIn: number }>();
  #windows = 0;
  /** Counting a new index's terms here would add a tenth to its build. */
  readonly #copiesFrequencies: boolean;

  private constructor(
    private readonly tables: Tables,
    /** By path. It follows the changes. */
    readonly files: Map<string, StoredFile>,
  ) {
    this.#copiesFrequencies = files.size === 0 && tables.copyFrequencies !== undefined;
  }

  static async open(tables: Tables): Promise<PageWriter> {
    const rows = await tables.query<Omit<StoredFile, 'details'> & { details: string }>(FILES);
    const files = rows.map((row) => ({ ...row, details: JSON.parse(row.details) }));
    return new PageWriter(tables, new Map(files.map((file) => [file.path, file])));
  }

  /** Stores a file that was read. If it was only saved or copied, its page and vectors stay. */
  async put(read: StoredFile, page?: IndexedPage): Promise<void> {
    const { path, version, details } = read;
    const file = { path, version, hash: page?.hash, details: { ...details, page: page?.listing } };
    if (page && page.hash === this.files.get(path)?.hash) return this.touch(file);
    if (this.files.has(path)) this.#outdated.push(path);
    if (page) this.#pages.push(page);
    for (const { terms } of page?.windows ?? []) this.#length += terms.length;
    await this.touch(file, page);
  }

  /** Stores a file's version and details. */
  async touch(file: StoredFile, page?: IndexedPage): Promise<void> {
    const { path, version, hash, details } = file;
    this.files.set(path, file);
    const row = {
      path,
      version,
      hash,
      details: JSON.stringify(details),
      key: pageKey(path),
      passages: page?.passages ?? 0,
      contents: page && Buffer.from(page.contents.buffer),
    };
    this.#rows.push(row);
    if (this.#rows.length >= this.tables.batchSize || this.#length >= BATCH.length)
      await this.#flush();
  }

  async remove(path: string): Promise<void> {
    this.files.delete(path);
    if (this.#outdated.push(path) >= this.tables.batchSize) await this.#flush();
  }

  async finish(): Promise<IndexRow> {
    await this.#flush();
    if (this.#copiesFrequencies) await this.tables.copyFrequencies?.();
    const changed = [...this.#terms.values()].filter(({ windows, uses }) => windows || uses);
    for (let start = 0; start < changed.length; start += BATCH.terms) {
      const batch = changed
        .slice(start, start + BATCH.terms)
        .map(({ lastSeenIn: _, ...sum }) => sum);
      await this.tables.insert('docs_terms', batch, ADD_FREQUENCY);
      const rarer = batch.flatMap(({ term, windows }) => (windows < 0 ? term : []));
      await this.tables.query(DELETE_UNUSED_TERMS, rarer);
    }
    const overview = JSON.stringify(await overviewOf(this.tables, this.files));
    const now = new Date().toISOString();
    const rows = await this.tables.query<IndexRow>(COUNT_TOTALS, now, overview);
    return rows[0] as IndexRow;
  }

  async #flush(): Promise<void> {
    const { tables } = this;
    const [outdated, pages] = [this.#outdated.splice(0), this.#pages.splice(0)];
    this.#length = 0;
    if (outdated.length > 0) {
      for (const terms of await tables.deleteWindows(outdated)) this.#countTerms(terms, -1);
      for (const { contents } of await tables.query<{ contents?: Buffer }>(
        DELETE_PAGES,
        outdated,
      )) {
        if (contents) this.#countLinks(expandPage(contents).links, -1);
      }
    }
    await tables.insert('docs_pages', this.#rows.splice(0), UPDATE_FILE);
    for (const { links } of pages) this.#countLinks(links, 1);
    const windows = pages.flatMap(({ path, windows }) =>
      windows.map((each) => ({ path, ...each })),
    );
    for (const { terms } of windows) this.#countTerms(terms, 1);
    await tables.insertWindows(windows);
  }

  #countTerms(terms: string, sign: 1 | -1): void {
    if (!this.#copiesFrequencies) this.#count(termsIn(terms), sign);
  }

  #countLinks(links: string[], sign: 1 | -1): void {
    this.#count(
      links.filter((link) => STORABLE.test(link)),
      sign,
    );
  }

  /** Adds one window's terms to the index's frequencies, or takes them off. */
  #count(terms: string[], sign: 1 | -1): void {
    const window = ++this.#windows;
    for (const term of terms) {
      let sum = this.#terms.get(term);
      if (!sum) {
        // A copy, since a slice would keep its whole window in memory.
        sum = { term: structuredClone(term), windows: 0, uses: 0, lastSeenIn: 0 };
        this.#terms.set(sum.term, sum);
      }
      if (sum.lastSeenIn !== window) sum.windows += sign;
      sum.lastSeenIn = window;
      sum.uses += sign;
    }
  }
}
