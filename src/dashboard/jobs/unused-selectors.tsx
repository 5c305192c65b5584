import type { ReactNode } from "react";
import { linesOf } from "../domains/selector-diff.tsx";
import type { UnusedFragment as Unused } from "../generated/graphql.ts";
import { Panel } from "../parts/screen.tsx";
import { Table } from "../parts/table.tsx";

const REASONS: Record<Unused["reason"], string> = {
  NO_MATCH: "It matched nothing",
  INVALID: "What it matched is no value of the field",
  OTHER_LAYOUT: "It belongs to another layout",
  OTHER_CONTEXT: "Its value stands among unusual words",
  DRIFTING: "The field is drifting",
  OUTWEIGHED: "Another value had better evidence",
};

export function UnusedSelectors({ unused }: { unused: Unused[] }): ReactNode {
  if (unused.length === 0) return null;
  return (
    <Panel title="Unused selectors">
      <Table
        label="unused selectors"
        rows={unused}
        keyOf={(one) => String(unused.indexOf(one))}
        columns={[
          { head: "Field", cell: ({ field }) => <code>{field}</code> },
          { head: "Reason", kind: "main", cell: ({ reason }) => REASONS[reason] },
          { head: "Layout", kind: "minor", cell: ({ layout }) => layout?.key },
          {
            head: "Selector",
            kind: "minor",
            cell: ({ selector }) => (
              <code className="clip selector muted" title={linesOf([selector])[0]}>
                {linesOf([selector])}
              </code>
            ),
          },
        ]}
      />
    </Panel>
  );
}
