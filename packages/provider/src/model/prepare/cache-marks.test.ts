import { describe, expect, test } from 'vitest';
import { setUp } from '../../../test/harness.js';
import { assistant, generate, user } from '../../../test/model-calls.js';

const CLAUDE = 'claude-haiku-5.5';
const mark = (vendor = 'anthropic', more = {}) => ({
  [vendor]: { cacheControl: { type: 'ephemeral', ...more } },
});
const part = (text, providerOptions?) => ({ type: 'text', text, providerOptions });
const system = (content) => ({ role: 'system', content });
const asking = (...content) => ({ prompt: [{ role: 'user', content }] });
const marksIn = (body) => body.messages[0].content.map((block) => block.cache_control);

test.each(['anthropic', 'copilot'])(
  'a mark under %s lets many questions share one document',
  async (vendor) => {
    const harness = await setUp();
    const document = part('A long document. '.repeat(2000), mark(vendor));
    const first = await generate(harness, CLAUDE, asking(document, part('Who?')));
    const second = await generate(harness, CLAUDE, asking(document, part('When?')));
    expect(first.usage.inputTokens.cacheWrite).toBeGreaterThan(5000);
    expect(second.usage.inputTokens.cacheRead).toBeGreaterThan(5000);
    expect(second.usage.inputTokens.cacheWrite).toBeLessThan(5);
    expect(second.warned).toEqual([]);
  },
);

test('a mark keeps its lifetime, and ours before it last as long', async () => {
  const { prompt } = asking(part('a', mark('anthropic', { ttl: '1h' })), part('b'));
  const { body } = await generate(await setUp(), CLAUDE, { prompt: [system('Rules'), ...prompt] });
  expect([body.system[0].cache_control, ...marksIn(body)]).toEqual([
    { type: 'ephemeral', ttl: '1h' },
    { type: 'ephemeral', ttl: '1h' },
    { type: 'ephemeral' },
  ]);
});

test('the one mark that the caller leaves goes to the end', async () => {
  const { prompt } = asking(...[...'abc'].map((text) => part(text, mark())), part('d'));
  const { body } = await generate(await setUp(), CLAUDE, { prompt: [system('Rules'), ...prompt] });
  expect(body.system[0].cache_control).toBeUndefined();
  expect(marksIn(body).filter(Boolean)).toHaveLength(4);
});

describe.each(['messages', 'chat'])('on %s', (protocol) => {
  const call = { type: 'tool-call', toolCallId: 'c', toolName: 'f', input: {} };
  const result = (output) => ({
    role: 'tool',
    content: [{ ...call, type: 'tool-result', output }],
  });
  /** The marks in a request that ends with an unmarked question, for which we add one. */
  async function countMarks(...prompt) {
    const harness = await setUp();
    const { body } = await generate(harness, harness.copilot[protocol](CLAUDE), {
      prompt: [...prompt, user('Next?')],
      tools: [{ type: 'function', name: 'f', inputSchema: { type: 'object' } }],
    });
    return JSON.stringify(body).match(/cache_control/g).length;
  }

  test.each([
    ['blank text', [assistant(part('a'), part('\n', mark()))]],
    ['reasoning', [assistant(part('a'), { ...part('Hm.', mark()), type: 'reasoning' })]],
    ["a tool's output", [assistant(call), result({ ...part('', mark()), value: 'a' })]],
    ['a part of it', [assistant(call), result({ type: 'content', value: [part('a', mark())] })]],
  ])('a mark on %s is kept', async (_, turns) => {
    expect(await countMarks(user('Go.'), ...turns)).toBe(3);
  });

  test('marks on blank text count towards the four', async () => {
    const turn = [...asking(part('a'), part(' ', mark())).prompt, assistant(part('b'))];
    expect(await countMarks(...Array(5).fill(turn).flat())).toBe(4);
  });

  test('a mark of an hour on a call is taken, though text follows the call', async () => {
    const long = { ...call, providerOptions: mark('anthropic', { ttl: '1h' }) };
    const turns = [assistant(long, part('a', mark())), result({ type: 'text', value: 'b' })];
    expect(await countMarks(user('Go.'), ...turns)).toBeGreaterThan(2);
  });
});

describe.each(['messages', 'chat'])('on %s, a later system message', (protocol) => {
  const start = [system('Rules'), user('A long task. '.repeat(1000))];
  const next = [assistant(part('Done.')), user('More.'), system('Two left')];

  test.each([
    ['stays in the history', [system('Three left')]],
    ['is gone from the next step', []],
  ])('keeps the cache when it %s', async (_, kept) => {
    const harness = await setUp();
    const model = harness.copilot[protocol](CLAUDE);
    await generate(harness, model, { prompt: [...start, system('Three left')] });
    const { usage, body } = await generate(harness, model, {
      prompt: [...start, ...kept, ...next],
    });
    expect(usage.inputTokens.cacheRead).toBeGreaterThan(3000);
    expect(body.messages.at(-1).role).toBe('user');
    expect(JSON.stringify(body.messages.at(-1))).toContain('Two left');
  });
});

describe('a warning is given', () => {
  test('for more marks than Claude takes, of which the last are kept', async () => {
    const options = asking(...[...'abcde'].map((text) => part(text, mark())));
    const { body, warned } = await generate(await setUp(), CLAUDE, options);
    expect(marksIn(body).map(Boolean)).toEqual([false, true, true, true, true]);
    expect(warned).toEqual(['cacheControl']);
  });

  test('for a mark on a model that takes none', async () => {
    const { warned } = await generate(await setUp(), 'gpt-6-luna', asking(part('a', mark())));
    expect(warned).toEqual(['cacheControl']);
  });

  test("for another vendor's option", async () => {
    const providerOptions = { openai: { reasoningEffort: 'low' }, ...mark() };
    const { warned } = await generate(await setUp(), CLAUDE, { providerOptions });
    expect(warned).toEqual(['providerOptions.openai.reasoningEffort']);
  });
});
