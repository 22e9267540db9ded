import { selectAll } from 'css-select';
import { type AnyNode, type Element, isComment } from 'domhandler';
import { textOf } from '../html/tree.js';

/** Where Confluence, MediaWiki and then most other sites put the page itself. */
const CONTAINERS = [
  '#main-content.wiki-content',
  '#mw-content-text',
  'main',
  '[role=main]',
  // On anything else, this id is only where a link skips to.
  'div#main-content',
];

const all = (selector: string, within: Element): Element[] =>
  selectAll<AnyNode, Element>(selector, within.children);

/** The part of a web page that is its own, and not its site's. */
export function mainContentOf(root: Element): Element {
  placeStreamed(root);
  for (const selector of CONTAINERS) {
    const [container] = all(selector, root);
    if (container && textOf(container).trim()) return container;
  }
  // What lies beside the article may be content too, so only the margins go.
  if (all('article:has(h1)', root).length === 1) {
    for (const margin of all(':is(header, aside, footer):not(article *, :has(article))', root))
      margin.children = [];
  }
  return root;
}

/** React sends what was slow to render at the page's end, and a script puts it in place. */
function placeStreamed(root: Element): void {
  const slots = new Map(all('template[id]', root).map((slot) => [slot.attribs.id, slot]));
  // From the last, since its slot may be in an earlier one.
  for (const part of all('[id^="S:"]', root).reverse()) {
    const number = part.attribs.id?.slice(2);
    const withFallback = slots.get(`B:${number}`);
    const slot = withFallback ?? slots.get(`P:${number}`);
    const siblings = slot?.parent?.children;
    if (!slot?.parent || !siblings) continue;
    const start = siblings.indexOf(slot);
    const end = withFallback
      ? siblings.findIndex((node, at) => at > start && isComment(node) && node.data === '/$')
      : start;
    slot.parent.children = siblings.toSpliced(start, end - start, ...part.children.splice(0));
  }
}
