import { describe, expect, it } from 'vitest';
import { toPage } from '../page.js';
import { SiteFiles } from '../site/site-files.js';
import { fromMarkdown } from './read-markdown.js';

function textOf(content: string, name = 'page.md'): string {
  const files = new SiteFiles(name, { named: () => [], read: () => undefined });
  const { passages } = toPage(
    name,
    fromMarkdown(`---\nowner: Payments\n---\n${content}`, name.endsWith('x'), files),
  );
  return passages.map(({ text }) => text).join('\n');
}

describe('what a reader of the published page would not see', () => {
  it.each([
    ['Ask {{ page.owner }}.', 'Ask Payments.'],
    ['Ask <%= current_page.data.owner %>.', 'Ask Payments.'],
    ['<% a = 1 %>Wait.<%# not for anyone to see "a b c" %>', 'Wait.'],
    ['{{< hint warning >}}Wait.{{< /hint >}}{% comment %}Go.{% endcomment %}', 'warning: Wait.'],
    ['[Keys]({{< ref "keys.md" >}})', '[Keys](keys.md)'],
    ['{% raw %}{{ .Values.name }}{% endraw %}', '{{ .Values.name }}'],
    ['{% highlight sh %}\n# {{ a }}\n{% endhighlight %}', '```sh\n# {{ a }}\n```'],
    ['{{< highlight xml >}}\n<id>a</id>\n{{< /highlight >}}', '```xml\n<id>a</id>\n```'],
    ['<!-- Old:\n\n## Steps\n\nGo. -->\nWait.', 'Wait.'],
    ['<style>p { color: red }</style><div class="a">Wait&nbsp;&amp; see.</div>', 'Wait & see.'],
    ['<a href="keys.md"><b>Keys</b></a><br><code>ls</code>', '[Keys](keys.md)\n`ls`'],
    ['<table>\n<tr>\n<td>EU</td>\n<td>3</td>\n</tr>\n</table>', '| EU | 3 |\n| --- | --- |'],
    ['| Region    | Nodes |\n| --------- | ----- |', '| Region | Nodes |\n| --- | --- |'],
    ['!!! warning "Data loss"\n    Back up.', 'warning: Data loss\nBack up.'],
    [':::tip[Faster]\nCache it.\n:::', 'tip: Faster\nCache it.'],
    ['![Graph](data:image/png;base64,AAAA)![](a.png)', 'Graph[Image]'],
    ['[`a`] [b][B] [c]\n\n[`a`]: a.md\n[b]: <b.md> "B"', '[`a`](a.md) [b](b.md) [c]'],
    ['[a](<my keys.md> "Keys") [b](a_(b).md)', '[a](my%20keys.md) [b](a_%28b%29.md)'],
  ])('is left out of %j', (content, text) => {
    expect(textOf(content)).toBe(text);
  });

  it('is left out of MDX, which need not parse', () => {
    const page = `import { A } from '../a'\n\n{/* draft */}\n\n<Tab label="Linux" n={1}>Go {1 +</Tab>`;
    expect(textOf(page, 'a.mdx')).toBe('Linux: Go {1 +');
  });
});

describe('what a reader would see', () => {
  it.each([
    ['1. Add:\n\n       <id>{{ id }}</id>', '1. Add:\n   ```\n   <id>{{ id }}</id>\n   ```'],
    ['<Field query="limit" type="int" required>Rows.</Field>', 'limit, int, required: Rows.'],
    ['<TabItem value="linux">apt</TabItem>', 'linux: apt'],
    ['<Limit value={5} unit="GB" />', '[Not read: <Limit value={5} unit="GB" />]'],
    ['```js file=a.js\n```', '[Not read: js file=a.js]'],
    ['::: acme.Client', '[Not read: ::: acme.Client]'],
    ['3. A\n3. B', '3. A\n4. B'],
    ['<div>\n    <p>A</p>\n    <p>B</p>\n</div>', 'A\n\nB'],
    ['=== "Linux"\n\n    ```sh\n    ls <a>\n    ```', 'Linux:\n\n```sh\nls <a>\n```'],
    [
      'a | b\n-|-\n`x|y` | <Check />\n1 | 2 | 3',
      '| a | b |  |\n| --- | --- | --- |\n| `x\\|y` | [Check] |\n| 1 | 2 | 3 |',
    ],
    [
      '<callout icon="a">\n\tDue <mention-date start="2026-01-05"/> {color="red"}\n\t- **A**\n</callout>',
      'Due 2026-01-05\n\n- **A**',
    ],
    [
      '<table>\n\t<tr>\n\t\t<td>[a](b)</td>\n\t\t<td>c\\_d</td>\n\t</tr>\n</table>',
      '| [a](b) | c_d |\n| --- | --- |',
    ],
  ])('of %j is kept', (content, text) => {
    expect(textOf(content)).toBe(text);
  });
});

describe('what only looks like markup', () => {
  it.each([
    'Run kubectl -n <namespace> logs <pod name> if a < b and c > d.',
    'Run cp <source> <dest>, or sort <input> by <col>.',
    'Connect to <host port=80>, with <key=value> or <name format="short">.',
    'Write to <ops@acme.test>, or see <https://acme.test/a?b=c>.',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow's expression
    'Pass ${{ secrets.TOKEN }} to it.',
    'Write `<b>{{ name }}</b>` or ``a ` <%= b %>``.',
    '1. Run:\n   ```yaml\n   a: {{ .Values.a }} <!-- b -->\n   ```',
    '````md\n```\n<b>a</b>\n```\n````',
    'Type <!-- to open a comment.\n\nA --> B',
    '250[^1]\n\n[^1]: Gross',
    '[unused]: https://acme.test',
  ])('stays in %j', (content) => {
    expect(textOf(content)).toBe(content);
  });
});
