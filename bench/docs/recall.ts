// How much of the exact top ten pgvector's index finds, on the vectors of a real model.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type { EmbeddingModel } from 'ai';
import { type DocsSource, defineAgent, docs, postgresStore } from 'ai-sdk-copilot-extension';
import { heading } from '../support/measure.js';
import { CORPUS, CORPUS_PAGES } from './corpus.js';

const MODEL = 'Xenova/all-MiniLM-L6-v2';
const PARAGRAPHS = 10_000;
const AT_LEAST = 0.95;

/** `engine` is a folder in which @huggingface/transformers is installed. It downloads the model. */
export async function reportRecall(engine: string, databaseURL: string): Promise<void> {
  const { pipeline } = createRequire(resolve(engine, 'index.js'))('@huggingface/transformers');
  const extract = await pipeline('feature-extraction', MODEL, { dtype: 'q8' });
  const embeddingModel: EmbeddingModel = {
    specificationVersion: 'v4',
    provider: 'bench',
    modelId: MODEL,
    maxEmbeddingsPerCall: 1,
    supportsParallelCalls: false,
    doEmbed: async ({ values }) => ({
      embeddings: (await extract(values, { pooling: 'mean', normalize: true })).tolist(),
      warnings: [],
    }),
  };

  // The paragraphs are the pages, and the descriptions, which are not indexed, are the questions.
  const texts = CORPUS_PAGES.map((path) => readFileSync(join(CORPUS, path), 'utf8'));
  const questions = new Set(texts.flatMap((text) => /^description: (.+)/m.exec(text)?.[1] ?? []));
  const paragraphs = [...new Set(texts.flatMap((text) => text.split(/\n\n+/).slice(1)))]
    .filter((text) => text.length > 60 && text.length < 600)
    .slice(0, PARAGRAPHS);
  const from = {
    id: 'paragraphs',
    isPublic: true,
    async *list() {
      for (const [at, text] of paragraphs.entries())
        yield { path: `${at}.txt`, version: '1', read: async () => text };
    },
  };
  const store = postgresStore(databaseURL);
  const sources = [docs({ from, embeddingModel })];
  const [source] = defineAgent({ name: 'recall', instructions: 'Help.', sources, store }).sources;
  await (source as DocsSource).buildIndex();
  const { index, embedder } = await (source as DocsSource).collection.open();
  if (!embedder || !store.database) throw new Error('The source has no vectors in Postgres.');
  const rows = await store.database.query<{ path: string; vector: number[] }>(
    'select path, vector from copilot_agent.docs_vectors where model = $1',
    [embedder.id],
    { timeoutMs: 300_000 },
  );

  const topTen = (scored: { path: string; similarity: number }[]): string[] =>
    scored
      .sort((a, b) => b.similarity - a.similarity)
      .slice(0, 10)
      .map(({ path }) => path);
  let found = 0;
  for (const question of questions) {
    const asked = await embedder.question(question, AbortSignal.timeout(60_000));
    const exact = rows.map(({ path, vector }) => ({
      path,
      similarity: vector.reduce((sum, value, at) => sum + value * (asked[at] ?? 0), 0),
    }));
    // A search takes this many candidates.
    const near = topTen((await index.nearest(asked, embedder.id, 100, {})).passages);
    found += topTen(exact).filter((path) => near.includes(path)).length;
  }
  const [scans] = await store.database.query<{ count: string }>(
    "select idx_scan as count from pg_stat_user_indexes where indexrelname ~ '^docs_nearest_.*_384'",
  );
  if (!Number(scans?.count)) throw new Error("The searches did not use pgvector's index.");

  const share = found / 10 / questions.size;
  if (share < AT_LEAST) process.exitCode = 1;
  heading(`The index's accuracy, on ${rows.length} passages and ${questions.size} questions`);
  const verdict = share < AT_LEAST ? 'MISSED' : 'ok';
  console.log(`${verdict.padEnd(7)}of the exact top ten: ${share.toFixed(3)} (bound: ${AT_LEAST})`);
}
