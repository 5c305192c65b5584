import type { ReactNode } from "react";
import type { RevisionFragment } from "../generated/graphql.ts";
import { brief, isSame, valueIn } from "../parts/json.ts";
import { Score, Time } from "../parts/marks.tsx";
import { Panel } from "../parts/screen.tsx";
import { Table } from "../parts/table.tsx";

function Changes({ from, to }: { from: unknown; to: unknown }): ReactNode {
  const fields = Object.keys({ ...(from as object), ...(to as object) });
  return fields
    .filter((field) => !isSame(valueIn(from, field), valueIn(to, field)))
    .map((field) => (
      <div key={field} className="clip">
        <code>{field}</code> <del>{brief(valueIn(from, field)).slice(0, 60)}</del> →{" "}
        <ins>{brief(valueIn(to, field)).slice(0, 120)}</ins>
      </div>
    ));
}

export function Revisions({ revisions }: { revisions: RevisionFragment[] }): ReactNode {
  const rows = revisions.map((one, index) => ({ ...one, previous: revisions[index - 1] })).reverse();
  return (
    <Panel title="Revisions">
      <Table
        label="revisions"
        rows={rows}
        keyOf={({ id }) => id}
        columns={[
          { head: "No.", cell: ({ revision }) => revision },
          {
            head: "Changes",
            kind: "main",
            cell: ({ previous, values }) =>
              previous ? (
                <Changes from={previous.values} to={values} />
              ) : (
                <span className="muted">First extraction</span>
              ),
          },
          { head: "Score", kind: "number", cell: ({ qualityScore }) => <Score of={qualityScore.composite} /> },
          { head: "Made", kind: "minor", cell: ({ createdAt }) => <Time of={createdAt} /> },
        ]}
      />
    </Panel>
  );
}
