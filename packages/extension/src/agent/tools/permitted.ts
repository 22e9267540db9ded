import type { Caller } from '../../access/caller.js';
import { logFailure } from '../../errors/log.js';
import type { AgentContext, Source } from '../../sources/source.js';
import { isSearchable, type ToolSource } from '../../sources/tool-source.js';
import { sourceTimeLimit, withTimeLimit } from '../../time/time-limit.js';
import type { Deployment } from '../deployment.js';
import { type AsksFirst, approvalRule, guardTool } from './guard-tool.js';
import { type Mounted, mayBeToolOf, mountedTools } from './mounted-tools.js';

/** What one caller may see and use. */
export interface Permitted extends Mounted {
  sources: Source[];
  /** The tools that are actions. */
  actions: Map<string, AsksFirst>;
  /** Whether a tool was left out because its `allow` rule, or its source's, threw or timed out. */
  isUndecided(toolName: string): boolean;
}

/** `needsTools` spares a request the wait for a source whose tools it cannot use. */
export async function permittedFor(
  deployment: Deployment,
  context: AgentContext,
  canConfirm: boolean,
  needsTools: (source: string) => boolean,
): Promise<Permitted> {
  const { agent } = deployment;
  const limit = sourceTimeLimit(agent.sourceTimeoutMs);
  const undecided = new Set<object>();
  async function isAllowed(name: string, rule: Pick<Source, 'allow'>): Promise<boolean> {
    if (rule.allow === undefined) return true;
    try {
      const ask = (): unknown => rule.allow?.(context.caller);
      return (await withTimeLimit(limit, context.signal, ask)) === true;
    } catch (error) {
      context.signal.throwIfAborted();
      logFailure(`the allow rule of ${name} failed, so it was left out`, error);
      undecided.add(rule);
      return false;
    }
  }

  const needed = agent.sources.filter(
    (each): each is ToolSource => !isSearchable(each) && needsTools(each.name),
  );
  const servers = await filterAsync(needed, (each) => isAllowed(each.name, each));
  const mounted = await mountedTools(agent, servers, context);
  const usable = Object.entries({ ...agent.tools, ...mounted.tools }).filter(
    ([, tool]) => !tool.needsApproval || (canConfirm && deployment.confirmations),
  );
  const [sources, tools] = await Promise.all([
    filterAsync(agent.sources.filter(isSearchable), (each) => isAllowed(each.name, each)),
    filterAsync(usable, ([name, tool]) => isAllowed(name, tool)),
  ]);
  const actions = tools.filter(([, tool]) => tool.needsApproval);
  return {
    ...mounted,
    sources,
    tools: Object.fromEntries(tools.map(([name, tool]) => [name, guardTool(name, tool)])),
    actions: new Map(actions.map(([name, tool]) => [name, approvalRule(tool)])),
    isUndecided: (toolName) =>
      usable.some(([name, tool]) => name === toolName && undecided.has(tool)) ||
      needed.some((each) => mayBeToolOf(each.name, toolName) && undecided.has(each)),
  };
}

/** The searchable sources that admit a caller, for a command that has no request. */
export async function sourcesFor(deployment: Deployment, caller: Caller): Promise<Source[]> {
  const context = { caller, references: [], signal: new AbortController().signal };
  return (await permittedFor(deployment, context, false, () => false)).sources;
}

async function filterAsync<T>(items: T[], test: (item: T) => Promise<boolean>): Promise<T[]> {
  const answers = await Promise.all(items.map(test));
  return items.filter((_, at) => answers[at]);
}
