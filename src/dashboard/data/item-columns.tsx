import type { ReactNode } from "react";
import { Link } from "react-router";
import type { ItemChangeEntryFragment, ItemRowFragment } from "../generated/graphql.ts";
import { itemPath } from "../parts/address.ts";
import { valueIn } from "../parts/json.ts";
import { State, Time } from "../parts/marks.tsx";
import type { Column } from "../parts/table.tsx";
import { caption, shortUrl } from "../parts/words.ts";
import { currencyIn, FieldValue } from "./field-value.tsx";
import { type ItemType, type ValueField, valueFieldsOf } from "./item-types.ts";

export type Row = ItemRowFragment & { history?: { nodes: ItemChangeEntryFragment[] } };

/** For so long a change is marked. */
const RECENT_MS = 7 * 86_400_000;
const USUAL_COLUMNS = 5;
/** In characters. */
const SHORT_VALUE = 60;

function recentChangeOf({ history }: Row): ItemChangeEntryFragment | undefined {
  return history?.nodes.find(({ kind, at }) => kind !== "NEW" && Date.now() - Date.parse(at) < RECENT_MS);
}

/** The first few fields that have short values. The name and the currency are shown with other values. */
export function usualFieldsOf(type: ItemType | undefined, rows: Row[]): ValueField[] {
  const fields = valueFieldsOf(type);
  function isWorthShowing({ key, kind, isList }: ValueField): boolean {
    if (isList || kind === "URL" || fields.some(({ currencyKey }) => currencyKey === key)) return false;
    const given = rows.flatMap(({ name, values }) =>
      valueIn(values, key) === null ? [] : { name, text: String(valueIn(values, key)) },
    );
    const isName = kind === "TEXT" && (key === "title" || given.every(({ name, text }) => name === text));
    return !isName && given.some(({ text }) => text.length <= SHORT_VALUE) && !["content", "markdown"].includes(key);
  }
  return fields.filter(isWorthShowing).slice(0, USUAL_COLUMNS);
}

function Name({ item }: { item: Row }): ReactNode {
  const mark = item.goneAt ? "GONE" : recentChangeOf(item)?.kind;
  return (
    <>
      <Link
        className={item.goneAt ? "name clip gone" : "name clip"}
        to={itemPath(item.id)}
        title={item.name ?? item.url}
      >
        {item.name ?? shortUrl(item.url)}
      </Link>
      <small className="muted">
        {item.domain} {mark && <State of={mark} />}
      </small>
    </>
  );
}

export const NAME_COLUMN: Column<Row> = { head: "Name", kind: "main", cell: (item) => <Name item={item} /> };

export const SEEN_COLUMN: Column<Row> = {
  head: "Last seen",
  kind: "minor",
  cell: ({ lastSeenAt }) => <Time of={lastSeenAt} />,
};

export function columnOf(field: ValueField): Column<Row> {
  return {
    head: caption(field.key),
    kind: field.isNumeric ? "number" : "cell",
    cell(item: Row): ReactNode {
      const change = recentChangeOf(item)?.fields.find((one) => one.field === field.key);
      return (
        <>
          <FieldValue of={valueIn(item.values, field.key)} field={field} currency={currencyIn(item.values, field)} />
          {change && change.old !== null && (
            <del className="before">
              <span className="unseen">was </span>
              <FieldValue of={change.old} field={field} currency={change.oldCurrency} />
            </del>
          )}
        </>
      );
    },
  };
}
