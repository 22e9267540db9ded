import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import Engine from 'libsql';
import pLimit from 'p-limit';
import { compress, expand } from '../compression.js';
import { INDEX_VERSION } from '../indexed-page.js';
import type { IndexRow, Tables, Write } from '../tables.js';

// The tables of Postgres, for one index. Terms arrive stemmed and spaced, so the tokenizer has only
// to leave them whole.
const SCHEMA = `
  pragma copilot_agent.page_size = 8192;
  pragma copilot_agent.auto_vacuum = full;
  pragma copilot_agent.user_version = ${INDEX_VERSION};
  create table copilot_agent.docs_indexes (
    id, name, updated_at, pages, passages, windows, length, stamp, content, model, overview
  );
  insert into docs_indexes (id) values (1);
  create table copilot_agent.docs_pages (
    index_id, path, version, hash, details, key, passages, embedded_by, contents, unique (index_id, path)
  );
  create table copilot_agent.docs_windows (id integer primary key, index_id, path, start, length, terms);
  create index copilot_agent.windows_by_path on docs_windows (index_id, path, length);
  create table copilot_agent.docs_terms (
    index_id, term, windows, uses, primary key (index_id, term)
  ) without rowid;
  create table copilot_agent.docs_vectors (index_id, path, position, key, model, dimensions, vector);
  create index copilot_agent.vectors_by_path on docs_vectors (index_id, path);
  create index copilot_agent.vectors_by_key on docs_vectors (key, index_id);
  create table copilot_agent.docs_listings (index_id, state);
  create virtual table copilot_agent.words using fts5 (
    terms, content = '', tokenize = "ascii tokenchars '.+#'"
  );
  create virtual table copilot_agent.vocabulary using fts5vocab (words, row)`;
const INSERT_WINDOW = 'insert into docs_windows values (null, 1, ?, ?, ?, ?)';
const DELETE_WINDOWS =
  'delete from docs_windows where index_id = $1 and path = any($2) returning id, terms';

/** What a file records of its connector, of a folder's files, and of its embedding model. */
export type Facts = IndexRow & Record<'name' | 'stamp' | 'content' | 'model', string>;

/** One index in SQLite, in a file or in memory. */
export class SqliteDatabase implements Tables {
  /** Writing holds up this thread, so more would leave the converter waiting. */
  readonly batchSize = 16;
  // An index is attached, since libsql's `close` keeps a file open until its statements are collected.
  readonly #engine = new Engine(':memory:');
  /** Each is prepared once, since its native memory is freed only by a late collection. */
  readonly #statements = new Map<string, Engine.Statement>();
  readonly #inTurn = pLimit(1);

  /** Opens a file or `:memory:` for writing, and makes an index of it if it is empty. */
  static writable(file: string): SqliteDatabase {
    const database = new SqliteDatabase();
    database.#run('attach ? as copilot_agent', file);
    database.#engine.exec('pragma copilot_agent.synchronous = off');
    // In a first build too, since rows that it moves would leave copies behind.
    database.#engine.exec('pragma copilot_agent.secure_delete = on');
    if (database.#pragma('user_version') === 0) database.#engine.exec(SCHEMA);
    database.#engine.exec('pragma copilot_agent.journal_mode = memory');
    // With a larger buffer, FTS5 writes and merges fewer segments.
    database.#engine.exec("insert into words (words, rank) values ('hashsize', 16000000)");
    return database;
  }

  /** Gives nothing if the file is missing, cut short, of another version, or no index at all. */
  static readOnly(file: string): SqliteDatabase | undefined {
    const database = new SqliteDatabase();
    try {
      const { size } = statSync(/* turbopackIgnore: true */ file);
      database.#run('attach ? as copilot_agent', immutable(file));
      const isWhole = database.#pragma('page_count') * database.#pragma('page_size') === size;
      if (isWhole && database.#pragma('user_version') === INDEX_VERSION) return database;
      database.close();
    } catch {}
    return undefined;
  }

  /** Lets go of the file at once, as Windows requires before it is renamed or replaced. */
  close(): void {
    this.#engine.exec('detach copilot_agent');
  }

  async facts(): Promise<Facts> {
    return (await this.query<Facts>('select * from docs_indexes where id = $1'))[0] as Facts;
  }

  copyVectors(file: string): void {
    this.#run('attach ? as built', immutable(file));
    this.#engine.exec('insert into docs_vectors select * from built.docs_vectors; detach built');
  }

  /**
   * FTS5 keeps deleted words until it merges their segments. Its own `secure-delete` would make an
   * update of many pages several times as slow.
   */
  purgeDeletedWords(): void {
    this.#engine.exec("insert into words (words) values ('optimize')");
  }

  readonly write: Write = (work) =>
    this.#inTurn(async () => {
      this.#engine.exec('begin');
      try {
        const result = await work(this);
        this.#engine.exec('commit');
        return result;
      } finally {
        if (this.#engine.inTransaction) this.#engine.exec('rollback');
      }
    });

  readonly query = async <Row>(sql: string, ...values: unknown[]): Promise<Row[]> => {
    const own = sql.replace(/= any\((\$\d)\)/g, 'in (select value from json_each($1))');
    return this.#prepared(own.replaceAll('$', '?')).all([1, ...values].map(toValue)) as Row[];
  };

  /** Row by row: a statement that writes several makes FTS5 flush its buffer, at four times the cost. */
  readonly insert: Tables['insert'] = async (table, rows, onConflict = '') => {
    const columns = Object.keys(rows[0] ?? {});
    // A vector takes one byte for each dimension.
    const slots = columns.map((column) => (column === 'vector' ? 'vector8(?)' : '?'));
    const sql = `insert into ${table} (index_id, ${columns}) values (1, ${slots}) ${onConflict}`;
    for (const row of rows) this.#run(sql, ...columns.map((column) => Object(row)[column]));
  };

  readonly insertWindows: Tables['insertWindows'] = async (windows) => {
    // One kind of work at a time, so that its code stays in the CPU's caches.
    const blobs = windows.map(({ terms }) => compress(terms));
    const ids = windows.map(({ path, start, terms }, at) =>
      this.#run(INSERT_WINDOW, path, start, terms.length, blobs[at]),
    );
    for (const [at, { terms }] of windows.entries())
      this.#run('insert into words (rowid, terms) values (?, ?)', ids[at], terms);
  };

  async copyFrequencies(): Promise<void> {
    this.#engine.exec('insert into docs_terms select 1, term, doc, cnt from vocabulary');
  }

  readonly deleteWindows: Tables['deleteWindows'] = async (paths) =>
    (await this.query<{ id: number; terms: Buffer }>(DELETE_WINDOWS, paths)).map((row) => {
      const terms = expand(row.terms);
      // FTS5 keeps no text here, so it must be told what to forget.
      this.#run("insert into words (words, rowid, terms) values ('delete', ?, ?)", row.id, terms);
      return terms;
    });

  #run(sql: string, ...values: unknown[]): number | bigint {
    return this.#prepared(sql).run(values.map(toValue)).lastInsertRowid;
  }

  #pragma(name: string): number {
    return Object(this.#prepared(`pragma copilot_agent.${name}`).all([])[0])[name];
  }

  #prepared(sql: string): Engine.Statement {
    const statement = this.#statements.get(sql) ?? this.#engine.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

/** Such a file needs no lock or journal, which a read-only file system would refuse. */
function immutable(file: string): string {
  return `${pathToFileURL(file)}?mode=ro&immutable=1`;
}

function toValue(value: unknown): unknown {
  if (Array.isArray(value)) return JSON.stringify(value);
  return value instanceof ArrayBuffer ? Buffer.from(value) : (value ?? null);
}
