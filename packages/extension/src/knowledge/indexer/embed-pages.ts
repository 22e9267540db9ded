import { expandPage } from '../index/compression.js';
import type { BuildIndexOptions, IndexSetup } from '../index/index-store.js';
import type { Write } from '../index/tables.js';
import { type Embedder, embeddingInput, reasonOf } from '../meaning/embedder.js';
import type { Report } from './update-pages.js';

const BATCH_PAGES = 16;

const UNEMBEDDED = `
  copilot_agent.docs_pages
  where index_id = $1 and hash is not null and embedded_by is distinct from $2`;
const WAITING = `select path from ${UNEMBEDDED} order by path`;
const PAGES = `select hash, contents from ${UNEMBEDDED} and path = any($3)`;
const KEPT = `
  select key, dimensions, vector from (
    select key, dimensions, vector, row_number() over (partition by key) as copy
    from copilot_agent.docs_vectors where index_id = $1 and key = any($2)
  ) kept where copy = 1`;
// A page that has changed again is passed over, and left to the update that changed it.
const CLAIM = `
  update copilot_agent.docs_pages set embedded_by = $4
  where index_id = $1 and path = any($2) and hash = any($3) returning path`;
const DELETE = 'delete from copilot_agent.docs_vectors where index_id = $1 and path = any($2)';
const DELETE_ORPHANS = `
  delete from copilot_agent.docs_vectors where index_id = $1 and not exists (
    select 1 from copilot_agent.docs_pages
    where index_id = $1 and path = docs_vectors.path and hash is not null
  )`;
const DELETE_OTHER_SIZES = `
  delete from copilot_agent.docs_vectors
  where index_id = $1 and model = $2 and dimensions <> $3 returning path`;
const RELEASE = `
  update copilot_agent.docs_pages set embedded_by = null where index_id = $1 and path = any($2)`;

interface EmbedOptions extends BuildIndexOptions {
  /** Called before vectors of this size are written. */
  prepare?(size: number): Promise<void>;
}

/**
 * Gives vectors to the pages that lack them, and embeds only the passages that are new. Each batch
 * is committed, so what a failed or cut-off run has paid for is kept. It adds to `report`.
 */
export async function embedPages(
  write: Write,
  { connector, embedder, warn }: IndexSetup,
  report: Report,
  options: EmbedOptions = {},
): Promise<void> {
  try {
    if (embedder) report.pending += await embedWaiting(write, embedder, options);
    // Last of all, since a page that was moved takes its vectors from its old path.
    if (report.pending === 0) await write(({ query }) => query(DELETE_ORPHANS));
  } catch (error) {
    const warning = `Embedding ${connector.id} failed, so some of its pages are found by words alone until it is indexed again. ${reasonOf(error)}`;
    report.hasPartlyFailed = true;
    report.warnings.push(warning);
    warn(warning);
  }
}

/** Resolves to the number of pages for which there was no time. */
async function embedWaiting(
  write: Write,
  embedder: Embedder,
  options: EmbedOptions,
): Promise<number> {
  const { deadline = Number.POSITIVE_INFINITY, onProgress, prepare } = options;
  const waiting = pathsOf(await write(({ query }) => query(WAITING, embedder.id)));
  let size: number | undefined;
  let done = 0;
  while (done < waiting.length && (done === 0 || Date.now() < deadline)) {
    const paths = waiting.slice(done, done + BATCH_PAGES);
    size = (await embedBatch(write, embedder, paths, prepare)) ?? size;
    done += paths.length;
    onProgress?.(done, waiting.length, 'embedding');
  }
  // A model can be given another number of dimensions under the same name.
  const hasUndone =
    size &&
    (await write(async ({ query }) => {
      const paths = pathsOf(await query(DELETE_OTHER_SIZES, embedder.id, size));
      await query(RELEASE, paths);
      return paths.length > 0;
    }));
  return hasUndone ? embedWaiting(write, embedder, options) : waiting.length - done;
}

/** Resolves to the size of the vectors that the model made, if it made any. */
async function embedBatch(
  write: Write,
  embedder: Embedder,
  paths: string[],
  prepare: EmbedOptions['prepare'],
): Promise<number | undefined> {
  const { hashes, wanted, kept } = await write(async ({ query }) => {
    const pages = await query<{ hash: string; contents: Buffer }>(PAGES, embedder.id, paths);
    const wanted = pages.flatMap(({ contents }) => {
      const { path, passages } = expandPage(contents);
      return passages.map((each, position) => ({
        path,
        position,
        ...embeddingInput(embedder, each),
      }));
    });
    const kept = await query<{ key: string }>(
      KEPT,
      wanted.map(({ key }) => key),
    );
    return { hashes: pages.map(({ hash }) => hash), wanted, kept };
  });
  const vectors = new Map<string, object>(kept.map((row) => [row.key, row]));
  const missing = [...new Map(wanted.map(({ key, text }) => [key, text]))].filter(
    ([key]) => !vectors.has(key),
  );
  const made = await embedder.passages(missing.map(([, text]) => text));
  for (const [at, [key]] of missing.entries()) {
    vectors.set(key, { key, dimensions: made[at]?.length, vector: made[at] });
  }

  if (made[0]) await prepare?.(made[0].length);
  await write(async ({ query, insert }) => {
    const claimed = pathsOf(await query(CLAIM, paths, hashes, embedder.id));
    const rows = wanted
      .filter(({ path }) => claimed.includes(path))
      .map(({ path, position, key }) => ({
        path,
        position,
        model: embedder.id,
        ...vectors.get(key),
      }));
    await query(DELETE, claimed);
    await insert('docs_vectors', rows);
  });
  return made[0]?.length;
}

function pathsOf(rows: { path: string }[]): string[] {
  return [...new Set(rows.map(({ path }) => path))];
}
