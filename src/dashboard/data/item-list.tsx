import { type ReactNode, useState } from "react";
import { useRead } from "../api/requests.ts";
import { ItemsDocument } from "../generated/graphql.ts";
import { type Address, useAddress } from "../parts/address.ts";
import { ExportButtons } from "../parts/export-buttons.tsx";
import { Tick } from "../parts/form.tsx";
import { Pager } from "../parts/paged-table.tsx";
import { Panel } from "../parts/screen.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { Toggle } from "../parts/toggle.tsx";
import { caption, counted } from "../parts/words.ts";
import { columnOf, NAME_COLUMN, type Row, SEEN_COLUMN, usualFieldsOf } from "./item-columns.tsx";
import { type ItemType, pluralOf, titleOf, valueFieldsOf } from "./item-types.ts";
import { type Selection, useFilters } from "./selection.ts";

function sortedBy(address: Address, field: string | undefined, column: Column<Row>): Column<Row> {
  if (!field) return column;
  const order = address.get("sort") !== field ? undefined : address.get("descending") ? "descending" : "ascending";
  const onSort = (): void => address.set({ sort: field, descending: order === "ascending" ? "true" : null });
  return { ...column, sorting: { order, onSort } };
}

export function ItemList({ type, selection }: { type: ItemType; selection: Selection }): ReactNode {
  const address = useAddress();
  const [isChoosing, setChoosing] = useState(false);
  const query = useRead(ItemsDocument, { ...selection, after: address.get("after") }, { keepsLast: true });
  const list = query.data?.items.ofType;
  const fields = valueFieldsOf(type);
  const title = fields.find(({ key, isSortable }) => isSortable && (key === "title" || key === "name"));
  const inUse = [address.get("sort"), ...useFilters(type).map(({ field }) => field.name)];
  const names = address.get("columns")?.split(",") ?? [
    ...usualFieldsOf(type, list?.nodes ?? []).map(({ name }) => name),
    ...inUse.filter((name) => name !== title?.name),
  ];
  const shown = fields.filter(({ name }) => names.includes(name));
  function toggle(name: string): void {
    const next = fields.filter((field) => shown.includes(field) !== (field.name === name));
    address.set({ columns: next.map((field) => field.name).join(",") || "none", after: address.get("after") });
  }

  const actions = (
    <>
      {list && (
        <span className="muted" role="status">
          {counted(list.totalCount, "item")}
        </span>
      )}
      <Toggle isOpen={isChoosing} onChange={setChoosing}>
        Columns
      </Toggle>
      <ExportButtons
        name={pluralOf(type.name).replaceAll(" ", "-")}
        formats={["csv", "jsonl", "parquet"]}
        request={(client, format) => client.exportItems({ ...selection, format })}
      />
    </>
  );
  return (
    <Panel title={titleOf(type.name)} actions={actions}>
      {isChoosing && (
        <fieldset className="padded controls" aria-label="Columns">
          {fields.map((field) => (
            <Tick key={field.name} checked={shown.includes(field)} onChange={() => toggle(field.name)}>
              {caption(field.key)}
            </Tick>
          ))}
        </fieldset>
      )}
      <Loaded query={query}>
        {({ items: { ofType } }) => (
          <div className="item-table" aria-busy={query.isPlaceholderData}>
            <Table<Row>
              label={pluralOf(type.name)}
              rows={ofType.nodes}
              keyOf={({ id }) => id}
              empty={<Empty title="No items match" />}
              columns={[
                sortedBy(address, title?.name, NAME_COLUMN),
                ...shown.map((field) => sortedBy(address, field.isSortable ? field.name : undefined, columnOf(field))),
                sortedBy(address, "lastSeenAt", SEEN_COLUMN),
              ]}
            />
            <Pager pageInfo={ofType.pageInfo} />
          </div>
        )}
      </Loaded>
    </Panel>
  );
}
