import { MockEmbeddingModelV3 } from 'ai/test';
import { beforeEach, expect, test, vi } from 'vitest';
import { useDatabase } from '../../../../test/servers/postgres.js';
import {
  errorLog,
  hmac,
  passMinutes,
  post,
  SECRET,
  setEnv,
  useAgent,
} from '../../test/agent-harness.js';
import { docsUpdateHandler } from '../../test/routes.js';
import { docs } from '../index.js';

const DATABASE_URL = await useDatabase();
const { emulator, tokenOf, deploy, count } = await useAgent();
let agents = 0;

beforeEach(() => {
  vi.spyOn(console, 'info').mockImplementation(() => {});
  const secrets = { DOCS_WEBHOOK_SECRET: SECRET, CRON_SECRET: SECRET };
  setEnv({ DATABASE_URL, DOCS_GITHUB_TOKEN: tokenOf('robot'), ...secrets });
  const files = { 'a.md': 'A walrus.', 'b.md': 'A seal.', 'c.md': 'An orca.' };
  emulator.setRepositories([{ fullName: 'acme/zoo', files }, { fullName: 'acme/shop' }]);
});

function instance(options = {}, name = `agent${++agents}`) {
  const sources = [docs({ repository: 'acme/zoo', ...options })];
  const pending = [];
  const waitUntil = (work) => pending.push(work);
  const { agent, handler, records } = deploy(
    { name, sources, waitUntil, doors: [] },
    docsUpdateHandler,
  );
  const [source] = agent.sources;
  async function deliver({ body, headers }) {
    const response = await handler(post(body, headers));
    await Promise.all(pending);
    return [response.status, await response.json()];
  }
  const schedule = (secret = SECRET) =>
    handler(new Request('http://localhost', { headers: { authorization: `Bearer ${secret}` } }));
  const ids = async (query) => (await source.search(query)).map(({ id }) => id).sort();
  return { name, source, records, deliver, schedule, ids };
}

const push = (changes, repository = 'acme/zoo') =>
  emulator.push(repository, changes, { secret: SECRET });

test('a push reads only what changed, and every instance serves it', async () => {
  const { name, source, deliver } = instance();
  await source.buildIndex();
  const event = push({ 'a.md': 'A narwhal.', 'b.md': null });
  expect(await deliver(event)).toEqual([202, { updating: ['docs'] }]);
  expect(count('blob')).toBe(3 + 1);
  expect(await instance({}, name).ids('narwhal seal orca')).toEqual(['a.md', 'c.md']);
});

test('the audit record of a push says how the update ended', async () => {
  const { deliver, schedule, records } = instance();
  await deliver(push({}));
  emulator.fault('commits', { status: 401 });
  await deliver(push({}));
  const refusal = await schedule('other');
  const door = 'docs-update';
  expect(records).toMatchObject([
    { door, status: 202, outcome: 'ok', docs: { updated: ['docs'], failed: [] } },
    { door, status: 202, outcome: 'update_failed', docs: { updated: [], failed: ['docs'] } },
    { door, outcome: 'unauthenticated', requestId: refusal.headers.get('x-request-id') },
  ]);
});

test('a push may come as a form, as it does from a new webhook', async () => {
  const body = new URLSearchParams({ payload: push({}).body }).toString();
  const type = 'application/x-www-form-urlencoded';
  const headers = { ...hmac(body), 'content-type': type, 'x-github-event': 'push' };
  expect(await instance().deliver({ body, headers })).toEqual([202, { updating: ['docs'] }]);
});

test('a burst of pushes shares its updates, and the last push wins', async () => {
  const { deliver, ids } = instance();
  const events = Array.from({ length: 12 }, (_, n) => push({ 'a.md': `A narwhal${n}.` }));
  await Promise.all(events.reverse().map(deliver));
  expect(count('commits')).toBeLessThanOrEqual(2);
  expect(await ids('narwhal11')).toEqual(['a.md']);
});

test('a failed update leaves the last index, and the schedule catches up', async () => {
  const { source, deliver, schedule, ids } = instance();
  await source.buildIndex();
  emulator.fault('blob', { status: 200, body: 'A narwhal.' });
  emulator.fault('blob', 'reset', { times: 4 });
  await deliver(push({ 'a.md': 'A narwhal.', 'b.md': 'A tern.', 'c.md': null }));
  expect(errorLog()).toContain('docs was not updated');
  expect((await schedule()).status).toBe(502);
  expect(await ids('walrus seal orca')).toEqual(['a.md', 'b.md', 'c.md']);

  expect(await (await schedule()).json()).toEqual({ updated: ['docs'], failed: [] });
  expect(await ids('narwhal tern orca')).toEqual(['a.md', 'b.md']);
});

test('a failed embedding is a failure, though the words are updated', async () => {
  const doEmbed = vi.fn(async ({ values }) => ({
    embeddings: values.map(() => [1, 0]),
    warnings: [],
  }));
  const embeddingModel = new MockEmbeddingModelV3({ doEmbed, maxEmbeddingsPerCall: 100 });
  const { schedule, records, ids } = instance({ embeddingModel, onWarning() {} });
  doEmbed.mockRejectedValueOnce(new Error('No quota.'));
  const response = await schedule();
  expect([response.status, await response.json()]).toEqual([
    502,
    { updated: [], failed: ['docs'] },
  ]);
  expect(records).toMatchObject([{ outcome: 'update_failed' }]);
  expect(errorLog()).toContain('No quota.');
  expect(await ids('walrus')).toEqual(['a.md']);
  expect((await schedule()).status).toBe(200);
});

test('other repositories, branches and events, and an index in a file, are left alone', async () => {
  const ping = { body: '{}', headers: { ...hmac('{}'), 'x-github-event': 'ping' } };
  for (const [options, event] of [
    [{}, push({}, 'acme/shop')],
    [{ branch: 'next' }, push({})],
    [{}, ping],
    [{ indexIn: 'file' }, push({})],
  ]) {
    expect(await instance(options).deliver(event)).toEqual([202, { updating: [] }]);
  }
});

test('nothing is read for a wrong secret, an unset one, or with no database', async () => {
  const { deliver, schedule } = instance();
  expect((await deliver(emulator.push('acme/zoo', {})))[0]).toBe(401);
  expect((await deliver(emulator.push('acme/zoo', {}, { secret: 'other' })))[0]).toBe(401);
  expect((await schedule('other')).status).toBe(401);
  setEnv({ CRON_SECRET: '', DATABASE_URL: '' });
  expect((await schedule('')).status).toBe(404);
  expect((await instance().deliver(push({})))[0]).toBe(500);
  expect(errorLog()).toContain('updating docs needs DATABASE_URL');
  expect(count('repository')).toBe(0);
});

test("a renamed repository's pushes still update it", async () => {
  const { source, deliver, ids } = instance();
  await source.buildIndex();
  const event = JSON.parse(push({ 'a.md': 'A narwhal.' }).body);
  const body = JSON.stringify({
    ...event,
    repository: { ...event.repository, full_name: 'a/park' },
  });
  emulator.fault('repository', { status: 200, body: { full_name: 'A/Park' } });
  const headers = { ...hmac(body), 'x-github-event': 'push' };
  expect(await deliver({ body, headers })).toEqual([202, { updating: ['docs'] }]);
  expect(await ids('narwhal')).toEqual(['a.md']);
});

test('the schedule updates any connector, and goes on where time ran out', async () => {
  const read = [];
  const slow = (name) => {
    async function* list() {
      for (const path of ['a.md', 'b.md', 'c.md']) {
        // The first is another at every listing.
        const version = path === 'a.md' && name === 'one' ? `${read.length}` : '1';
        const slowly = async () => {
          passMinutes(2);
          return `${read.push(name + path)}`;
        };
        yield { path, version, read: slowly };
      }
    }
    return docs({ name, from: { id: name, isPublic: true, list } });
  };
  const { handler } = deploy({ sources: [slow('one'), slow('two')], doors: [] }, docsUpdateHandler);
  const headers = { authorization: `Bearer ${SECRET}` };
  const schedule = async () => (await handler(new Request('http://localhost', { headers }))).json();
  expect(await schedule()).toEqual({ updated: [], failed: [], unfinished: ['one', 'two'] });
  for (let call = 0; call < 2; call++) await schedule();
  expect((await schedule()).updated).toEqual(['two', 'one']);
  expect(read.join(' ')).toBe('onea.md oneb.md twoa.md twob.md onec.md onea.md twoc.md onea.md');
});
