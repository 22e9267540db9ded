import { describe, expect, test, vi } from 'vitest';
import {
  assistant,
  calling,
  passage,
  passMinutes,
  setEnv,
  spySource,
  spyTool,
  user,
} from '../../../test/agent-harness.js';
import { chatBody, postAs } from '../../../test/browser-session.js';
import { docsFolder } from '../../../test/docs-folder.js';
import { useInsights } from '../../../test/insights-harness.js';
import { connectMcp, REVISIONS } from '../../../test/official-clients.js';
import { chatHandler, feedbackHandler } from '../../../test/routes.js';
import { AgentError, chatCompletionsHandler, mcpHandler, runAgent } from '../../index.js';

const { emulator, tokenOf, offeredTools, signIn, serve } = await useInsights();

const connect = (agent, login = 'bob') =>
  connectMcp('http://127.0.0.1', tokenOf(login), REVISIONS[0], mcpHandler(agent));
const questionsOf = ({ gaps }) => gaps.groups.flatMap(({ questions }) => questions).sort();
const after = (answer, question) => [user('How do I deploy?'), assistant(answer), user(question)];

describe('in an answer', () => {
  const STEPS = 'Merge the pull request, and then run the release job [1].';

  test('small talk, a reworked answer and a general task are no gaps, in any language', async () => {
    const { ask, read } = serve();
    for (const [messages, reply] of [
      ['hello', 'Hello!'],
      ['Bonjour à tous !', 'Bonjour !'],
      [after(STEPS, 'Thanks, that was really very helpful to me!'), 'You are welcome.'],
      [after(STEPS, '谢谢！'), '不客气。'],
      [after(STEPS, 'make that shorter'), 'Merge, release.'],
      [after(STEPS, 'Kannst du das bitte kürzen?'), 'Merge, then run the release job.'],
      ['How do I sort a list in Python?', '```py\nsorted(items)\n```'],
    ]) {
      emulator.reply(reply);
      await ask(messages);
    }
    expect(await read()).toMatchObject({ total: { questions: 7 }, gaps: { count: 0 } });
  });

  test('a gap is what the model reported, searched for in vain, or left open', async () => {
    const { ask, read } = serve();
    emulator.reply(calling('report_gap', { question: 'Its own words' }), 'Only how [1], not when.');
    await ask('deploy freeze');
    emulator.reply(calling('search_wiki', { query: 'parking' }), 'Je ne sais pas.');
    await ask(after(STEPS, 'parking vélo'));
    emulator.reply(calling('search_wiki', { query: 'deploy' }), 'They do not say.');
    await ask('canary');
    emulator.reply('They do not say.', 'They do not say.', '不知道。');
    await ask('which role do i need to bounce a pod');
    await ask(after('They do not say.', 'Where is the office?'));
    await ask(after(STEPS, '办公室在哪里？'));

    const insights = await read();
    expect(insights.gaps).toMatchObject({ count: 6, reported: 1 });
    expect(questionsOf(insights)).toEqual([
      'Where is the office?',
      'canary',
      'deploy freeze',
      'parking vélo',
      'which role do i need to bounce a pod',
      '办公室在哪里？',
    ]);
  });

  test('browsing is no gap, unless the model also searched in vain', async () => {
    const { ask, read } = serve({ sources: [docsFolder({ 'a.md': '# Walrus\n\nClams.' }).source] });
    emulator.reply(calling('list_pages'), 'One page.');
    await ask('Which pages do you have?');
    emulator.reply(calling('search', { query: 'orca' }), calling('list_pages'), 'None.');
    await ask('orca');
    expect(questionsOf(await read())).toEqual(['orca']);
  });

  test('a skill that a client loads for a question does not ask it again', async () => {
    const { agent, read } = serve();
    const asked = [user('How do I deploy?')];
    const skill = user('<skill-context name="acme">Search first.</skill-context>');
    const headers = { authorization: `Bearer ${tokenOf('bob')}` };
    for (const messages of [asked, [...asked, assistant('Loading it.'), skill]]) {
      const init = { method: 'POST', headers, body: JSON.stringify({ messages }) };
      const reply = await chatCompletionsHandler(agent)(new Request('http://127.0.0.1', init));
      expect(reply.status).toBe(200);
    }
    expect(await read()).toMatchObject({ total: { questions: 1 } });
  });

  test('a model may answer in the same step as its report', async () => {
    const { ask, records } = serve();
    emulator.reply({ text: 'They do not say.', ...calling('report_gap', { question: 'A' }) }, '');
    expect((await ask('office')).text).toContain('They do not say.');
    expect(records).toMatchObject([{ outcome: 'ok' }]);
  });

  test('a retry counts once, can be rated, and closes the gap if it is answered', async () => {
    const { agent, read } = serve();
    const alice = await signIn();
    async function attempt(reply) {
      emulator.reply(reply);
      const answer = await chatHandler(agent)(postAs(alice, chatBody('When do I deploy?')));
      await answer.text();
      return answer.headers.get('x-request-id');
    }
    await attempt('They do not say.');
    await attempt('They do not say.');
    expect(await read()).toMatchObject({ total: { questions: 1 }, gaps: { count: 1 } });

    for (const requestId of [await attempt('At six [1].'), await attempt('Six [1].')]) {
      await feedbackHandler(agent)(postAs(alice, { requestId, isHelpful: false }));
    }
    expect(await read()).toMatchObject({
      total: { questions: 1 },
      pages: [{ answers: 1 }],
      gaps: { count: 1, nothingCited: 0, ratedDown: 1 },
    });

    passMinutes(61);
    await attempt('They do not say.');
    expect(await read()).toMatchObject({ total: { questions: 2 }, gaps: { count: 2 } });
  });

  test('actions and tools that fail are failures, and an action that is offered is no gap', async () => {
    const failing = (error, needsApproval) =>
      spyTool(() => Promise.reject(error), { needsApproval });
    const tools = {
      refund: failing(new AgentError('No such order.'), true),
      wipe: failing(new Error('Lost.'), true),
      close: spyTool(undefined, { needsApproval: true }),
      look: failing(new Error('Down.'), false),
    };
    const { ask, read } = serve({ tools });
    for (const name of ['refund', 'wipe', 'close']) {
      emulator.reply(calling(name), 'So it went.');
      const { confirmation } = (await ask(`Could you ${name} it?`)).data;
      await ask([user('', { copilot_confirmations: [{ state: 'accepted', confirmation }] })]);
    }
    emulator.reply(calling('look'), 'I could not.');
    await ask('Could you look?');

    const { failures, gaps } = await read();
    expect(failures.map(({ cause }) => cause)).toEqual([
      'action_failed:refund',
      'action_outcome_unknown:wipe',
      'tool_failed:look',
    ]);
    expect(gaps.count).toBe(0);
  });

  test('the cost of a stopped answer is unknown, and that of a refused one is not', async () => {
    const { agent, ask, read } = serve({ model: 'gpt-5.4' });
    await ask('How do I deploy?');
    emulator.fault('model', { status: 402 });
    await ask('Any credits left?');
    expect((await read()).total.unpriced).toBe(0);

    const isAsked = vi.fn(() => new Promise(() => {}));
    emulator.reply(calling('search_wiki', { query: 'deploy' }), isAsked);
    for await (const { type } of runAgent(agent, { caller: tokenOf('bob'), question: 'Stop' })) {
      if (type !== 'finish-step') continue;
      await vi.waitUntil(() => isAsked.mock.calls.length, 10_000);
      break;
    }
    expect((await read()).total.unpriced).toBe(1);
  });
});

describe('over MCP', () => {
  test('a question that one source answers is no gap, and one that none answers is one', async () => {
    const names = ['one', 'two', 'three', 'four'];
    const sourceOf = (name) =>
      spySource(name, { search: async (query) => (query.includes(name) ? [passage('a')] : []) });
    const { agent, read } = serve({ sources: names.map(sourceOf) });
    const mcp = await connect(agent);
    for (const query of ['shelf one', 'shelf three', 'shelf nine']) {
      for (const name of names) await mcp.call(`search_${name}`, { query });
    }
    const insights = await read();
    expect(insights).toMatchObject({ total: { questions: 3 }, gaps: { count: 1 }, pages: [] });
    expect(questionsOf(insights)).toEqual(['shelf nine']);
  });

  test('a page that is found or read is returned, and not cited', async () => {
    const { source } = docsFolder({ 'a.md': '# Passwords\n\nReset your password at the desk.' });
    const { agent, read } = serve({ sources: [source] });
    const mcp = await connect(agent);
    await mcp.call('search', { query: 'reset password' });
    await mcp.call('read_page', { id: 'a.md' });
    expect(await read()).toMatchObject({
      pages: [],
      returnedPages: [{ title: 'Passwords', results: 2 }],
    });
  });

  test('a search is a gap if each wording has a word that no page holds', async () => {
    const others = Array.from({ length: 30 }, (_, at) => [`${at}.md`, `Office ${at} opens early.`]);
    const pages = { 'a.md': '# Passwords\n\nReset your password.', ...Object.fromEntries(others) };
    const { agent, read } = serve({ sources: [docsFolder(pages).source] });
    const mcp = await connect(agent);
    await mcp.call('search', { query: 'Okta password reset' });
    await mcp.call('search', { query: 'mot de passe', alternatives: ['password reset'] });
    expect(questionsOf(await read())).toEqual(['Okta password reset']);
  });

  test('a report is a gap though the search found pages, and its text is redacted', async () => {
    const { agent, read, records } = serve();
    const mcp = await connect(agent);
    const question = `deploy with ${tokenOf('alice')}`;
    await mcp.call('search_wiki', { query: question });
    expect((await mcp.call('report_gap', { question })).isError).toBeFalsy();
    await mcp.call('search_wiki', { query: question });
    await mcp.call('report_gap', { question: 'Where do I park?' });
    expect((await mcp.call('report_gap', { question: ' ' })).isError).toBe(true);

    const insights = await read();
    expect(insights).toMatchObject({ total: { questions: 1 }, gaps: { count: 2, reported: 2 } });
    expect(questionsOf(insights)).toEqual(['Where do I park?', 'deploy with [redacted]']);
    expect(JSON.stringify(records)).not.toContain('park');
  });

  test("a report's text is not kept by default", async () => {
    setEnv({ AGENT_RECORD_QUESTIONS: '' });
    const { agent, read, kept } = serve();
    await (await connect(agent)).call('report_gap', { question: 'Where do I park?' });
    expect(await kept()).toEqual([{ question: null }]);
    expect((await read()).gaps.reported).toBe(1);
  });
});

test('with no database, no model is offered report_gap', async () => {
  setEnv({ DATABASE_URL: '' });
  const { agent, ask } = serve();
  await ask();
  expect(offeredTools()).toEqual(['search_wiki']);
  expect(await (await connect(agent)).toolNames()).toEqual(['search_wiki']);
});
