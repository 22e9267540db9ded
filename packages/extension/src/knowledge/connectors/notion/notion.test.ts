import { describe, expect, test, vi } from 'vitest';
import { failureOf, jsonReply, times } from '../../../../test/source-harness.js';
import { failing, list, useWikis } from '../../../../test/wiki-harness.js';
import { withoutCredentials } from '../../../text/credentials.js';
import { notion } from './notion.js';

const { emulator, otherHost } = await useWikis();
const id = (n) => `00000000-0000-4000-8000-${String(n).padStart(12, '0')}`;
const page = (n, fields = {}) => ({ id: id(n), title: `P${n}`, ...fields });
const hidden = (n, parent, fields = {}) =>
  page(n, { parent: id(parent), isMissingFromSearch: true, ...fields });
const database = (n, fields = {}) => ({ ...page(n, fields), dataSourceId: id(n + 1000) });
const holds = (pages, rest = {}) => emulator.setNotion({ pages, ...rest });
const names = ({ paths }) => paths.map((path) => path.replace(/-\w{32}\.md$/, '')).sort();
const refusal = (status, code) => jsonReply(status, { object: 'error', code, message: 'No.' });

test('pages, children and rows have their title, address and date', async () => {
  const listing = await list(notion());
  expect(names(listing)).toEqual(['escalations', 'support-handbook', 'vendors/paywise']);
  const row = listing.files.find(({ path }) => path.startsWith('vendors/'));
  expect(row).toMatchObject({
    url: 'https://www.notion.so/00000000000040008000000000000004',
    updatedAt: new Date('2026-01-05T09:00:00Z'),
  });
  expect(await row.read()).toBe(
    '---\ntitle: "Paywise"\n---\n- Database: Vendors\n- Notice in days: 60\n- Service: Card payments\n\n',
  );
  expect(emulator.requests[0].headers['notion-version']).toBe('2026-03-11');
  expect(notion().isPublic).toBeUndefined();
});

test('each kind of property is written out', async () => {
  const value = (type, content) => ({ type, [type]: content });
  const properties = {
    A: 0,
    B: false,
    C: ['x', '<y>'],
    D: value('date', { start: '2026-01-01', end: '2026-01-02', time_zone: null }),
    E: value('people', [{ name: 'Ada' }, { id: '1' }]),
    F: value('files', [{ name: 'a.pdf', file: { url: 'https://files.example/?signature=1' } }]),
    G: { ...value('relation', [{ id: id(2) }, { id: id(3) }]), has_more: true },
    H: value('rollup', value('array', [value('formula', value('string', 'sum'))])),
    I: value('unique_id', { prefix: 'V', number: 7 }),
    J: value('select', null),
    K: value('hologram', {}),
  };
  holds([page(1, { properties }), page(2)]);
  expect((await (await list(notion())).files[0].read()).match(/(?<=^- ).*/gm)).toEqual([
    'A: 0',
    'B: no',
    'C: x, \\<y\\>',
    'D: 2026-01-01 to 2026-01-02',
    'E: Ada, @user',
    'F: a.pdf',
    'G: P2, another page, and more in Notion',
    'H: sum',
    'I: V-7',
    'K: (shown only in Notion)',
  ]);
});

test('what the search leaves out is found through its parent, at later updates too', async () => {
  const pages = [page(1), hidden(2, 1), hidden(3, 2)];
  const databases = [database(9, { parent: id(3), isMissingFromSearch: true })];
  holds(pages, { databases });
  const first = await list(notion());
  expect(names(first)).toEqual(['p1', 'p2', 'p3']);
  holds([...pages, hidden(4, 9)], { databases });
  expect((await list(notion(), first)).changed).toMatchObject([
    { path: expect.stringMatching(/^p9\/p4/) },
  ]);
});

test('a page leaves only when Notion says that it is gone', async () => {
  holds(times(5, (n) => page(n)));
  const first = await list(notion());
  holds([
    page(0, { isMissingFromSearch: true }),
    page(1, { status: 'trashed' }),
    page(2, { status: 'archived' }),
    page(3, { isShared: false }),
  ]);
  expect(names(await list(notion(), first))).toEqual(['p0']);
});

test('an unchanged page is not fetched, unless the indexer asks for it', async () => {
  holds([page(1, { markdown: 'Text' }), page(2, { parent: id(1) })]);
  const second = await list(notion(), await list(notion()));
  expect([second.changed, emulator.requestsTo('notion-markdown').length]).toEqual([[], 2]);
  expect(await second.files[0].read()).toContain('Text');
});

const updatedAt = new Date().toISOString();
test.each([
  ['an edit in the same minute', (text) => ({ updatedAt, markdown: text })],
  [
    'a synced block',
    (text) => ({
      markdown: `<synced_block_reference url="u">\n\t${text}\n</synced_block_reference>`,
    }),
  ],
  ['a formula', (text) => ({ properties: { Total: text } })],
])('%s changes the version', async (_, fields) => {
  holds([page(1, fields('old'))]);
  const first = await list(notion());
  expect((await list(notion(), first)).changed).toEqual([]);
  holds([page(1, fields('new'))]);
  expect(await (await list(notion(), first)).changed[0].read()).toContain('new');
});

test.each([
  ['renamed', { title: 'Plans' }],
  ['no longer shared', { isShared: false }],
])(
  'a page that is %s loses its title in its parent, and where it is mentioned',
  async (_, change) => {
    const mention = (title) =>
      `<mention-page url="https://www.notion.so/${id(2)}">${title}</mention-page>`;
    const child = page(2, { parent: id(1), title: 'Layoffs' });
    holds([page(1), child, page(3, { markdown: mention('Layoffs') })]);
    const first = await list(notion());
    holds([page(1), { ...child, ...change }, page(3, { markdown: mention('Other') })]);
    const { changed } = await list(notion(), first);
    expect(names({ paths: changed.map(({ path }) => path) })).toEqual(
      expect.arrayContaining(['p1', 'p3']),
    );
    for (const file of changed) expect(await file.read()).not.toContain('Layoffs');
  },
);

test('a long page is read whole, and withheld blocks are counted', async () => {
  holds([
    page(1, { markdown: 'Start', truncatedBlocks: { [id(7)]: 'Middle' } }),
    page(2, { parent: id(1), isShared: false }),
  ]);
  const { files, notes } = await list(notion());
  expect(await files[0].read()).toMatch(
    /Start\n\nMiddle\n\n\(more content, shown only in Notion\)$/,
  );
  expect(notes).toEqual([expect.stringMatching(/withheld blocks of 1 page,/)]);
});

test("a database is read past Notion's limit of results, and a cut search is reported", async () => {
  const pages = [page(50), ...times(9, (n) => page(n, { parent: id(90) }))];
  holds(pages, { databases: [database(90)], batchSize: 2, resultLimit: 4 });
  const { files, notes } = await list(notion());
  expect(files).toHaveLength(10);
  expect(notes).toEqual([expect.stringMatching(/search stopped at its limit/)]);
});

test('a connection without pages is told how to get some', async () => {
  holds([]);
  expect((await list(notion())).notes).toEqual([expect.stringMatching(/under Connections/)]);
});

test.each([
  ['notion-search', failing(503), /^unavailable.*HTTP 503/],
  ['notion-search', jsonReply(200, { results: [], has_more: true, next_cursor: null }), /whole/],
  ['notion-search', jsonReply(200, { results: [], has_more: true, next_cursor: '1' }), /whole/],
  ['notion-search', { status: 200, body: '<html>' }, /could not be read/],
  [
    'notion-query',
    jsonReply(200, { results: [], request_status: { type: 'incomplete' } }),
    /incomplete/,
  ],
  ['notion-page', failing(500), /HTTP 500/],
  ['notion-page', { status: 404, body: 'A proxy' }, /HTTP 404/],
  ['notion-markdown', refusal(403, 'restricted_resource'), /"Read content"/],
  ['notion-markdown', jsonReply(200, {}), /could not be read/],
])('a listing that is incomplete at %s throws (%#)', async (route, fault, message) => {
  emulator.fault(route, fault, { times: Infinity });
  expect(await failureOf(list(notion()))).toMatch(message);
});

test('rate limits are waited out', async () => {
  emulator.fault('notion-search', failing(429), { times: 5 });
  emulator.fault('notion-query', failing(529), { times: 5 });
  expect((await list(notion())).files).toHaveLength(3);
});

describe('the token', () => {
  test('is read on first use', async () => {
    const connector = notion();
    vi.stubEnv('NOTION_TOKEN', '');
    expect(await failureOf(list(connector))).toMatch(/needs NOTION_TOKEN/);
  });

  test('gets the remedy when it is wrong, and is redacted', async () => {
    expect(await failureOf(list(notion({ token: 'ntn_wrong' })))).toMatch(/refused.*NOTION_TOKEN/);
    expect(withoutCredentials('ntn_wrong')).toBe('[redacted]');
    expect(await failureOf(list(notion({ token: 'ntn_\nwrong' })))).toMatch(/stray character/);
  });

  test('of another connection gets another index, and never falls back on the variable', async () => {
    const ids = [notion(), notion({ token: 'ntn_one' }), notion({ token: 'ntn_two' })].map(
      ({ id }) => id,
    );
    expect(new Set(ids).size).toBe(3);
    expect(ids.join()).not.toMatch(/ntn_/);
    expect(await failureOf(list(notion({ token: undefined })))).toMatch(/empty "token"/);
  });

  test('follows no redirect', async () => {
    emulator.fault('notion-search', { status: 307, headers: { location: otherHost.url } });
    expect(await failureOf(list(notion()))).toMatch(/redirect/);
    expect(otherHost.requests).toEqual([]);
  });
});
