import { expect, test } from 'vitest';
import { setUp } from '../../test/harness.js';
import { generate } from '../../test/model-calls.js';

const adding = (extraBody) => ({ providerOptions: { copilot: { extraBody } } });

test('fields are added, merged and removed', async () => {
  const extra = { prompt_cache_key: 'k', reasoning: { effort: 'low' }, include: null };
  const { body } = await generate(await setUp(), 'gpt-6-luna', adding(extra));
  expect(body).toMatchObject({
    prompt_cache_key: 'k',
    reasoning: { effort: 'low', summary: 'auto' },
  });
  expect(body).not.toHaveProperty('include');
});

test('null removes a field from an object that only the caller sends', async () => {
  const text = { verbosity: 'low', format: null };
  const { body } = await generate(await setUp(), 'gpt-6-luna', adding({ text }));
  expect(body.text).toEqual({ verbosity: 'low' });
});

test('an embedding call takes them too', async () => {
  const { emulator, copilot } = await setUp();
  await copilot.embedding('text-embedding-3-small').doEmbed({ values: ['a'], ...adding({ x: 1 }) });
  expect(emulator.requestsTo('embeddings')[0].body.x).toBe(1);
});

test.each([{ model: 'other' }, { stream: true }, 'a=1'])('%j is refused', async (extra) => {
  await expect(generate(await setUp(), 'gpt-6-luna', adding(extra))).rejects.toThrow('extraBody');
});
