import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { docsFolder } from '../../../test/docs-folder.js';
import { html, links, redirect, startSite } from '../../../test/site.js';
import { jsonReply, times } from '../../../test/source-harness.js';
import { failing, notionId, useWikis } from '../../../test/wiki-harness.js';
import { confluence, notion, website } from '../../connectors.js';
import { docs } from '../docs.js';

const { emulator } = await useWikis();
vi.setConfig({ testTimeout: 30_000 });
/** How far each request moves the clock. */
const REQUEST_MS = 10_000;
/** What a function has for an update, and in all. */
const [WORKING_MS, FUNCTION_MS] = [210_000, 300_000];

beforeEach(() => {
  const { fetch } = globalThis;
  vi.spyOn(globalThis, 'fetch').mockImplementation((...request) => {
    vi.setSystemTime(Date.now() + REQUEST_MS);
    return fetch(...request);
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function indexOf(from) {
  const indexFile = join(docsFolder({}).dir, 'index');
  const source = () => docs({ from, allow: () => true, indexFile, onWarning() {} });
  async function update() {
    const start = Date.now();
    const report = await source().buildIndex({ deadline: start + WORKING_MS });
    expect(Date.now() - start).toBeLessThan(FUNCTION_MS);
    return report;
  }
  async function catchUp() {
    const reports = [await update()];
    while (reports.at(-1).pending > 0 && reports.length < 30) reports.push(await update());
    expect(reports.at(-1).pending).toBe(0);
    return { ...reports.at(-1), calls: reports.length, sizes: reports.map(({ pages }) => pages) };
  }
  const search = (word) => source().search(word);
  const finds = async (word) => (await search(word)).length;
  return { update, catchUp, search, finds, build: () => source().buildIndex() };
}

const wiki = () => confluence({ url: emulator.url, spaces: ['ENG', 'OPS'] });

/** Each takes the text of its pages, by number. With none, a page is restricted or deleted. */
const PLACES = {
  async Confluence(texts) {
    const set = () => {
      const pages = texts.map((text, n) => ({
        id: `${n + 1}`,
        title: `Page ${n}`,
        body: `<p>${text}</p>`,
        version: text?.length,
        restrictedTo: text ? undefined : { groups: ['hr'] },
      }));
      const spaces = { ENG: pages.slice(0, 20), OPS: pages.slice(20) };
      emulator.setConfluence({ spaces, batchSize: 7 });
    };
    return { from: wiki(), set };
  },
  async Notion(texts) {
    const set = () => {
      const pages = texts.map((text, n) => ({
        id: notionId(n),
        title: `Page ${n}`,
        markdown: text,
        updatedAt: new Date(text?.length * 60_000 || 0).toISOString(),
        status: text ? undefined : 'archived',
        ...(n > 14 && { parent: notionId(99), isMissingFromSearch: true }),
      }));
      const databases = [{ id: notionId(99), title: 'Rows', dataSourceId: notionId(98) }];
      emulator.setNotion({ pages, databases, batchSize: 1 });
    };
    return { from: notion(), set };
  },
  async 'a website'(texts) {
    const site = await startSite();
    // More addresses that give no page than one update has time for.
    const dead = times(15, (n) => `/dead${n}`);
    const set = () => {
      site.routes['/'] = html('Home', texts[0] + links(...dead, ...texts.map((_, n) => `/to${n}`)));
      for (const [n, text] of texts.entries()) {
        site.routes[`/to${n}`] = redirect(301, n ? `/${n}` : '/');
        site.routes[`/${n}`] = text ? html(`Page ${n}`, text) : 404;
      }
    };
    return { from: website({ url: site.url }), set };
  },
  async "a team's own connector"(texts) {
    async function* list({ cursor = '0', deadline, pause }) {
      for (let n = Number(cursor); n < texts.length; n++) {
        if (Date.now() > deadline) return pause(`${n}`);
        await fetch(emulator.url);
        if (texts[n]) yield { path: `${n}.md`, version: texts[n], read: async () => texts[n] };
      }
    }
    return { from: { id: 'own', list }, set() {} };
  },
};

test.each(Object.keys(PLACES))('%s is indexed and updated over several calls', async (name) => {
  const texts = times(30, (n) => `word${n}x`);
  const { from, set } = await PLACES[name](texts);
  const { catchUp, finds } = indexOf(from);
  set();
  const first = await catchUp();
  expect(first.pages).toBe(30);
  expect(first.calls).toBeGreaterThan(2);

  Object.assign(texts, { 1: undefined, 2: 'a long walrus', 28: undefined, 29: 'a long walrus' });
  set();
  const second = await catchUp();
  expect([second.pages, Math.min(...second.sizes)]).toEqual([28, 28]);
  expect(await Promise.all(['word1x', 'word28x', 'walrus'].map(finds))).toEqual([0, 0, 2]);
});

test('a page keeps what it includes from another part, and its links lead there', async () => {
  const texts = { 'a.md': 'A [walrus](/keys.html).\n\n--8<-- "keys.md"', 'keys.md': 'orca' };
  const read = vi.fn(async (path) => texts[path]);
  async function* list({ cursor, deadline, pause }) {
    for (const path of cursor ? [cursor] : Object.keys(texts)) {
      yield { path, version: texts[path], read: () => read(path) };
      if (deadline && !cursor) return pause('keys.md');
    }
  }
  const { build, catchUp, finds, search } = indexOf({ id: 'own', list });
  await build();
  read.mockClear();
  await catchUp();
  expect([await finds('orca'), read.mock.calls]).toEqual([2, []]);

  texts['a.md'] += '\n\nMore.';
  await catchUp();
  expect((await search('walrus'))[0].text).toContain('[walrus](keys.md)');
  expect(await finds('orca')).toBe(1);
  await build();
  expect(await finds('orca')).toBe(2);
});

describe('a listing that has paused', () => {
  async function paused(name) {
    const texts = times(30, (n) => `word${n}x`);
    const { from, set } = await PLACES[name](texts);
    const index = indexOf(from);
    set();
    await index.build();
    texts[1] = undefined;
    set();
    expect((await index.update()).pending).toBeGreaterThan(0);
    return { ...index, texts, set };
  }

  test('has dropped the restricted pages that it met, and counts them at its end', async () => {
    const { finds, catchUp } = await paused('Confluence');
    expect(await finds('word1x')).toBe(0);
    expect((await catchUp()).notes).toEqual([
      'Left out 1 Confluence page with a read restriction.',
    ]);
  });

  test('has dropped the pages that Confluence no longer lists, wherever they were', async () => {
    const pages = times(12, (n) => ({ id: `${n}`, title: `Page ${n}`, body: `word${n}x` }));
    emulator.setConfluence({ spaces: { ENG: pages.slice(0, 10), OPS: pages.slice(10) } });
    const { build, update, finds } = indexOf(wiki());
    await build();
    const OPS = [{ ...pages[10], status: 'archived' }, pages[11]];
    emulator.setConfluence({ spaces: { ENG: pages.slice(0, 9), OPS } });
    const { pages: left, pending } = await update();
    expect([left, pending > 0]).toEqual([10, true]);
    expect([await finds('word9x'), await finds('word10x')]).toEqual([0, 0]);
  });

  test("has dropped them at a space's end, if there was no time to look sooner", async () => {
    const pages = times(30, (n) => ({ id: `${n}`, title: `Page ${n}`, body: `word${n}x` }));
    const holds = (ENG) =>
      emulator.setConfluence({ spaces: { ENG, OPS: pages.slice(12) }, batchSize: 1 });
    holds(pages.slice(0, 12));
    const { build, catchUp } = indexOf(wiki());
    await build();
    holds(pages.slice(0, 11));
    const { sizes } = await catchUp();
    expect([sizes[0], sizes.at(-2), sizes.at(-1)]).toEqual([30, 29, 29]);
  });

  test('adds no Notion page that was archived in the meantime', async () => {
    const pages = times(15, (n) => ({
      id: notionId(n),
      title: `Page ${n}`,
      markdown: `word${n}x`,
    }));
    emulator.setNotion({ pages });
    const { update, catchUp, finds } = indexOf(notion());
    await update();
    emulator.setNotion({ pages: pages.with(14, { ...pages[14], status: 'archived' }) });
    expect([(await catchUp()).pages, await finds('word14x')]).toEqual([14, 0]);
  });

  test('ends although Notion keeps failing to describe one of its pages', async () => {
    const pages = times(15, (n) => ({ id: notionId(n), title: `Page ${n}`, markdown: 'walrus' }));
    emulator.setNotion({ pages });
    const { update, catchUp } = indexOf(notion());
    await update();
    const slowly = vi.mocked(fetch).getMockImplementation();
    const last = notionId(14).replaceAll('-', '');
    vi.mocked(fetch).mockImplementation(async (url, init) =>
      String(url).endsWith(last) ? Response.json({}, failing(500)) : slowly(url, init),
    );
    expect(await catchUp()).toMatchObject({ pages: 14, skipped: [{ path: `page-14-${last}.md` }] });
  });

  test('starts afresh in a build', async () => {
    const { texts, build, finds } = await paused("a team's own connector");
    texts[0] = 'walrus';
    expect(await build()).toMatchObject({ pages: 29, pending: 0 });
    expect(await finds('walrus')).toBe(1);
  });

  test.each([
    ['Confluence', 'confluence-pages'],
    ['Notion', 'notion-search'],
  ])('goes on when %s no longer takes its cursor', async (name, route) => {
    const { update, catchUp } = await paused(name);
    // Confluence is then past its first batch.
    if (name === 'Confluence') await update();
    emulator.fault(
      route,
      jsonReply(400, { object: 'error', code: 'validation_error', message: '' }),
    );
    expect((await catchUp()).pages).toBe(29);
  });

  test.each([
    ['Confluence', 'confluence-restriction'],
    ['Confluence', 'confluence-page'],
    ['Notion', 'notion-markdown'],
  ])('does not wait out a long rate limit of %s, at %s', async (name, route) => {
    const { texts, set, catchUp, finds } = await paused(name);
    texts[29] = 'a long walrus';
    set();
    emulator.fault(route, { status: 429, headers: { 'retry-after': '600' } });
    await catchUp();
    expect(await finds('walrus')).toBe(1);
  });
});
