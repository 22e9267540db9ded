import type { Element } from 'domhandler';
import type { Line } from '../document.js';
import { childrenOf, descendants, oneLine, textOf } from './tree.js';

const MAX_COLUMN_SPAN = 100;
/** A cell this long, with headings or tables in it, holds a page and not a value. */
const LAYOUT_CELL_LENGTH = 1000;

export interface Row {
  element: Element;
  cells: Element[];
  isInHead: boolean;
}

/** A merged cell is the same object in each place that it covers. */
interface Cell {
  text: string;
  isHeader: boolean;
}
type Grid = (Cell | undefined)[][];

export function rowsOf(parent: Element): Row[] {
  return childrenOf(parent).flatMap((element) => {
    if (element.name === 'table') return [];
    if (element.name !== 'tr') return rowsOf(element);
    return { element, cells: cellsOf(element), isInHead: parent.name === 'thead' };
  });
}

function cellsOf(parent: Element): Element[] {
  return childrenOf(parent).flatMap((each) => (/^t[dh]$/.test(each.name) ? each : cellsOf(each)));
}

/** Whether a table only arranges the page, so that its cells are ordinary blocks. */
export function isLayout(table: Element, rows: Row[]): boolean {
  if (table.attribs.role === 'presentation') return true;
  const cells = rows.flatMap((row) => row.cells);
  if (cells.some(({ name }) => name === 'th')) return false;
  if (rows.every((row) => row.cells.length < 2)) return true;
  const holds = (cell: Element, names: string[]): boolean =>
    names.some((name) => descendants(cell, name).length > 0);
  const structure = ['table', 'h1', 'h2', 'h3'];
  return cells.some((cell) =>
    rows.length === 1
      ? holds(cell, [...structure, 'pre', 'li'])
      : oneLine(textOf(cell)).length > LAYOUT_CELL_LENGTH && holds(cell, structure),
  );
}

/** A table as Markdown, with one header row and every value under its column's name. */
export function tableLines(rows: Row[], write: (cell: Element, row: Row) => string): Line[] {
  const grid = gridOf(rows, write).filter((cells) => cells.some((cell) => cell?.text));
  const width = grid.reduce((most, cells) => Math.max(most, cells.length), 0);
  const isBanner = (cells: Grid[0] = []): boolean =>
    width > 1 && cells.length === width && new Set(cells).size === 1;
  const lines: Line[] = [];
  // A head that is only a banner names no columns.
  const isNamed =
    !rows[0]?.isInHead ||
    grid.some((cells) => !isBanner(cells) && cells.some((cell) => cell?.isHeader));
  while (isBanner(grid[0])) lines.push({ text: grid.shift()?.[0]?.text ?? '' });
  if (grid.length === 0) return lines;

  const head = grid.splice(0, isNamed ? headerDepth(grid, isBanner) : 0);
  // A row's own name may start in the head, and reach down from there.
  const namesColumn = (cell: Cell | undefined, row: number): boolean =>
    row === 0 || !grid[0]?.includes(cell);
  const names = Array.from({ length: width }, (_, column) =>
    [
      ...new Set(
        head
          .map((cells) => cells[column])
          .filter(namesColumn)
          .map((cell) => cell?.text.replaceAll('<br>', ' ')),
      ),
    ]
      .filter(Boolean)
      .join(' / '),
  );
  const header = `${rowText(names)}\n${rowText(names.map(() => '---'))}`;
  return lines.concat(
    { text: header, isWhole: true },
    grid.map((cells) => {
      const shown = isBanner(cells) ? cells.slice(0, 1) : cells;
      return {
        text: rowText(Array.from(shown, (cell) => cell?.text ?? '')),
        isWhole: true,
        header,
      };
    }),
  );
}

/** How many rows at the top name the columns. */
function headerDepth(grid: Grid, isBanner: (cells: Grid[0]) => boolean): number {
  const [first = [], second = []] = grid;
  const marked = grid.findIndex(
    (cells) => isBanner(cells) || cells.some((cell) => cell?.text && !cell.isHeader),
  );
  if (marked > 1) return marked;
  // Each row has its own name, and the first holds values like the others.
  if (marked === 0 && first[0]?.isHeader && second[0]?.isHeader) return 0;
  // Names that are merged across columns, beside one that reaches down into the row that divides them.
  const isGrouped = first.some(
    (cell, at) => cell === first[at + 1] && second[at] !== second[at + 1],
  );
  return isGrouped &&
    grid.length > 2 &&
    first.some((cell, at) => cell === second[at] || !cell?.text)
    ? 2
    : 1;
}

function gridOf(rows: Row[], write: (cell: Element, row: Row) => string): Grid {
  const grid: Grid = rows.map(() => []);
  for (const [top, row] of rows.entries()) {
    let column = 0;
    for (const element of row.cells) {
      while (grid[top]?.[column]) column++;
      const cell = { text: write(element, row), isHeader: row.isInHead || element.name === 'th' };
      const { colspan, rowspan } = element.attribs;
      const width = Math.min(spanOf(colspan), MAX_COLUMN_SPAN);
      for (const cells of grid.slice(top, rowspan === '0' ? undefined : top + spanOf(rowspan))) {
        for (let at = 0; at < width; at++) cells[column + at] = cell;
      }
    }
  }
  return grid;
}

function spanOf(attribute = ''): number {
  return Math.max(Number.parseInt(attribute, 10) || 1, 1);
}

function rowText(cells: string[]): string {
  return `| ${cells.map((text) => text.replace(/\\?\|/g, '\\|')).join(' | ')} |`;
}

/** A cell has one line, so code loses its fence, and an inner table the rule under its header. */
export function inCell({ text, isWhole }: Line): string {
  if (!isWhole) return text;
  const lines = text.split('\n').filter((line) => !/^\s*(?:```|\| --- \|)/.test(line));
  return lines
    .map((line) => (line.startsWith('| ') ? line.slice(2, -2).replaceAll(' | ', '; ') : line))
    .join('<br>');
}
