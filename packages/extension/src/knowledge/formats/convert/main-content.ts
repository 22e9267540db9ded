import { selectAll, selectOne } from 'css-select';
import { type AnyNode, type ChildNode, type Element, isComment, isTag } from 'domhandler';
import { nodesOf, textOf } from '../html/tree.js';

/** Where Confluence, MediaWiki and then most other sites put the page itself. */
const CONTAINERS = [
  '#main-content.wiki-content',
  '#mw-content-text',
  'main',
  '[role=main]',
  // On anything else, this id is only where a link skips to.
  ':is(div, section, article)#main-content',
];
/** A `B` slot has a fallback after it, up to a comment. */
const SLOT = /^([BP]):(\w+)$/;

const all = (selector: string, within: Element): Element[] =>
  selectAll<AnyNode, Element>(selector, within.children);

/** The part of a web page that is its own, and not its site's. */
export function mainContentOf(root: Element): Element {
  const streamed = all('[id^="S:"]', root);
  if (streamed.length > 0)
    placeStreamed(root, new Map(streamed.map((part) => [part.attribs.id ?? '', part])));
  for (const selector of CONTAINERS) {
    const container = selectOne<AnyNode, Element>(selector, root.children);
    if (container && textOf(container).trim()) return container;
  }
  // What lies beside the article may be content too, so only the margins go.
  if (all('article:has(h1)', root).length === 1) {
    for (const margin of all(
      ':is(header, aside, footer):not(article *, section *, :has(article))',
      root,
    ))
      margin.children = [];
  }
  return root;
}

/** React sends what was slow to render at the page's end, and a script puts each part in its slot. */
function placeStreamed(parent: Element, parts: Map<string, Element>): void {
  const children: ChildNode[] = [];
  let isInFallback = false;
  for (const node of parent.children) {
    const [, kind, number] = (isTag(node) && SLOT.exec(node.attribs.id ?? '')) || [];
    const part = parts.get(`S:${number}`);
    if (isInFallback) isInFallback = !isComment(node) || node.data !== '/$';
    else if (part) {
      parts.delete(`S:${number}`);
      placeStreamed(part, parts);
      nodesOf(part.children.splice(0), children);
      isInFallback = kind === 'B';
    } else {
      if (isTag(node)) placeStreamed(node, parts);
      children.push(node);
    }
  }
  parent.children = children;
}
