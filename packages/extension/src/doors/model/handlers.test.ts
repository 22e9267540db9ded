import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { fixedSource, useBearerDoors } from '../../../test/bearer-doors.js';
import { user, viewTool, withResults } from '../../../test/official-clients.js';
import { agentTool } from '../../index.js';

const { emulator, serve, modelCall } = await useBearerDoors();
const page = { id: 'a', title: 'Refunds', text: 'Within 30 days.', url: 'https://wiki.test/a' };

it.each([true, false])("runs the agent's own tools out of sight (stream %s)", async (stream) => {
  const own = (fields) =>
    agentTool({ description: 'A tool.', inputSchema: z.object({}), execute: vi.fn(), ...fields });
  const tools = {
    status: own(),
    refund: own({ needsApproval: true }),
    payroll: own({ allow: () => false }),
  };
  const usage = { input: 10, output: 4, cacheRead: 3 };
  const toolCalls = [{ name: 'search_wiki', input: { query: 'refunds' } }];
  emulator.reply({ toolCalls, usage }, { text: 'A month [1].', usage });
  const client = serve({ sources: [fixedSource([page])], tools }).openai();
  const reply = await client.ask('How long for a refund?', { stream, tools: [] });

  expect(modelCall().body.tools.map((each) => each.function.name)).toEqual([
    'search_wiki',
    'status',
  ]);
  expect(reply.message.content).toBe(
    'A month [1].\n\nSources:\n- [1] [Refunds](https://wiki.test/a)',
  );
  expect(reply.message.tool_calls).toBeUndefined();
  expect(reply.usage).toMatchObject({
    prompt_tokens: 20,
    total_tokens: 28,
    prompt_tokens_details: { cached_tokens: 6 },
  });
});

it('passes on the sampling fields, and says when the limit cut the answer', async () => {
  emulator.reply({ text: 'Once upon', finishReason: 'length' });
  const fields = { max_tokens: 20, temperature: 0.2, top_p: 0.5, stop: ['END'] };
  const reply = await serve().openai().ask('A story', fields);
  expect(modelCall().body).toMatchObject(fields);
  expect(reply.finish_reason).toBe('length');
});

describe('a client that brings tools', () => {
  const history = (bytes) => [
    user('Fix the build.'),
    ...Array.from({ length: 8 }, (_, at) => {
      const call = { id: `c${at}`, type: 'function', function: { name: 'view', arguments: '{}' } };
      const result = `file-${at}${' word'.repeat(bytes / 40)}`;
      return withResults({ role: 'assistant', content: null, tool_calls: [call] }, result);
    }).flat(),
    { role: 'assistant', content: 'Shall I?' },
    user('Go ahead'),
  ];
  const ask = (messages) =>
    serve({ maxPromptTokens: 20_000 })
      .openai()
      .ask(messages, { tools: [viewTool] });

  it('has its history sent whole', async () => {
    const messages = history(140_000);
    await ask(messages);
    const texts = (list) => list.map(({ content }) => content || '');
    expect(texts(modelCall().body.messages.slice(1))).toEqual(texts(messages));
  });

  it('is told when that is too long', async () => {
    await expect(ask(history(2_000_000))).rejects.toMatchObject({
      status: 400,
      code: 'context_length_exceeded',
    });
  });

  it.each([true, false])('gets the reason when a schema is refused (stream %s)', async (stream) => {
    const parameters = { type: 'object', properties: { paths: { type: 'array' } } };
    const tools = [{ type: 'function', function: { name: 'view', parameters } }];
    const body = { error: { message: "Invalid schema for function 'view': array has no items" } };
    emulator.fault('model', { status: 400, body });
    await expect(serve().openai().ask('Look', { stream, tools })).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining('array has no items'),
    });
  });
});

it('closes an open fence before the sources', async () => {
  emulator.reply('See [1]:\n```sh\nrefund');
  const sources = [fixedSource([page], { matches: () => true })];
  const { message } = await serve({ sources }).openai().ask('How?');
  expect(message.content).toMatch(/```sh\nrefund\n```\n\nSources:/);
});

describe("the search for a client's wrapped prompt", () => {
  const fromCli = (text) => user(`<current_datetime>2026-05-01</current_datetime>\n\n${text}`);
  const answer = { role: 'assistant', content: 'Yes.' };
  const reminder = '<system_reminder>\nKeep the todo list\n</system_reminder>';
  const skill = (end = '') =>
    `<skill-context name="acme">\n# Asking acme\n\nSearch first.\n${end}\n</skill-context>`;
  const invoked = 'The user explicitly invoked the "/acme" skill. Follow its instructions now.\n\n';

  it.each([
    ['the CLI', [fromCli(`Refund rules?\n${reminder}`)], 'Refund rules?'],
    [
      'VS Code',
      [user('<context>An editor</context>\n<userRequest>\nRefund rules?\n</userRequest>')],
      'Refund rules?',
    ],
    [
      'a follow-up',
      [fromCli('What are the refund rules?'), answer, fromCli('And in Spain?')],
      'And in Spain?\nWhat are the refund rules?',
    ],
    ['a note alone', [fromCli('Refund rules?'), answer, fromCli(reminder)], 'Refund rules?'],
    ['a skill that the model loaded', [fromCli('Refunds?'), answer, user(skill())], 'Refunds?'],
    ["a skill's command", [fromCli(invoked + skill('\n\nARGUMENTS: Refunds?'))], 'Refunds?'],
    ["a skill's command alone", [fromCli(invoked + skill())], '/acme'],
    ['a skill in a sentence', [fromCli(`${invoked + skill()}\n\nAsk /acme`)], 'Ask /acme'],
    ['a tag that the user typed', [user('What is <reminder> for?')], 'What is <reminder> for?'],
  ])("has only the user's words: %s", async (_, messages, query) => {
    const source = fixedSource([page], { matches: () => true });
    await serve({ sources: [source] })
      .openai()
      .ask(messages);
    expect(source.search.mock.calls[0][0]).toBe(query);
    expect(modelCall().body.messages.at(-1)).toEqual(messages.at(-1));
  });
});

describe('a bad request', () => {
  const call = { id: 'a', type: 'function', function: { name: 'view', arguments: '{}' } };
  const showing = (url) => ({ messages: [user([{ type: 'image_url', image_url: { url } }])] });

  it.each([
    [{ messages: [] }, 'messages'],
    [{ messages: [user(' ')] }, 'no question'],
    [{ messages: [{ role: 'system', content: 'Be kind.' }] }, 'no question'],
    [showing(`${emulator.url}/cat.png`), 'data: URL'],
    [showing("data:image/png;base64,b'iVBORw0KGgo='"), 'data: URL'],
    [showing('data:image/png;base64,iVBORw0KGgo='), 'does not take image/png files'],
    [{ messages: [user([{ type: 'input_audio' }])] }, 'messages[0].content[0].type'],
    [{ messages: [user('Hi'), { role: 'tool', tool_call_id: 'a' }] }, 'must answer a call'],
    [{ messages: [user('Hi'), { role: 'assistant', tool_calls: [call] }] }, 'must be followed'],
    [{ n: 2 }, 'one answer'],
    [{ temperature: 3 }, 'temperature'],
    [{ response_format: { type: 'json_object' } }, 'answers in text'],
    [{ tools: [{ type: 'web_search' }] }, 'tools[0].type'],
    [{ tools: [{ type: 'function', function: { name: 'a b' } }] }, 'tools[0].function.name'],
    [{ tools: [viewTool], tool_choice: { function: { name: 'edit' } } }, 'must name a tool'],
  ])('gets 400 and its cause, before any model call: %#', async (fields, cause) => {
    const client = serve({ model: 'gpt-4o-mini' }).openai();
    await expect(client.ask('Hi', fields)).rejects.toMatchObject({
      status: 400,
      type: 'invalid_request_error',
      message: expect.stringContaining(cause),
    });
    expect(emulator.requestsTo('model')).toEqual([]);
    expect(emulator.requestsTo('unknown')).toEqual([]);
  });
});
