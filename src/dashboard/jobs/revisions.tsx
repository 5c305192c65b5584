import type { ReactNode } from "react";
import type { RevisionFragment } from "../generated/graphql.ts";
import { Score, Time } from "../parts/marks.tsx";
import { Panel } from "../parts/screen.tsx";
import { Table } from "../parts/table.tsx";
import { brief } from "../parts/value.tsx";
import { isSame } from "../parts/words.ts";

function Changes({ from, to }: { from: unknown; to: unknown }): ReactNode {
  const [before, after] = [new Map(Object.entries(from as object)), new Map(Object.entries(to as object))];
  const fields = [...new Set([...before.keys(), ...after.keys()])];
  return fields
    .filter((field) => !isSame(before.get(field), after.get(field)))
    .map((field) => (
      <div key={field} className="clip">
        <code>{field}</code> <del>{brief(before.get(field)).slice(0, 60)}</del> →{" "}
        <ins>{brief(after.get(field)).slice(0, 120)}</ins>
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
