// A search by meaning in Postgres, beside one by words. Its pages are mixed from sections of the corpus.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EmbeddingModel } from 'ai';
import { type DocsSource, defineAgent, docs, postgresStore } from 'ai-sdk-copilot-extension';
import { startPostgres } from '../test/servers/postgres.js';
import { CORPUS, CORPUS_PAGES } from './docs/corpus.js';
import { QUESTIONS } from './docs/questions.js';
import { reportRecall } from './docs/recall.js';
import { heading, inRounds, report } from './support/measure.js';

const PAGES = Number(process.env.BENCH_PAGES ?? 10_000);
const SECTIONS_PER_PAGE = 3;
const DIMENSIONS = 1536;
const ROUNDS = 9;

const sections = CORPUS_PAGES.flatMap((path) =>
  readFileSync(join(CORPUS, path), 'utf8')
    .split(/^(?=## )/m)
    .slice(1),
).filter((text) => text.length > 300 && text.length < 1400);
const digestOf = (text: string, outputLength: number): Buffer =>
  createHash('shake128', { outputLength }).update(text).digest();

const from = {
  id: 'mixed',
  isPublic: true,
  async *list() {
    for (let page = 0; page < PAGES; page++) {
      const chosen = new Uint16Array(
        new Uint8Array(digestOf(`${page}`, 2 * SECTIONS_PER_PAGE)).buffer,
      );
      const texts = Array.from(chosen, (number) => sections[number % sections.length]);
      yield {
        path: `${page}.md`,
        version: '1',
        read: async () => `# Page ${page}\n\n${texts.join('\n')}`,
      };
    }
  },
};

/** The sum of a random direction for each word, so that texts which share words are near. */
function vectorOf(text: string): number[] {
  const sum = new Array<number>(DIMENSIONS).fill(0);
  for (const word of new Set(text.toLowerCase().match(/\w{3,}/g))) {
    const bytes = digestOf(word, DIMENSIONS);
    for (let at = 0; at < DIMENSIONS; at++) sum[at] = (sum[at] ?? 0) + (bytes[at] ?? 0) - 127.5;
  }
  return sum.map((value) => value / 9973);
}

const embeddingModel: EmbeddingModel = {
  specificationVersion: 'v4',
  provider: 'bench',
  modelId: 'words',
  maxEmbeddingsPerCall: 64,
  supportsParallelCalls: false,
  doEmbed: async ({ values }) => ({ embeddings: values.map(vectorOf), warnings: [] }),
};

const server = await startPostgres();
const store = postgresStore(server.url);
/** Both have one name, and so one index. */
function sourceWith(model?: EmbeddingModel): DocsSource {
  const onWarning = (message: string): never => {
    throw new Error(message);
  };
  const sources = [docs({ from, embeddingModel: model, onWarning })];
  return defineAgent({ name: 'bench', instructions: 'Help.', sources, store })
    .sources[0] as DocsSource;
}
const [byWords, byMeaning] = [sourceWith(), sourceWith(embeddingModel)];

async function searchMs(source: DocsSource): Promise<number> {
  const start = performance.now();
  for (const question of QUESTIONS) await source.search(question);
  return (performance.now() - start) / QUESTIONS.length;
}

const { pages, passages } = await byMeaning.buildIndex();
await store.database?.query('vacuum analyze', [], { timeoutMs: 300_000 });
heading(
  `Search by meaning in Postgres, on ${pages} pages, ${passages} passages and ${DIMENSIONS} numbers`,
);
const { ours, theirs } = await inRounds(ROUNDS, {
  ours: () => searchMs(byMeaning),
  theirs: () => searchMs(byWords),
});
report('search by meaning and words / by words', { ours, theirs, unit: 'ms', atMost: 3 });
// Only on request, since it needs a download.
if (process.env.BENCH_ENGINE) await reportRecall(process.env.BENCH_ENGINE, server.url);
await server.stop();
