/** `maybe-code` is code to this scanner, but some renderer may read it as prose. */
export type TextKind = 'prose' | 'code' | 'maybe-code';

/** A line's quote markers, its indent, and the marker of a list item that is not empty. */
const PREFIX = /^((?:> )*)( *)((?:[-*+]|\d{1,9}[.)]) {1,4}(?=.*[^\s*-])(?!\s))?/;
const ANY_CONTAINER = /^\s*(?:>|(?:[-*+]|\d+[.)])(?:\s|$))/;
/** A list that starts with another number than 1 cannot interrupt a paragraph. */
const LATER_NUMBER = /^(?!1[.)])\d/;
const FENCE = /^(?:`{3,}(?!`)(?=[^`]*$)|~{3,})/;
/** Of a link, or of a footnote, whose later paragraphs are indented like code. */
const DEFINITION = /^!?\[.*\]:/s;
/** HTML, or a definition's label or title, that some renderer follows past a blank line. */
const ENDLESS =
  /^\s*(?:<(?:pre|script|style|textarea|\?|!(?!--.*-->)|\/?\w+$)|!?\[(?:[^\]\\]|\\.?)*(?:$|\]:(?! *\S+(?: "[^"\\]*")? *$).*["'(<]))/is;

/**
 * Finds Markdown's code blocks, line by line. It is no parser: it accepts a code block only in the
 * usual forms, on which all renderers agree, and fails closed at any other.
 */
export class Blocks {
  /** Up to the next blank line this may be HTML or a definition, in which nothing is code. */
  mayBeRaw = false;
  /** The line starts a block, so no inline code runs on from the line before. */
  isNewBlock = true;
  /** The latest line. It is unset at the start of the text, whose indent a client may trim. */
  line?: 'blank' | 'text' | 'indented' | 'fence';
  /** `margin` is what each line of the open code block must start with. */
  #fence?: { margin: string; run: string };
  /** The margin of a fence that this line may open. */
  #margin?: string;
  #quote = '';
  /** Where the text of each list item that is surely open starts. Others may be open too. */
  #items: number[] = [];
  #mayBeNested = true;

  /** `isLost`: renderers may disagree on whether a fence is open, so no later code is trusted. */
  constructor(public isLost = false) {}

  /** Takes a line up to its first character that is no marker or indent, and says what follows. */
  startLine(start: string): TextKind {
    const margin = this.#fence?.margin;
    if (margin !== undefined && (start.startsWith(margin) || margin.startsWith(start))) {
      this.isLost ||= start.length < margin.trimEnd().length;
      return 'code';
    }
    this.isLost ||= margin !== undefined;
    this.#fence = this.#margin = undefined;
    const previous = this.line;
    const followsBlank = previous !== 'text' && previous !== 'indented';
    if (!/[^ \t]/.test(start)) {
      this.line &&= 'blank';
      this.mayBeRaw = false;
      return 'prose';
    }

    const [prefix = '', quote = '', { length: indent } = '', item = ''] = PREFIX.exec(start) ?? [];
    const open = quote === this.#quote ? this.#items.filter((at) => at <= indent) : [];
    const isIndented = indent - (open.at(-1) ?? 0) >= 4 || start[prefix.length] === '\t';
    const mayStartList =
      followsBlank || open.length < this.#items.length || !LATER_NUMBER.test(item);
    const isItem = item !== '' && mayStartList && !isIndented && (!!previous || indent === 0);
    if (isItem && !this.mayBeRaw) open.push(indent + item.length);
    if (!isIndented && start.length === prefix.length + 1 && (isItem || !item)) {
      this.#margin = quote + ' '.repeat(indent + item.length);
    }
    this.#items = open;
    this.#quote = quote;
    this.isNewBlock = followsBlank || isItem;
    this.line = isIndented && previous !== 'text' ? 'indented' : 'text';
    if (this.line === 'indented' && !this.#mayBeNested && !quote) return 'code';
    if (followsBlank && /^\S/.test(start)) this.#mayBeNested = false;
    this.#mayBeNested ||= ANY_CONTAINER.test(start);
    this.mayBeRaw ||= start.endsWith('<');
    this.isLost ||= this.mayBeRaw && /["'(]$/.test(start);
    return this.line === 'indented' ? 'maybe-code' : 'prose';
  }

  /** Takes the whole line, as its markers and the rest. */
  endLine(markers: string, rest: string): void {
    if (this.#fence) {
      const { margin, run } = this.#fence;
      if (!rest.startsWith(run) || /[^\s`~]/.test(rest)) return;
      if (/ {4}|\S/.test(markers.slice(margin.length))) return;
      this.isLost ||= markers !== margin || !/^(?:`+|~+) *$/.test(rest);
      this.#fence = undefined;
      this.line = 'fence';
    } else if (this.line !== 'indented' || this.#mayBeNested) {
      this.mayBeRaw ||= DEFINITION.test(rest);
      this.#mayBeNested ||= this.mayBeRaw;
      const [run, margin] = [FENCE.exec(rest.trimStart())?.[0], this.#margin];
      if (run) this.#fence = { run, margin: margin ?? markers.replace(/[^>\t]/g, ' ') };
      // With a pipe, the line may be a table's header.
      const isOdd = margin === undefined || this.mayBeRaw || /^\s|\|/.test(rest);
      this.isLost ||= run ? isOdd : ENDLESS.test(rest);
    }
  }

  /** The line that would close the open code block, if there is one. */
  closingFence(): string | undefined {
    return this.#fence && this.#fence.margin + this.#fence.run;
  }
}
