import { TEMPLATE_TAG } from '../site/tag.js';

/** A string on one line, or else a lone quotation mark. Only one can match, which keeps it linear. */
const QUOTED = `'[^'\\n]*'|"[^"\\n]*"|'(?![^'\\n]*')|"(?![^"\\n]*")`;
/** An expression of JSX, with braces nested to this depth. */
const expression = (depth: number): string =>
  `\\{(?:[^{}'"]|${QUOTED}${depth > 1 ? `|${expression(depth - 1)}` : ''}){0,5000}\\}`;
export const EXPRESSION = expression(4);

/** A tag of HTML or JSX: its slash, name, attributes and closing slash. */
export const TAG = new RegExp(
  `<(/?)([a-z][\\w.-]*)((?:\\s(?:"[^"]*"|='[^'\\n]*'|=(?!'[^'\\n]*')|<%[^%]*%>|${EXPRESSION}|[^<>"{=]){0,2000}?)?)(/?)>`,
  'iy',
);
const TEMPLATE = new RegExp(TEMPLATE_TAG, 'sy');
/** Kramdown's classes, and the attributes that Notion gives a block. */
const ATTRIBUTES = /\{: ?(?:\.|toc|target)[^{}\n]{0,200}\}|\{(?: ?(?:color|toggle)="\w+")+\}/y;

/** What holds no Markdown, with its start and its end. */
const SPANS: { kind: Kind; start: RegExp; end: RegExp }[] = [
  { kind: 'unseen', start: /<!--/y, end: /-->/g },
  { kind: 'unseen', start: /\{\/\*/y, end: /\*\/\}/g },
  { kind: 'unseen', start: /\{%-? *comment *-?%\}/y, end: /\{%-? *endcomment *-?%\}/g },
  { kind: 'highlight', start: /\{%-? *highlight\b/y, end: /\{%-? *endhighlight *-?%\}/g },
  { kind: 'highlight', start: /\{\{< *highlight\b/y, end: /\{\{< *\/ *highlight *>\}\}/g },
  ...['pre', 'script', 'style', 'svg', 'math', 'textarea'].map((name) => ({
    kind: 'html' as const,
    start: RegExp(`<${name}[\\s>]`, 'y'),
    end: RegExp(`</${name}>`, 'g'),
  })),
];

type Kind = 'unseen' | 'highlight' | 'html' | 'template' | 'tag';

/** Finds what Markdown's own grammar does not know: HTML, JSX and a site generator's tags. */
export class MarkupScanner {
  /** Where each kind of span was last seen to end, which keeps a run of unclosed ones linear. */
  readonly #ends = new Map<RegExp, { from: number; end: number }>();

  constructor(private readonly source: string) {}

  /** The markup that starts at this place, if there is any. */
  at(position: number): { kind: Kind; end: number } | undefined {
    const span = SPANS.find(({ start }) => this.#match(start, position));
    const spanEnd = span && this.#endOf(span.end, position);
    if (spanEnd) return { kind: span.kind, end: spanEnd };
    for (const [kind, pattern] of [
      ['template', TEMPLATE],
      ['tag', TAG],
      ['unseen', ATTRIBUTES],
    ] as const) {
      const end = this.#match(pattern, position);
      if (end) return { kind, end };
    }
    return undefined;
  }

  #endOf(pattern: RegExp, from: number): number {
    const known = this.#ends.get(pattern);
    if (known && known.from <= from && (known.end === 0 || known.end > from)) return known.end;
    const end = this.#match(pattern, from);
    this.#ends.set(pattern, { from, end });
    return end;
  }

  /** Where the match ends, or 0. */
  #match(pattern: RegExp, position: number): number {
    pattern.lastIndex = position;
    return pattern.test(this.source) ? pattern.lastIndex : 0;
  }
}
