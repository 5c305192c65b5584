import type { ReactNode } from "react";
import type { FieldEvidenceFragment as Evidence } from "../generated/graphql.ts";
import { Panel } from "../parts/screen.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { Brief, WebLink } from "../parts/value.tsx";
import { counted } from "../parts/words.ts";

/** A list page's aligned columns, side by side. One with no value is left out. */
export function RowsTable({ values, evidence }: { values: Record<string, unknown>; evidence: Evidence[] }): ReactNode {
  const fields = new Set(
    evidence.flatMap(({ field, row, status }) => (row !== null && status === "VALID" && field in values ? field : [])),
  );
  const cellsOf = (field: string): unknown[] => [values[field]].flat();
  const rows = [...cellsOf([...fields][0] ?? "").keys()];
  const columns = [...fields].map(
    (field): Column<number> => ({
      head: field,
      kind: "cell",
      cell(row: number): ReactNode {
        const value = cellsOf(field)[row];
        return (
          <WebLink url={String(value)}>
            <Brief of={value} />
          </WebLink>
        );
      },
    }),
  );
  if (columns.length === 0) return null;
  return (
    <Panel title="Rows" actions={<span className="muted">{counted(rows.length, "row")}</span>}>
      <Table
        label="rows"
        rows={rows}
        keyOf={String}
        columns={[{ head: "No.", kind: "minor", cell: (row) => row + 1 }, ...columns]}
      />
    </Panel>
  );
}
