import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { localEmbeddings } from '../../local-embeddings.js';

it('loads each of two models from its own folder, and leaves the setting as it was', async () => {
  const env = { cacheDir: 'theirs' };
  const folders = {};
  async function pipeline(_, model) {
    await nextTurn();
    folders[model] = env.cacheDir;
  }
  // The engine is too large to install for the tests.
  vi.doMock('@huggingface/transformers', () => ({ env, pipeline }));
  await Promise.all(
    ['a', 'b'].map((model) => localEmbeddings({ model, cacheDir: model }).doEmbed({ values: [] })),
  );
  expect([folders, env.cacheDir]).toEqual([{ a: 'a', b: 'b' }, 'theirs']);
});

it('names a model that it cannot load, and the remedy', async () => {
  const pipeline = () => Promise.reject(new TypeError('fetch failed'));
  vi.doMock('@huggingface/transformers', () => ({ env: {}, pipeline }));
  await expect(localEmbeddings({ model: 'acme/a' }).doEmbed({ values: [] })).rejects.toThrow(
    /acme\/a \(fetch failed\).*Hugging Face can be reached/,
  );
});
