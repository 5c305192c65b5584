import type { ReactNode } from "react";
import { useRead } from "../api/requests.ts";
import { ItemGroupsDocument, type ItemGroupsQuery } from "../generated/graphql.ts";
import { useAddress } from "../parts/address.ts";
import { Field } from "../parts/form.tsx";
import { valueIn } from "../parts/json.ts";
import { Panel } from "../parts/screen.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { caption, inWords } from "../parts/words.ts";
import { FieldValue } from "./field-value.tsx";
import type { ItemField, ItemType } from "./item-types.ts";
import type { Selection } from "./selection.ts";

type Group = ItemGroupsQuery["items"]["ofType"]["groups"][number];

const MAX_GROUPS = 50;
const FIGURES = [
  ["min", "Lowest"],
  ["mean", "Mean"],
  ["max", "Highest"],
] as const;

export function CountChoice({ type }: { type: ItemType }): ReactNode {
  const address = useAddress();
  const fields = type.fields.filter(({ isSortable, kind }) => isSortable && !["TIME", "URL", "MONEY"].includes(kind));
  return (
    <Field label="Count by">
      <select value={address.get("by") ?? ""} onChange={({ target }) => address.set({ by: target.value })}>
        <option value="">Nothing</option>
        {fields.map(({ name }) => (
          <option key={name} value={name}>
            {caption(name)}
          </option>
        ))}
      </select>
    </Field>
  );
}

function figuresOf(field: ItemField): Column<Group>[] {
  return FIGURES.map(([figure, head]) => ({
    head: `${head} ${inWords(field.name)}`,
    kind: "number",
    cell(group: Group): ReactNode {
      const exact = group[figure] === null ? null : Number(group[figure]);
      const amount = figure === "mean" && exact ? Number(exact.toFixed(2)) || exact : exact;
      return <FieldValue of={amount} field={field} currency={group.currency} />;
    },
  }));
}

/** How many of the selected items have each value of a field, with the range of their first amount. */
export function ItemCounts({
  type,
  by,
  selection,
}: {
  type: ItemType;
  by: ItemField;
  selection: Selection;
}): ReactNode {
  const amount = type.fields.find(({ kind, isNumeric }) => isNumeric && kind === "MONEY");
  const variables = { type: type.name, where: selection.where, by: by.name, of: amount?.name, first: MAX_GROUPS };
  const query = useRead(ItemGroupsDocument, variables);
  const isCut = query.data?.items.ofType.groups.length === MAX_GROUPS;
  return (
    <Panel
      title={`Count by ${inWords(by.name)}`}
      actions={isCut && <span className="muted">The {MAX_GROUPS} largest groups</span>}
    >
      <Loaded query={query}>
        {({ items }) => (
          <Table
            label="counts"
            rows={items.ofType.groups}
            keyOf={({ key, currency }) => JSON.stringify([key, currency])}
            empty={<Empty title="There is nothing to count" />}
            columns={[
              {
                head: caption(by.name),
                kind: "main",
                cell: ({ key }) => <FieldValue of={valueIn(key, by.name)} field={by} />,
              },
              { head: "Items", kind: "number", cell: ({ count }) => count.toLocaleString() },
              ...(amount ? figuresOf(amount) : []),
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}
