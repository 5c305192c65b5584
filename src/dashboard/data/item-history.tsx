import type { ReactNode } from "react";
import type { ItemDetailFragment } from "../generated/graphql.ts";
import { useAddress } from "../parts/address.ts";
import { Field } from "../parts/form.tsx";
import { valueIn } from "../parts/json.ts";
import { State, Time } from "../parts/marks.tsx";
import { Panel } from "../parts/screen.tsx";
import { Table } from "../parts/table.tsx";
import { TimeChart } from "../parts/time-chart.tsx";
import { caption } from "../parts/words.ts";
import { currencyIn, FieldChanges } from "./field-value.tsx";
import { type ItemType, type ValueField, valueFieldsOf } from "./item-types.ts";

type Point = { time: number; value: number | null };

/** The line has a gap while the item is gone, and where an amount is in another currency than today's. */
function pointsOf(item: ItemDetailFragment, field: ValueField): Point[] {
  function pointAt(at: string, values: unknown): Point {
    const value = valueIn(values, field.key);
    const isComparable = typeof value === "number" && currencyIn(values, field) === currencyIn(item.values, field);
    return { time: Date.parse(at), value: isComparable ? value : null };
  }
  const seenAt = item.sources.find((source) => source.field === field.key)?.seenAt ?? item.lastSeenAt;
  const entries = item.history.nodes
    .toReversed()
    .map(({ at, kind, values }) => pointAt(at, kind === "GONE" ? {} : values));
  return [...entries, pointAt(seenAt, item.values)].toSorted((a, b) => a.time - b.time);
}

export function ItemHistory({ item, type }: { item: ItemDetailFragment; type: ItemType | undefined }): ReactNode {
  const address = useAddress();
  const fields = valueFieldsOf(type).filter((field) => {
    const times = field.isNumeric
      ? pointsOf(item, field).flatMap(({ time, value }) => (value === null ? [] : time))
      : [];
    return new Set(times).size > 1;
  });
  const field = fields.find(({ key }) => key === address.get("chart")) ?? fields[0];
  const currency = currencyIn(item.values, field);
  const name = field && caption(field.key) + (currency ? ` in ${currency}` : "");
  const choice = (
    <Field label="Chart">
      <select value={field?.key} onChange={({ target }) => address.set({ chart: target.value })}>
        {fields.map(({ key }) => (
          <option key={key} value={key}>
            {caption(key)}
          </option>
        ))}
      </select>
    </Field>
  );
  const { nodes, pageInfo } = item.history;
  return (
    <Panel
      title="History"
      actions={
        <>
          {pageInfo.hasNextPage && <span className="muted">The latest {nodes.length} changes</span>}
          {fields.length > 1 ? choice : <span className="muted">{name}</span>}
        </>
      }
    >
      {field && name && <TimeChart name={name} points={pointsOf(item, field)} isStepped />}
      <Table
        label="history"
        rows={nodes}
        keyOf={({ at, kind }) => at + kind}
        columns={[
          { head: "Seen", cell: ({ at }) => <Time of={at} /> },
          {
            head: "Change",
            kind: "main",
            cell: ({ kind, fields: changes }) => (
              <>
                {kind !== "CHANGED" && <State of={kind} />}
                <FieldChanges of={changes} type={type} />
              </>
            ),
          },
        ]}
      />
    </Panel>
  );
}
