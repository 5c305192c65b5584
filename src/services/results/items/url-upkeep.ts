// The ways in which the items of one URL are brought up to date. They only add to a batch.

import { MAX } from "uuid";
import type { StoredUrl } from "../../../db/item-store.ts";
import type { Item, Sighting } from "../../../db/item-tables.ts";
import { applySighting, copyOf, type Step, stepBetween } from "./applying.ts";
import { addItems, type Batch } from "./item-writes.ts";
import { entryOf, replay } from "./replaying.ts";

/** Why stored sightings are taken back: their results were revised or deleted, expired, or are being gone through again. */
export type Cause = "revised" | "deleted" | "expired" | "built";

export interface UrlWork {
  stored: StoredUrl;
  /** In fetch order. */
  added: Sighting[];
  /** The ids of fetches. */
  withdrawn: Set<string>;
}

export type News = Step & { sighting: Sighting };

export function inFetchOrder(a: Sighting, b: Sighting): number {
  return a.fetchId < b.fetchId ? -1 : 1;
}

function addSightings({ writes }: Batch, { stored, added }: UrlWork): void {
  for (const { statement, ...sighting } of added) {
    const { urlId, digest } = sighting;
    writes.sightings.push(sighting);
    if (statement && digest && !stored.digests.includes(digest)) writes.statements.push({ urlId, digest, statement });
  }
}

/** The usual case, which needs nothing of the URL's past. */
export function onlyAppends({ stored, added: [first], withdrawn }: UrlWork): boolean {
  return withdrawn.size === 0 && first !== undefined && first.fetchId > (stored.lastFetchId ?? "");
}

export function append(batch: Batch, work: UrlWork): News[] {
  const items = work.stored.items.map(copyOf);
  const news = work.added.flatMap((sighting) =>
    applySighting(items, sighting, batch.types).map((step) => ({ ...step, sighting })),
  );
  for (const step of news) batch.writes.history.push(entryOf(step, step.sighting));
  addSightings(batch, work);
  addItems(batch, work.stored, items, false);
  return news;
}

function removeSightings({ removals }: Batch, { stored: { urlId }, withdrawn }: UrlWork): void {
  for (const fetchId of withdrawn) removals.sightings.push({ urlId, fetchId });
}

function removeEntries({ removals }: Batch, items: readonly Item[], fetchIds: ReadonlySet<string>): News[] {
  for (const { id } of items) for (const from of fetchIds) removals.history.push({ itemId: id, from, to: from });
  return [];
}

/** Whether later fetches have said again all that the withdrawn ones did, as is usual when those expire. */
export function isSuperseded({ stored, withdrawn }: UrlWork): boolean {
  return stored.items.every(({ sources }) => !sources.some(({ fetchId }) => withdrawn.has(fetchId)));
}

export function expireSuperseded(batch: Batch, work: UrlWork): News[] {
  removeSightings(batch, work);
  return removeEntries(batch, work.stored.items, work.withdrawn);
}

/** For a late result, a revision or a deletion. Its news is how the items differ now from how they were stored. */
export function rework(batch: Batch, work: UrlWork, past: readonly Sighting[], cause: Cause): News[] {
  const { types, removals, writes } = batch;
  const { stored, withdrawn } = work;
  const kept = past.filter(({ fetchId }) => !withdrawn.has(fetchId));
  const known = new Set(kept.map(({ fetchId }) => fetchId));
  const added = work.added.filter(({ fetchId }) => !known.has(fetchId));
  const sightings = [...kept, ...added].sort(inFetchOrder);
  const oldest = (cause === "expired" ? sightings : past.toSorted(inFetchOrder))[0];
  const { items, history } = replay(sightings, stored.items, oldest?.origin.at ?? "", types);

  removeSightings(batch, work);
  addSightings(batch, { ...work, added });
  addItems(batch, stored, items, cause === "built");

  if (cause === "expired") return removeEntries(batch, items, withdrawn);
  const [from] = [...withdrawn, ...added.map(({ fetchId }) => fetchId)].sort();
  if (!from) return [];
  const before = new Map(stored.items.map((item) => [item.id, item]));
  for (const { id } of items) removals.history.push({ itemId: id, from, to: MAX });
  for (const entry of history) if (entry.fetchId >= from || !before.has(entry.itemId)) writes.history.push(entry);

  const sighting = added.at(-1);
  if (!sighting) return [];
  return items.flatMap((item) => {
    const step = stepBetween(before.get(item.id), item, types);
    return step && !(step.kind === "NEW" && item.details.goneAt) ? { ...step, sighting } : [];
  });
}
