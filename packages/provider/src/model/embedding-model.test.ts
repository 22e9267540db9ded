import { embed, embedMany } from 'ai';
import { expect, test } from 'vitest';
import { setUp } from '../../test/harness.js';

const MODEL_ID = 'text-embedding-3-small';

async function embedTwoGiven(body) {
  const { emulator, copilot } = await setUp();
  emulator.fault('embeddings', { status: 200, body });
  return embedMany({ model: copilot.embeddingModel(MODEL_ID), values: ['a', 'b'], maxRetries: 0 });
}

test('sends a single value as a list', async () => {
  const { emulator, copilot } = await setUp();
  await embed({ model: copilot.embeddingModel(MODEL_ID), value: 'hi' });
  expect(emulator.requestsTo('embeddings')[0].body).toEqual({ model: MODEL_ID, input: ['hi'] });
});

test('mends a value that was cut inside an emoji', async () => {
  const { emulator, copilot } = await setUp();
  await embed({ model: copilot.embeddingModel(MODEL_ID), value: 'a😀'.slice(0, 2) });
  expect(emulator.requestsTo('embeddings')[0].body.input).toEqual(['a\ufffd']);
});

test('orders vectors by their index', async () => {
  const data = [1, 0].map((index) => ({ index, embedding: [index] }));
  expect((await embedTwoGiven({ data })).embeddings).toEqual([[0], [1]]);
});

test.each([
  ['too few vectors', { data: [{ embedding: [1] }] }, '1 embeddings for 2 values'],
  ['an error with status 200', { error: { message: 'Input too long' } }, 'Input too long'],
  ['half a reply', '{"data":[{"embe', 'cut short'],
])('fails on %s', async (_what, body, message) => {
  await expect(embedTwoGiven(body)).rejects.toThrow(message);
});

test('names the embedding models when given another', async () => {
  const { copilot } = await setUp();
  await expect(
    embed({ model: copilot.embeddingModel('gpt-4.1'), value: 'hi' }),
  ).rejects.toMatchObject({
    name: 'CopilotModelError',
    usableModels: [MODEL_ID],
  });
});

test('splits values that are too large for one request, and keeps their order', async () => {
  const { emulator, copilot } = await setUp();
  const model = copilot.embedding(MODEL_ID, { dimensions: 4 });
  const values = Array.from({ length: 70 }, (_, n) => `${n}${'語'.repeat(20_000)}`);
  const { embeddings, usage } = await embedMany({ model, values });
  expect(emulator.requestsTo('embeddings').length).toBeGreaterThan(1);
  expect(usage.tokens).toBeGreaterThan(300_000);
  expect(embeddings[42]).toEqual((await embed({ model, value: values[42] })).embedding);
});
