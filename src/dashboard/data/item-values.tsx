import type { ReactNode } from "react";
import { Link } from "react-router";
import type { ItemDetailFragment } from "../generated/graphql.ts";
import { jobPath } from "../parts/address.ts";
import { brief, valueIn } from "../parts/json.ts";
import { Confidence, Time } from "../parts/marks.tsx";
import { Panel } from "../parts/screen.tsx";
import { Empty } from "../parts/states.tsx";
import { Table } from "../parts/table.tsx";
import { Value } from "../parts/value.tsx";
import { caption } from "../parts/words.ts";
import { currencyIn, formatted } from "./field-value.tsx";
import { fieldOf, type ItemType, valueFieldsOf } from "./item-types.ts";

/** These have panels of their own. */
const SHOWN_APART = ["markdown", "specifications", "variants"];

export function ItemValues({ item, type }: { item: ItemDetailFragment; type: ItemType | undefined }): ReactNode {
  const { values, sources } = item;
  const order = [...valueFieldsOf(type).map(({ key }) => key), ...sources.map(({ field }) => field)];
  const isApart = (field: string): boolean => SHOWN_APART.includes(field) && !type?.name.startsWith("Custom");
  const rows = sources
    .filter(({ field }) => !isApart(field))
    .toSorted((a, b) => order.indexOf(a.field) - order.indexOf(b.field));
  function show(key: string): ReactNode {
    const [value, field] = [valueIn(values, key), fieldOf(type, key)];
    return formatted(value, field, currencyIn(values, field)) ?? <Value of={value} />;
  }
  return (
    <Panel title="Values">
      <Table
        label="values"
        rows={rows}
        keyOf={({ field }) => field}
        empty={<Empty title="No value was found" />}
        columns={[
          { head: "Field", cell: ({ field }) => <span className="muted">{caption(field)}</span> },
          { head: "Value", kind: "main", cell: ({ field }) => show(field) },
          { head: "Confidence", kind: "number", cell: ({ confidence }) => <Confidence of={confidence} /> },
          {
            head: "Seen",
            kind: "minor",
            cell: ({ seenAt, job }) =>
              job ? (
                <Link to={jobPath(job.id)}>
                  <Time of={seenAt} />
                </Link>
              ) : (
                <Time of={seenAt} />
              ),
          },
        ]}
      />
    </Panel>
  );
}

export function Specifications({ of }: { of: unknown }): ReactNode {
  const pairs = Array.isArray(of) ? of.filter((pair) => valueIn(pair, "name") !== null) : [];
  if (pairs.length === 0) return null;
  return (
    <Panel title="Specifications">
      <dl className="padded specifications">
        {pairs.map((pair, at) => (
          <div key={at}>
            <dt>{brief(valueIn(pair, "name"))}</dt>
            <dd>{brief(valueIn(pair, "value"))}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
