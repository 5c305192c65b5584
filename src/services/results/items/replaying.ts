import type { HistoryEntry, Item, Sighting } from "../../../db/item-tables.ts";
import type { ItemTypes } from "../../runtime/item-types.ts";
import { applySighting, hasOwnUrl, type Step } from "./applying.ts";
import { haveSameCode } from "./codes.ts";

/** In characters. An entry of the history has a longer value only if that is what changed. */
const MAX_SHORT_TEXT = 500;

export function entryOf({ kind, after, fields }: Step, { fetchId, origin }: Sighting): HistoryEntry {
  const isShort = ([, value]: [string, unknown]): boolean =>
    typeof value !== "object" && String(value).length <= MAX_SHORT_TEXT;
  const values = Object.fromEntries(Object.entries(after.values).filter(isShort));
  return { itemId: after.id, fetchId, type: after.type, kind, origin, fields, values };
}

/** The stored item that each of those made anew is. One whose code was corrected is the one that is left over. */
function storedIdsOf(made: readonly Item[], stored: readonly Item[]): Map<string, string> {
  const ids = new Map<string, string>();
  const free = new Set(stored);
  const rules = [(a: Item, b: Item): boolean => haveSameCode(a.details.codes, b.details.codes) === true, hasOwnUrl];
  for (const items of [made.filter(hasOwnUrl), made.filter((item) => !hasOwnUrl(item))]) {
    for (const isSame of rules) {
      for (const item of items.filter(({ id }) => !ids.has(id))) {
        const parentId = ids.get(item.details.parentId ?? "") ?? item.details.parentId;
        for (const old of free) {
          const isAlike = old.type === item.type && hasOwnUrl(old) === hasOwnUrl(item);
          if (!isAlike || old.details.parentId !== parentId || !isSame(item, old)) continue;
          ids.set(item.id, old.id);
          free.delete(old);
          break;
        }
      }
    }
  }
  return ids;
}

/**
 * Works out a URL's items and their history from all its sightings, which are in fetch order. The items keep the ids of
 * the stored ones, and what those know of the time before `keptSince`, whose sightings have expired.
 */
export function replay(
  sightings: readonly Sighting[],
  stored: readonly Item[],
  keptSince: string,
  types: ItemTypes,
): { items: Item[]; history: HistoryEntry[] } {
  const items: Item[] = [];
  const history = sightings.flatMap((one) => applySighting(items, one, types).map((step) => entryOf(step, one)));
  const ids = storedIdsOf(items, stored);
  const before = new Map(stored.map(({ id, details }) => [id, details]));
  const older = new Set<string>();
  for (const item of items) {
    const { details } = item;
    item.id = ids.get(item.id) ?? item.id;
    details.parentId = ids.get(details.parentId ?? "") ?? details.parentId;
    const old = before.get(item.id);
    if (!old || old.firstSeenAt >= keptSince || old.firstSeenAt >= details.firstSeenAt) continue;
    older.add(item.id);
    if (details.changedAt === details.firstSeenAt && old.changedAt <= details.changedAt)
      details.changedAt = old.changedAt;
    details.firstSeenAt = old.firstSeenAt;
  }
  const entries = history.map((entry) => ({ ...entry, itemId: ids.get(entry.itemId) ?? entry.itemId }));
  return { items, history: entries.filter(({ kind, itemId }) => kind !== "NEW" || !older.has(itemId)) };
}
