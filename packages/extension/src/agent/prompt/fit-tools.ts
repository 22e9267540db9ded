import type { ToolSet } from 'ai';
import { logFailure } from '../../errors/log.js';
import type { Budget } from './budget.js';
import { costOfTool } from './cost.js';

// The most that Copilot takes in a request.
const MAX_TOOLS = 128;
// The most that mounted tools may take of the room that is left. Passages and history need the rest.
const MOUNTED_SHARE = 0.5;

/**
 * Takes room for the agent's own tools, and then for the mounted ones that fit. The server that has
 * used the least goes next, so a large one cannot crowd out a small one.
 */
export async function fitTools(
  offered: ToolSet,
  mountedFrom: Map<string, string>,
  budget: Budget,
): Promise<{ tools: ToolSet; notices: string[] }> {
  const kept = new Set<string>();
  const servers = new Map<string, { name: string; cost: number; total: number }[]>();
  for (const [name, tool] of Object.entries(offered)) {
    const cost = await costOfTool(name, tool);
    const source = mountedFrom.get(name);
    if (source === undefined) {
      kept.add(name);
      budget.spend(cost);
      continue;
    }
    const list = servers.get(source) ?? [];
    list.push({ name, cost, total: cost + (list.at(-1)?.total ?? 0) });
    servers.set(source, list);
  }

  const [room, places] = [budget.left * MOUNTED_SHARE, MAX_TOOLS - kept.size];
  const reserved = budget.left - room;
  const queue = [...servers.values()].flatMap((list) =>
    list.map((tool, at) => ({ ...tool, share: Math.max(tool.total / room, (at + 1) / places) })),
  );
  for (const { name, cost } of queue.sort((a, b) => a.share - b.share)) {
    if (kept.size >= MAX_TOOLS || budget.left - cost < reserved) continue;
    kept.add(name);
    budget.spend(cost);
  }

  const notices = [...servers].flatMap(([source, list]) => {
    const count = list.filter(({ name }) => kept.has(name)).length;
    if (count === list.length) return [];
    const notice = `The model has room for ${count} of the ${list.length} tools of the ${source} source, so the rest were left out. The agent's operator can pick the ones that matter, in its "tools" option.`;
    logFailure(`tools of ${source} were left out`, notice);
    return notice;
  });
  const tools = Object.fromEntries(Object.entries(offered).filter(([name]) => kept.has(name)));
  return { tools, notices };
}
