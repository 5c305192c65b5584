import { sql } from "kysely";
import { anyId, oneId } from "./expressions.ts";
import type { Sql } from "./item-conditions.ts";
import { CHANGE_KINDS, type ChangeKind, type HistoryEntry } from "./item-tables.ts";
import type { Db } from "./tables.ts";

export interface HistoryFilter {
  /** One of these three is needed. */
  itemIds?: string[] | undefined;
  runId?: string | undefined;
  types?: string[] | undefined;
  kinds?: ChangeKind[] | undefined;
  /** Leaves out the entries that changed other fields only. */
  field?: string | undefined;
  /** The ids of fetches. */
  from?: string | undefined;
  below?: string | undefined;
}

export type HistoryPosition = Pick<HistoryEntry, "fetchId" | "itemId">;

function testOf(organizationId: string, { itemIds, runId, types, kinds, field, from, below }: HistoryFilter): Sql {
  const tests = [
    sql`organization_id = ${organizationId}`,
    itemIds && sql`item_id = ${itemIds.length === 1 ? oneId(itemIds[0] ?? "") : anyId(itemIds)}`,
    runId !== undefined && sql`run_id = ${oneId(runId)}`,
    types && sql`type = ${types.length === 1 ? types[0] : sql`any(${types}::text[])`}`,
    kinds && sql`kind = ${kinds.length === 1 ? kinds[0] : sql`any(${kinds}::text[])`}`,
    field && sql`(kind <> 'CHANGED' or fields @> ${JSON.stringify([{ field }])}::jsonb)`,
    from && sql`fetch_id >= ${from}`,
    below && sql`fetch_id < ${below}`,
  ];
  return sql`${sql.join(tests.filter(Boolean), sql` and `)}`;
}

/** Filters that together are this one, and each of which has an index in its order. */
function partsOf(filter: HistoryFilter): HistoryFilter[] {
  if (filter.itemIds) return [filter];
  if (filter.runId === undefined) return (filter.types ?? []).map((type) => ({ ...filter, types: [type] }));
  return [...new Set(filter.kinds ?? CHANGE_KINDS)].map((kind) => ({ ...filter, kinds: [kind] }));
}

/** The latest first. With `isByItem`, each item's entries are together, and its oldest is first. */
export async function listHistory(
  db: Db,
  organizationId: string,
  filter: HistoryFilter,
  { after, limit, isByItem }: { after: HistoryPosition | undefined; limit: number; isByItem?: boolean },
): Promise<HistoryEntry[]> {
  const order = isByItem ? sql`item_id, fetch_id` : sql`fetch_id desc, item_id desc`;
  const isAhead = isByItem
    ? sql`(item_id, fetch_id) > (${after?.itemId}, ${after?.fetchId})`
    : sql`(fetch_id, item_id) < (${after?.fetchId}, ${after?.itemId})`;
  const parts = partsOf(filter).map(
    (part) => sql`(select * from item_changes where ${testOf(organizationId, part)} and ${after ? isAhead : sql`true`}
      order by ${order} limit ${limit})`,
  );
  if (parts.length === 0) return [];
  const { rows } = await sql<HistoryEntry>`
    select item_id, fetch_id, type, kind, origin, fields, field_values as values
    from (${sql.join(parts, sql` union all `)}) found order by ${order} limit ${limit}`.execute(db);
  return rows;
}

export async function countHistory(
  db: Db,
  organizationId: string,
  filter: HistoryFilter,
): Promise<{ kind: ChangeKind; count: number }[]> {
  const { rows } = await sql<{ kind: ChangeKind; count: number }>`
    select kind, count(*) as count from item_changes where ${testOf(organizationId, filter)} group by kind`.execute(db);
  return rows;
}
