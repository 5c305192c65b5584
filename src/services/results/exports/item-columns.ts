import type { HistoryEntry, Item } from "../../../db/item-tables.ts";
import type { Json } from "../../../engine/extract/extraction.ts";
import { shownCodeOf } from "../../runtime/item-codes.ts";
import type { ItemField, ItemType, ValueKind } from "../../runtime/item-types.ts";
import { publicId } from "../../runtime/public-ids.ts";
import { sourceOf } from "../items/merging.ts";

export interface Column {
  name: string;
  kind: ValueKind;
  isList: boolean;
  isDefault: boolean;
  /** The entry is there in an export of history. */
  read(item: Item, entry: HistoryEntry): Json | undefined;
}

function column(name: string, kind: ValueKind, read: Column["read"], more: Partial<Column> = {}): Column {
  return { name, kind, read, isList: false, isDefault: true, ...more };
}

/** The item's address is not "url", because variants and rows have a field of that name. */
const IDENTITY = [
  column("item_id", "ID", ({ id }) => publicId("Item", id)),
  column("item_name", "TEXT", ({ details }) => details.name),
  column("item_code", "TEXT", ({ details }) => shownCodeOf(details.codes)),
  column("page_url", "URL", ({ details }) => details.url),
  column("domain", "TEXT", ({ details }) => details.domain),
  column("reference", "ID", ({ details }) => details.reference),
  column("parent_id", "ID", ({ details: { parentId } }) => parentId && publicId("Item", parentId), {
    isDefault: false,
  }),
];

const OF_ITEMS = [
  column("first_seen_at", "TIME", ({ details }) => details.firstSeenAt),
  column("last_seen_at", "TIME", ({ lastSeenAt }) => lastSeenAt),
  column("changed_at", "TIME", ({ details }) => details.changedAt),
  column("gone_at", "TIME", ({ details }) => details.goneAt),
];

const OF_HISTORY = [
  column("changed_at", "TIME", (_item, { origin }) => origin.at),
  column("change", "TEXT", (_item, { kind }) => kind),
  column("changed_fields", "TEXT", (_item, { fields }) => fields.map(({ field }) => field), { isList: true }),
  column("seen_on", "URL", (_item, { origin }) => origin.url),
  column("run_id", "ID", (_item, { origin: { runId } }) => runId && publicId("WorkflowRun", runId)),
];

const OTHER_VALUES = "other_values";
const TAKEN = [...IDENTITY, ...OF_ITEMS, ...OF_HISTORY].map(({ name }) => name).concat(OTHER_VALUES);
const OPTIONAL = { isDefault: false };

function columnsOfField({ name, kind, isList, itemType }: ItemField, isHistory: boolean): [Column, ...Column[]] {
  const own = TAKEN.includes(name) ? `custom.${name}` : name;
  const changeOf = ({ fields }: HistoryEntry): HistoryEntry["fields"][number] | undefined =>
    fields.find(({ field }) => field === name);
  const form = { isList, isDefault: !itemType };
  if (isHistory) {
    return [
      column(own, kind, (_item, entry) => entry.values[name] ?? changeOf(entry)?.new, form),
      column(`old.${name}`, kind, (_item, entry) => changeOf(entry)?.old, { ...form, ...OPTIONAL }),
    ];
  }
  return [
    column(own, kind, ({ values }) => values[name], form),
    column(`confidence.${name}`, "NUMBER", (item) => sourceOf(item, name)?.confidence[name], OPTIONAL),
    column(`seen_at.${name}`, "TIME", (item) => sourceOf(item, name)?.at, OPTIONAL),
    column(`seen_on.${name}`, "URL", (item) => sourceOf(item, name)?.url, OPTIONAL),
  ];
}

export function exportColumnsOf({ fields }: ItemType, isHistory: boolean): Column[] {
  const ofFields = fields.map((field) => columnsOfField(field, isHistory));
  const names = new Set(fields.map(({ name }) => name));
  const others = column(OTHER_VALUES, "JSON", (item, entry) => {
    const added = Object.entries(isHistory ? entry.values : item.values).filter(([name]) => !names.has(name));
    return added.length > 0 ? Object.fromEntries(added) : null;
  });
  return [
    ...IDENTITY,
    ...(isHistory ? OF_HISTORY : OF_ITEMS),
    ...ofFields.map(([value]) => value),
    others,
    ...ofFields.flatMap((all) => all.slice(1)),
  ];
}
