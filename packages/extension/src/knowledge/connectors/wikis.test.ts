import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { failing, notionId, useWikis } from '../../../test/wiki-harness.js';
import { confluence, notion } from '../../connectors.js';
import { docs } from '../docs.js';

const { emulator } = await useWikis();
const wiki = () => confluence({ url: emulator.url, spaces: ['ENG'] });
const holds = (...content) => emulator.setConfluence({ spaces: { ENG: content } });

/** Each update is a new deployment on the same index file. */
function indexOf(from) {
  const dir = mkdtempSync(join(tmpdir(), 'wiki-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const options = { from, allow: () => true, indexFile: join(dir, 'index'), onWarning() {} };
  return {
    update: () => docs(options).buildIndex(),
    search: (query) => docs(options).search(query),
  };
}

test('both need an allow rule', () => {
  expect(() => docs({ from: wiki() })).toThrow(/"allow"/);
  expect(() => docs({ from: notion() })).toThrow(/"allow"/);
});

test('a Confluence page is cited, survives an outage, and leaves when it is restricted', async () => {
  const folder = { id: '1', type: 'folder', title: 'People' };
  const page = {
    id: '2',
    parent: '1',
    title: 'Leave & <pay>',
    updatedAt: '2026-03-01T10:00:00.000Z',
    body: '<h2>Days off</h2><p>The quokka allowance is 25 days.</p>',
    attachments: [
      { id: 'att1', title: 'rules.txt', content: 'The wombat rule.' },
      { id: 'att2', title: 'photo.png', content: 'PNG' },
    ],
  };
  holds(folder, page);
  const { update, search } = indexOf(wiki());
  expect(await update()).toMatchObject({ pages: 2, ignored: { '.png': 1 } });
  const [found] = await search('quokka');
  expect(found).toMatchObject({
    title: 'Leave & <pay> > Days off',
    url: `${emulator.url}/wiki/spaces/ENG/pages/2/Leave+%26+%3Cpay%3E#Days-off`,
  });
  expect(JSON.stringify(found)).toContain('2026-03-01');

  emulator.fault('confluence-restriction', failing(503), { times: 3 });
  await expect(update()).rejects.toThrow(/HTTP 503/);
  expect(await search('wombat')).toMatchObject([{ url: expect.stringContaining('rules.txt') }]);
  await update();
  expect(emulator.requestsTo('confluence-page')).toHaveLength(1);
  expect(emulator.requestsTo('confluence-download')).toHaveLength(1);

  holds({ ...folder, restrictedTo: { groups: ['hr'] } }, page);
  const report = await update();
  expect(report.notes).toEqual(['Left out 1 Confluence page with a read restriction.']);
  expect(JSON.stringify(report)).not.toMatch(/leave/i);
  expect([...(await search('quokka')), ...(await search('wombat'))]).toEqual([]);
});

test('a broken attachment holds up no update, and is tried again', async () => {
  const { update, search } = indexOf(wiki());
  emulator.fault('confluence-media', failing(500), { times: 3 });
  expect((await update()).skipped).toMatchObject([{ reason: expect.stringMatching(/HTTP 500/) }]);
  expect((await update()).skipped).toEqual([]);
  expect(await search('R7')).toHaveLength(1);
});

test('Notion pages and rows are cited, and leave when they are no longer shared', async () => {
  const { update, search } = indexOf(notion());
  expect(await update()).toMatchObject({ pages: 3 });
  const [found] = await search('escalate');
  expect(found).toMatchObject({
    title: 'Escalations',
    url: 'https://www.notion.so/00000000000040008000000000000003',
  });
  expect(JSON.stringify(found)).toContain('2026-01-05');
  expect((await search('vendors card payments'))[0]).toMatchObject({
    title: 'Paywise',
    text: expect.stringContaining('Notice in days: 60'),
  });

  emulator.setNotion({ pages: [] });
  await update();
  expect(await search('escalate')).toEqual([]);
});

test('a Confluence page keeps its braces, and brings the spreadsheet that it links to', async () => {
  holds({
    id: '2',
    title: 'Use {{ name }}',
    body: '<p>The quokka {% tag %}: <ac:link><ri:attachment ri:filename="my rates.csv" /></ac:link></p>',
    attachments: [
      { id: 'att1', title: 'my rates.csv', content: 'Name,Rate\nwombat,5' },
      { id: 'att2', title: 'export.csv', content: 'Name,Pay\nwombat,9' },
    ],
  });
  const { update, search } = indexOf(wiki());
  expect((await update()).skipped).toMatchObject([{ path: expect.stringContaining('export.csv') }]);
  expect(await search('quokka')).toMatchObject([
    { title: 'Use {{ name }}', text: expect.stringContaining('{% tag %}') },
  ]);
  expect(await search('wombat')).toMatchObject([{ text: expect.stringContaining('| 5 |') }]);
});

/** Each takes the text of its pages, by number. */
const SERVICES = {
  Confluence: {
    from: wiki,
    idOf: String,
    set: (texts) =>
      holds(
        ...Object.entries(texts).map(([id, body]) => ({
          id,
          title: `P${id}`,
          body,
          version: body.length,
        })),
      ),
  },
  Notion: {
    from: notion,
    idOf: (n) => notionId(n).replaceAll('-', ''),
    set: (texts) =>
      emulator.setNotion({
        pages: Object.entries(texts).map(([n, markdown]) => ({
          id: notionId(n),
          title: `P${n}`,
          markdown,
          updatedAt: new Date(markdown.length * 60_000).toISOString(),
        })),
      }),
  },
};

test.each([
  ['Confluence', 500],
  ['Confluence', 401],
  ['Notion', 400],
  ['Notion', 403],
  ['Notion', 504],
])(
  '%s answering %i for every body changes nothing, and for two holds up no update',
  async (name, status) => {
    const { from, idOf, set } = SERVICES[name];
    const { update, search } = indexOf(from());
    const found = async (...words) =>
      (await Promise.all(words.map((word) => search(word)))).map((all) => all.length);
    set({ 1: 'quokka', 2: 'wombat', 4: 'heron' });
    await update();
    set({ 2: 'a long walrus', 3: 'gecko', 4: 'a long orca' });

    let broken = [1, 2, 3, 4];
    const { fetch } = globalThis;
    const spy = vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) => {
      const id = /pages\/(\w+)(?:\?body|\/markdown)/.exec(url)?.[1];
      if (!broken.map(idOf).includes(id)) return fetch(url, init);
      return Response.json({ object: 'error', code: 'other', message: '' }, failing(status));
    });
    onTestFinished(() => spy.mockRestore());
    await expect(update()).rejects.toThrow(name);
    expect(await found('quokka', 'wombat', 'heron')).toEqual([1, 1, 1]);

    broken = [2, 3];
    for (const _ of [1, 2]) {
      expect((await update()).skipped.map(({ path }) => /p\d/.exec(path)[0])).toEqual(['p2', 'p3']);
      expect(await found('quokka', 'wombat', 'orca')).toEqual([0, 1, 1]);
    }
    broken = [];
    expect((await update()).skipped).toEqual([]);
    expect(await found('wombat', 'walrus', 'gecko')).toEqual([0, 1, 1]);
  },
);

test("Confluence refusing its only page's body fails the update", async () => {
  SERVICES.Confluence.set({ 1: 'quokka' });
  const { fetch } = globalThis;
  const spy = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async (url, init) =>
      /\?body/.test(url) ? Response.json({}, failing(401)) : fetch(url, init),
    );
  onTestFinished(() => spy.mockRestore());
  await expect(indexOf(wiki()).update()).rejects.toThrow('refused the credentials');
});
