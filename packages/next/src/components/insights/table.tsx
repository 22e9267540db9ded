import type { ReactNode } from 'react';

export interface Row {
  key: string;
  /** The first names the row, and the others are figures. */
  cells: ReactNode[];
}

interface Props {
  label: string;
  columns: string[];
  rows: Row[];
  /** What to say in the place of an empty table. */
  empty?: string;
}

export function Table({ label, columns, rows, empty }: Props): ReactNode {
  if (rows.length === 0) return <p className="hint">{empty}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className="table" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, cells: [name, ...figures] }) => (
            <tr key={key}>
              <th scope="row">{name}</th>
              {figures.map((figure, index) => (
                <td key={columns[index]}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** A table in a tile of its own, with its label as the heading. */
export function TableTile({ isWide, ...table }: Props & { isWide?: boolean }): ReactNode {
  return (
    <div className={isWide ? 'tile full' : 'tile'}>
      <h2>{table.label}</h2>
      <Table {...table} />
    </div>
  );
}
