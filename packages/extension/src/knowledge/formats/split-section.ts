import type { Block, Line } from './document.js';

export const MAX_PASSAGE_LENGTH = 1500;
/** A code block or a row stays whole up to here. Beyond it, one passage would crowd out all others. */
const MAX_WHOLE_LENGTH = 16_000;
const MAX_HEADER_LENGTH = 4000;
const MAX_LABEL_LENGTH = 200;

/** As much as fits in a passage, ending at a line, else a sentence, else a word, else anywhere. */
const FITTING_TEXT = new RegExp(
  ['$', '\\n', '(?:[.!?]\\s|[。！？])', '\\s', '']
    .map((end) => `.{1,${MAX_PASSAGE_LENGTH - 2}}${end}`)
    .join('|'),
  'gsu',
);

/** Packs a section's blocks into passages, and divides only a block that is too long for one. */
export function splitSection(blocks: Block[]): string[] {
  const parts: Line[] = [];
  for (const { lines } of blocks) {
    const fitting = lines.every(fits) ? lines : lines.flatMap(splitLine);
    for (const text of pack(fitting, '\n')) {
      const label = isLabel(parts.at(-1)?.text) && parts.pop();
      parts.push({ text: label ? `${label.text}\n\n${text}` : text });
    }
  }
  return pack(parts, '\n\n');
}

/** A short line that leads into the next block, and so stays with it, such as a tab's name. */
function isLabel(text = ''): boolean {
  return text.length <= MAX_LABEL_LENGTH && text.endsWith(':');
}

function fits({ text, isWhole }: Line): boolean {
  return text.length <= (isWhole ? MAX_WHOLE_LENGTH : MAX_PASSAGE_LENGTH);
}

function splitLine(line: Line): Line[] {
  if (fits(line)) return [line];
  return (line.text.match(FITTING_TEXT) ?? []).map((text) => ({ ...line, text }));
}

function pack(lines: Line[], separator: string): string[] {
  const packed: string[] = [];
  let current = '';
  for (const { text, header = '' } of lines) {
    // Rows mean little without their column names, so those come free with each passage.
    const repeated = header.length < MAX_HEADER_LENGTH ? header : '';
    const length = current.length - repeated.length + separator.length + text.length;
    if (current && current !== header && length > MAX_PASSAGE_LENGTH) {
      packed.push(current);
      current = repeated;
    }
    current += current ? separator + text : text;
  }
  return [...packed, current].map((text) => text.trimEnd()).filter(Boolean);
}
