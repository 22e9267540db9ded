import type { Gap } from './gaps.js';

const COLUMNS = [
  'Question',
  'Asked',
  'Nothing found',
  'Nothing cited',
  'Rated down',
  'Last asked',
  'Also asked as',
  'Reported',
];
// A spreadsheet would run a cell that starts with one of these, in either width.
const FORMULA = /^[=+\-@＝＋－＠]/;

/** One row for each gap. The byte order mark makes Excel read it as UTF-8. */
export function gapsAsCsv(gaps: Gap[]): string {
  const rows = gaps.map(({ questions: [first = '', ...others], ...gap }) => [
    cell(first),
    ...[gap.count, gap.nothingFound, gap.nothingCited, gap.ratedDown, gap.lastAskedAt],
    cell(others.join('\n')),
    gap.reported,
  ]);
  return `\ufeff${[COLUMNS, ...rows].map((row) => `${row.join(',')}\r\n`).join('')}`;
}

/** A file for `pnpm eval`, in which the answers are still to be named. */
export function gapsAsQuestions(gaps: Gap[]): string {
  const entries = gaps.map(
    ({ questions: [first] }) =>
      `\n  - question: ${JSON.stringify(first)}\n    pages: []\n    answer: []`,
  );
  return `version: 1\nquestions:${entries.join('') || ' []'}\n`;
}

function cell(text: string): string {
  // Where the list separator is a semicolon, Excel may split a cell there, or at a line's end.
  const pieces = text.split(/(?!["\s])(?<=[;\n]["\s]*)/);
  const safe = pieces.map((piece) => (FORMULA.test(piece) ? `'${piece}` : piece)).join('');
  return `"${safe.replaceAll('"', '""')}"`;
}
