import type { ReactNode } from "react";

export interface Column<Row> {
  head: string;
  cell(row: Row): ReactNode;
  /** `main` takes the spare width, `number` stands to the right, `minor` is left out on a phone, `cell` is cut. */
  kind?: "main" | "number" | "minor" | "cell" | "actions";
  /** Makes its head a button. `order` is set on the column that the rows are sorted by. */
  sorting?: { order: "ascending" | "descending" | undefined; onSort(): void } | undefined;
}

export interface TableProps<Row> {
  label: string;
  rows: readonly Row[];
  columns: Column<Row>[];
  keyOf(row: Row): string;
  empty?: ReactNode;
}

/** A region that can be scrolled sideways, by keyboard too. */
export function Scroller({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls by keyboard only what has the focus.
    <section className="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

export function Table<Row>({ label, rows, columns, keyOf, empty }: TableProps<Row>): ReactNode {
  if (rows.length === 0) return empty;
  return (
    <Scroller label={`Table of ${label}`}>
      <table>
        <thead>
          <tr>
            {columns.map(({ head, kind, sorting }, at) => (
              <th key={at} scope="col" className={kind} aria-sort={sorting?.order}>
                {sorting ? (
                  <button type="button" className="quiet" onClick={sorting.onSort}>
                    {head}
                  </button>
                ) : (
                  <span className={kind === "actions" ? "unseen" : undefined}>{head}</span>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {columns.map(({ kind, cell }, at) => (
                <td key={at} className={kind}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
