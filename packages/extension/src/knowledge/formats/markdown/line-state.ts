import MarkdownIt from 'markdown-it';

type Arguments = ConstructorParameters<typeof MarkdownIt.StateBlock>;

const TAB_STOP = 4;

/** Gives the same as markdown-it's own state, which looks at every character to find the lines. */
export class LineState extends MarkdownIt.StateBlock {
  constructor(...[source, ...others]: Arguments) {
    super('', ...others);
    this.src = source;
    let line = 0;
    for (let start = 0; ; line++) {
      let [first, indent] = [start, 0];
      for (; source[first] === ' ' || source[first] === '\t'; first++)
        indent += source[first] === ' ' ? 1 : TAB_STOP - (indent % TAB_STOP);
      if (first >= source.length) break;
      const end = source.indexOf('\n', first);
      this.#mark(line, start, end < 0 ? source.length : end, first - start, indent);
      start = end < 0 ? source.length : end + 1;
    }
    this.#mark(line, source.length, source.length, 0, 0);
    this.lineMax = line;
  }

  #mark(line: number, start: number, end: number, blanks: number, indent: number): void {
    this.bMarks[line] = start;
    this.eMarks[line] = end;
    this.tShift[line] = blanks;
    this.sCount[line] = indent;
    this.bsCount[line] = 0;
  }
}
