import { type ChildNode, type Element, isTag, isText } from 'domhandler';
import { encodeParentheses } from '../../../text/urls.js';
import { type Block, type Line, MAX_HEADING_LENGTH } from '../document.js';
import { codeLines, codeOf, codeSpan } from './code.js';
import { iconsIn, LEAVES } from './leaves.js';
import { checkbox, subscript, superscript } from './notation.js';
import { numeral } from './numerals.js';
import { inCell, isLayout, rowsOf, tableLines } from './table.js';
import { BLOCKS, childrenOf, element, nodesOf, oneLine, STRUCK, textOf } from './tree.js';

const NO_ADDRESS = /^(?:data|javascript):/i;

interface Options {
  keepsLines?: boolean;
  /** May give a link a better target. */
  locate(link: string): string;
  /** Is told of each target that is written. */
  onLink(target: string): void;
  /** Is told of each thing that could not be read. */
  onUnread(kind: string): void;
}

/**
 * `brief` is for a link or a cell, where a picture is only its description. `plain` is for a heading
 * or code, where there is no markup for links, pictures and code.
 */
type Style = 'full' | 'brief' | 'plain';

/** The one converter, through which the content of every format goes. */
export function toMarkdown(nodes: ChildNode[], options: Options, style: Style = 'full'): Block[] {
  const writer = new Writer(options, style);
  writer.write(nodes);
  writer.endParagraph();
  return writer.blocks;
}

class Writer {
  readonly blocks: Block[] = [];
  #text = '';
  /** The list that a further item would join. */
  #list?: Block;

  constructor(
    private readonly options: Options,
    private readonly style: Style,
  ) {}

  write(nodes: ChildNode[]): void {
    for (const node of nodes) {
      if (isTag(node) && node.attribs.style) this.#styled(node);
      else if (isTag(node)) this.#element(node);
      else if (!isText(node)) continue;
      else this.#text += this.options.keepsLines ? node.data : node.data.replace(/\s+/g, ' ');
    }
  }

  endParagraph(): void {
    if (!this.#text) return;
    const text = this.options.keepsLines ? this.#text : this.#text.replace(/ {2,}/g, ' ');
    this.#text = '';
    const lines: Line[] = [];
    for (const line of text.includes('\n') ? text.split('\n') : [text]) {
      const trimmed = line.trim();
      if (trimmed) lines.push({ text: trimmed });
    }
    this.#add({ lines });
  }

  #add(block: Block): void {
    this.endParagraph();
    if (block.lines.length > 0) this.blocks.push(block);
  }

  /** Editors write with a style what HTML has an element for. */
  #styled(node: Element): void {
    const { style = '' } = node.attribs;
    const shift = /vertical-align: *(sup|sub)/.exec(style)?.[1];
    const name = shift ?? (isStruck(node) ? 'del' : node.name);
    const isSame = name === node.name || STRUCK.has(node.name);
    this.#element(isSame ? node : element(node.name, element(name, node.children), node.attribs));
  }

  #element(node: Element): void {
    const { name, children, attribs } = node;
    const leaf = LEAVES.get(name);
    if (leaf) this.write(nodesOf(leaf(node)));
    else if (BLOCKS.has(name)) this.#block(node);
    else if (STRUCK.has(name)) this.#wrap(children, (text) => `~~${text.replaceAll('~~', '')}~~`);
    else if (name === 'sup') this.#wrap(children, superscript);
    else if (name === 'sub') this.#wrap(children, subscript);
    else if (name === 'br') this.#text += '\n';
    else if (name === '#verbatim')
      this.#add({
        lines: codeOf(node)
          .split('\n')
          .map((text) => ({ text })),
      });
    else if (name === '#unread') {
      this.options.onUnread(attribs.kind ?? '');
      this.#text += `[Not read: ${textOf(node)}]`;
    } else if (this.style === 'plain') this.write(children);
    else if (name === 'code') this.#wrap(children, codeSpan, 'plain');
    else if (name === 'img') this.#text += this.#image(node);
    else if (name === 'a' && this.#hasTarget(attribs.href)) {
      const { href } = attribs;
      const link = (text: string): string =>
        `[${text.replaceAll('\n', ' ')}](${this.#target(href)})`;
      this.#wrap(children, link, 'brief');
    } else this.write(children);
  }

  #block(node: Element): void {
    const { name, children } = node;
    this.endParagraph();
    if (/^h\d$/.test(name)) this.#heading(node);
    else if (name === 'pre') this.#add({ lines: codeLines(node) });
    else if (name === 'table') this.#table(node);
    else if (name === 'ul' || name === 'ol') this.#items(node);
    else if (name === 'li') this.#item(node, node.attribs['#marker'] ?? '-');
    else if (name === 'blockquote') this.#add({ lines: indent(this.#lines(children), '> ', '> ') });
    else this.write(children);
    this.endParagraph();
  }

  /** Puts markup around some content, or around each of its lines if it holds blocks. */
  #wrap(nodes: ChildNode[], mark: (text: string) => string, style?: Style): void {
    const inner = new Writer(this.options, style ?? this.style);
    inner.write(nodes);
    if (inner.blocks.length === 0) {
      const text = inner.#text.trim();
      const start = inner.#text.length - inner.#text.trimStart().length;
      this.#text +=
        inner.#text.slice(0, start) + (text && mark(text)) + inner.#text.slice(start + text.length);
      return;
    }
    inner.endParagraph();
    for (const block of inner.blocks) {
      // Only striking changes what code or a table's row says.
      const marks = (line: Line): boolean => !style || !line.isWhole;
      const lines = block.lines.map((line) =>
        marks(line) ? { ...line, text: mark(line.text) } : line,
      );
      this.#add(style && block.heading ? block : { lines });
    }
  }

  #lines(nodes: ChildNode[], style = this.style): Line[] {
    // `flatMap` is several times as slow, and this runs for every item, cell and heading.
    const lines: Line[] = [];
    for (const block of toMarkdown(nodes, this.options, style))
      for (const line of block.lines) lines.push(line);
    return lines;
  }

  #heading(node: Element): void {
    const lines = this.#lines(node.children, 'plain');
    const text = oneLine(lines.map((line) => line.text).join(' '));
    if (!text || text.length > MAX_HEADING_LENGTH) {
      this.write(node.children);
      return;
    }
    const id = [node, ...childrenOf(node, 'span')].find(({ attribs }) => attribs.id)?.attribs.id;
    const anchor = id && !/\s/.test(id) ? id : undefined;
    this.#add({ lines: [{ text }], heading: { level: Number(node.name[1]), text, anchor } });
  }

  #items(list: Element): void {
    const { start, type, style = '' } = list.attribs;
    const step = 'reversed' in list.attribs ? -1 : 1;
    const [, letterCase, kind] = /(lower|upper)-(alpha|latin|roman)/.exec(style) ?? [];
    const letter = kind === 'roman' ? 'i' : 'a';
    const styled = kind && (letterCase === 'upper' ? letter.toUpperCase() : letter);
    let number = integer(start) ?? (step < 0 ? childrenOf(list, 'li').length : 1);
    for (const node of list.children) {
      if (!isTag(node) || node.name !== 'li') {
        this.write([node]);
        continue;
      }
      number = integer(node.attribs.value) ?? number;
      this.#item(node, list.name === 'ol' ? `${numeral(number, styled ?? type)}.` : '-');
      number += step;
    }
    this.#list = undefined;
  }

  #item(item: Element, marker: string): void {
    this.endParagraph();
    const ticked = item.attribs['aria-checked'] ?? item.attribs['data-checked'];
    const content = isStruck(item) ? [element('del', item.children)] : item.children;
    const first = `${marker} ${ticked ? checkbox(ticked === 'true') : ''}`;
    const lines = indent(this.#lines(content), first, ' '.repeat(marker.length + 1));
    if (this.#list && this.#list === this.blocks.at(-1)) {
      for (const line of lines) this.#list.lines.push(line);
    } else {
      this.#list = { lines };
      this.#add(this.#list);
    }
  }

  #table(table: Element): void {
    const rows = rowsOf(table);
    if (isLayout(table, rows)) {
      this.write(table.children);
      return;
    }
    // A caption, or anything else that is in no row.
    this.write(
      table.children.filter(
        (node) =>
          !isTag(node) ||
          (node.name !== 'tr' && rowsOf(node).length === 0) ||
          node.name === 'table',
      ),
    );
    const lines = tableLines(
      rows,
      (cell, row) =>
        this.#lines(
          [isStruck(row.element) ? element('del', cell) : cell],
          this.style === 'plain' ? 'plain' : 'brief',
        )
          .map(inCell)
          .join('<br>') || childrenOf(cell).map(iconsIn).join(''),
    );
    this.#add({ lines });
  }

  #image({ attribs: { alt, title, src } }: Element): string {
    // HTML gives a mere decoration an empty description.
    const text = oneLine(alt || title || '');
    if (!text) return alt === undefined ? '[Image]' : '';
    return this.style === 'brief' || !this.#hasTarget(src)
      ? text
      : `![${text}](${this.#target(src)})`;
  }

  #hasTarget(link: string | undefined): link is string {
    return Boolean(link?.trim()) && !NO_ADDRESS.test(link?.trim() ?? '');
  }

  #target(link: string): string {
    const located = this.options.locate(link.trim());
    const target = encodeParentheses(located.replace(/\s/g, encodeURIComponent));
    this.options.onLink(target);
    return target;
  }
}

function isStruck({ attribs }: Element): boolean {
  return attribs.style?.includes('line-through') ?? false;
}

function integer(attribute = ''): number | undefined {
  return /^\s*-?\d+/.test(attribute) ? Number.parseInt(attribute, 10) : undefined;
}

function indent(lines: Line[], first: string, rest: string): Line[] {
  const shift = (text: string, start: string): string => start + text.replaceAll('\n', `\n${rest}`);
  return lines.map(({ text, isWhole, header }, index) => ({
    text: shift(text, index === 0 ? first : rest),
    isWhole,
    header: header && shift(header, rest),
  }));
}
