import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { docsFolder } from '../../../test/docs-folder.js';
import { fromMarkdown } from './markdown/read-markdown.js';
import { toPage } from './page.js';

const parsePage = (path: string, text: string) => toPage(path, fromMarkdown(text));

async function search(content: string, query: string, name = 'page.md') {
  const passages = await docsFolder({ [name]: content }).source.search(query);
  return passages.sort((a, b) => a.id.localeCompare(b.id));
}

const lines = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => line(n)).join('\n');

it('keeps a label with what it leads into', () => {
  const label = 'With Bun:';
  const [before, after] = ['Seal. ', 'Walrus. '].map((word) => word.repeat(150).trim());
  const { passages } = parsePage('page.md', `${before}\n\n${label}\n\n${after}`);
  expect(passages.map(({ text }) => text)).toEqual([before, `${label}\n\n${after}`]);
});

describe('front matter', () => {
  it.each([
    ['a list that closes at the margin', 'tags: [\n  a,\n  b\n]\nowner: Payments'],
    ['a quoted value that goes on at the margin', 'about: "a\nb"\nowner: Payments'],
    ['a key that is repeated', 'owner: Sales\nowner: Payments'],
    ['a quote from another encoding', 'about: it\x92s\nowner: Payments'],
    ['tags', 'maintainer: !ENV [A, b]\nx: !!python/name:a.b\nowner: !!str Payments'],
    ['an alias', 'team: &team Payments\nowner: *team'],
    [
      'aliases that double forty times',
      `a0: &a0 { b: c }\n${lines(40, (n) => `a${n + 1}: &a${n + 1} { b: *a${n}, c: *a${n} }`)}\nowner: Payments`,
    ],
    ['a table that holds itself', 'a: &a { b: *a }\nowner: Payments'],
  ])('is read with %s', (_, yaml) => {
    const page = parsePage('page.md', `---\n${yaml}\n---\nwalrus`);
    expect(page).toMatchObject({ facts: { owner: 'Payments' }, passages: [{ text: 'walrus' }] });
  });
});

describe('titles', () => {
  it.each([
    ['---\ntitle: "Keys: rotation"\n---\nwalrus', 'Keys: rotation'],
    ['---\nTitle: 1.10\n---\nwalrus', '1.10'],
    ['\n--- \ntitle: >\n  Two\n  lines\n---\nwalrus', 'Two lines'],
    ['---\n---\n# The `npm` [*guide*](x.md)\nwalrus', 'The npm guide'],
    ['Underlined\n===\nwalrus', 'Underlined'],
    ['---\ntitle: [unclosed\n---\n# Heading\nwalrus', 'Heading'],
    ['---\ntitle: Never closed\n\n# Heading\nwalrus', 'Heading'],
    ['+++\ntitle = "Keys"\ntags = ["a", "b"]\n[menu]\nweight = 1\n+++\nwalrus', 'Keys'],
    ['---\ntitle: Keys\n---\n# <%= current_page.data.title %>\nwalrus', 'Keys'],
    [
      '---\ntitle: <b>Keys</b> &amp; {{ site.name }} locks\n---\nwalrus',
      'Keys & {{ site.name }} locks',
    ],
    ['---\ntitle: "*.test and 2*3*4"\n---\nwalrus', '*.test and 2*3*4'],
    ['<h1 align="center">\n  Keys\n</h1>\nwalrus', 'Keys'],
    ['# Delete <namespace>\nwalrus', 'Delete <namespace>'],
    ['## Symptoms\nwalrus', 'page > Symptoms'],
    ['walrus', 'page'],
  ])('of %j is %s', async (content, title) => {
    expect(await search(content, 'walrus')).toMatchObject([{ title, text: 'walrus' }]);
  });

  it.each([
    ['ops/keys.html.md.erb', 'keys'],
    ['keys.MD.j2', 'keys'],
    ['ops/index.md', 'ops'],
    ['README.md', 'README'],
  ])('of an untitled %s is %s', async (name, title) => {
    expect(await search('walrus', 'walrus', name)).toMatchObject([{ id: name, title }]);
  });

  it('keeps front matter that does not parse as text', async () => {
    const [passage] = await search('---\ntitle: Keys: walrus\n---\nBody.', 'walrus');
    expect(passage?.text).toBe('title: Keys: walrus\n\nBody.');
  });

  it('keeps a heading that has nothing below it', async () => {
    const found = await search('# Plan\n## Feed the walrus\n## Then\n### Rest\nSleep.', 'walrus');
    expect(found[0]).toMatchObject({
      id: 'page.md#feed-the-walrus',
      text: expect.stringMatching(/^Feed the walrus/),
    });
  });

  it('gives the description of a page that has no body', async () => {
    expect(await search('---\ntitle: VPN\ndescription: Ask the desk.\n---', 'vpn')).toEqual([
      { id: 'page.md', title: 'VPN', text: 'Ask the desk.' },
    ]);
  });
});

describe('passages', () => {
  it('follow headings, with the anchors that GitHub gives', async () => {
    const page = [
      'walrus 1',
      '# Ops\n## EU & US\n### Steps\nwalrus 2',
      '## Asia\n### Steps\nwalrus 3',
      '## Named {#custom}\nwalrus 4',
      '## EU & US\nwalrus 5',
    ].join('\n');
    expect(parsePage('page.md', page).passages).toMatchObject([
      { id: 'page.md', title: 'Ops', text: 'walrus 1' },
      { id: 'page.md#steps', title: 'Ops > EU & US > Steps', text: 'walrus 2' },
      { id: 'page.md#steps-1', title: 'Ops > Asia > Steps', text: 'walrus 3' },
      { id: 'page.md#custom', title: 'Ops > Named', text: 'walrus 4' },
      { id: 'page.md#eu--us-1', title: 'Ops > EU & US', text: 'walrus 5' },
    ]);
  });

  it.each([
    ['paragraphs', lines(60, (n) => `The walrus ate clam number ${n} and then it slept.\n`)],
    ['list items', lines(60, (n) => `- The walrus ate clam number ${n} and then it slept.`)],
    ['one line', 'The walrus ate a clam and slept. '.repeat(120)],
    ['text without spaces', 'walrus海象吃了蛤蜊😀'.repeat(300)],
  ])('split a long section of %s, losing nothing', (_, body) => {
    const { passages } = parsePage('a.md', `# Zoo\n${body}`);
    expect(passages.slice(0, 2).map(({ id }) => id)).toEqual(['a.md#zoo', 'a.md#zoo~2']);
    for (const { text, anchor } of passages) {
      expect([...text].length).toBeLessThanOrEqual(1500);
      expect(anchor).toBe('zoo');
    }
    const joined = passages.map(({ text }) => text).join('');
    expect(joined.replace(/\s/g, '')).toBe(body.replace(/\s/g, ''));
  });

  it.each([
    ['at the top level', '', ''],
    ['in a list', '1. Run:\n\n', '   '],
    ['straight after a tag', '<Tabs>\n', ''],
  ])('keep a long code block whole %s', async (_, before, indent) => {
    const script = lines(150, (n) => `# step ${n}\n\nwalrus --run`);
    const code = `\`\`\`sh\n${script}\n\`\`\``.replace(/^/gm, indent);
    expect(await search(`# Zoo\n${before}${code}\n`, 'walrus')).toMatchObject([
      { text: expect.stringContaining(code) },
    ]);
  });

  it('split a code block that would fill the prompt', () => {
    const { passages } = parsePage('a.md', `\`\`\`\n${'walrus --run\n'.repeat(2000)}`);
    expect(passages.length).toBeGreaterThan(10);
    for (const { text } of passages) expect(text.length).toBeLessThanOrEqual(1500);
  });

  it('repeat the header of a split table', async () => {
    const header = '| Team | Owner |\n| --- | --- |\n';
    const table = header + lines(200, (n) => `| team${n} | owner${n} |`);
    const [passage] = await search(table, 'team199');
    expect(passage?.id).toMatch(/~\d$/);
    expect(passage?.text.slice(0, header.length)).toBe(header);
  });

  it('take no headings from a text file', async () => {
    expect(await search('# comment\nwalrus', 'walrus', 'notes.txt')).toEqual([
      { id: 'notes.txt', title: 'notes', text: '# comment\nwalrus' },
    ]);
  });

  it('have unique ids and keep the text, whatever the markup', async () => {
    const markup = fc.constantFrom(...'#|# A|## A|# 🎉|---|===|```|> q|- x|<b>|{|a: [|'.split('|'));
    await fc.assert(
      fc.asyncProperty(fc.array(markup, { maxLength: 12 }), async (parts) => {
        const passages = await search(`${parts.join('\nclam\n\n')}\n\nclam walrus`, 'clam walrus');
        expect(new Set(passages.map(({ id }) => id)).size).toBe(passages.length);
        expect(passages.map(({ text }) => text).join()).toContain('walrus');
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});
