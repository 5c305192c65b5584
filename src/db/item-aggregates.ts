import { sql } from "kysely";
import type { Json } from "../engine/extract/extraction.ts";
import {
  type Condition,
  candidatesOf,
  indexOf,
  inScope,
  keyIn,
  ownText,
  type Scope,
  testOf,
} from "./item-conditions.ts";
import { allMatching } from "./item-search.ts";
import type { Db } from "./tables.ts";

export interface Grouping {
  by: string[];
  /** The field to sum up, and the one that holds its currency. */
  of: string | undefined;
  currency: string | undefined;
  limit: number;
  offset: number;
}

export interface Group {
  /** In the order of `by`. */
  values: Json[];
  currency: string | null;
  count: number;
  /** Decimal numbers. */
  min: string | null;
  max: string | null;
  mean: string | null;
}

/** Whether `item_counts` can answer it. */
function isCounted(condition: Condition): boolean {
  if ("all" in condition) return condition.all.every(isCounted);
  if ("any" in condition) return condition.any.every(isCounted);
  if ("not" in condition) return isCounted(condition.not);
  return "keys" in condition && ["_domain", "_gone"].includes(condition.field);
}

export async function countItems(db: Db, scope: Scope, condition: Condition): Promise<number> {
  const parts = "all" in condition ? condition.all : [];
  const only = parts.length === 1 ? candidatesOf(scope, condition) : undefined;
  const query = isCounted(condition)
    ? sql`select coalesce(sum(count), 0) as count
        from (select count, jsonb_build_object('_domain', domain, '_gone', is_gone) as keys from item_counts where ${inScope(scope)}) counts
        where ${testOf(condition)}`
    : only?.isExact
      ? sql`select count(*) from (${only.ids}) found`
      : sql`select count(*) ${await allMatching(db, scope, condition)}`;
  return ((await query.execute(db)).rows[0] as { count: number }).count;
}

export async function countItemsByType(db: Db, organizationId: string): Promise<Map<string, number>> {
  const { rows } = await sql<{ type: string; count: number }>`
    select type, sum(count) as count from item_counts where organization_id = ${organizationId} group by type`.execute(
    db,
  );
  return new Map(rows.map(({ type, count }) => [type, count]));
}

/** The largest groups first. An amount whose currency is unknown may be in any, so it is only counted. */
export async function groupItems(db: Db, scope: Scope, condition: Condition, grouping: Grouping): Promise<Group[]> {
  const { by, of, currency, limit, offset } = grouping;
  const columns = [
    ...by.map((field) => keyIn(field)),
    currency ? sql`field_values ->> ${currency}::text` : sql`null::text`,
  ];
  const shown = by.map((field) =>
    field.startsWith("_") ? sql`to_jsonb(${ownText(field)})` : sql`field_values -> ${field}::text`,
  );
  const value = sql`field_values -> ${of ?? ""}::text`;
  const isKnown = currency ? sql`field_values ? ${currency}::text` : sql`true`;
  const { rows } = await sql<Group>`
    select min(shown)::json as values, key[${sql.lit(columns.length)}] as currency, count(*) as count,
      min(amount)::text as min, max(amount)::text as max, trim_scale(round(avg(amount), 8))::text as mean
    from (
      select array[${sql.join(columns)}] as key, jsonb_build_array(${sql.join(shown)})::text collate "C" as shown,
        case when jsonb_typeof(${value}) = 'number' and ${isKnown} then (${value})::numeric end as amount
      ${await allMatching(db, scope, condition)}) matches
    group by key order by count desc, key limit ${limit} offset ${offset}`.execute(db);
  return rows;
}

/** The next keys of a field in any of these types, each with the ids of its items: `each` at most for a type. */
export async function listByKey(
  db: Db,
  fields: readonly [Scope, string][],
  { keys, after, limit, each }: { keys: string[] | undefined; after: string; limit: number; each: number },
): Promise<{ key: string; ids: string[] }[]> {
  const indexes = fields.map(([scope, field]) => indexOf(scope, field));
  const isAsked = keys ? sql`key = any(${keys}::text[])` : sql`true`;
  const next = indexes.map(
    (index) => sql`(select distinct key from ${index} where key > ${after} and ${isAsked} order by key limit ${limit})`,
  );
  const ids = indexes.map((index) => sql`(select item_id::text from ${index} where key = page.key limit ${each})`);
  const { rows } = await sql<{ key: string; ids: string[] }>`
    select key, array(${sql.join(ids, sql` union all `)}) as ids
    from (select distinct key from (${sql.join(next, sql` union all `)}) found order by key limit ${limit}) page
    order by key`.execute(db);
  return rows;
}
