// Keeps items up in the transaction that stores their results. For new fetches that takes three statements in all.

import {
  deleteUnusedStatements,
  findSightedUrls,
  loadSightings,
  loadUrls,
  lockItems,
  removeItemRows,
  writeItemRows,
} from "../../../db/item-store.ts";
import type { Sighting } from "../../../db/item-tables.ts";
import { findAwaitingReextraction } from "../../../db/reextractions.ts";
import type { Transaction } from "../../../db/transaction.ts";
import { isBuiltIn } from "../../../engine/page-types/index.ts";
import { itemTypesAmong } from "../../runtime/item-types.ts";
import { BUILT_IN_SPECS, specsOf } from "../../runtime/page-types.ts";
import { type ItemChange, reportItemChanges } from "../../webhooks/item-changes.ts";
import { emptyBatch } from "./item-writes.ts";
import { sourceOf } from "./merging.ts";
import { type GoneFetch, type SightedResult, sightingsIn, sightingsOfGone } from "./sightings.ts";
import {
  append,
  type Cause,
  expireSuperseded,
  inFetchOrder,
  isSuperseded,
  type News,
  onlyAppends,
  rework,
  type UrlWork,
} from "./url-upkeep.ts";

export interface Fetches {
  results?: readonly SightedResult[];
  gone?: readonly GoneFetch[];
  /** The ids of the fetches whose stored sightings no longer hold. */
  withdrawn?: readonly string[];
}

/** Of so many URLs, all sightings are in memory together. */
const PASTS_AT_ONCE = 100;

const noted = new WeakMap<Transaction, Map<string, Fetches[]>>();

/** Brings the items up to date at the end of the transaction, so that their lock is held briefly, and reports their changes. */
export function noteFetches(tx: Transaction, organizationId: string, fetches: Fetches): void {
  const byOrganization = noted.get(tx) ?? new Map<string, Fetches[]>();
  const all = [...(byOrganization.get(organizationId) ?? []), fetches];
  noted.set(tx, byOrganization.set(organizationId, all));
  tx.defer(`items ${organizationId}`, async () => {
    const results = all.flatMap((one) => one.results ?? []);
    const [gone, withdrawn] = [all.flatMap((one) => one.gone ?? []), all.flatMap((one) => one.withdrawn ?? [])];
    const news = await updateItems(tx, organizationId, { results, gone, withdrawn }, "revised");
    if (news.length === 0) return;
    await reportItemChanges(tx, organizationId, await changesIn(tx, organizationId, news, new Set(withdrawn)));
  });
}

/** Returns what has changed about the items as they are now. */
export async function updateItems(
  { db }: Transaction,
  organizationId: string,
  { results = [], gone = [], withdrawn = [] }: Fetches,
  cause: Cause,
): Promise<News[]> {
  if (results.length + gone.length + withdrawn.length === 0) return [];
  let specs = results.every(({ pageType }) => isBuiltIn(pageType)) ? BUILT_IN_SPECS : await specsOf(db, organizationId);
  const sightings = [
    ...results.flatMap((result) => {
      const spec = specs.get(result.pageType);
      return spec ? sightingsIn(organizationId, result, spec) : [];
    }),
    ...gone.flatMap((fetch) => sightingsOfGone(organizationId, fetch)),
  ];

  const { isBuilding } = await lockItems(db, organizationId);
  const works = await loadWork(db, sightings, await findSightedUrls(db, organizationId, withdrawn));
  const hasCustomItems = works.some(({ stored }) => stored.items.some(({ type }) => type.startsWith("Custom")));
  if (specs === BUILT_IN_SPECS && hasCustomItems) specs = await specsOf(db, organizationId);

  const batch = emptyBatch(organizationId, itemTypesAmong(specs));
  const news: News[] = [];
  const reworked: UrlWork[] = [];
  for (const work of works) {
    if (onlyAppends(work)) news.push(...append(batch, work));
    else if (cause === "expired" && isSuperseded(work)) expireSuperseded(batch, work);
    else reworked.push(work);
  }
  while (reworked.length > 0) {
    const some = reworked.splice(0, PASTS_AT_ONCE);
    const pasts = await loadSightings(
      db,
      some.map(({ stored }) => stored.urlId),
    );
    for (const work of some) news.push(...rework(batch, work, pasts.get(work.stored.urlId) ?? [], cause));
  }
  await removeItemRows(db, batch.removals);
  await writeItemRows(db, organizationId, batch.writes);
  await deleteUnusedStatements(db, [...new Set(batch.removals.sightings.map(({ urlId }) => urlId))]);
  // Until the results from before there were items have been gone through, what seems new may not be.
  return news.filter(({ kind }) => kind !== "NEW" || !isBuilding);
}

async function loadWork(
  db: Transaction["db"],
  sightings: readonly Sighting[],
  withdrawn: readonly Pick<Sighting, "urlId" | "fetchId">[],
): Promise<UrlWork[]> {
  const urlIds = [...new Set([...sightings, ...withdrawn].map(({ urlId }) => urlId))];
  const stored = await loadUrls(db, urlIds, [...new Set(sightings.flatMap(({ digest }) => digest ?? []))]);
  const works = new Map<string, UrlWork>(
    stored.map((one) => [one.urlId, { stored: one, added: [], withdrawn: new Set() }]),
  );
  for (const sighting of sightings.toSorted(inFetchOrder)) {
    const added = works.get(sighting.urlId)?.added;
    if (added?.at(-1)?.fetchId !== sighting.fetchId) added?.push(sighting);
  }
  for (const { urlId, fetchId } of withdrawn) works.get(urlId)?.withdrawn.add(fetchId);
  return [...works.values()];
}

async function changesIn(
  { db }: Transaction,
  organizationId: string,
  news: readonly News[],
  revised: ReadonlySet<string>,
): Promise<ItemChange[]> {
  const earlier = news.flatMap(({ before, fields }) =>
    fields.flatMap(({ field }) => (before && sourceOf(before, field)?.fetchId) || []),
  );
  const misread = new Set([...revised, ...(await findAwaitingReextraction(db, organizationId, [...new Set(earlier)]))]);
  return news.map(({ kind, before, after, fields, sighting }) => ({
    kind,
    item: after,
    origin: sighting.origin,
    isCorrection: kind !== "CHANGED" && revised.has(sighting.fetchId),
    fields: fields.map((change) => {
      const source = before && sourceOf(before, change.field);
      return { ...change, isCorrection: source ? misread.has(source.fetchId) : revised.has(sighting.fetchId) };
    }),
  }));
}
