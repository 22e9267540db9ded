// Measures docs() beside plain FTS5, on copies of the documentation that ships in `next`.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { build as bundle } from 'esbuild';
import { scratchFolder } from '../scripts/lib/workspace.js';
import type { Cost } from './docs/contender.js';
import { CORPUS, CORPUS_PAGES } from './docs/corpus.js';
import { heading, report } from './support/measure.js';

const PAGES = Number(process.env.BENCH_PAGES ?? 29_000);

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

function costsOf(task: 'build' | 'serve'): Record<'ours' | 'plain', Cost> {
  return { ours: costOf('ours', task), plain: costOf('plain', task) };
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
const build = costsOf('build');
const sizeOf = (who: string): number => statSync(join(scratch, who)).size / 1e6;
compare('build, CPU / plain FTS5', 'ms', [build.ours.cpuMs, build.plain.cpuMs], 4);
compare('build, peak memory / its budget', 'MB', [build.ours.peakMB, 1000], 1);
compare('index / plain FTS5', 'MB', [sizeOf('ours'), sizeOf('plain')]);

appendFileSync(join(dir, '0', CORPUS_PAGES[0] ?? ''), '\nOne more sentence.\n');
const rebuild = costOf('ours', 'build');
compare('rebuild after one change, CPU / the build', 'ms', [rebuild.cpuMs, build.ours.cpuMs], 0.1);

const serve = costsOf('serve');
compare('warm search, CPU / plain FTS5', 'ms', [serve.ours.cpuMs, serve.plain.cpuMs], 1);
compare('cold first search, CPU / the build', 'ms', [serve.ours.firstMs, build.ours.cpuMs], 0.025);
compare('serving, peak memory / its budget', 'MB', [serve.ours.peakMB, 400], 1);
