// Measures docs() beside plain FTS5, on copies of the documentation that ships in `next`.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { build as bundle } from 'esbuild';
import { scratchFolder } from '../scripts/lib/workspace.js';
import type { Cost } from './docs/contender.js';
import { CORPUS, CORPUS_PAGES } from './docs/corpus.js';
import { heading, inRounds, report } from './support/measure.js';

const PAGES = Number(process.env.BENCH_PAGES ?? 29_000);
const ROUNDS = 5;

const sizes = CORPUS_PAGES.map((path) => statSync(join(CORPUS, path)).size);
const copies = Math.ceil(PAGES / sizes.length);
const scratch = scratchFolder();
const dir = join(scratch, 'pages');
for (let copy = 0; copy < copies; copy++) cpSync(CORPUS, join(dir, `${copy}`), { recursive: true });

// Compiled first: a TypeScript loader slows every import, and so a cold start.
const script = join(import.meta.dirname, 'node_modules/.cache/docs-contender.mjs');
await bundle({
  entryPoints: [join(import.meta.dirname, 'docs/contender.ts')],
  outfile: script,
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
});

function costOf(who: 'ours' | 'plain', task: 'build' | 'serve'): Cost {
  const args = [script, who, task, dir, join(scratch, who)];
  const env = { ...process.env, NODE_ENV: 'production' };
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', env }));
}

let peakMB = 0;
async function buildMs(who: 'ours' | 'plain'): Promise<number> {
  rmSync(join(scratch, who), { force: true });
  const cost = costOf(who, 'build');
  if (who === 'ours') peakMB = Math.max(peakMB, cost.peakMB);
  return cost.cpuMs;
}

function compare(
  what: string,
  unit: string,
  [ours, theirs]: [number, number],
  atMost?: number,
): void {
  report(what, { ours, theirs, unit, atMost });
}

const megabytes = Math.round((copies * sizes.reduce((sum, size) => sum + size)) / 1e6);
heading(`Docs source, on ${copies * sizes.length} pages of ${megabytes} MB`);
const build = await inRounds(ROUNDS, {
  ours: () => buildMs('ours'),
  plain: () => buildMs('plain'),
});
const sizeOf = (who: string): number => statSync(join(scratch, who)).size / 1e6;
compare('build, CPU / plain FTS5', 'ms', [build.ours, build.plain], 4);
compare('build, peak memory / its budget', 'MB', [peakMB, 1000], 1);
compare('index / plain FTS5', 'MB', [sizeOf('ours'), sizeOf('plain')]);

const rebuild = await inRounds(ROUNDS, {
  async ours() {
    appendFileSync(join(dir, '0', CORPUS_PAGES[0] ?? ''), '\nOne more sentence.\n');
    return costOf('ours', 'build').cpuMs;
  },
});
compare('rebuild after one change, CPU / the build', 'ms', [rebuild.ours, build.ours], 0.1);

const serve = { ours: costOf('ours', 'serve'), plain: costOf('plain', 'serve') };
compare('warm search, CPU / plain FTS5', 'ms', [serve.ours.cpuMs, serve.plain.cpuMs], 1);
compare('cold first search, CPU / the build', 'ms', [serve.ours.firstMs, build.ours], 0.05);
compare('serving, peak memory / its budget', 'MB', [serve.ours.peakMB, 400], 1);
