import type { Element } from 'domhandler';
import { parseDocument } from 'htmlparser2';
import type { Env, Token } from 'markdown-it';
import { BLOCKS, type Content, element, nodesOf } from '../html/tree.js';
import type { Template } from '../site/template.js';
import { generatorMark } from '../unread.js';
import { headingParser, parser } from './parser.js';
import { elementOf, parseTag, type Tag } from './tags.js';

const MAY_HOLD_MARKUP = /[<{&\\[]/;
const MAY_HOLD_EMPHASIS = /[<{&\\[`*_~]/;
const CUSTOM_ANCHOR = /\{:? ?#([^\s{}]+) ?\}$/;
/** Jekyll's and Hugo's. */
const HIGHLIGHT = /^\{(?:%-?|\{<) *highlight *"?(\w*)[^}]*\}\}?(.*)\{(?:%[^%]*%|\{<[^>]*>\})\}$/s;
const MYST_INCLUDE = /^\{include\} */;
const VOID = /^(?:br|hr|img|input|wbr|col|source|embed)$/;
/** What pages write with attributes and do not close, beside blocks and void elements. */
const LEFT_OPEN = /^(?:[A-Z].*|track|param|area|link|meta|a|span|font|iframe|video|audio)$/;
const BREAK = /^(?:w?br|hr)$/;
/** The elements whose end tag is optional, each with those that it may be in. */
const PARENTS = new Map([
  ['li', /^[ou]l$/],
  ['tr', /^t(?:able|head|body|foot)$/],
  ['td', /^tr$/],
  ['th', /^tr$/],
  ['col', /^(?:table|colgroup)$/],
  ['dt', /^dl$/],
  ['dd', /^dl$/],
  ['option', /^select$/],
]);

/** Builds one tree of Markdown's tokens and the tags among them, which may open and close anywhere. */
export class TreeBuilder {
  readonly root = element('body');
  /** The targets of the links so far. */
  readonly targets = new Set<string>();
  /** The open elements, each with the name of the tag or token that opened it. */
  readonly #open: { name: string; element: Element }[] = [];
  /** How many end tags of each name are yet to come. */
  readonly #ends = new Map<string, number>();
  /** In MDX, the page that each imported component stands for. */
  readonly #imports = new Map<string, string>();

  constructor(
    private readonly env: Env,
    private readonly template?: Template,
  ) {}

  build(tokens: Token[]): void {
    for (const [at, token] of tokens.entries()) {
      if (tokens[at - 1]?.type === 'heading_open') {
        const anchor = CUSTOM_ANCHOR.exec(token.content);
        if (anchor?.[1]) tokens[at - 1]?.attrSet('id', anchor[1]);
        token.children = this.parseInline(token.content.slice(0, anchor?.index), true);
      } else if (token.type === 'inline' || token.type.endsWith('_line')) {
        token.children = this.parseInline(token.content);
      }
    }
    this.write(tokens);
  }

  /** Gives no tokens for plain text, which most paragraphs are. */
  parseInline(text: string, isHeading = false): Token[] | null {
    if (!isHeading && !MAY_HOLD_MARKUP.test(text)) return null;
    const tokens: Token[] = [];
    const md = isHeading && MAY_HOLD_EMPHASIS.test(text) ? headingParser : parser;
    md.inline.parse(text, md, this.env, tokens);
    for (const { type, content } of tokens) {
      if (type === 'tag' && content.startsWith('</')) this.#countEnd(parseTag(content).name, 1);
    }
    return tokens;
  }

  write(tokens: Token[]): void {
    for (const token of tokens) this.#token(token);
  }

  #token(token: Token): void {
    const { type, content, children, nesting } = token;
    // A paragraph is no element, since a tag that opens in one may close in another.
    if (type === 'paragraph_open') return;
    if (type === 'inline' || type === 'markup_line' || type === 'label_line') {
      if (children) this.write(children);
      else this.#add(content);
      if (type !== 'inline') this.#add('\n');
    } else if (type === 'pipe_table') this.#table(token.meta?.rows as string[][]);
    else if (type === 'import')
      this.#imports.set(String(token.meta?.component), String(token.meta?.file));
    else if (type === 'tag') this.#tag(parseTag(content), content);
    else if (nesting === 0 || type === 'paragraph_close' || token.info === 'auto')
      this.#add(this.#leaf(token));
    else if (nesting < 0) this.#close(`#${token.tag}`);
    else {
      const attribs: Element['attribs'] = {};
      for (const [name, value] of token.attrs ?? [])
        attribs[name] = this.#attribute(name, String(value));
      if (type === 'link_open') this.targets.add(String(token.attrGet('href')));
      this.#push(`#${token.tag}`, element(token.tag, [], attribs));
    }
  }

  #leaf(token: Token): Content {
    const { type, content } = token;
    switch (type) {
      case 'paragraph_close':
      case 'hr':
        return element('hr');
      case 'softbreak':
      case 'hardbreak':
        return '\n';
      case 'code_inline':
        return element('code', this.#code(content));
      case 'fence':
      case 'code_block':
        return this.#fence(token.info.trim(), content);
      case 'highlight': {
        if (!this.template) return content;
        const [, language = '', code = content] = HIGHLIGHT.exec(content) ?? [];
        return element('pre', this.#code(code), { '#info': language });
      }
      case 'image': {
        const src = this.#attribute('src', String(token.attrGet('src')));
        return element(
          'img',
          [],
          content ? { src, alt: this.#attribute('alt', content) } : { src },
        );
      }
      // An address in angle brackets stays as it is written.
      case 'link_open':
        return '<';
      case 'link_close':
        return '>';
      case 'text_special':
        return content.replace('\u00a0', ' ');
      case 'html':
        return parseDocument(content).children;
      case 'template':
        return this.template ? this.template.content(content) : content;
      case 'unseen':
        return !this.template && content.startsWith('{%') && content;
      default:
        return content;
    }
  }

  /** An empty one with an argument, such as `js file=a.js`, is for a generator to fill. */
  #fence(info: string, code: string): Content {
    if (!this.template || code.trim() || !info.includes(' '))
      return element('pre', this.#code(code), { '#info': info });
    return MYST_INCLUDE.test(info)
      ? this.template.content(`{% include "${info.replace(MYST_INCLUDE, '')}" %}`)
      : element('p', generatorMark(info));
  }

  #table(rows: string[][]): void {
    this.#push('#table', element('table'));
    for (const cells of rows) {
      this.#push('#row', element('tr'));
      for (const cell of cells) {
        this.#push('#cell', element(cells === rows[0] ? 'th' : 'td'));
        const tokens = this.parseInline(cell);
        tokens ? this.write(tokens) : this.#add(cell);
        this.#close('#cell');
      }
      this.#close('#row');
    }
    this.#close('#table');
  }

  #tag(tag: Tag, source: string): void {
    const { name, attributes, isEnd, isSelfClosing } = tag;
    if (isEnd) {
      this.#countEnd(name, -1);
      if (name === 'br') this.#add('\n');
      this.#close(name);
      return;
    }
    const file = this.#imports.get(name);
    if (file && this.template) {
      this.#add(this.template.include(file) ?? generatorMark(`the import of ${file}`));
      return;
    }
    const parents = PARENTS.get(name);
    const parent = parents ? this.#open.findLastIndex((open) => parents.test(open.name)) : -1;
    if (parent >= 0) this.#open.length = parent + 1;
    const isEmpty = isSelfClosing || VOID.test(name);
    const hasEnd = parent >= 0 || (this.#ends.get(name) ?? 0) > 0;
    const isMarkup =
      attributes.includes('=') && (isEmpty || BLOCKS.has(name) || LEFT_OPEN.test(name));
    // Anything else with no end is a placeholder, such as `<source>` or `<host port=80>`.
    if (!isSelfClosing && !BREAK.test(name) && !hasEnd && !isMarkup) {
      this.#add(name === 'p' ? element('hr') : source);
      return;
    }
    const node = elementOf(tag, (key, value) =>
      parser.utils.unescapeAll(this.#attribute(key, value)),
    );
    if (isEmpty || !hasEnd) this.#add(node);
    else this.#push(name, node);
  }

  #countEnd(name: string, change: number): void {
    this.#ends.set(name, (this.#ends.get(name) ?? 0) + change);
  }

  #add(content: Content): void {
    nodesOf(content, (this.#open.at(-1)?.element ?? this.root).children);
  }

  #push(name: string, node: Element): void {
    this.#add(node);
    this.#open.push({ name, element: node });
  }

  #close(name: string): void {
    const at = this.#open.findLastIndex((open) => open.name === name);
    if (at >= 0) this.#open.length = at;
  }

  #attribute(name: string, value: string): string {
    return this.template?.attribute(name, value) ?? value;
  }

  #code(text: string): string {
    return this.template?.code(text) ?? text;
  }
}
