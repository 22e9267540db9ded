import { createOpenAI, openai } from '@ai-sdk/openai';
import { generateText, streamText } from 'ai';
import { expect, test } from 'vitest';
import { setUp } from '../../test/harness.js';
import { sse, streaming } from '../../test/model-calls.js';

const GPT = 'gpt-6-luna';
const ANSWER = {
  text: 'Node 26.',
  search: {
    queries: ['node release'],
    sources: [
      { title: 'Releases', url: 'https://nodejs.org/releases' },
      { title: 'A blog', url: 'https://blog.example/node' },
    ],
  },
};
const search = (copilot, modelId, more = {}) => ({
  model: copilot(modelId),
  tools: { find: copilot.tools.hostedWebSearch() },
  prompt: 'Latest?',
  maxRetries: 0,
  ...more,
});

test.each([generateText, streamText])(
  "with @ai-sdk/openai's tool, the request and the parts are that provider's",
  async (call) => {
    const { emulator, copilot } = await setUp();
    const find = openai.tools.webSearch({
      filters: { allowedDomains: ['nodejs.org'] },
      userLocation: { type: 'approximate', country: 'GB' },
    });
    const theirs = createOpenAI({
      baseURL: emulator.copilotURL,
      apiKey: emulator.issueToken({ kind: 'gho' }),
    });
    const outcomes = [];
    for (const model of [copilot(GPT), theirs(GPT)]) {
      emulator.reply(ANSWER);
      const content = await (await call({ model, tools: { find }, prompt: 'Latest?' })).content;
      outcomes.push({
        tools: emulator.requestsTo('model').at(-1).body.tools,
        results: content.flatMap(({ type, toolName, providerExecuted, output }) =>
          toolName ? { type, toolName, providerExecuted, output } : [],
        ),
        sources: content.flatMap(({ url }) => url ?? []),
      });
    }
    expect(outcomes[0]).toMatchObject({
      results: [{}, {}],
      sources: [ANSWER.search.sources[0].url],
    });
    expect(outcomes[0]).toEqual(outcomes[1]);
  },
);

test('a page that was found and not cited is a source too', async () => {
  const { emulator, copilot } = await setUp();
  emulator.reply({ search: ANSWER.search });
  expect((await generateText(search(copilot, GPT))).sources).toHaveLength(2);
});

test('a choice that names the search leaves the model no other tool', async () => {
  const { emulator, copilot } = await setUp();
  const tools = { find: copilot.tools.hostedWebSearch(), other: copilot.tools.webSearch() };
  await generateText(
    search(copilot, GPT, { tools, toolChoice: { type: 'tool', toolName: 'find' } }),
  );
  expect(emulator.requestsTo('model')[0].body).toMatchObject({
    tools: [{ type: 'web_search' }],
    tool_choice: 'required',
  });
});

test.each(['claude-sonnet-5', 'gemini-4-neon', 'grok-4.7'])('%s is refused unsent', async (id) => {
  const { emulator, copilot } = await setUp();
  await expect(generateText(search(copilot, id))).rejects.toThrow(
    /tools\.webSearch\(\).*gpt-6-luna/,
  );
  expect(emulator.requestsTo('model')).toEqual([]);
});

test("Copilot's own refusal names the other tool too", async () => {
  const { emulator, copilot } = await setUp();
  const error = { code: 'unsupported_value', message: 'Not on this plan' };
  emulator.fault('model', { status: 400, body: { error } });
  await expect(generateText(search(copilot, GPT))).rejects.toThrow(/this plan.*tools\.webSearch/);
});

test('the refusal of another field is not blamed on the search', async () => {
  const { emulator, copilot } = await setUp();
  const error = { code: 'unsupported_value', message: 'Too high', param: 'reasoning.effort' };
  emulator.fault('model', { status: 400, body: { error } });
  const providerOptions = { copilot: { extraBody: { service_tier: 'flex' } } };
  for (const more of [{}, { providerOptions }]) {
    const call = generateText({ ...search(copilot, GPT), ...more });
    await expect(call).rejects.toMatchObject({ name: 'AI_APICallError', statusCode: 400 });
  }
});

test('it works while the catalogue is down', async () => {
  const { emulator, copilot } = await setUp();
  emulator.fault('models', { status: 500 });
  expect((await generateText(search(copilot, GPT))).sources).toHaveLength(1);
});

test('a search that fails or never ends is a tool error, and only web links are sources', async () => {
  const { emulator, copilot } = await setUp();
  const item = { type: 'web_search_call', status: 'failed' };
  const cite = (url) => ({
    type: 'response.output_text.annotation.added',
    annotation: { type: 'url_citation', url },
  });
  const events = sse(
    { type: 'response.output_item.done', output_index: 0, item },
    { type: 'response.output_item.added', output_index: 1, item },
    ...['javascript:alert(1)', 'https://a.example/', 'https://a.example/'].map(cite),
    { type: 'response.completed', response: {} },
  );
  emulator.fault('model', streaming(events));
  const content = await streamText(search(copilot, GPT)).content;
  expect(content.map(({ type, url }) => url ?? type)).toEqual([
    ...['tool-call', 'tool-error', 'https://a.example/', 'tool-call', 'tool-error'],
  ]);
});

test.each([{ allowedDomains: ['a.org'] }, { filters: { allowedDomains: ['https://a.org'] } }])(
  'the options %j are refused',
  async (options) => {
    const { copilot } = await setUp();
    expect(() => copilot.tools.hostedWebSearch(options)).toThrow('allowedDomains');
  },
);
