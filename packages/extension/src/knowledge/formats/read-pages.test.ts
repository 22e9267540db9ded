import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { docsFolder } from '../../../test/docs-folder.js';
import { readAll } from '../../../test/samples/make.js';

const sample = (name: string) =>
  readFileSync(new URL(`../../../test/samples/${name}`, import.meta.url));
const CODE = '```\n# as root\nkeys rotate <name>\n```';
const TABLE = '| Key | Days |\n| --- | --- |\n| Signing | 90 |';

/** In one pass, so that the libraries load once. */
async function read(contents: Record<string, string | Uint8Array>) {
  const readings = Object.entries(await readAll(contents));
  return Object.fromEntries(
    readings.map(([path, { page, skip }]) => [path, page?.passages ?? skip?.reason]),
  );
}

describe('each format', () => {
  const TEXTS = ['keys.html', 'keys.rst', 'keys.adoc', 'keys.yaml'];
  const fromWindows = (name: string) => `\uFEFF${sample(name)}`.replaceAll('\n', '\r\n');
  let pages = {};
  beforeAll(async () => {
    pages = await read({
      ...Object.fromEntries(
        [...TEXTS, 'keys.pdf', 'keys.docx'].map((name) => [name, sample(name)]),
      ),
      ...Object.fromEntries(TEXTS.map((name) => [name.toUpperCase(), fromWindows(name)])),
      'include.adoc': 'include::package.json[]',
      'steps.rst': '#. Stop.\n#. Start.',
      'links.rst': '`a`__ `b <c_>`_\n\n__ https://a.test\n\n.. _c: https://c.test',
      'spaces.rst': 'Run:: \n \n\trotate --all ',
      'slip.html.erb': '<p<%= id %> "odd">walrus</p>',
      'merged.html':
        '<table><tr><th colspan=2>Who<th>Day<tr><td rowspan=2>Ops<td>Ann<td>Mon<tr><td>Bo<td>Tue',
      'data.yaml': 'password: walrus',
      'data.json': '{ "dependencies": { "openapi": "3.0.0" } }',
    });
  }, 60_000);

  it.each([
    [
      'keys.html#Keys-Rotate',
      `Ask the café’s walrus ~~weekly~~ about [locks](locks.html).\n\n${CODE}\n\n${TABLE}`,
    ],
    [
      'keys.rst#rotate',
      `Ask the café’s walrus about [locks](locks).\n\n${CODE.replace('\n', 'sh\n')}\n\n${TABLE}`,
    ],
    [
      'keys.adoc#_rotate',
      `Ask the café’s walrus about [locks](locks.adoc).\n\n${CODE}\n\n${TABLE}`,
    ],
    ['keys.docx#rotate', `Ask the café’s walrus.\n\n${TABLE}`],
  ])('gives %s its content, and nothing around it', (id, text) => {
    expect(pages[id.split('#')[0]]).toMatchObject([{ id, title: 'Keys > Rotate', text }]);
  });

  it('gives a PDF by page, with broken words joined', () => {
    expect(pages['keys.pdf'][1]).toMatchObject({
      id: 'keys.pdf#page=2',
      title: 'Keys > Page 2',
      text: 'Ask the wal-rus who is on-call.',
    });
  });

  it('gives OpenAPI by operation, with what it refers to', () => {
    const [put, remove] = pages['keys.yaml'];
    expect(put).toMatchObject({ anchor: 'rotateKey', title: 'Keys > PUT /keys/{name}: Rotate' });
    expect(put.text).toContain('- `name` (path, string, required)');
    expect(put.text).toContain('- `days` (integer, required, default 90)');
    expect(put.text).toContain('- `409` It is in use');
    expect(remove.title).toBe('Keys > DELETE /keys/{name}: Revoke');
  });

  it.each(TEXTS)('reads %s alike with a BOM, CRLF and capitals', (name) => {
    const shown = (path: string) => pages[path].map(({ title, text }) => [title, text]);
    expect(shown(name.toUpperCase())).toEqual(shown(name));
  });

  it.each([
    ['steps.rst', '1. Stop.\n2. Start.'],
    ['links.rst', '[a](https://a.test) [b](https://c.test)'],
    ['spaces.rst', 'Run:\n\n```\nrotate --all\n```'],
    ['slip.html.erb', 'walrus'],
    [
      'merged.html',
      '| Who | Who | Day |\n| --- | --- | --- |\n| Ops | Ann | Mon |\n| Ops | Bo | Tue |',
    ],
  ])('keeps the meaning of %s', (path, text) => {
    expect(pages[path]).toMatchObject([{ text: expect.stringContaining(text) }]);
  });

  it('leaves other YAML and JSON out', () => {
    expect([pages['data.yaml'], pages['data.json']]).toEqual([undefined, undefined]);
  });

  it('lets no page pull in another file', () => {
    expect(pages['include.adoc']).toMatchObject([
      { text: '[Not read: the include of package.json]' },
    ]);
  });
});

describe('a bad file', () => {
  it('is named with its remedy, and the next is read', { timeout: 60_000 }, async () => {
    expect(
      await read({
        'cut.pdf': sample('keys.pdf').subarray(0, 60),
        'cut.docx': sample('keys.docx').subarray(0, 600),
        'cut.json': '{ "openapi": "3.0.0", ',
        'lfs.pdf': 'version https://git-lfs.github.com/spec/v1\n',
        'wide.md': Buffer.from('walrus', 'utf16le'),
        'keys.html': sample('keys.html'),
      }),
    ).toEqual({
      'cut.pdf': expect.stringMatching(/cannot be read as PDF .*Repair it/),
      'cut.docx': expect.stringMatching(/cannot be read as Word .*Repair it/),
      'cut.json': expect.stringMatching(/cannot be read as OpenAPI .*Repair it/),
      'lfs.pdf': expect.stringMatching(/Git LFS pointer/),
      'wide.md': expect.stringMatching(/Save it as UTF-8/),
      'keys.html': [expect.anything()],
    });
  });

  it('spares the pages around it', async () => {
    expect(
      await read({ 'a.md': 'walrus', 'many.md': '# a\nb\n'.repeat(10_001), 'z.md': 'orca' }),
    ).toMatchObject({
      'a.md': [{ text: 'walrus' }],
      'many.md': expect.stringMatching(/over 10,000 sections/),
      'z.md': [{ text: 'orca' }],
    });
  });

  it('is read while this thread goes on', { timeout: 60_000 }, async () => {
    let turns = 0;
    const timer = setInterval(() => turns++, 1);
    await read({ 'a.md': '{{'.repeat(20_000) }).finally(() => clearInterval(timer));
    expect(turns).toBeGreaterThan(5);
  });

  it.each(['<!--', '<style>', '<tr>', '|a', '![](', '{% comment %}'])(
    'is still indexed if it is only a long run of %s',
    { timeout: 60_000 },
    async (text) => {
      const pages = await read({ 'a.md': `walrus\n\n${text.repeat(250_000)}` });
      expect(pages['a.md'][0]).toMatchObject({ text: 'walrus' });
    },
  );

  it('is skipped if its summary would multiply its terms', async () => {
    const page = `---\ndescription: ${'walrus '.repeat(2500)}\n---\n${'orca seal\n\n'.repeat(110_000)}`;
    expect(await read({ 'a.md': page })).toEqual({ 'a.md': expect.stringMatching(/too much/) });
  });

  it.each([
    ['deeply nested front matter', `---\na: ${'['.repeat(3000)}\n---\nwalrus`],
    ['wide tables with short rows', `walrus\n\n${wideTable().repeat(30)}`],
  ])('with %s does not end the process', async (_, page) => {
    const { ids } = docsFolder({ 'a.md': page, 'b.md': page, 'c.md': page });
    const found = (await ids('walrus')).map((id) => id.split('#')[0]);
    expect(new Set(found)).toEqual(new Set(['a.md', 'b.md', 'c.md']));
  });
});

function wideTable() {
  return `${'|a'.repeat(250)}|\n${'|-'.repeat(250)}|\n${'x\n'.repeat(250)}\n`;
}
