import { type ChildNode, Element, isTag, isText, Text } from 'domhandler';

/** The elements that start on a line of their own. */
export const BLOCKS = new Set(
  `address article aside blockquote body caption center dd details dialog div dl dt fieldset
  figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav ol p pre section
  summary table tbody td tfoot th thead tr ul`.split(/\s+/),
);
export const STRUCK = new Set(['s', 'del', 'strike']);

/** What may go into an element. Anything empty is left out. */
export type Content = ChildNode | string | undefined | false | Content[];

export function element(
  name: string,
  content?: Content,
  attribs: Element['attribs'] = {},
): Element {
  return new Element(name, attribs, nodesOf(content));
}

export function nodesOf(content: Content, nodes: ChildNode[] = []): ChildNode[] {
  if (Array.isArray(content)) for (const part of content) nodesOf(part, nodes);
  else if (content) nodes.push(typeof content === 'string' ? new Text(content) : content);
  return nodes;
}

/**
 * Stands where something could not be read, and gives a mark in the text. The report counts the
 * marks of each `kind`, which is in the plural and may end in a remedy.
 */
export function unread(what: string, kind: string): Element {
  return element('#unread', what, { kind });
}

/** An item that brings its own bullet or number, as in Word, where no element holds a list. */
export function listItem(marker: string, depth: number, content: Content): Element {
  return element('li', content, { '#marker': '  '.repeat(depth) + marker });
}

export function childrenOf(parent: Element | undefined, name?: string): Element[] {
  return (parent?.children ?? []).filter(
    (node): node is Element => isTag(node) && (!name || node.name === name),
  );
}

/** The element at the end of a path of children's names. */
export function child(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce(
    (at, name) => at?.children.find((node): node is Element => isTag(node) && node.name === name),
    parent,
  );
}

/** The outermost elements of that name, at any depth. */
export function descendants(parent: Element | undefined, name: string): Element[] {
  return childrenOf(parent).flatMap((each) =>
    each.name === name ? each : descendants(each, name),
  );
}

export function textOf(node: ChildNode | undefined): string {
  if (!node) return '';
  if (isText(node)) return node.data;
  return 'children' in node ? node.children.map(textOf).join('') : '';
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
