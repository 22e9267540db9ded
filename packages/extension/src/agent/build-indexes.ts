import { isDocs } from '../knowledge/bind.js';
import type { Skip } from '../knowledge/files/origin.js';
import type { DocsIndexSummary } from '../knowledge/index/index-store.js';
import { deleteUnusedIndexes } from '../knowledge/updater.js';
import { isSearchable } from '../sources/tool-source.js';
import type { Agent } from './define-agent.js';

const PROGRESS_INTERVAL_MS = 2000;
const MAX_NAMED = 5;

/**
 * Builds the index of each source that has one. It prints progress, and ends with a report of the
 * pages in each and of what was left out. Run it with the app's build.
 */
export async function buildIndexes(
  agent: Agent,
  print: (line: string) => void = console.log,
): Promise<void> {
  const lines: string[] = [];
  for (const source of agent.sources.filter(isSearchable)) {
    if (!isDocs(source)) {
      await source.buildIndex?.();
      continue;
    }
    print(`Indexing ${source.name}`);
    let printedAt = Date.now();
    const report = await source.buildIndex({
      onProgress(done, total, step) {
        if (Date.now() - printedAt < PROGRESS_INTERVAL_MS) return;
        printedAt = Date.now();
        print(`  ${step} ${done} of ${total}`);
      },
    });
    // A wrapper of `buildIndex` may not pass the report on.
    if (report) lines.push(...describe(source.name, report));
  }
  for (const line of lines) print(line);
  await deleteUnusedIndexes(agent, 'build');
}

function describe(name: string, report: DocsIndexSummary): string[] {
  const { pages, passages, skipped = [], incomplete = [], ignored = {}, notes = [] } = report;
  const kinds = Object.entries(ignored)
    .sort(([, a], [, b]) => b - a)
    .map(([kind, count]) => `${kind} (${count})`);
  return [
    `${name}: ${counted(pages, 'page')}, ${counted(passages, 'passage')}, ${skipped.length} skipped`,
    ...byReason(skipped).map(
      ([reason, files]) => `  Skipped ${firstFew(files.map(({ path }) => path))}: ${reason}.`,
    ),
    ...byReason(incomplete.toSorted((a, b) => b.count - a.count)).map(([reason, files]) => {
      const counts = files.map(({ path, count }) => `${path} (${count})`);
      return `  Not read in ${firstFew(counts)}: ${reason}.`;
    }),
    ...notes.map((note) => `  ${note}`),
    ...(kinds.length > 0 ? [`  Empty or not documents: ${firstFew(kinds)}`] : []),
  ];
}

function byReason<File extends Skip>(files: File[]): [string, File[]][] {
  const groups = new Map(files.map(({ reason }): [string, File[]] => [reason, []]));
  for (const file of files) groups.get(file.reason)?.push(file);
  return [...groups];
}

function firstFew(paths: string[]): string {
  const rest = paths.length - MAX_NAMED;
  return paths.slice(0, MAX_NAMED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
