// How the values of one mention join those that an item has.

import { isDeepStrictEqual } from "node:util";
import type { FieldChange, Item, Mention, Sighting, Source } from "../../../db/item-tables.ts";
import type { Json, Values } from "../../../engine/extract/extraction.ts";
import type { ItemField, ItemType } from "../../runtime/item-types.ts";

/** These hold only beside the price that they were shown with, so their absence is a value too. */
const BESIDE_PRICE = ["regular_price", "price_max", "unit_price", "price_unit"];

export function sourceOf({ sources }: Item, field: string): Source | undefined {
  return sources.find(({ confidence }) => Object.hasOwn(confidence, field));
}

/** A card shortens the title and shrinks the picture, but its figures are the page's. */
function isKeptUpByRows(name: string, { fields }: ItemType): boolean {
  const kinds = ["MONEY", "NUMBER", "INTEGER", "AVAILABILITY"];
  return fields.some((field) => field.currency === name || (field.name === name && kinds.includes(field.kind)));
}

/** What of a row counts. Against the item's own page that is only a figure that has changed since the row before. */
function takenFromRow(item: Item, { values }: Mention, type: ItemType): Values {
  const { rowValues } = item.details;
  // A card shows one variant's price and stock, and does not say whose.
  const variants = [item.values.variants ?? []].flat() as Values[];
  const isOfVariant = (name: string, value: Json): boolean =>
    variants.some((variant) =>
      name === "price" ? variant.price === value : name === "sku" || name === "availability",
    );
  const isTaken = ([name, value]: [string, Json]): boolean => {
    if (isOfVariant(name, value)) return false;
    if (sourceOf(item, name)?.isRow !== false) return true;
    return isKeptUpByRows(name, type) && (value === item.values[name] ? false : value !== rowValues[name]);
  };
  const taken = Object.fromEntries(Object.entries(values).filter(isTaken));
  const figures = Object.entries(values).filter(([name]) => isKeptUpByRows(name, type));
  item.details.rowValues = { ...rowValues, ...Object.fromEntries(figures) };
  // An amount and its currency go together.
  for (const { name, currency } of type.fields) {
    if (!currency || values[currency] === undefined || values[currency] === item.values[currency]) continue;
    if (values[name] !== undefined && (name in taken || currency in taken))
      Object.assign(taken, { [name]: values[name], [currency]: values[currency] });
  }
  return taken;
}

/** The values that no longer hold, though the mention gives none in their place. */
function outdatedBy(taken: Values, item: Item, { role, unsure = [] }: Mention, { fields }: ItemType): string[] {
  const differs = (name: string): boolean => name in taken && name in item.values && taken[name] !== item.values[name];
  const isOutdated = ({ name, currency, itemType }: ItemField): boolean => {
    if (currency && differs(currency)) return true;
    // A new amount whose currency the page leaves open may be in any.
    if (role !== "row" && fields.some((amount) => amount.currency === name && differs(amount.name))) return true;
    if (itemType) return role === "page";
    if (!BESIDE_PRICE.includes(name)) return false;
    return differs("price") || (role !== "row" && "price" in taken && !unsure.includes(name));
  };
  return fields.filter((field) => !(field.name in taken) && isOutdated(field)).map(({ name }) => name);
}

/** A value that is missing for once stays, with the time at which it was last seen. */
export function merge(item: Item, mention: Mention, { fetchId, origin }: Sighting, type: ItemType): void {
  const isRow = mention.role === "row";
  const taken = isRow ? takenFromRow(item, mention, type) : mention.values;
  const outdated = outdatedBy(taken, item, mention, type);
  const isKept = ([name]: [string, unknown]): boolean => !Object.hasOwn(taken, name) && !outdated.includes(name);
  const confirmed = Object.keys(mention.values).filter(
    (name) => Object.hasOwn(taken, name) || (isKeptUpByRows(name, type) && mention.values[name] === item.values[name]),
  );
  const latest: Source = {
    fetchId,
    at: origin.at,
    url: origin.url,
    jobId: origin.jobId,
    isRow,
    confidence: Object.fromEntries(confirmed.map((name) => [name, mention.confidence[name] ?? null])),
  };
  const earlier = item.sources.map((source) => ({
    ...source,
    confidence: Object.fromEntries(
      Object.entries(source.confidence).filter((entry) => isKept(entry) && !confirmed.includes(entry[0])),
    ),
  }));
  item.values = { ...Object.fromEntries(Object.entries(item.values).filter(isKept)), ...taken };
  item.sources = [latest, ...earlier.filter(({ confidence }) => Object.keys(confidence).length > 0)];
  item.lastSeenAt = origin.at;
}

/** A value that is learnt for the first time is no change, and neither is the page's wording in place of a card's. */
export function changedFields(before: Item, after: Item, type: ItemType): FieldChange[] {
  const names = new Set([...type.fields.map(({ name }) => name), ...Object.keys(after.values)]);
  return [...names].flatMap((name) => {
    const [old = null, now = null] = [before, after].map(({ values }) =>
      Object.hasOwn(values, name) ? values[name] : null,
    );
    if (isDeepStrictEqual(old, now)) return [];
    const field = type.fields.find((one) => one.name === name);
    const [oldSource, newSource] = [sourceOf(before, name), sourceOf(after, name)];
    const isSale = BESIDE_PRICE.includes(name) && before.details.role !== "row";
    const isRewording = oldSource?.isRow && !newSource?.isRow && !isKeptUpByRows(name, type);
    // A ranked product's own item tells of its price.
    const isElsewhere = field?.itemType || (type.name === "BestsellerEntry" && name !== "rank");
    if (isElsewhere || isRewording || ((old === null || now === null) && !isSale)) return [];
    const currencyOf = ({ values }: Item): string | null => (values[field?.currency ?? ""] as string) ?? null;
    return {
      field: name,
      old,
      new: now,
      oldConfidence: oldSource?.confidence[name] ?? null,
      newConfidence: newSource?.confidence[name] ?? null,
      oldCurrency: currencyOf(before),
      newCurrency: currencyOf(after),
    };
  });
}
