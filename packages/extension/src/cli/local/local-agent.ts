import type { Caller } from '../../access/caller.js';
import type { Agent } from '../../agent/define-agent.js';
import { Deployment } from '../../agent/deployment.js';
import { sourcesFor } from '../../agent/tools/permitted.js';
import { bindDocs, isDocs } from '../../knowledge/bind.js';
import type { Owner } from '../../knowledge/collection.js';
import { isSearchable } from '../../sources/tool-source.js';
import { memoryStore } from '../../store/memory-store.js';
import { randomText } from '../../text/secrets.js';
import { CachedIndex, SEARCH_WAIT_MS } from './cached-index.js';

/** Whoever started the command. No token says who that is, so it is offered what a service is. */
export const LOCAL_CALLER: Caller = { kind: 'service', id: 'service:local' };

/** A copy of the agent for one person's machine. It uses none of a deployment's stores. */
export function localAgent(agent: Agent): Agent {
  const local: Agent & Owner = {
    ...agent,
    sources: [],
    doors: ['mcp'],
    store: memoryStore(),
    indexStore: (collection, setup) => new CachedIndex(collection, setup),
    // The shell may have another app's SESSION_SECRET.
    access: { ...agent.access, sessionSecret: randomText() },
    sourceTimeoutMs: agent.sourceTimeoutMs + SEARCH_WAIT_MS,
    // Next.js's `after` throws outside a request.
    waitUntil: undefined,
    log() {},
  };
  local.sources.push(...agent.sources.map((each) => (isDocs(each) ? bindDocs(each, local) : each)));
  return local;
}

/** Starts on the index of each source that is served, and names those that are not. */
export async function indexInBackground(agent: Agent): Promise<void> {
  const sources = await sourcesFor(Deployment.of(agent), LOCAL_CALLER);
  for (const source of agent.sources.filter(isSearchable)) {
    if (!sources.includes(source)) {
      console.error(
        `${source.name}: not served, since it is off or does not allow ${LOCAL_CALLER.id}`,
      );
    }
    // An index reports its own failures.
    else if (isDocs(source)) source.collection.build().catch(() => {});
  }
}
