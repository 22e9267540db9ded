import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { MissingRestrictedFolder, type SourceFiles } from '../../files/list-files.js';
import type { DocFile } from '../../files/origin.js';
import { embedPages } from '../../indexer/embed-pages.js';
import { type Report, updatePages } from '../../indexer/update-pages.js';
import type { DocsIndex } from '../docs-index.js';
import type {
  BuildIndexOptions,
  DocsIndexSummary,
  IndexSetup,
  IndexStore,
} from '../index-store.js';
import { type Facts, SqliteDatabase } from './database.js';
import { contentHashOf, isSmall, stampOf, totalSize } from './fingerprint.js';
import { SqliteIndex } from './sqlite-index.js';

/** A folder up to this size is checked for edits before every search. */
const SMALL_FOLDER_FILES = 100;
const LARGE_FOLDER_CHECK_INTERVAL_MS = 1000;
const EMBEDDING_WAIT_MS = 2000;
/** A standard Vercel function holds 250 MB, and the app itself takes some of that. */
const MAX_DEPLOYED_BYTES = 200_000_000;
const DRAFT_IDLE_MS = 10 * 60_000;

const RECORD = 'update docs_indexes set (name, stamp, content, model) = ($2, $3, $4, $5)';

/**
 * Serves the file that the build wrote. If that is missing or outdated, it indexes the pages in
 * memory, since a deployment cannot write. In development it keeps up with edits.
 */
export class FileStore implements IndexStore {
  #loaded?: { index: DocsIndex; stamp?: string; checkAfter: number };
  #loading?: Promise<DocsIndex>;
  #memory?: SqliteDatabase;

  constructor(
    private readonly setup: IndexSetup,
    private readonly file: string,
  ) {}

  async current(): Promise<DocsIndex> {
    if (this.#loaded && performance.now() < this.#loaded.checkAfter) return this.#loaded.index;
    this.#loading ??= this.#refresh().finally(() => {
      this.#loading = undefined;
    });
    return this.#loading;
  }

  /** Updates a copy of the index and then renames it, so a failed build leaves the last one whole. */
  async build(options?: BuildIndexOptions): Promise<DocsIndexSummary> {
    const { setup, file } = this;
    // First, so that a folder which is missing is not created.
    const listed = await this.#listFolder();
    await mkdir(dirname(file), { recursive: true });
    await removeOldDrafts(file);
    const draft = `${file}.${randomUUID()}.tmp`;
    let database: SqliteDatabase | undefined;
    let report: Report;
    try {
      const built = await this.#openBuilt();
      built?.close();
      if (built) await copyFile(file, draft);
      database = SqliteDatabase.writable(draft);
      report = await this.#update(database, listed, options);
      await embedPages(database.write, setup, report, options);
      if (built) database.purgeDeletedWords();
      database.close();
      database = undefined;
      await rename(draft, file);
    } finally {
      database?.close();
      await rm(draft, { force: true });
    }
    this.#loaded = this.#memory = undefined;
    const bytes = (await stat(file)).size + totalSize(listed?.files ?? []);
    if (bytes > MAX_DEPLOYED_BYTES) {
      const warning = `${setup.connector.id} takes ${Math.round(bytes / 1e6)} MB to deploy with its index, and a standard Vercel function holds 250 MB in all. Use Vercel's large functions, set DATABASE_URL and give the source indexIn: 'database', or leave pages out with "exclude".`;
      report.warnings.push(warning);
      setup.warn(warning);
    }
    return { file, ...report };
  }

  async #refresh(): Promise<DocsIndex> {
    try {
      const listed = await this.#listFolder();
      const stamp = listed && stampOf(listed.files);
      const same = this.#loaded?.stamp === stamp ? this.#loaded?.index : undefined;
      const index = same ?? (await indexOf(await this.#load(listed)));
      this.#loaded = { index, stamp, checkAfter: nextCheck(listed?.files) };
    } catch (error) {
      if (!(error instanceof MissingRestrictedFolder)) throw error;
      // The last index serves on, if there is one.
      const built = this.#loaded ? undefined : await this.#openBuilt();
      const index = built ? await indexOf(built) : this.#loaded?.index;
      if (!index) throw error;
      this.setup.warn(error.message);
      this.#loaded = { ...this.#loaded, index, checkAfter: nextCheck([]) };
    }
    return this.#loaded.index;
  }

  /** Without a listing to compare it with, the built index is taken on trust. */
  async #load(listed?: SourceFiles): Promise<SqliteDatabase> {
    const { setup, file } = this;
    if (!this.#memory) {
      const built = await this.#openBuilt();
      if (built && (await fits(await built.facts(), setup, listed?.files))) return built;
      built?.close();
      if (isProduction() && existsSync(/* turbopackIgnore: true */ file)) {
        setup.warn(`${file} does not match the docs, so they are indexed now. Rebuild the app.`);
      }
      this.#memory = SqliteDatabase.writable(':memory:');
      if (built && setup.embedder) this.#memory.copyVectors(file);
    }
    const memory = this.#memory;
    const report = await this.#update(memory, listed);
    // It goes on behind the searches, which meanwhile use the vectors that there are.
    const waited = setTimeout(EMBEDDING_WAIT_MS, undefined, { ref: false });
    await Promise.race([embedPages(memory.write, setup, report), waited]);
    return memory;
  }

  #update(
    database: SqliteDatabase,
    listed?: SourceFiles,
    options?: BuildIndexOptions,
  ): Promise<Report> {
    const { setup } = this;
    const files = listed?.files ?? [];
    return database.write(async (tables) => {
      // Taken first, so that an edit during the build makes the index outdated.
      const content = await contentHashOf(files);
      const own = listed ? { ...setup, list: async () => listed } : setup;
      const report = await updatePages(tables, own, options);
      const proofs = report.pending ? ['', ''] : [stampOf(files), content];
      await tables.query(RECORD, this.#name(), ...proofs, setup.embedder?.id);
      return report;
    });
  }

  async #listFolder(): Promise<SourceFiles | undefined> {
    return this.setup.connector.isLocal ? this.setup.list() : undefined;
  }

  /** Gives nothing for the index of another connector, whose paths and versions may be the same. */
  async #openBuilt(): Promise<SqliteDatabase | undefined> {
    const built = SqliteDatabase.readOnly(this.file);
    if (!built || (await built.facts()).name === this.#name()) return built;
    return void built.close();
  }

  /** A folder has another path where it is deployed than where it is built. */
  #name(): string {
    return this.setup.connector.isLocal ? 'folder' : this.setup.connector.id;
  }
}

async function indexOf(database: SqliteDatabase): Promise<DocsIndex> {
  return new SqliteIndex(database.query, await database.facts());
}

async function fits(facts: Facts, { embedder }: IndexSetup, files?: DocFile[]): Promise<boolean> {
  if (embedder && facts.model !== embedder.id) return false;
  if (!files || facts.stamp === stampOf(files)) return true;
  // Where pages are being edited, sizes are not proof enough.
  return (isProduction() || isSmall(files)) && facts.content === (await contentHashOf(files));
}

function nextCheck(files?: DocFile[]): number {
  if (!files || isProduction()) return Number.POSITIVE_INFINITY;
  return (
    performance.now() + (files.length > SMALL_FOLDER_FILES ? LARGE_FOLDER_CHECK_INTERVAL_MS : 0)
  );
}

/** A build that was killed leaves its draft, which would be deployed. A new one may be in use. */
async function removeOldDrafts(file: string): Promise<void> {
  for (const name of await readdir(dirname(file))) {
    if (!name.startsWith(`${basename(file)}.`) || !/\.[\da-f-]{36}\.tmp$/.test(name)) continue;
    const draft = join(dirname(file), name);
    const written = (await stat(draft).catch(() => undefined))?.mtimeMs ?? 0;
    if (Date.now() - written > DRAFT_IDLE_MS) await rm(draft, { force: true });
  }
}

function isProduction(): boolean {
  return process.env.NODE_ENV === 'production';
}
