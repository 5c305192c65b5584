// What the upkeep of items reads and writes. Each function is one statement, however many items it is given.

import { type RawBuilder, sql } from "kysely";
import type { HistoryEntry, Item, Keys, Sighting, Statement } from "./item-tables.ts";
import type { Db } from "./tables.ts";

/** The arguments of `json_build_object` for an `Item`, from `items join item_contents using (id)`. */
export const ITEM_PROPERTIES = sql`
  'id', id, 'type', type, 'lastSeenAt', last_seen_at, 'sources', sources, 'details', details, 'values', field_values`;

export interface StoredUrl {
  urlId: string;
  lastFetchId: string | null;
  /** Those of the asked digests whose statements are stored. */
  digests: string[];
  items: (Item & { keys: Keys })[];
}

export interface KeyRow {
  fieldId: string;
  key: string;
  itemId: string;
}

export interface ItemWrites {
  sightings: Omit<Sighting, "statement">[];
  statements: { urlId: string; digest: string; statement: Statement }[];
  items: (Pick<Item, "id" | "type" | "lastSeenAt" | "sources"> & { urlId: string })[];
  contents: (Pick<Item, "id" | "details" | "values"> & { keys: Keys; words: string })[];
  keys: KeyRow[];
  staleKeys: KeyRow[];
  counts: { type: string; domain: string; isGone: boolean; count: number }[];
  history: HistoryEntry[];
}

export interface ItemRemovals {
  sightings: { urlId: string; fetchId: string }[];
  items: { id: string }[];
  /** An item's entries from one fetch to another, both included. */
  history: { itemId: string; from: string; to: string }[];
}

/** Held until the transaction ends. Says whether the organization's items are still being built. */
export async function lockItems(tx: Db, organizationId: string): Promise<{ isBuilding: boolean }> {
  const { rows } = await sql<{ isBuilding: boolean }>`
    select pg_advisory_xact_lock(hashtextextended(${`items ${organizationId}`}, 0)),
      exists (select from item_builds where organization_id = ${organizationId} and page_types is null) as is_building
  `.execute(tx);
  return rows[0] as { isBuilding: boolean };
}

export async function loadUrls(tx: Db, urlIds: readonly string[], digests: readonly string[]): Promise<StoredUrl[]> {
  const { rows } = await sql<StoredUrl>`
    select asked.url_id,
      (select fetch_id from sightings where url_id = asked.url_id order by fetch_id desc limit 1) as last_fetch_id,
      array(select digest::text from statements where url_id = asked.url_id and digest = any(${digests}::uuid[])) as digests,
      (select coalesce(json_agg(
         (select json_build_object(${ITEM_PROPERTIES}, 'keys', keys) from item_contents where id = items.id) order by id), '[]')
       from items where url_id = asked.url_id) as items
    from unnest(${urlIds}::uuid[]) asked (url_id)`.execute(tx);
  return rows;
}

/** By URL, with each statement once however many fetches share it. */
export async function loadSightings(tx: Db, urlIds: readonly string[]): Promise<Map<string, Sighting[]>> {
  const { rows } = await sql<{ urlId: string; seen: Sighting[] | null; said: Record<string, Statement> | null }>`
    select asked.url_id,
      (select json_agg(json_build_object('fetchId', fetch_id, 'digest', digest, 'origin', origin))
       from sightings where url_id = asked.url_id) as seen,
      (select json_object_agg(digest, statement) from statements where url_id = asked.url_id) as said
    from unnest(${urlIds}::uuid[]) asked (url_id)`.execute(tx);
  return new Map(
    rows.map(({ urlId, seen, said }) => [
      urlId,
      (seen ?? []).map((one) => ({ ...one, urlId, statement: said?.[one.digest ?? ""] ?? null })),
    ]),
  );
}

export async function findSightedUrls(
  tx: Db,
  organizationId: string,
  fetchIds: readonly string[],
): Promise<{ urlId: string; fetchId: string }[]> {
  if (fetchIds.length === 0) return [];
  const { rows } = await sql<{ urlId: string; fetchId: string }>`
    select url_id, fetch_id from sightings
    where organization_id = ${organizationId} and fetch_id = any(${fetchIds}::uuid[])`.execute(tx);
  return rows;
}

/** The fetches before this one that found a URL gone. */
export async function findGoneFetchIds(db: Db, organizationId: string, before: string): Promise<string[]> {
  const { rows } = await sql<{ fetchId: string }>`
    select fetch_id from sightings where organization_id = ${organizationId} and fetch_id < ${before} and digest is null
    limit 500`.execute(db);
  return rows.map(({ fetchId }) => fetchId);
}

/** A command over some rows, which it reads from `given`. */
type Step = [rows: readonly object[], columns: string, command: (given: RawBuilder<unknown>) => RawBuilder<unknown>];

async function runTogether(tx: Db, steps: Step[]): Promise<void> {
  const commands = steps
    .filter(([rows]) => rows.length > 0)
    .map(([rows, columns, command], at) => {
      const given = sql`json_to_recordset(${JSON.stringify(rows)}) given (${sql.raw(columns)})`;
      return sql`${sql.raw(`step${at}`)} as (${command(given)})`;
    });
  if (commands.length > 0) await sql`with ${sql.join(commands)} select 1`.execute(tx);
}

/** The planner takes any set of records for 100 rows, and would scan a small table whole. `ctid` spares it the choice. */
function deleteFrom(table: string, match: string): Step[2] {
  const name = sql.table(table);
  return (given) => sql`delete from ${name} where ctid = any(array(
    select found.ctid from ${given}, lateral (select ctid from ${name} where ${sql.raw(match)} offset 0) found))`;
}

export function removeItemRows(tx: Db, { sightings, items, history }: ItemRemovals): Promise<void> {
  return runTogether(tx, [
    [sightings, `"urlId" uuid, "fetchId" uuid`, deleteFrom("sightings", `url_id = "urlId" and fetch_id = "fetchId"`)],
    [items, "id uuid", deleteFrom("items", "id = given.id")],
    [items, "id uuid", deleteFrom("item_contents", "id = given.id")],
    [
      history,
      `"itemId" uuid, "from" uuid, "to" uuid`,
      deleteFrom("item_changes", `item_id = "itemId" and fetch_id between "from" and "to"`),
    ],
  ]);
}

export function deleteUnusedStatements(tx: Db, urlIds: readonly string[]): Promise<void> {
  const isUnused = `url_id = given.id and not exists (
    select from sightings where sightings.url_id = given.id and sightings.digest = statements.digest offset 0)`;
  return runTogether(tx, [[urlIds.map((id) => ({ id })), "id uuid", deleteFrom("statements", isUnused)]]);
}

export function writeItemRows(tx: Db, organizationId: string, writes: ItemWrites): Promise<void> {
  const owner = sql`${organizationId}::uuid`;
  const keyColumns = `"fieldId" bigint, key text, "itemId" uuid`;
  return runTogether(tx, [
    [
      writes.sightings,
      `"urlId" uuid, "fetchId" uuid, digest uuid, origin json`,
      (given) => sql`insert into sightings select "urlId", "fetchId", ${owner}, digest, origin from ${given}`,
    ],
    [
      writes.statements,
      `"urlId" uuid, digest uuid, statement json`,
      (given) => sql`insert into statements select * from ${given} on conflict do nothing`,
    ],
    [
      writes.items,
      `id uuid, type text, "urlId" uuid, "lastSeenAt" text, sources json`,
      (given) => sql`insert into items select id, ${owner}, type, "urlId", "lastSeenAt", sources from ${given}
        on conflict (id) do update set last_seen_at = excluded.last_seen_at, sources = excluded.sources`,
    ],
    [
      writes.contents,
      `id uuid, details json, "values" jsonb, keys jsonb, words text`,
      (given) => sql`insert into item_contents
        select id, details, "values", keys, array_to_tsvector(string_to_array(words, ' ')) from ${given}
        on conflict (id) do update
        set details = excluded.details, field_values = excluded.field_values, keys = excluded.keys, words = excluded.words`,
    ],
    [writes.keys, keyColumns, (given) => sql`insert into item_keys select * from ${given}`],
    [
      writes.staleKeys,
      keyColumns,
      deleteFrom("item_keys", `field_id = "fieldId" and key = given.key and item_id = "itemId"`),
    ],
    [
      writes.counts,
      `type text, domain text, "isGone" boolean, count integer`,
      (given) => sql`insert into item_counts select ${owner}, type, domain, "isGone", sum(count) from ${given}
        group by type, domain, "isGone" having sum(count) <> 0
        on conflict (organization_id, type, domain, is_gone) do update set count = item_counts.count + excluded.count`,
    ],
    [
      writes.history,
      `"itemId" uuid, "fetchId" uuid, type text, kind text, origin json, fields jsonb, "values" json`,
      (given) => sql`insert into item_changes
        select "itemId", "fetchId", ${owner}, type, kind, (origin ->> 'runId')::uuid, origin, fields, "values" from ${given}`,
    ],
  ]);
}
