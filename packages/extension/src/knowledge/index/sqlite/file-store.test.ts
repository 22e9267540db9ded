import { randomUUID } from 'node:crypto';
import {
  cpSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { docsFolder } from '../../../../test/docs-folder.js';
import { Converter } from '../../formats/converter.js';

// The real parser, watched: whether pages were parsed tells a loaded index from a rebuilt one.
const toPages = vi.spyOn(Converter.prototype, 'toPages');

const FILES = { 'a.md': '# Zoo\nwalrus\n## Food\nclams', 'b.md': 'A walrus and a [seal](a.md).' };
const STALE = expect.stringMatching(/docs\.db does not match the docs.*Rebuild the app/);

beforeEach(() => {
  vi.clearAllMocks();
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

describe('in production', () => {
  beforeEach(() => {
    vi.stubEnv('NODE_ENV', 'production');
  });

  it.runIf(process.platform === 'linux')(
    'holds no file open after a build, or a failed one',
    async () => {
      const { dir, source, write } = docsFolder(FILES);
      await source.buildIndex();
      write('c.md', 'orca');
      const onProgress = () => {
        throw new Error('Stop.');
      };
      await expect(source.buildIndex({ onProgress })).rejects.toThrow('Stop.');
      const handles = readdirSync('/proc/self/fd').map((name) => `/proc/self/fd/${name}`);
      const open = handles.filter((handle) => lstatSync(handle, { throwIfNoEntry: false }));
      expect(open.map((handle) => readlinkSync(handle)).join()).not.toContain(dir);
    },
  );

  it('says what it built', async () => {
    const { dir, source } = docsFolder({ ...FILES, 'bad.md': Uint8Array.of(0xff) });
    expect(await source.buildIndex()).toMatchObject({
      file: join(dir, '.index', 'docs.db'),
      pages: 2,
      passages: 3,
      warnings: [expect.stringContaining('bad.md')],
    });
  });

  it('answers from the built index after a deploy, as it would without one', async () => {
    const options = { baseURL: 'https://x.test' };
    const expected = await docsFolder(FILES, options).source.search('walrus food');
    const built = docsFolder(FILES);
    await built.source.buildIndex();
    const deployed = docsFolder({}, options);
    cpSync(built.dir, deployed.dir, { recursive: true });

    vi.clearAllMocks();
    expect(await deployed.source.search('walrus food')).toEqual(expected);
    expect(expected).not.toEqual([]);
    expect(toPages).not.toHaveBeenCalled();
    expect(deployed.warnings).toEqual([]);
  });

  it('names the database when the folder is too large to deploy', async () => {
    const { dir, source } = docsFolder({ ...FILES, 'scans.md': '' });
    truncateSync(join(dir, 'scans.md'), 201_000_000);
    expect((await source.buildIndex()).warnings.at(-1)).toMatch(/201 MB to deploy.*DATABASE_URL/);
  });

  it('removes what a killed build left', async () => {
    const { dir, source } = docsFolder({ ...FILES, [`.index/docs.db.${randomUUID()}.tmp`]: '' });
    vi.setSystemTime(Date.now() + 3_600_000);
    await source.buildIndex();
    expect(readdirSync(join(dir, '.index'))).toEqual(['docs.db']);
  });

  it('leaves no trace in the file of what was deleted or edited out', async () => {
    const secrets = ['qzpath', 'wxtitl', 'vkword', 'jhgone'];
    const files = { ...FILES, 'qzpath.md': '# wxtitl\nvkword', 'c.md': 'orca jhgone' };
    const { dir, source, write, ids } = docsFolder(files);
    async function traces() {
      const bytes = readFileSync((await source.buildIndex()).file);
      return secrets.filter((secret) => bytes.includes(secret));
    }
    expect(await traces()).toEqual(secrets);
    rmSync(join(dir, 'qzpath.md'));
    write('c.md', 'orca');
    expect(await traces()).toEqual([]);
    expect(await ids('orca')).toEqual(['c.md']);
  });

  it('keeps the index where it is told to', async () => {
    const indexFile = join(docsFolder({}).dir, 'cache', 'index');
    const { dir, source, ids } = docsFolder(FILES, { indexFile });
    await source.buildIndex();
    vi.clearAllMocks();
    expect(await ids('clams')).toEqual(['a.md#food']);
    expect(toPages).not.toHaveBeenCalled();
    expect(existsSync(join(dir, '.index'))).toBe(false);
  });

  it.each<[string, (path: string) => void, string[]]>([
    ['edited', (path) => writeFileSync(path, FILES['b.md'].replace('seal', 'orca')), []],
    ['renamed', (path) => renameSync(path, path.replace(/b\.md$/, 'c.md')), ['c.md']],
    ['deleted', (path) => rmSync(path), []],
  ])('indexes anew when a page was %s after the build', async (_, change, expected) => {
    const { dir, source, ids, warnings } = docsFolder(FILES);
    await source.buildIndex();
    change(join(dir, 'b.md'));
    expect(await ids('seal')).toEqual(expected);
    expect(warnings).toEqual([STALE]);
  });

  it.each<[string, (index: Buffer) => string | Uint8Array]>([
    ['empty', () => ''],
    ['cut short', (index) => index.subarray(0, -9000)],
    ['of a later version', (index) => index.fill(9, 60, 64)],
    ['of version 1', () => '{"version":1,"checksum":"0"}\n{"pages":[]}\n'],
  ])('indexes anew when the index is %s', async (_, damage) => {
    const { source, warnings } = docsFolder(FILES);
    const { file } = await source.buildIndex();
    writeFileSync(file, damage(readFileSync(file)));
    expect(await source.search('clams')).toMatchObject([{ text: 'clams' }]);
    expect(warnings).toEqual([STALE]);
    expect(await source.buildIndex()).toMatchObject({ pages: 2, warnings: [] });
  });

  it('indexes once for concurrent searches, writes nothing, and reads no more', async () => {
    const { dir, ids } = docsFolder(FILES);
    expect(await Promise.all([ids('clams'), ids('seal')])).toEqual([['a.md#food'], ['b.md']]);
    expect(toPages).toHaveBeenCalledOnce();
    expect(existsSync(join(dir, '.index'))).toBe(false);
    rmSync(dir, { recursive: true });
    expect(await ids('seal')).toEqual(['b.md']);
  });
});

describe('in development', () => {
  it('shows edits, additions and deletions at once, despite a built index', async () => {
    const { dir, source, ids, write, warnings } = docsFolder(FILES);
    await source.buildIndex();
    expect(await ids('narwhal')).toEqual([]);
    write('b.md', 'narwhal');
    expect(await ids('narwhal')).toEqual(['b.md']);
    write('new/c.md', 'orca');
    expect(await ids('orca')).toEqual(['new/c.md']);
    rmSync(join(dir, 'b.md'));
    expect(await ids('narwhal')).toEqual([]);
    expect(warnings).toEqual([]);
  });

  it('does not index an unchanged folder again', async () => {
    const { ids } = docsFolder(FILES);
    await ids('walrus');
    await ids('seal');
    expect(toPages).toHaveBeenCalledOnce();
  });

  it('checks a large folder once a second', async () => {
    vi.useFakeTimers({ toFake: ['performance'] });
    const pages = Array.from({ length: 101 }, (_, n) => [`${n}.md`, 'walrus']);
    const { ids, write } = docsFolder(Object.fromEntries(pages));
    await ids('walrus');
    write('7.md', 'narwhal');
    expect(await ids('narwhal')).toEqual([]);
    vi.advanceTimersByTime(1000);
    expect(await ids('narwhal')).toEqual(['7.md']);
  });
});
