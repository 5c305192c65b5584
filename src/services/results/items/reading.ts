import { validate } from "uuid";
import { countItems, countItemsByType, type Group, groupItems, listByKey } from "../../../db/item-aggregates.ts";
import { findOrganizationsBuilding } from "../../../db/item-builds.ts";
import type { Condition, Scope } from "../../../db/item-conditions.ts";
import * as search from "../../../db/item-search.ts";
import type { Item } from "../../../db/item-tables.ts";
import type { Values } from "../../../engine/extract/extraction.ts";
import { type Caller, permitted } from "../../runtime/caller.ts";
import { Refusal } from "../../runtime/errors.ts";
import { type ItemType, type ItemTypes, isNumeric, itemTypesAmong } from "../../runtime/item-types.ts";
import { specsOfCaller } from "../../runtime/page-types.ts";
import type { Platform } from "../../runtime/platform.ts";
import { isSameName } from "../../runtime/spelling.ts";
import { fieldNamed, isSortable } from "./field-names.ts";
import { conditionOf, keyFrom } from "./where.ts";

export type { Item, Source } from "../../../db/item-tables.ts";

export interface ItemOrder {
  field: string;
  direction?: "ASC" | "DESC" | null | undefined;
}

/** Some items of one type, checked and ready to be listed, counted or grouped. */
export interface Selection {
  type: ItemType;
  scope: Scope;
  condition: Condition;
  order: search.Order;
}

export type ItemGroup = Omit<Group, "values"> & { key: Values };

const MAX_GROUP_FIELDS = 4;
const MAX_ITEMS_OF_URL = 250;
/** Of one type. */
const MAX_ITEMS_PER_GTIN = 100;

export async function itemTypesOfCaller(platform: Platform, caller: Caller): Promise<ItemTypes> {
  return itemTypesAmong(await specsOfCaller(platform, caller));
}

/** By its name or, as PRODUCT, product-variant or house for CustomHouse, in any case. */
export function itemTypeNamed(types: ItemTypes, name: string): ItemType {
  const named = (text: string): ItemType | undefined => [...types.values()].find((one) => isSameName(one.name, text));
  const type = types.get(name) ?? named(name) ?? named(`Custom${name}`);
  if (type) return type;
  const known = [...types.keys()].join(", ");
  throw new Refusal(
    "INVALID_INPUT",
    `There is no type of item ${JSON.stringify(name.slice(0, 80))}. Use one of ${known}.`,
  );
}

export function select(organizationId: string, type: ItemType, where: unknown, by?: ItemOrder | null): Selection {
  const order = by
    ? { field: fieldNamed(type, by.field, isSortable).name, isDescending: by.direction === "DESC" }
    : { field: undefined, isDescending: true };
  return { type, scope: { organizationId, type: type.name }, condition: conditionOf(where, type), order };
}

export function selectItems(caller: Caller, type: ItemType, where: unknown, by?: ItemOrder | null): Selection {
  return select(permitted(caller, "JOBS_READ"), type, where, by);
}

export function unknownCursor(): Refusal {
  return new Refusal(
    "INVALID_INPUT",
    "This cursor is unknown. Take one from the pageInfo of a list in the same order.",
  );
}

function positionOf(cursor: string, { field = "", isDescending }: search.Order): search.Position {
  const [, order, id = "", key] = /^(\S*) (\S+)(?: ([^\0]*))?$/.exec(Buffer.from(cursor, "base64url").toString()) ?? [];
  if (order !== field + (isDescending ? "-" : "+") || !validate(id)) throw unknownCursor();
  return { id, key: key ?? null };
}

function cursorOf({ id, key }: search.Position, { field = "", isDescending }: search.Order): string {
  const parts = [field + (isDescending ? "-" : "+"), id, ...(key === null ? [] : [key])];
  return Buffer.from(parts.join(" ")).toString("base64url");
}

export async function listItems(
  { db }: Platform,
  { scope, condition, order }: Selection,
  after: string | undefined,
  limit: number,
): Promise<{ cursor: string; node: Item }[]> {
  const listing = { condition, order, limit, after: after ? positionOf(after, order) : undefined };
  return (await search.listItems(db, scope, listing)).map(({ item, at }) => ({
    cursor: cursorOf(at, order),
    node: item,
  }));
}

export function countSelected({ db }: Platform, { scope, condition }: Selection): Promise<number> {
  return countItems(db, scope, condition);
}

export async function groupSelected(
  { db }: Platform,
  { type, scope, condition }: Selection,
  asked: { by: readonly string[]; of: string | undefined; limit: number; offset: number },
): Promise<ItemGroup[]> {
  if (asked.by.length > MAX_GROUP_FIELDS)
    throw new Refusal("TOO_COSTLY", `Group by at most ${MAX_GROUP_FIELDS} fields.`);
  const by = asked.by.map((name) => fieldNamed(type, name, isSortable));
  const of = asked.of === undefined ? undefined : fieldNamed(type, asked.of, isNumeric);
  // Amounts that are keys of groups do not meet across currencies either.
  const currency = [of, ...by].find((field) => field?.currency)?.currency;
  const grouping = { ...asked, by: by.map(({ name }) => name), of: of?.name, currency };
  return (await groupItems(db, scope, condition, grouping)).map(({ values, ...figures }) => ({
    ...figures,
    key: Object.fromEntries(
      asked.by.map((name, at) => [name, by[at]?.name === "_gone" ? values[at] === "true" : (values[at] ?? null)]),
    ),
  }));
}

export function getItems({ db }: Platform, caller: Caller, ids: readonly string[]): Promise<Item[]> {
  return search.getItems(db, permitted(caller, "JOBS_READ"), ids);
}

export function findIdsAtSameUrl({ db }: Platform, caller: Caller, { id }: Item): Promise<string[]> {
  return search.findIdsBeside(db, permitted(caller, "JOBS_READ"), id, MAX_ITEMS_OF_URL);
}

export function countByType({ db }: Platform, caller: Caller): Promise<Map<string, number>> {
  return countItemsByType(db, permitted(caller, "JOBS_READ"));
}

export async function isBuilding({ db }: Platform, caller: Caller): Promise<boolean> {
  return (await findOrganizationsBuilding(db)).includes(permitted(caller, "JOBS_READ"));
}

/** In the order of the GTINs, each in 14 digits. Its items are those of all types, by domain. */
export async function listByGtin(
  platform: Platform,
  caller: Caller,
  { gtins, after = "", limit }: { gtins: readonly string[] | undefined; after?: string | undefined; limit: number },
): Promise<{ gtin: string; ids: string[] }[]> {
  const organizationId = permitted(caller, "JOBS_READ");
  if (!/^\d*$/.test(after)) throw unknownCursor();
  if (gtins && gtins.length > 1000) throw new Refusal("TOO_COSTLY", "Give at most 1000 GTINs.");
  const fields = [...(await itemTypesOfCaller(platform, caller)).values()].flatMap(({ name: type, fields: all }) =>
    all.filter(({ kind }) => kind === "GTIN").map(({ name }): [Scope, string] => [{ organizationId, type }, name]),
  );
  const keys = gtins?.map((gtin) => keyFrom({ name: "gtin", kind: "GTIN" }, gtin, "A GTIN"));
  const found = await listByKey(platform.db, fields, { keys, after, limit, each: MAX_ITEMS_PER_GTIN });
  return found.map(({ key, ids }) => ({ gtin: key, ids }));
}
