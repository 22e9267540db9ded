import { MockEmbeddingModelV4 } from 'ai/test';
import pg from 'pg';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { hasPgBouncer, startPgBouncer } from '../../../../test/servers/pgbouncer.js';
import { hasPgvector, startPostgres } from '../../../../test/servers/postgres.js';
import { startRelay } from '../../../../test/servers/relay.js';
import { docsFolder } from '../../test/docs-folder.js';
import { defineAgent, postgresStore } from '../index.js';

const hasServer = Boolean(process.env.CI) || (await hasPgvector());
const FILES = { 'a.md': 'The walrus is 4242.', 'b.md': 'The canteen serves soup.' };
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, n) => work(n)));
let server: { url: string; stop(): unknown };
let databases = 0;

beforeAll(async () => {
  if (hasServer) server = await startPostgres();
}, 60_000);
afterAll(() => server?.stop(), 60_000);
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function connect(url) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

/** An empty database, reached through the server or pooler at `base`. */
async function newDatabase(base = server.url) {
  const name = `db${++databases}`;
  const admin = await connect(server.url);
  await admin.query(`create database ${name}`);
  const sql = await connect(server.url.replace(/postgres$/, name));
  const ours = "select from pg_stat_activity where datname = $1 and application_name <> ''";
  return {
    name,
    sql,
    url: base.replace(/postgres$/, name),
    lock: (table) => sql.query(`begin; lock table copilot_agent.${table}`),
    connections: async (where = 'true') =>
      (await admin.query(`${ours} and ${where}`, [name])).rowCount,
  };
}

function modelOf(onCall = async () => {}) {
  return new MockEmbeddingModelV4({
    maxEmbeddingsPerCall: 100,
    async doEmbed({ values }) {
      await onCall();
      const embeddings = values.map((text) => [
        +/hungry|soup/.test(text),
        +/walrus/.test(text),
        0.1,
      ]);
      return { embeddings, warnings: [] };
    },
  });
}

function instance(url, options = {}) {
  const folder = docsFolder(FILES, { indexIn: 'database', ...options });
  const store = postgresStore(url);
  const agent = { name: 'acme', instructions: 'Help.', sources: [folder.source], store };
  const [source] = defineAgent(agent).sources;
  const ids = async (query) => (await source.search(query)).map(({ id }) => id);
  return { ...folder, store, source, ids };
}

describe.each([
  ['Postgres', hasServer, async () => ({ url: server.url, stop() {} })],
  ['PgBouncer', hasServer && hasPgBouncer, () => startPgBouncer(server.url)],
])('%s', (_, isInstalled, start) => {
  describe.skipIf(!isInstalled)('under strain', { timeout: 30_000 }, () => {
    let front: typeof server;
    beforeAll(async () => {
      front = await start();
    });
    afterAll(() => front.stop());

    test('cancels a statement that times out, and leaves no setting in the session', async () => {
      const { url, lock, connections } = await newDatabase(front.url);
      const { database } = postgresStore(url);
      await database.query('vacuum copilot_agent.records');
      await lock('records');
      const read = (from) => from.query('table copilot_agent.records', [], { timeoutMs: 100 });
      await expect(read(database)).rejects.toThrow(/statement timeout/);
      await expect(database.transaction(read)).rejects.toThrow(/statement timeout/);
      expect(await connections("wait_event_type = 'Lock'")).toBe(0);
      await database.query('select 1');
      const { rows } = await (await connect(url)).query('show statement_timeout');
      expect(rows).toEqual([{ statement_timeout: '0' }]);
    });

    test.each([
      ['records', 'write', 'search', 2],
      ['docs_pages', 'search', 'write', 4],
    ])('with %s locked, no %s holds up a %s', async (table, stuck, free, share) => {
      const { url, sql, lock, connections } = await newDatabase(front.url);
      const { source, store, ids } = instance(url);
      const work = { search: () => ids('walrus'), write: () => store.increment('key', 1000) };
      await source.buildIndex();
      await lock(table);
      const waiting = times(30, () => work[stuck]().catch(() => {}));
      const blocked = () => connections("wait_event_type = 'Lock'");
      await vi.waitFor(async () => expect(await blocked()).toBe(share), 10_000);
      await times(10, work[free]);
      expect(await blocked()).toBeLessThanOrEqual(share);
      await sql.query('rollback');
      await waiting;
    });

    test('words answer many searches while the search by meaning is stuck', async () => {
      const { url, lock, connections } = await newDatabase(front.url);
      const { source, warnings } = instance(url, { embeddingModel: modelOf() });
      await source.buildIndex();
      await lock('docs_vectors');
      const found = await times(30, () => source.search('walrus', { limitMs: 2000 }));
      expect(found.map(([{ id }]) => id)).toEqual(Array(30).fill('a.md'));
      expect(warnings[0]).toContain('words answered alone');
      const blocked = () => connections("wait_event_type = 'Lock'");
      await vi.waitFor(async () => expect(await blocked()).toBe(0), 5000);
    });

    test('finds pgvector in a schema that is not on the path', async () => {
      const { url, sql } = await newDatabase(front.url);
      await sql.query('create schema "Extensions"; create extension vector schema "Extensions"');
      const { source, ids, warnings } = instance(url, { embeddingModel: modelOf() });
      await source.buildIndex();
      expect([await ids('hungry'), warnings]).toEqual([['b.md'], []]);
    });
  });
});

describe.skipIf(!hasServer)('an instance', { timeout: 30_000 }, () => {
  test.each([
    ['select 1', 'run "create extension vector"'],
    ['create schema own; create extension vector schema own', '"usage" on the schema own'],
  ])('says what a role lacks for pgvector after "%s"', async (setup, remedy) => {
    const { url, sql, name } = await newDatabase();
    await sql.query(`create role ${name} login; alter database ${name} owner to ${name}; ${setup}`);
    const own = url.replace('postgres@', `${name}@`);
    const { source, ids, warnings } = instance(own, { embeddingModel: modelOf() });
    await source.buildIndex();
    expect(await ids('walrus')).toEqual(['a.md']);
    expect(warnings[0]).toContain(remedy);
  });

  test('embeds although another build is creating pgvector', async () => {
    const { url, sql, connections } = await newDatabase();
    await sql.query('begin; create extension vector');
    const { source, ids, warnings } = instance(url, { embeddingModel: modelOf() });
    const building = source.buildIndex();
    const blocked = () => connections("wait_event_type = 'Lock'");
    await vi.waitFor(async () => expect(await blocked()).toBe(1), 10_000);
    await sql.query('commit');
    await building;
    expect([await ids('hungry'), warnings]).toEqual([['b.md'], []]);
  });

  test('makes the first build beside others', async () => {
    const { url } = await newDatabase();
    const all = await times(4, () => instance(url, { embeddingModel: modelOf() }));
    await Promise.all(all.map(({ source }) => source.buildIndex()));
    expect(all.flatMap(({ warnings }) => warnings)).toEqual([]);
    expect(await all[0].ids('hungry')).toEqual(['b.md']);
  });

  test('holds no connection while the model is called', async () => {
    const { url, connections } = await newDatabase();
    const held = [];
    const model = modelOf(async () => void held.push(await connections("state <> 'idle'")));
    await instance(url, { embeddingModel: model }).ids('hungry');
    expect(held).toEqual([0, 0]);
  });

  test('opens five connections at most', async () => {
    const { url, connections } = await newDatabase();
    const { database } = postgresStore(url);
    const lanes = ['search', 'meaning', 'update', 'records', undefined];
    await times(30, (n) => database.query('select pg_sleep(0.05)', [], { lane: lanes[n % 5] }));
    expect(await connections()).toBe(5);
  });

  test.each([1, 2])('waits for a connection under a limit of %d', async (limit) => {
    const { url, sql, name } = await newDatabase();
    await sql.query(`create role ${name} login connection limit ${limit}`);
    await sql.query(`alter database ${name} owner to ${name}`);
    const { source, store, ids } = instance(url.replace('postgres@', `${name}@`));
    await source.buildIndex();
    const found = await times(20, () => store.increment('key', 1000).then(() => ids('walrus')));
    expect(found).toEqual(Array(20).fill(['a.md']));
  });

  test.skipIf(!hasPgBouncer)("waits for a connection under a pooler's limit", async () => {
    const pooler = await startPgBouncer(server.url, 'max_client_conn = 2');
    onTestFinished(pooler.stop);
    const { source, ids } = instance((await newDatabase(pooler.url)).url);
    await source.buildIndex();
    expect(await times(20, () => ids('walrus'))).toEqual(Array(20).fill(['a.md']));
  });

  test.each([
    ['closed', 'cut', 0],
    ['dropped while it was suspended', 'silence', 60_000],
  ])('replaces connections that were %s', async (_, fault, suspendedMs) => {
    const network = await startRelay((await newDatabase()).url);
    onTestFinished(network.stop);
    const { database } = postgresStore(network.url);
    await times(2, () => database.query('select pg_sleep(0.05)'));
    network[fault]();
    network.mend();
    vi.setSystemTime(Date.now() + suspendedMs);
    expect(await database.query('select 1 as one')).toEqual([{ one: 1 }]);
  });

  test('is kept awake on Vercel until its connections are closed', async () => {
    const { url, connections } = await newDatabase();
    const pending = [];
    const request = { waitUntil: (work) => pending.push(work) };
    vi.stubGlobal(Symbol.for('@vercel/request-context'), { get: () => request });
    await postgresStore(url).database.query('select 1');
    expect(await connections()).toBe(1);
    await Promise.all(pending);
    await vi.waitFor(async () => expect(await connections()).toBe(0));
  });
});
