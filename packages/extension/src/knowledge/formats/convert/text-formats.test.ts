import { describe, expect, it } from 'vitest';
import { docsFolder } from '../../../../test/docs-folder.js';
import { readAll } from '../../../../test/samples/make.js';

const read = async (path, content) => (await readAll({ [path]: content }))[path];

describe.each(['a.html', 'a.md'])('HTML in %s', { timeout: 60_000 }, (path) => {
  it.each([
    ['10<sup>6</sup> H<sub>2</sub>O 1<sup>st</sup>', '10^6 H₂O 1st'],
    ['<del>20</del> <span style="text-decoration: line-through">22</span> 25', '~~20~~ ~~22~~ 25'],
    [
      '<ul><li><input type="checkbox" checked>A<li><input type="checkbox">B</ul>',
      '- [x] A\n- [ ] B',
    ],
    ['<ol start="3" type="a"><li>A</li><li value="7">B</li></ol>', 'c. A\ng. B'],
    ['<select><option>A</option><option selected>B</option></select>', 'B'],
    ['<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>', '(1/2)'],
    [
      '<table><tr><td>Key<td>Run<tr><td>A<td><pre>a\nb</pre><tr><td>B<td>c</table>',
      '| Key | Run |\n| --- | --- |\n| A | a<br>b |\n| B | c |',
    ],
    [
      '<table><thead><tr><th colspan=2>Days</th></tr></thead><tr><td>Oslo<td>3<tr><td>Rome<td>4</table>',
      'Days\n|  |  |\n| --- | --- |\n| Oslo | 3 |\n| Rome | 4 |',
    ],
    [
      '<table><tr><th>SSO<th>API<tr><td><i class="fa fa-check"></i><td><b><i aria-label="No"></i></b></table>',
      '| SSO | API |\n| --- | --- |\n| [Icon: check] | [Icon: No] |',
    ],
    ['<pre>n = <del>5</del> 10<sup>6</sup></pre>', '```\nn = ~~5~~ 10^6\n```'],
    ['<dl><dt>A<dd>1<dt>B<dd>2</dl>', 'A\n\n1\n\nB\n\n2'],
    ["<img src='a.png' alt='File > Save'>", '![File > Save](a.png)'],
    ['<details><summary>More</summary>Text</details>', 'More\n\nText'],
    [
      '<iframe src="https://a.test"></iframe>',
      '[Not read: embedded content] [open it](https://a.test)',
    ],
    [
      '<table><tr><th rowspan=2>City<th colspan=2>EUR<tr><th>Meals<th>Hotel<tr><td><h4>Oslo</h4><td><td>140</table>',
      '| City | EUR / Meals | EUR / Hotel |\n| --- | --- | --- |\n| Oslo |  | 140 |',
    ],
  ])('%s is %j', async (html, text) => {
    expect((await read(path, html)).text).toBe(text);
  });

  it('repeats the header of a long table, in a list too', async () => {
    const rows = '<tr><td>Oslo</td><td>140</td></tr>\n'.repeat(300);
    const { page } = await read(
      path,
      `<ul><li>Rates<table><tr><th>City</th><th>Hotel</th></tr>\n${rows}</table></li></ul>`,
    );
    expect(page.passages.length).toBeGreaterThan(2);
    for (const { text } of page.passages) expect(text).toContain('| City | Hotel |');
  });
});

describe('a page', { timeout: 60_000 }, () => {
  it.each([
    'Keys <a class="header-anchor">Jump to heading</a>',
    '<a class="header-anchor">Keys</a>',
  ])('has the title that its heading %s shows', async (heading) => {
    expect((await read('a.html', `<h1>${heading}</h1>Text`)).page.title).toBe('Keys');
  });

  it.each([
    ['a.html', '<main><a id="main-content"></a><p>Text</p></main><p>Menu</p>', 'Text'],
    ['a.html', '<section id="main-content">Text</section><p>Menu</p>', 'Text'],
    ['a.html', '<article><h1>A</h1></article><section><aside>Mind</aside></section>', 'Mind'],
    ['a.html', '<div id="main-content"> </div><p>Text</p>', 'Text'],
    [
      'a.html',
      '<div><header>Site</header><article><h1>A</h1><aside>Note</aside></article><p>More</p><aside>Menu</aside></div>',
      'Note\n\nMore',
    ],
    [
      'a.html',
      '<main><!--$?--><template id="B:0"></template>Loading<!--/$--><p>three</p></main><div hidden id="S:0"><p>one</p><template id="P:1"></template></div><div hidden id="S:1">two</div>',
      'one\n\ntwo\n\nthree',
    ],
    [
      'a.html',
      '<pre><span class="line diff remove"><span style="user-select:none">1</span>old</span>\n<span class="line diff add"><span class="ln">2</span>new</span></pre>',
      '```\n~~old~~\nnew\n```',
    ],
    [
      'a.html',
      '<div class="vp-code-group"><div class="tabs"><input type="radio" checked><label>Mac</label></div><div class="blocks"><div class="language-sh"><button class="copy"></button><span class="lang">sh</span><pre>brew</pre></div></div></div>',
      'Mac:\n\n```sh\nbrew\n```',
    ],
    [
      'a.html',
      '<div role="tablist"><b>Mac</b><b>PC</b></div><p role="tabpanel">brew</p><p role="tabpanel" hidden>winget</p><p hidden>Error</p>',
      'Mac:\n\nbrew\n\nPC:\n\nwinget',
    ],
    [
      'a.html',
      '<ul class="inline-task-list"><li class="checked">A</li><li>B</li></ul>',
      '- [x] A\n- [ ] B',
    ],
    [
      'a.html',
      '<div role="tablist"><b>Mac</b></div><p role="tabpanel">brew</p>'.repeat(2),
      'Mac:\n\nbrew\n\nMac:\n\nbrew',
    ],
    [
      'a.html',
      `<main><div class="theme-doc-toc-mobile"><button>Contents</button></div><p>Pay.</p>
      <a class="theme-edit-this-page" href="/e">Edit</a><ul class="table-of-contents"><li>Pay</ul></main>`,
      'Pay.',
    ],
    [
      'a.html',
      `<div class="admonition danger"><p class="admonition-title">Mind</p><p>Hot.</p></div>
      <details class="warning"><summary>Warning</summary>Wet.</details>`,
      'danger: Mind\n\nHot.\n\nWarning\n\nWet.',
    ],
    ['a.html', '<p>Write {{name}}.</p>', 'Write {{name}}.'],
    ['a.html', '---\nname: Ann\n---\n<p>Ask {{ page.name }}.</p>', 'Ask Ann.'],
    ['a.html', Buffer.from('<meta charset="windows-1252">caf\xe9 \x805', 'latin1'), 'café €5'],
    ['a.html', '<meta charset="windows-1252">café', 'café'],
    [
      'a.rst',
      '==== ===\nCity Low\n==== ===\nOslo -18\nRome -\n==== ===',
      '| City | Low |\n| --- | --- |\n| Oslo | -18 |\n| Rome | - |',
    ],
    ['a.rst', '-5 is 10\\ :sup:`6` in /Users', '-5 is 10^6 in /Users'],
    [
      'a.rst',
      '.. csv-table::\n   :header: "A", "B"\n\n   "1, 2", 3',
      '| A | B |\n| --- | --- |\n| 1, 2 | 3 |',
    ],
    ['a.rst', '.. include:: terms.rst', '[Not read: the include of terms.rst]'],
    [
      'a.rst',
      ':file:`~/.ssh`, :samp:`git add <file>`, :rfc:`822`, :ref:`Keys <k>` and app_',
      '~/.ssh, git add <file>, RFC 822, Keys and app_',
    ],
    [
      'a.rst',
      '|max| |euro|\n\n.. |max| replace:: 10\\ :sup:`6`\n.. |euro| unicode:: U+20AC',
      '10^6 €',
    ],
    [
      'a.rst',
      '.. confval:: timeout\n   :default: 30\n   :class: wide\n\n.. function:: f(a)\n\n   :param a: Days.',
      'confval: timeout\n\n- default: 30\n\nfunction: f(a)\n\n- param a: Days.',
    ],
    [
      'a.rst',
      '.. list-table::\n\n   * -\n     - A\n     - B\n   * - Oslo\n     -\n     - 2',
      '|  | A | B |\n| --- | --- | --- |\n| Oslo |  | 2 |',
    ],
    [
      'a.rst',
      '.. autoclass:: acme.Client\n   :members:\n\n   It retries twice.',
      '[Not read: the output of autoclass] acme.Client\n\nIt retries twice.',
    ],
    ['a.rst', '.. code-tab:: sh\n\n   ls *a*', '```sh\nls *a*\n```'],
    ['a.rst', '.. code:: sh\n   ls', '```sh\nls\n```'],
    ['a.adoc', 'NOTE: Mind it.', 'Note\n\nMind it.'],
    [
      'a.adoc',
      '----\ninclude::a.xml[]\n----',
      '```\nlink:a.xml[role=include]\n```\n\n[Not read: the include of a.xml]',
    ],
    ['a.adoc', '[.line-through]#20# 10^6^', '~~20~~ 10^6'],
  ])('%s of %j', async (path, content, text) => {
    expect((await read(path, content)).text).toBe(text);
  });

  it.each(['a.rst', 'a.adoc'])('%s follows its front matter', async (path) => {
    expect((await read(path, '---\ndraft: true\n---\nSoon.')).skip.reason).toMatch(/draft/);
    const { page } = await read(path, '---\nowner: Ana\n---\nNow.');
    expect(page).toMatchObject({ owner: 'Ana', passages: [{ text: 'Now.' }] });
  });

  it('is found by a word with soft hyphens, and a power is no longer number', async () => {
    const { ids } = docsFolder({ 'a.html': '<p>Reise&shy;kosten 10⁶</p>', 'b.md': 'Other' });
    expect(await ids('Reisekosten')).toEqual(['a.html']);
    expect(await ids('Reise\u00adkosten')).toEqual(['a.html']);
    expect(await ids('106')).toEqual([]);
  });

  it("keeps the language of code, and gives each of Sphinx's entries a section", async () => {
    const { page } = await read(
      'a.html',
      `<h1>API</h1><dl><dt id="keys.rotate">rotate(<em>name</em>)</dt><dd>
      <div class="highlight-python notranslate"><div class="highlight"><pre>rotate()</pre></div></div>
      <div class="language-sh highlight"><pre><span></span><code>ls</code></pre></div></dd></dl>`,
    );
    const text = '```python\nrotate()\n```\n\n```sh\nls\n```';
    expect(page.passages).toMatchObject([
      { anchor: 'keys.rotate', title: 'API > rotate(name)', text },
    ]);
  });

  it('cites a heading by the id of its section', async () => {
    const { page } = await read(
      'a.html',
      `<section id="v1-2"><span id="old"></span><h2>V1.2</h2>New.<h3>Fixes</h3>Two.
      <section id="outer"><h3 id="own">Notes</h3>None.</section></section>`,
    );
    expect(page.passages.map(({ anchor }) => anchor)).toEqual(['v1-2', 'fixes', 'own']);
  });

  it.each([
    '<meta property="article:published_time" content="2026-03-04T10:00:00Z">',
    '<meta property="article:published_time" content="2020-01-01"><meta property="article:modified_time" content="2026-03-04">',
    '<span class="theme-last-updated"><time itemprop="dateModified" datetime="2026-03-04">Today</time></span>',
    '<aside class="md-source-file"><span class="git-revision-date-localized-plugin">March 4, 2026</span></aside>',
  ])('has the date in %s', async (markup) => {
    const { page } = await read('a.html', `${markup}<p>Pay.</p>`);
    expect(page).toMatchObject({ updatedAt: '2026-03-04', passages: [{ text: 'Pay.' }] });
  });

  it('reads a description whose lines end in CRLF', async () => {
    const api = (description) => JSON.stringify({ openapi: '3.0.0', info: { description } });
    const text = 'Steps:\n\n```sh\nlogin\n```\n\n- one\n- two';
    expect((await read('a.json', api(text.replaceAll('\n', '\r\n')))).text).toBe(text);
  });

  it('follows OpenAPI references to the listed files, and marks the others', async () => {
    const { 'api/a.yaml': api } = await readAll({
      'api/a.yaml':
        'openapi: 3.0.0\npaths:\n  /a: { $ref: paths/a.yaml }\n  /b: { $ref: ../../b.yaml }',
      'api/paths/a.yaml': 'get:\n  parameters: [{ $ref: "../../all.json#/limit" }]',
      'all.json': '{ "limit": { "$ref": "#/real" }, "real": { "name": "limit" } }',
    });
    expect(api.text).toBe('Parameters:\n- `limit`\n\n[Not read: the reference to ../../b.yaml]');
    expect(api.details.unread).toEqual({ 'references to what is not in the source': 1 });
    expect(api.uses).toEqual(['api/paths/a.yaml', 'all.json', '../b.yaml']);
  });
});
