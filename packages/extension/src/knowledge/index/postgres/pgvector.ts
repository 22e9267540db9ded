import type { Database, Queryable } from '../../../store/database.js';
import type { NearPassage } from '../docs-index.js';

/** Below this, comparing every vector is as quick as an index, and exact. */
const MIN_INDEXED_PASSAGES = 1000;
/** The most that pgvector's index takes, as `halfvec`. */
const MAX_INDEXED_DIMENSIONS = 4000;
/** How many candidates a search keeps while it walks the index. More miss less, and cost more. */
const EF_SEARCH = 200;
/** What `create extension if not exists` gives when another build has just created it. */
const ALREADY_CREATED = ['23505', '42710'];
/** The role may not create it, or the server lacks its files. */
const NOT_CREATED = ['42501', '0A000', '58P01'];

// pgvector may be in a schema that is not on the role's path. This lasts for one transaction.
const FIND_PGVECTOR = `
  select set_config('search_path', extnamespace::regnamespace::text, true) as schema,
    has_schema_privilege(extnamespace, 'usage') as "mayUse",
    string_to_array(extversion, '.')::integer[] >= '{0,7}' as "hasHalfvec",
    to_regclass('copilot_agent.' || $1) is not null as "isIndexed"
  from pg_extension where extname = 'vector'`;
// The planner does not count the reading of long vectors, and so would rather sort them all.
const USE_INDEX = `set local enable_sort = off; set local jit = off; set local hnsw.ef_search = ${EF_SEARCH}`;
const ABANDONED = `
  select indexname as name from pg_indexes
  where schemaname = 'copilot_agent' and indexname ~ '^docs_nearest_'
    and split_part(indexname, '_', 3) not in (select id::text from copilot_agent.docs_indexes)`;

type Found = Partial<Record<'mayUse' | 'hasHalfvec' | 'isIndexed', boolean> & { schema: string }>;

export async function createPgvector(database: Database): Promise<void> {
  const sql = 'create extension if not exists vector';
  await database.query(sql, [], { lane: 'update', timeoutMs: 300_000 }).catch((error) => {
    if (ALREADY_CREATED.includes(error.code)) return;
    if (!NOT_CREATED.includes(error.code)) throw error;
    throw new Error(
      `pgvector is not set up (${error.message}). Have an administrator install it, and run "create extension vector".`,
      { cause: error },
    );
  });
}

/**
 * Gives one docs index an HNSW index for vectors of one size. It is made before the vectors are
 * written, since building it after would be one long statement that no update could go on with.
 */
export async function indexVectors(
  transaction: Queryable,
  { id, passages }: { id: number; passages: number },
  size: number,
): Promise<void> {
  if (passages < MIN_INDEXED_PASSAGES || size > MAX_INDEXED_DIMENSIONS) return;
  const { hasHalfvec, isIndexed } = await findPgvector(transaction, id, size);
  if (isIndexed || !hasHalfvec) return;
  await transaction.query(`
    create index ${indexName(id, size)} on copilot_agent.docs_vectors
    using hnsw ((vector::halfvec(${size})) halfvec_cosine_ops)
    where index_id = ${id} and dimensions = ${size}`);
}

/** The nearest passages, and those with the lowest keys as a sample. */
export async function findNearest(
  transaction: Queryable,
  id: number,
  model: string,
  vector: number[],
  limit: number,
): Promise<(NearPassage & { isSample: boolean })[]> {
  const { isIndexed } = await findPgvector(transaction, id, vector.length);
  if (isIndexed) await transaction.query(USE_INDEX);
  const type = isIndexed ? `halfvec(${vector.length})` : 'vector';
  const distance = `vector::${type} <=> $3::real[]::${type}`;
  // A page that has changed keeps its old vectors for reuse, but they no longer name its passages.
  const firstBy = (order: string, isSample: boolean, filter = ''): string => `
    select ${isSample} as "isSample", path, position, hash, 1 - distance as similarity from (
      select path, position, ${distance} as distance from copilot_agent.docs_vectors
      where index_id = ${id} and model = $1 ${filter} order by ${order} limit $2
    ) first, lateral (
      select hash from copilot_agent.docs_pages
      where index_id = ${id} and path = first.path and embedded_by = $1 offset 0
    ) page`;
  const nearest = firstBy('distance', false, isIndexed ? `and dimensions = ${vector.length}` : '');
  return transaction.query(`${nearest} union all ${firstBy('key', true)}`, [model, limit, vector]);
}

/** Drops the HNSW indexes of docs indexes that were deleted. Searches queue behind a drop that waits. */
export async function dropAbandonedIndexes(database: Database): Promise<void> {
  for (const { name } of await database.query<{ name: string }>(ABANDONED)) {
    await database.query(
      `set local lock_timeout = 500; drop index if exists copilot_agent.${name}`,
    );
  }
}

async function findPgvector(transaction: Queryable, id: number, size: number): Promise<Found> {
  const [found = {}] = await transaction.query<Found>(FIND_PGVECTOR, [indexName(id, size)]);
  if (found.mayUse !== false) return found;
  throw new Error(
    `The database role may not use pgvector. Grant it "usage" on the schema ${found.schema}.`,
  );
}

function indexName(id: number, size: number): string {
  return `docs_nearest_${id}_${size}`;
}
