import { isDeepStrictEqual } from "node:util";
import { MAX, NIL } from "uuid";
import { fieldIdOf } from "../../../db/item-conditions.ts";
import type { ItemRemovals, ItemWrites, KeyRow, StoredUrl } from "../../../db/item-store.ts";
import type { Item, Keys } from "../../../db/item-tables.ts";
import type { ItemTypes } from "../../runtime/item-types.ts";
import { indexedAmong, keysOf } from "./keys.ts";
import { wordsOf } from "./words.ts";

/** The rows that a transaction is to remove and to write for the items of one organization. */
export interface Batch {
  organizationId: string;
  types: ItemTypes;
  removals: ItemRemovals;
  writes: ItemWrites;
}

export function emptyBatch(organizationId: string, types: ItemTypes): Batch {
  return {
    organizationId,
    types,
    removals: { sightings: [], items: [], history: [] },
    writes: {
      sightings: [],
      statements: [],
      items: [],
      contents: [],
      keys: [],
      staleKeys: [],
      counts: [],
      history: [],
    },
  };
}

function addKeys({ organizationId, writes }: Batch, { id, type }: Item, before: Keys, after: Keys): void {
  const onlyIn = (one: Keys, other: Keys): KeyRow[] =>
    indexedAmong(one)
      .filter(([field, key]) => !(field === "_workflowId" ? [other[field]].flat().includes(key) : other[field] === key))
      .map(([field, key]) => ({ fieldId: fieldIdOf({ organizationId, type }, field), key, itemId: id }));
  writes.keys.push(...onlyIn(after, before));
  writes.staleKeys.push(...onlyIn(before, after));
}

function addCount({ writes }: Batch, { type, details }: Item, count: number): void {
  writes.counts.push({ type, domain: details.domain, isGone: details.goneAt !== null, count });
}

/** Adds what differs between a URL's stored items and these. `reindex` is for when their type may have changed. */
export function addItems(batch: Batch, stored: StoredUrl, items: readonly Item[], reindex: boolean): void {
  const { organizationId, types, removals, writes } = batch;
  const before = new Map(stored.items.map((item) => [item.id, item]));
  for (const item of items) {
    const { id, lastSeenAt, sources, details, values } = item;
    const [old, type] = [before.get(id), types.get(item.type)];
    before.delete(id);
    if (!type) continue;
    if (!isDeepStrictEqual(old?.sources, sources) || old?.lastSeenAt !== lastSeenAt)
      writes.items.push({ id, type: item.type, urlId: stored.urlId, lastSeenAt, sources });
    if (!reindex && isDeepStrictEqual(old?.values, values) && isDeepStrictEqual(old?.details, details)) continue;
    const keys = keysOf(item, type);
    writes.contents.push({ id, details, values, keys, words: wordsOf(organizationId, item, type, keys) });
    addKeys(batch, item, old?.keys ?? {}, keys);
    addCount(batch, item, 1);
    if (old) addCount(batch, old, -1);
  }
  for (const old of before.values()) {
    removals.items.push({ id: old.id });
    removals.history.push({ itemId: old.id, from: NIL, to: MAX });
    addKeys(batch, old, old.keys, {});
    addCount(batch, old, -1);
  }
}
