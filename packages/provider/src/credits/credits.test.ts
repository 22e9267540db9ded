import { embed, generateText } from 'ai';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { setUp } from '../../test/harness.js';
import { HELLO, sse, streaming } from '../../test/model-calls.js';
import { ask, askStreaming, failureOf } from '../../test/outcomes.js';
import { CopilotQuotaError, createCopilot, creditsReach, totalCredits } from '../index.js';

// The emulator prices this model's input at 90 credits for a million tokens.
const MODEL = 'gpt-6-luna';
const costing = (credits, more = { text: 'Done.' }) => ({
  ...more,
  usage: { input: (credits / 90) * 1e6, output: 0, cacheRead: 0, cacheWrite: 0 },
});
const CALL = { toolCalls: [{ name: 'f', input: {} }] };
const loop = (copilot, stopWhen) =>
  generateText({
    model: copilot(MODEL),
    prompt: 'Go',
    tools: { f: { inputSchema: z.object({}), execute: () => 'Ok' } },
    stopWhen,
  });

test('a run costs the sum of its steps', async () => {
  const { emulator, copilot } = await setUp();
  emulator.reply(costing(1.8, CALL), costing(0.9));
  const { steps } = await loop(copilot, () => false);
  expect(totalCredits(steps)).toBe(2.7);
  expect(totalCredits([{}, { providerMetadata: { other: { credits: 1 } } }])).toBe(0);
});

test('creditsReach ends a run at the step that reaches the sum', async () => {
  const { emulator, copilot } = await setUp();
  emulator.reply(...Array(5).fill(costing(0.9, CALL)));
  expect((await loop(copilot, creditsReach(2.7))).steps).toHaveLength(3);
  for (const bad of [-1, Number.NaN, '5']) expect(() => creditsReach(bad)).toThrow(/credits/);
});

test('creditsReach ends a run on a model that costs nothing', async () => {
  const { emulator, copilot } = await setUp();
  emulator.reply(...Array(30).fill(costing(0, CALL)));
  expect((await loop(copilot, creditsReach(20))).steps).toHaveLength(20);
  expect((await loop(copilot, creditsReach(20, { maxFreeSteps: 2 }))).steps).toHaveLength(2);
});

test('onUsage hears whole, streamed and embedding calls', async () => {
  const heard = [];
  const { emulator, copilot } = await setUp({ onUsage: (usage) => heard.push(usage) });
  emulator.reply(costing(0.9), costing(1.8));
  await ask(copilot, { model: copilot(MODEL) });
  await askStreaming(copilot, { model: copilot(MODEL) });
  await embed({ model: copilot.embeddingModel('text-embedding-3-small'), value: 'Hi' });
  expect(heard).toMatchObject([
    { modelId: MODEL, credits: 0.9, totalCredits: 0.9, inputTokens: 10_000, outputTokens: 0 },
    { modelId: MODEL, credits: 1.8, totalCredits: 2.7 },
    { modelId: 'text-embedding-3-small', totalCredits: 2.7 },
  ]);
});

test('an onUsage that fails costs no answer, and is reported', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const { copilot } = await setUp({ onUsage: () => Promise.reject(new Error('Disk full')) });
  expect(await ask(copilot)).toBeTruthy();
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('Disk full'));
});

test('maxCredits stops the calls that wait in line, unsent', async () => {
  const { emulator, copilot } = await setUp({ maxCredits: 2, maxConcurrency: 1 });
  emulator.reply(...Array(6).fill(costing(0.9)));
  const calls = Array.from({ length: 6 }, () => ask(copilot, { model: copilot(MODEL) }));
  const errors = (await Promise.allSettled(calls)).flatMap(({ reason }) => reason ?? []);
  expect(errors.map(CopilotQuotaError.isInstance)).toEqual([true, true, true]);
  expect((await failureOf(ask(copilot))).message).toContain('has spent 2.7 credits');
  expect(emulator.requestsTo('model')).toHaveLength(3);
});

describe('maxCredits alone', () => {
  const batch = (copilot, count, call = ask) =>
    Promise.allSettled(
      Array.from({ length: count }, () => call(copilot, { model: copilot(MODEL) })),
    );

  test.each([
    [1, 0.09],
    [200, 45],
  ])('holds a batch to %d credits, at %d for each call', async (maxCredits, each) => {
    const { emulator, copilot } = await setUp({ maxCredits });
    emulator.reply(...Array(40).fill(costing(each)));
    await batch(copilot, 40);
    expect(emulator.requestsTo('model')).toHaveLength(Math.ceil(maxCredits / each));
  });

  // The model writes at 450 credits a million tokens, so each of these is 9 credits.
  const LONG = { text: 'An essay.', usage: { input: 0, output: 20_000 } };

  test('holds a batch of long replies that follows many short ones', async () => {
    const { emulator, copilot } = await setUp({ maxCredits: 5 });
    await batch(copilot, 20);
    emulator.reset();
    emulator.reply(...Array(20).fill(LONG));
    await batch(copilot, 20);
    expect(emulator.requestsTo('model').length).toBeLessThanOrEqual(3);
  });

  test('holds a batch whose short replies turn into long ones', async () => {
    const { emulator, copilot } = await setUp({ maxCredits: 5 });
    emulator.reply(...Array(20).fill(costing(0.001)), ...Array(20).fill(LONG));
    await batch(copilot, 40);
    expect(emulator.requestsTo('model').length - 20).toBeLessThanOrEqual(3);
  });

  test('does not take the short replies that overtake a long one for the rule', async () => {
    const { emulator, copilot } = await setUp({ maxCredits: 70 });
    await batch(copilot, 3);
    let endFirst = (_reply) => {};
    emulator.reply(() => new Promise((resolve) => (endFirst = resolve)));
    const first = batch(copilot, 1);
    await expect.poll(() => emulator.requestsTo('model')).toHaveLength(4);
    await batch(copilot, 20);
    const allLong = () => {
      endFirst(LONG);
      return LONG;
    };
    emulator.reply(...Array(20).fill(allLong));
    await Promise.all([first, batch(copilot, 20)]);
    expect(emulator.requestsTo('model').length - 23).toBeLessThanOrEqual(9);
  });

  test('lets a batch that is far from it go all at once', async () => {
    const { emulator, copilot } = await setUp({ maxCredits: 2000 });
    const whenAllAreIn = async () => {
      await expect.poll(() => emulator.requestsTo('model')).toHaveLength(20);
      return 'Done.';
    };
    emulator.reply(...Array(20).fill(whenAllAreIn));
    expect((await batch(copilot, 20)).filter(({ reason }) => reason)).toEqual([]);
  });

  test('gets its reservation back from a failure, an abort and an unread stream', async () => {
    const { emulator, copilot } = await setUp({ maxCredits: 1 });
    const model = copilot(MODEL);
    emulator.fault('model', { status: 500 });
    await failureOf(ask(copilot, { model }));
    emulator.fault('model', 'hang');
    const abortSignal = AbortSignal.timeout(100);
    await Promise.all([1, 2].map(() => failureOf(ask(copilot, { model, abortSignal }))));
    await model.doStream(HELLO);
    expect(await ask(copilot, { model })).toBeTruthy();
  });
});

describe('a reply that tells no cost is counted by its prices', () => {
  const prompt = 'word '.repeat(8000);
  const messages = [{ role: 'user', content: [{ type: 'text', text: prompt }] }];
  // 10,000 tokens in at 90 credits a million, and 1,000 out at 450.
  const estimate = (credits) => [{ isEstimate: true, credits: expect.closeTo(credits, 1) }];
  const text = sse({ type: 'response.output_text.delta', delta: 'x'.repeat(4000) });
  async function listening(fault) {
    const heard = [];
    const harness = await setUp({ onUsage: (usage) => heard.push(usage) });
    harness.emulator.fault('model', fault);
    return { ...harness, heard, model: harness.copilot(MODEL) };
  }

  test('when its stream is cancelled', async () => {
    const start = (controller) => controller.enqueue(new TextEncoder().encode(text));
    const { model, heard } = await listening(streaming(new ReadableStream({ start })));
    for await (const part of (await model.doStream({ prompt: messages })).stream) {
      if (part.type === 'text-delta') break;
    }
    expect(heard).toMatchObject(estimate(1.35));
  });

  test('when its stream breaks off', async () => {
    const { copilot, model, heard } = await listening(streaming(text));
    await askStreaming(copilot, { model, prompt });
    expect(heard).toMatchObject(estimate(1.35));
  });

  test('when the call is aborted before the reply', async () => {
    const { copilot, emulator, model, heard } = await listening('hang');
    const controller = new AbortController();
    const failure = failureOf(ask(copilot, { model, prompt, abortSignal: controller.signal }));
    await expect.poll(() => emulator.requestsTo('model')).toHaveLength(1);
    controller.abort();
    await failure;
    expect(heard).toMatchObject(estimate(0.9));
  });
});

test('a search is reported, and is refused past the cap', async () => {
  const heard = [];
  const { emulator, copilot } = await setUp({ maxCredits: 1, onUsage: (each) => heard.push(each) });
  await copilot.webSearch('tides');
  expect(heard).toMatchObject([{ modelId: 'web_search', credits: undefined, isEstimate: false }]);
  emulator.reply(costing(1.8));
  await ask(copilot, { model: copilot(MODEL) });
  expect(await failureOf(copilot.webSearch('tides'))).toSatisfy(CopilotQuotaError.isInstance);
});

describe('maxCreditsPerAccount', () => {
  async function shared() {
    const { emulator } = await setUp();
    const heard = [];
    let token = '';
    const copilot = createCopilot({
      githubApiURL: emulator.url,
      githubToken: () => token,
      maxCreditsPerAccount: 1,
      onUsage: (usage) => heard.push(usage),
    });
    const askAs = (login, kind?) => {
      token = emulator.issueToken({ login, kind });
      return ask(copilot, { model: copilot(MODEL) });
    };
    return { emulator, heard, askAs };
  }

  test('stops one user, under any of their tokens, and not another', async () => {
    const { emulator, heard, askAs } = await shared();
    emulator.reply(costing(1.8), costing(0.9));
    await askAs('alice', 'ghu');
    expect((await failureOf(askAs('alice', 'gho'))).message).toContain('alice has spent 1.8');
    await askAs('bob');
    expect(heard).toMatchObject([
      { account: 'alice', accountCredits: 1.8, totalCredits: 1.8 },
      { account: 'bob', accountCredits: 0.9, totalCredits: 2.7 },
    ]);
  });

  test('sends nothing while GitHub cannot say whose token it is', async () => {
    const { emulator, askAs } = await shared();
    emulator.fault('account', { status: 503 });
    expect((await failureOf(askAs('alice', 'ghu'))).isRetryable).toBe(true);
    expect(emulator.requestsTo('model')).toEqual([]);
  });
});
