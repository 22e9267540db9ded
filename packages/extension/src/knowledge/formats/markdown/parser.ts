import MarkdownIt, { type StateBlock, type StateInline } from 'markdown-it';
import { Unusable } from '../../files/origin.js';
import { BLOCKS } from '../html/tree.js';
import { INCLUDE_LINE, TEMPLATE_TAG } from '../site/tag.js';
import { LineState } from './line-state.js';
import { MarkupScanner } from './markup.js';

type Parser = InstanceType<typeof MarkdownIt>;

/** Each costs a few hundred bytes, and one byte of a page can open two. */
const MAX_TOKENS = 400_000;
/** The parser would drop what is nested deeper, without a word. */
const MAX_LEVEL = 95;
const TOO_MANY_BLOCKS = 'it has too many paragraphs or list items. Split it into smaller files';

/** As MkDocs and Docusaurus write them: `!!! tip "Title"`, `=== "Tab"` and `:::tip[Title]`. */
const ADMONITION = /^(?:(?:!!!|\?\?\?\+?|:{3,}) *\{?([\w-]+)\}? *["[]?(.*?)["\]]?|===\+? "(.*)")$/;
/** Where mkdocstrings puts the documentation of a module or a class. */
const GENERATED = /^::: \w+(?:\.\w+)+$/;
/** The end of an admonition, and a table of contents. */
const LAYOUT = /^(?::{3,}|\[\[?_?TOC_?\]\]?)$/;
const FOOTNOTE = /^\[\^[^\]]+\]:/;
const MDX_IMPORT = /import\s[^'"]{0,1000}['"][^'"\n]+['"];?$/my;
const PAGE_IMPORT = /^import\s+(\w+)\s+from\s+['"](.+\.mdx?)['"]/;
const DELIMITER_ROW = /^(?=.*\|)(?=.*-)[ \t|:-]+$/;
const CELL = /(?:\\.|[^|])*\|/gy;
const CELL_WITH_CODE = /(?:\\.|`[^`]*`|\{\{.*?\}\}|[^|])*\|/gy;
const TEMPLATED_TARGET = new RegExp(`(?:${TEMPLATE_TAG.source}|[^\\s()])+`, 'sy');
/** Up to where markup other than emphasis may start, or a link's label may end. */
const PLAIN_TEXT = /[^`\\[\]!<&{]+/y;
const INTERRUPTS = { alt: ['paragraph', 'reference', 'blockquote'] };

const scanners = new WeakMap<object, MarkupScanner>();

/** Emphasis stays as it is written, since a model reads it well. */
export const parser = create().disable(['emphasis', 'strikethrough', 'newline']);
parser.inline.ruler.at('text', plainText);
/** For headings and titles, which are plain text. */
export const headingParser = create();

function create(): Parser {
  // Its tables drop a long row's last cells, and fill short rows until a small page takes gigabytes.
  const md = new MarkdownIt().disable(['table', 'normalize', 'inline', 'text_join']);
  md.block.State = LineState;
  const { ruler } = md.block;
  ruler.before('code', 'limit', limit);
  ruler.before('code', 'indented', indented);
  ruler.after('fence', 'markup_line', markupLine, INTERRUPTS);
  ruler.after('fence', 'extension_line', extensionLine, INTERRUPTS);
  ruler.after('fence', 'include_line', includeLine, INTERRUPTS);
  ruler.after('heading', 'pipe_table', pipeTable, INTERRUPTS);
  md.inline.ruler.before('html_inline', 'markup', markup);

  // Targets stay as they are written, and the converter decides which are links.
  md.normalizeLink = (link) => link;
  md.validateLink = () => true;
  const { parseLinkDestination } = md.helpers;
  md.helpers = {
    ...md.helpers,
    parseLinkDestination(source, start, max) {
      const plain = parseLinkDestination(source, start, max);
      if (!source.startsWith('<%', start) && !/\{[{%]|<%/.test(plain.str)) return plain;
      TEMPLATED_TARGET.lastIndex = start;
      const str = TEMPLATED_TARGET.exec(source)?.[0] ?? '';
      return { ok: true, pos: start + str.length, str };
    },
  };
  return md;
}

function limit({ tokens, level }: StateBlock): boolean {
  if (tokens.length > MAX_TOKENS || level > MAX_LEVEL) throw new Unusable(TOO_MANY_BLOCKS);
  return false;
}

/** In MDX, and under a tag or an admonition, an indent makes no code. */
function indented(state: StateBlock, start: number, end: number): boolean {
  const { blkIndent, env, tokens } = state;
  const indent = state.sCount[start] ?? 0;
  if (indent - blkIndent < 4) return false;
  const before = tokens.at(-1)?.type ?? '';
  const follows =
    !state.isEmpty(start - 1) && /^(?:markup_line|paragraph_close|\w+_list_close)$/.test(before);
  const isNestedTag = before === 'markup_line' && startsBlock(lineAt(state, start));
  if (!env.isMDX && !follows && !isNestedTag && before !== 'label_line') return false;
  state.blkIndent = indent;
  state.md.block.tokenize(state, start, end);
  state.blkIndent = blkIndent;
  return true;
}

/**
 * A line that starts with a block's tag, or is only markup. CommonMark would take all up to the next
 * blank line as HTML, where MDX, Notion and most sites go on reading Markdown.
 */
function markupLine(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  let position = startOf(state, start);
  let line = start;
  for (let found = markupAt(state, position); found; found = markupAt(state, position)) {
    position = found.end;
    while (state.src[position] === ' ') position++;
    while (line < end && (state.eMarks[line] ?? 0) < position) line++;
  }
  if (position === startOf(state, start) || line >= end) return false;
  const isWhole = line > start || position === state.eMarks[line];
  if (!isWhole && !startsBlock(lineAt(state, start))) return false;
  if (silent) return true;
  state.push('markup_line', '', 0).content = state
    .getLines(start, line + 1, state.blkIndent, false)
    .trim();
  state.line = line + 1;
  return true;
}

function startsBlock(line: string): boolean {
  const name = /^<\/?(\w+)/.exec(line)?.[1] ?? '';
  return BLOCKS.has(name.toLowerCase()) || /^[A-Z][a-z]/.test(name);
}

/** The lines that only some dialects have: admonitions, footnotes and imports. */
function extensionLine(state: StateBlock, start: number, _: number, silent: boolean): boolean {
  if (!'!?:=[i'.includes(state.src[startOf(state, start)] ?? ' ')) return false;
  const line = lineAt(state, start);
  MDX_IMPORT.lastIndex = startOf(state, start);
  const statement = state.env.isMDX && !silent ? MDX_IMPORT.exec(state.src)?.[0] : undefined;
  const [admonition, kind, title = '', tab] = ADMONITION.exec(line) ?? [];
  const label = admonition ? `${kind ?? tab}: ${title}` : FOOTNOTE.test(line) && line;
  if (!label && !statement && !LAYOUT.test(line)) return false;
  if (silent) return true;
  if (GENERATED.test(line)) pushTemplate(state, line);
  else if (label) state.push('label_line', '', 0).content = label;
  const [, component, file] = PAGE_IMPORT.exec(statement ?? '') ?? [];
  if (component) state.push('import', '', 0).meta = { component, file };
  state.line = start + (statement?.split('\n').length ?? 1);
  return true;
}

function includeLine(state: StateBlock, start: number, _: number, silent: boolean): boolean {
  const at = startOf(state, start);
  if (!'-!'.includes(state.src[at + 1] ?? ' ') || !INCLUDE_LINE.test(lineAt(state, start)))
    return false;
  if (silent) return true;
  pushTemplate(state, lineAt(state, start));
  state.line = start + 1;
  return true;
}

function pushTemplate(state: StateBlock, line: string): void {
  state.push('template', '', 0).content = line;
  state.push('hr', '', 0);
}

/** One token, with the text of each row's cells. */
function pipeTable(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const isRow = (line: number): boolean =>
    line < end && (state.sCount[line] ?? 0) >= state.blkIndent && lineAt(state, line).includes('|');
  if (!isRow(start) || !isRow(start + 1) || !DELIMITER_ROW.test(lineAt(state, start + 1)))
    return false;
  if (silent) return true;
  const header = cellsOf(lineAt(state, start), CELL);
  const rows = [header];
  for (state.line = start + 2; isRow(state.line); state.line++) {
    const line = lineAt(state, state.line);
    const cells = cellsOf(line, CELL);
    // Most site generators let a bar in code go unescaped.
    rows.push(cells.length > header.length ? cellsOf(line, CELL_WITH_CODE) : cells);
  }
  state.push('pipe_table', '', 0).meta = { rows };
  return true;
}

function cellsOf(row: string, cell: RegExp): string[] {
  const closed = row.replace(/^\|/, '') + (/(?<!\\)\|$/.test(row) ? '' : ' |');
  return (closed.match(cell) ?? []).map((text) => text.slice(0, -1).trim().replaceAll('\\|', '|'));
}

/** The library's rule stops at all punctuation, where every other rule is then tried. */
function plainText(state: StateInline, silent: boolean): boolean {
  PLAIN_TEXT.lastIndex = state.pos;
  if (!PLAIN_TEXT.test(state.src)) return false;
  const end = Math.min(PLAIN_TEXT.lastIndex, state.posMax);
  if (!silent) state.pending += state.src.slice(state.pos, end);
  state.pos = end;
  return true;
}

function markup(state: StateInline, silent: boolean): boolean {
  const found = markupAt(state, state.pos);
  if (!found || found.end > state.posMax) return false;
  if (!silent) state.push(found.kind, '', 0).content = state.src.slice(state.pos, found.end);
  state.pos = found.end;
  return true;
}

function markupAt(state: { src: string }, position: number): ReturnType<MarkupScanner['at']> {
  const first = state.src[position];
  if (first !== '<' && first !== '{') return undefined;
  const scanner = scanners.get(state) ?? new MarkupScanner(state.src);
  scanners.set(state, scanner);
  return scanner.at(position);
}

function startOf({ bMarks, tShift }: StateBlock, line: number): number {
  return (bMarks[line] ?? 0) + (tShift[line] ?? 0);
}

function lineAt(state: StateBlock, line: number): string {
  return state.src.slice(startOf(state, line), state.eMarks[line]).trimEnd();
}
