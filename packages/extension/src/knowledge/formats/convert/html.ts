import { compile, selectAll, selectOne } from 'css-select';
import { type AnyNode, type ChildNode, type Element, isTag } from 'domhandler';
import { parseDocument } from 'htmlparser2';
import type { Document } from '../document.js';
import { formatOf, hasTemplateSuffix } from '../file-name.js';
import { checkbox } from '../html/notation.js';
import { childrenOf, element, nodesOf, oneLine, textOf } from '../html/tree.js';
import { readFrontMatter } from '../markdown/front-matter.js';
import { fillIn, parseMarkdown } from '../markdown/read-markdown.js';
import { parseHTMLTemplate } from '../site/html-template.js';
import type { SiteFiles } from '../site/site-files.js';
import { Template } from '../site/template.js';
import { mainContentOf } from './main-content.js';

const matcher = (...selectors: string[]): ((node: Element) => boolean) =>
  compile<AnyNode, Element>(selectors.join(', '));

const isFurniture = matcher(
  'nav, [role=navigation], body > footer, [role=contentinfo], [role=search], [role=banner]',
  '#toc, .toc, .toc-macro, .headerlink, .hash-link, .mw-editsection, .navbox, .printfooter',
  // What Docusaurus and MkDocs put around a page's text.
  '.table-of-contents, .theme-doc-toc-mobile, .theme-edit-this-page, .theme-last-updated',
  '.md-source-file, .footnote-backref',
  // Line numbers, buttons for copying, and the second drawing of an equation.
  '.linenos, .lineno, pre button, .copybtn, .katex-html, [class*=mwe-math-fallback]',
  'pre :is(.ln, .lnt), .line-numbers-wrapper, pre [style*="user-select:none"], button.copy + .lang',
  '.vp-code-group input, .tabbed-set > input, .sd-tab-set > input, iframe[width="0"], svg[aria-hidden=true]',
);
const isPermalink = matcher('.header-anchor');
/** What is hidden only until the reader opens it. */
const isPanel = matcher(
  '[role=tabpanel], [role=region], [hidden=until-found], [aria-labelledby]',
  ...['tab', 'panel', 'accordion', 'collaps', 'expand'].map((word) => `[class*=${word} i]`),
);
const isTabList = matcher('[role=tablist], .tabbed-labels, .vp-code-group > .tabs');
const isTabPanel = matcher('[role=tabpanel], .tabbed-block, .vp-code-group > .blocks > *');
/** In the code of VitePress and Starlight, only its colour shows that a line is to be removed. */
const isRemovedLine = matcher('.line.diff.remove, .ec-line.del > .code');
const isEntry = matcher('dt[id]');
const LANGUAGE = /(?:^| )(?:language|highlight(?:-source)?)-(?!default\b)([\w+#-]+)/;
const isSection = matcher('section[id], .section[id]');
const isHeading = matcher('h1, h2, h3, h4, h5, h6');
const isAdmonition = matcher('.admonition, .theme-admonition, details');
const ALARM = /\b(?:warning|caution|danger)\b/;
/** Where a page says when it was changed, and else when it was published. */
const DATES = [
  'meta[property="article:modified_time"], [itemprop=dateModified], .git-revision-date-localized-plugin',
  'meta[property="article:published_time"], .md-content--post .md-post__meta time',
];
const isTask = matcher('.inline-task-list > li');

/** A whole page, as a wiki exports it or a site serves it. With `files`, it may be a site's source. */
export function fromHTML(text: string, files?: SiteFiles): Document {
  const { fields, body } = readFrontMatter(text);
  // In a finished page, what looks like a site generator's tag is the page's own text.
  const isSource =
    files && (hasTemplateSuffix(files.path) || body !== text || /^\s*\{%/.test(body));
  const template = isSource && new Template(body, { fields, files, parse: parseIncluded });
  if (template) fillIn(fields, template);
  const nodes = template ? parseHTMLTemplate(body, template) : parseDocument(body).children;
  const root = element('html', nodes);
  const find = (selector: string, within = root): Element | undefined =>
    selectOne<AnyNode, Element>(selector, within.children) ?? undefined;
  const content = mainContentOf(root);
  const top = find('#title-heading, #firstHeading');
  const dated = DATES.map((selector) => find(selector)).find(Boolean);
  const { content: stated, datetime, title: inFull } = dated?.attribs ?? {};
  if (dated && !isSource) fields.set('updated', stated ?? datetime ?? inFull ?? textOf(dated));
  const controlled = selectAll<AnyNode, Element>('[aria-controls]', content).map(
    ({ attribs }) => attribs['aria-controls'],
  );
  tidy(content, new Set(controlled));
  const title = textOf(top ?? find('h1', content)).trim() || textOf(find('title:not(svg title)'));
  return { nodes: content.children, fields, title };
}

function parseIncluded(text: string, path: string, template: Template): ChildNode[] {
  const isMarkdown = formatOf(path) === 'Markdown';
  return isMarkdown ? parseMarkdown(text, template) : parseHTMLTemplate(text, template);
}

/** Leaves what a reader can come to see. `controlled` has the ids of what a button opens. */
function tidy(parent: Element, controlled: Set<string | undefined>): void {
  const isShown = (node: Element): boolean =>
    !('hidden' in node.attribs) || controlled.has(node.attribs.id) || isPanel(node);
  // VitePress's link to a heading is a sign, and VuePress's holds the heading's text.
  const isSign = (node: Element): boolean =>
    isPermalink(node) && textOf(node).trim() !== textOf(parent).trim();
  parent.children = parent.children.filter(
    (node) => !isTag(node) || (isShown(node) && !isFurniture(node) && !isSign(node)),
  );
  for (const node of childrenOf(parent)) {
    // MkDocs, Sphinx and Jekyll name the language of code on an element around it.
    const language = LANGUAGE.exec(parent.attribs.class ?? '')?.[1];
    if (language) node.attribs.class = `${node.attribs.class ?? ''} language-${language}`;
    // Sphinx starts the entry of a function or an option so, and links to it.
    if (isEntry(node)) node.name = 'h6';
    tidy(node, controlled);
  }
  if (isRemovedLine(parent)) parent.children = [element('del', parent.children)];
  if (isTask(parent)) prepend(parent, checkbox(/\bchecked\b/.test(parent.attribs.class ?? '')));
  const siblings = childrenOf(parent);
  // Sphinx gives the id to the section, and not to its heading.
  const heading = isSection(parent) && siblings.find(isHeading);
  if (heading) heading.attribs.id ??= parent.attribs.id ?? '';
  // Under a title of its own, only its colour shows that it is a warning.
  const alarm = isAdmonition(parent) && ALARM.exec(parent.attribs.class ?? '')?.[0];
  if (alarm && siblings[0] && !textOf(siblings[0]).toLowerCase().includes(alarm))
    prepend(siblings[0], `${alarm}: `);
  const starts = siblings.flatMap((node, at) => (isTabList(node) ? at : []));
  // Several sets of tabs may follow each other with no element around each.
  for (const [set, start] of starts.entries())
    labelPanels(siblings[start] as Element, siblings.slice(set && start, starts[set + 1]));
}

/** Moves the name of each tab to its own panel. */
function labelPanels(list: Element, near: Element[]): void {
  const panelsIn = (nodes: Element[]): Element[] =>
    nodes.flatMap((each) => (isTabPanel(each) ? each : panelsIn(childrenOf(each))));
  const names = childrenOf(list).map((tab) => oneLine(textOf(tab)));
  const panels = panelsIn(near);
  if (names.length !== panels.length) list.children = nodesOf(names.join(', '));
  else {
    for (const [index, panel] of panels.entries()) prepend(panel, element('p', `${names[index]}:`));
    list.children = [];
  }
}

function prepend(parent: Element, content: ChildNode | string): void {
  parent.children = nodesOf([content, parent.children]);
}
