import { AgentError } from '../../errors/agent-error.js';
import type { IndexState, SourceFiles } from '../files/list-files.js';
import { compress, expand } from '../index/compression.js';
import type { IndexSetup } from '../index/index-store.js';
import type { Tables } from '../index/tables.js';
import { reasonOf } from '../meaning/embedder.js';

const READ = 'select state from copilot_agent.docs_listings where index_id = $1';
const DELETE = 'delete from copilot_agent.docs_listings where index_id = $1';

/** One listing of a connector from start to end. If it pauses, it spans several updates. */
export interface ListingPass {
  /** As from `Date.now()`. */
  startedAt: number;
  /** Where the connector goes on. */
  cursor?: string;
  /** The indexed paths that it has not listed so far. Those that are left at its end are gone. */
  unseen: string[];
}

/** The pass that the last update left unfinished. */
export async function readPass(tables: Tables): Promise<ListingPass | undefined> {
  const [row] = await tables.query<{ state: Buffer }>(READ);
  return row && JSON.parse(expand(row.state));
}

/** With no pass, the next update starts from the beginning. */
export async function writePass(tables: Tables, pass?: ListingPass): Promise<void> {
  await tables.query(DELETE);
  if (pass) await tables.insert('docs_listings', [{ state: compress(JSON.stringify(pass)) }]);
}

/** Goes on with a paused pass. If its cursor fails, that pass is given up, and `failure` says why. */
export async function listPart(
  { connector, list }: Pick<IndexSetup, 'connector' | 'list'>,
  state: IndexState,
  paused?: ListingPass,
): Promise<{ found: SourceFiles; paused?: ListingPass; failure?: string }> {
  try {
    return { found: await list({ ...state, cursor: paused?.cursor }), paused };
  } catch (error) {
    // A cursor may have expired. The wikis see to that themselves, and throw only an `AgentError`.
    if (paused?.cursor === undefined || AgentError.isInstance(error)) throw error;
    const failure = `${connector.id} could not go on from its cursor, so it is listed afresh. ${reasonOf(error)}`;
    return { found: await list(state), failure };
  }
}

/** What one part of a listing shows to be gone, and the rest of its pass if it paused. */
export function advance(
  pass: ListingPass,
  { files, dropped, cursor }: SourceFiles,
): { gone: Set<string>; rest?: ListingPass } {
  const listed = new Set(files.map(({ path }) => path));
  const unlisted = (paths: string[]): string[] => paths.filter((path) => !listed.has(path));
  const unseen = unlisted(pass.unseen);
  if (cursor === undefined) return { gone: new Set([...unlisted(dropped), ...unseen]) };
  return { gone: new Set(unlisted(dropped)), rest: { ...pass, cursor, unseen } };
}
