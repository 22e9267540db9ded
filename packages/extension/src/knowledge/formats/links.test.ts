import { describe, expect, it } from 'vitest';
import { linkedAttachments, linkedPages, linkLocator, resolveLinks } from './links.js';
import { fromMarkdown } from './markdown/read-markdown.js';
import { toPage } from './page.js';

const FROM = 'source/ops/deploys.html.md.erb';
const BLOB = 'https://github.test/acme/docs/blob/main';
const locate = linkLocator([FROM, 'source/keys.html.md.erb', 'source/ops/my db/index.md']);

function shown(markdown: string, base = BLOB, stripExtension = false): string {
  const [passage] = toPage(FROM, fromMarkdown(markdown), (link) => locate(FROM, link)).passages;
  return resolveLinks({ base: new URL(base), stripExtension }, FROM, passage?.text ?? '');
}

describe('a link in a passage', () => {
  it.each([
    ['../keys.html#rotate', `${BLOB}/source/keys.html.md.erb#rotate`],
    ['/keys.html', `${BLOB}/source/keys.html.md.erb`],
    ['keys', `${BLOB}/source/keys.html.md.erb`],
    ['my%20db/', `${BLOB}/source/ops/my%20db/index.md`],
    ['#undo', `${BLOB}/${FROM}#undo`],
    ['../../scripts/run%20(1).sh', `${BLOB}/scripts/run%20%281%29.sh`],
    ['/acme/shop/issues?q=a', 'https://github.test/acme/shop/issues?q=a'],
    ['/pricing/', '/pricing/'],
    ['mailto:ops@acme.test', 'mailto:ops@acme.test'],
  ])('to %s leads to %s', (link, url) => {
    expect(shown(`[a](${link})`)).toBe(`[a](${url})`);
  });

  it('leads to the published name where extensions are stripped', () => {
    expect(shown('[a](/keys.html)', 'https://d.test', true)).toBe(
      '[a](https://d.test/source/keys.html)',
    );
  });

  it('is not looked for in code', () => {
    const code = 'Call `steps[0](keys)`.\n\n```js\nsteps[1](keys)\n```';
    expect(shown(code)).toBe(code);
  });
});

it('counts the links that a reader can follow', () => {
  const markdown = [
    '[a](../keys.html#rotate) [b](./keys) [c](#top) [d](https://d.test/d) [e](rota.xlsx)',
    '`[f](f)` [](empty.xlsx)',
    '```md\n[g](g.xlsx)\n```',
  ].join('\n\n');
  const page = toPage(FROM, fromMarkdown(markdown), (link) => locate(FROM, link));
  expect(linkedPages(page)).toEqual(['/source/keys', '/source/ops/rota.xlsx']);
  expect(linkedAttachments(page)).toEqual(['rota.xlsx']);
});
