import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { useDatabase } from '../../../../test/servers/postgres.js';
import { docsFolder } from '../../test/docs-folder.js';
import { AgentError, buildIndexes, defineAgent, docs, postgresStore } from '../index.js';

const store = postgresStore(await useDatabase());
let agents = 0;

describe.each(['file', 'database'])('a connector with its index in a %s', (indexIn) => {
  /** `deploy` gives a new instance, over the same index. */
  function wiki(pages, options = {}) {
    const [name, indexFile] = [`agent${++agents}`, join(docsFolder({}).dir, 'wiki.db')];
    const [read, onList] = [[], vi.fn()];
    const from = {
      id: 'wiki',
      async *list(context) {
        for (const [path, { text, ...file }] of Object.entries(pages)) {
          yield { path, version: '1', read: async () => read.push(path) && text, ...file };
        }
        onList(context);
      },
    };
    function deploy(more = {}) {
      const all = { from, allow: () => true, indexFile, indexIn, onWarning() {}, ...options };
      const sources = [docs({ ...all, ...more })];
      const agent = defineAgent({ name, instructions: 'Help.', sources, store });
      const [{ search, buildIndex: build }] = agent.sources;
      const ids = async (query) => (await search(query)).map(({ id }) => id).sort();
      return { agent, search, build, ids };
    }
    return { from, read, onList, deploy };
  }

  it('has only changed pages read, and deleted ones dropped', async () => {
    const pages = { 'a.md': { text: 'walrus' }, 'b.md': { text: 'orca' }, 'c.md': { text: 'eel' } };
    const { read, onList, deploy } = wiki(pages);
    await deploy().build();
    pages['b.md'] = { text: 'seal', version: '2' };
    delete pages['c.md'];
    expect(await deploy().build()).toMatchObject({ pages: 2 });
    expect(read).toEqual(['a.md', 'b.md', 'c.md', 'b.md']);
    expect(onList.mock.lastCall[0].versions.get('c.md')).toBe('1');
    expect(await deploy().ids('orca eel')).toEqual([]);
    expect(await deploy().ids('walrus seal')).toEqual(['a.md', 'b.md']);
  });

  it("follows a link's target as it comes, moves and goes", async () => {
    const pages = { 'a.md': { text: 'A [walrus](/keys.html).' }, 'b.md': { text: '[orca](/a)' } };
    const { read, deploy } = wiki(pages, { baseURL: 'https://wiki.test/docs' });
    async function targetWith(path?) {
      if (path) pages[path] = { text: 'eel' };
      const { build, search } = deploy();
      await build();
      delete pages[path];
      return /\((.*)\)/.exec((await search('walrus'))[0].text)[1];
    }
    expect(await targetWith()).toBe('https://wiki.test/keys.html');
    expect(await targetWith('keys.md')).toBe('https://wiki.test/docs/keys.md');
    expect(await targetWith('keys/index.md')).toBe('https://wiki.test/docs/keys/index.md');
    expect(await targetWith()).toBe('https://wiki.test/keys.html');
    expect(read.filter((path) => path === 'b.md')).toHaveLength(1);
  });

  it('follows a link that named its target in full, once that is renamed', async () => {
    const pages = { 'a.md': { text: 'A [walrus](keys.md).' }, 'keys.md': { text: 'eel' } };
    const { deploy } = wiki(pages);
    await deploy().build();
    pages['keys.mdx'] = pages['keys.md'];
    delete pages['keys.md'];
    await deploy().build();
    expect((await deploy().search('walrus'))[0].text).toBe('A [walrus](keys.mdx).');
  });

  it('refuses a version that a database could not store', async () => {
    const { deploy } = wiki({ 'a.md': { text: 'walrus', version: '1\0' } });
    await expect(deploy().build()).rejects.toThrow('"version", as text');
  });

  it('names a file whose content is neither text nor bytes', async () => {
    const { deploy } = wiki({ 'a.md': { text: new ArrayBuffer(1) } });
    await expect(deploy().build()).rejects.toThrow(/a string or a Uint8Array.*a\.md/);
  });

  it('changes nothing when its listing fails', async () => {
    const pages = { 'a.md': { text: 'walrus' } };
    const { onList, deploy } = wiki(pages);
    await deploy().build();
    delete pages['a.md'];
    onList.mockImplementation(() => {
      throw new Error('Down.');
    });
    await expect(deploy().build()).rejects.toThrow('Down.');
    expect(await deploy().ids('walrus')).toEqual(['a.md']);
  });

  it("is cited by a page's own address and date, which may change alone", async () => {
    const text = '# A\n## Food\nA walrus, as [here](../b/) and [there](https://x.test).';
    const page = { text, url: 'https://wiki.test/docs/a/', updatedAt: new Date('2026-01-02') };
    const { read, deploy } = wiki({ 'docs/a.md': page, 'docs/b.md': { ...page, text: 'orca' } });
    await deploy().build();
    expect(await deploy().search('walrus')).toMatchObject([
      {
        url: 'https://wiki.test/docs/a/#food',
        updatedAt: '2026-01-02T00:00:00.000Z',
        text: 'A walrus, as [here](https://wiki.test/docs/b/) and [there](https://x.test).',
      },
    ]);
    page.url = 'https://wiki.test/#/moved';
    await deploy().build();
    expect(await deploy().search('walrus')).toMatchObject([{ url: page.url }]);
    page.url = page.updatedAt = undefined;
    await deploy().build();
    const [{ url, updatedAt }] = await deploy().search('walrus');
    expect([url, updatedAt]).toEqual([undefined, undefined]);
    expect(read).toHaveLength(2);
  });

  it('reads one page when its time is up, drops all that are gone, and goes on later', async () => {
    const pages = {
      'a.md': { text: 'walrus' },
      'b.md': { text: 'walrus' },
      'z.md': { text: 'walrus' },
    };
    const { deploy } = wiki(pages);
    await deploy().build();
    delete pages['z.md'];
    pages['a.md'] = pages['b.md'] = { text: 'orca', version: '2' };
    expect(await deploy().build({ deadline: 1 })).toMatchObject({ pending: 1, skipped: [] });
    expect([await deploy().ids('orca'), await deploy().ids('walrus')]).toEqual([
      ['a.md'],
      ['b.md'],
    ]);
    expect(await deploy().build({ deadline: 1 })).toMatchObject({ pending: 0 });
  });

  it('gets its cursor back after a pause, and loses unlisted pages only at its end', async () => {
    const pages = { 'a.md': { text: 'walrus' }, 'b.md': { text: 'walrus' } };
    const { onList, deploy } = wiki(pages);
    const update = () => deploy().build({ deadline: Date.now() + 60_000 });
    await deploy().build();
    delete pages['b.md'];
    onList.mockImplementationOnce(({ pause }) => pause('next'));
    expect(await update()).toMatchObject({ pages: 2, pending: 1 });
    delete pages['a.md'];
    await update();
    expect(await deploy().ids('walrus')).toEqual(['a.md']);
    await update();
    expect(onList.mock.calls.slice(2).map(([{ cursor }]) => cursor)).toEqual(['next', undefined]);
  });

  it('starts afresh when its cursor has expired, but keeps it through an outage', async () => {
    const pages = { 'a.md': { text: 'walrus' }, 'b.md': { text: 'walrus' } };
    const { onList, deploy } = wiki(pages);
    const update = () => deploy().build({ deadline: Date.now() + 60_000 });
    const fails = (error) =>
      onList.mockImplementationOnce(() => {
        throw error;
      });
    onList.mockImplementationOnce(({ pause }) => pause('next'));
    await update();
    delete pages['a.md'];
    for (const error of [new Error('Down.'), new Error('Down.')]) fails(error);
    await expect(update()).rejects.toThrow('Down.');
    fails(new AgentError('Busy.', { code: 'unavailable' }));
    await expect(update()).rejects.toThrow('Busy.');
    fails(new Error('Expired.'));
    const warnings = [expect.stringMatching(/listed afresh.*Expired/)];
    expect(await update()).toMatchObject({ pages: 1, pending: 0, warnings });
    const cursors = onList.mock.calls.map(([{ cursor }]) => cursor ?? 'none');
    expect(cursors.join(' ')).toBe('none next none next next none');
  });

  it('has failed in part when its listing starts again and pauses again', async () => {
    const { onList, deploy } = wiki({ 'a.md': { text: 'walrus' } });
    const update = () => deploy().build({ deadline: Date.now() + 60_000 });
    onList.mockImplementation(({ cursor, pause }) => {
      if (cursor) throw new Error('Broken.');
      pause('next');
    });
    expect((await update()).hasPartlyFailed).toBeUndefined();
    expect((await update()).hasPartlyFailed).toBe(true);
  });

  it('follows include and exclude', async () => {
    const page = { text: 'animal: walrus' };
    const { deploy } = wiki({ 'a.md': page, 'drafts/b.md': page, 'c.yaml': page, 'd.ini': page });
    await deploy().build();
    const selection = { include: ['*.yaml'], exclude: ['drafts'] };
    expect(await deploy(selection).build()).toMatchObject({ ignored: { '.ini': 1 } });
    expect(await deploy(selection).ids('walrus')).toEqual(['a.md', 'c.yaml']);
  });

  it('has its skips and notes in the report, with the files that are too large', async () => {
    const { onList, deploy } = wiki({ 'a.md': { text: 'a' }, 'big.md': { text: 'a'.repeat(6e6) } });
    onList.mockImplementation(({ skip, note }) => {
      skip('hr.md', 'it is restricted.');
      note('It stopped at two pages.');
    });
    const lines = [];
    await buildIndexes(deploy().agent, (line) => lines.push(line));
    expect(lines.slice(-3)).toEqual([
      '  Skipped hr.md: it is restricted.',
      expect.stringMatching(/Skipped big.md: it is over 5 MB/),
      '  It stopped at two pages.',
    ]);
  });

  it('shares no index with a connector that has another id', async () => {
    const pages = { 'a.md': { text: 'walrus' } };
    const { from, deploy } = wiki(pages);
    await deploy().build();
    pages['a.md'].text = 'orca';
    expect(await deploy({ from: { ...from, id: 'other' } }).ids('orca')).toEqual(['a.md']);
  });
});

it('a connector needs "allow", unless it is public', () => {
  const from = { id: 'wiki', async *list() {}, allow: () => true };
  expect(() => docs({ from })).toThrow(/needs "allow" for wiki/);
  expect(docs({ from: { ...from, isPublic: true } }).allow).toBeUndefined();
  expect(() => docs({ from: undefined, dir: '.' })).toThrow(/needs "from"/);
});
