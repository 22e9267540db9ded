import { logFailure } from '../../../errors/log.js';
import type { Database, Queryable } from '../../../store/database.js';
import { embedPages } from '../../indexer/embed-pages.js';
import { updatePages } from '../../indexer/update-pages.js';
import { compress, expand } from '../compression.js';
import type { DocsIndex } from '../docs-index.js';
import type {
  BuildIndexOptions,
  DocsIndexSummary,
  IndexSetup,
  IndexStore,
} from '../index-store.js';
import { INDEX_VERSION } from '../indexed-page.js';
import { type IndexRow, type Tables, termsIn, type Write } from '../tables.js';
import { createPgvector, indexVectors } from './pgvector.js';
import { PostgresIndex } from './postgres-index.js';

const UPDATING = { lane: 'update', timeoutMs: 300_000 } as const;
const LOCK_WAIT_MS = 30 * 60_000;
/** Postgres ends a transaction that is idle for too long, as it would be during a slow listing. */
const HEARTBEAT_MS = 60_000;

const FIND = `
  select docs_indexes.*, since is not null as "isMarkedUnused" from copilot_agent.docs_indexes
  left join copilot_agent.docs_unused on index_id = id where name = $1`;
const UNMARK = 'delete from copilot_agent.docs_unused where index_id = $1';
// It locks the row, so updates take turns. Until the first has committed, no search sees the row.
const LOCK = `
  insert into copilot_agent.docs_indexes (name) values ($1)
  on conflict (name) do update set pages = docs_indexes.pages returning *`;
const DELETE_WINDOWS = `
  delete from copilot_agent.docs_windows where index_id = $1 and path = any($2) returning terms`;

/** Each version has an index of its own, so that a release serves on while the next is built. */
export function versioned(name: string): string {
  return `${name} v${INDEX_VERSION}`;
}

/** Keeps an index in Postgres, where any instance can update it while the others search. */
export class PostgresIndexStore implements IndexStore {
  readonly #name: string;
  #building?: Promise<unknown>;

  constructor(
    private readonly setup: IndexSetup,
    private readonly database: Database,
    name: string,
  ) {
    this.#name = versioned(name);
  }

  async current(): Promise<DocsIndex> {
    type Row = IndexRow & { isMarkedUnused: boolean };
    const [row] = await this.database.query<Row>(FIND, [this.#name], { lane: 'search' });
    if (row?.isMarkedUnused) {
      await this.database
        .query(UNMARK, [row.id], { lane: 'search', timeoutMs: 1000 })
        .catch((error) => logFailure(`the use of ${this.#name} was not recorded`, error));
    }
    if (row) return new PostgresIndex(this.database, row);
    this.#building ??= this.build().finally(() => {
      this.#building = undefined;
    });
    await this.#building;
    return this.current();
  }

  /** Searches see all of its changes to the pages at once, or none. */
  async build(options?: BuildIndexOptions): Promise<DocsIndexSummary> {
    const report = await this.#write((tables) => updatePages(tables, this.setup, options));
    const sizes = new Set<number>();
    const prepare = async (size: number): Promise<void> => {
      if (sizes.has(size)) return;
      sizes.add(size);
      await createPgvector(this.database);
      await this.#locked((transaction, row) => indexVectors(transaction, row, size));
    };
    await embedPages(this.#write, this.setup, report, { ...options, prepare });
    return { file: 'Postgres', ...report };
  }

  readonly #write: Write = (work) =>
    this.#locked((transaction, { id }) => work(tablesOf(transaction, id)));

  #locked<Result>(
    work: (transaction: Queryable, row: IndexRow) => Promise<Result>,
  ): Promise<Result> {
    return this.database.transaction(async (transaction) => {
      const [row] = await transaction.query<IndexRow>(LOCK, [this.#name], {
        timeoutMs: LOCK_WAIT_MS,
      });
      const beat = setInterval(() => transaction.query('select 1').catch(() => {}), HEARTBEAT_MS);
      return work(transaction, row as IndexRow).finally(() => clearInterval(beat));
    }, UPDATING);
  }
}

function tablesOf(transaction: Queryable, id: number): Tables {
  const query: Tables['query'] = (sql, ...values) => transaction.query(sql, [id, ...values]);
  const insert: Tables['insert'] = async (table, rows, onConflict = '') => {
    if (!rows[0]) return;
    const columns = Object.keys(rows[0]);
    const sql = `
      insert into copilot_agent.${table} (index_id, ${columns}) select $1, ${columns}
      from json_populate_recordset(null::copilot_agent.${table}, $2) ${onConflict}`;
    await query(sql, JSON.stringify(rows.map(withHexBytes)));
  };
  return {
    batchSize: 200,
    query,
    insert,
    insertWindows: (windows) =>
      insert(
        'docs_windows',
        windows.map(({ terms, ...rest }) => ({
          ...rest,
          length: terms.length,
          terms: compress(terms),
          counts: countsOf(terms),
        })),
      ),
    deleteWindows: async (paths) =>
      (await query<{ terms: Buffer }>(DELETE_WINDOWS, paths)).map(({ terms }) => expand(terms)),
  };
}

function countsOf(terms: string): Record<string, number> {
  const counts = new Map<string, number>();
  for (const term of termsIn(terms)) counts.set(term, (counts.get(term) ?? 0) + 1);
  return Object.fromEntries(counts);
}

function withHexBytes(row: object): object {
  const hex = (value: unknown): unknown =>
    Buffer.isBuffer(value) ? `\\x${value.toString('hex')}` : value;
  return Object.fromEntries(Object.entries(row).map(([column, value]) => [column, hex(value)]));
}
