// Postgres has no statistics of one field among all in `item_keys`, so these queries choose their own way: they try
// the cheap ones first, each with a bound.

import { sql } from "kysely";
import { validate } from "uuid";
import {
  type Condition,
  candidatesOf,
  conjunctsOf,
  indexOf,
  inScope,
  keyIn,
  type Scope,
  type Sql,
  testOf,
  testOfKey,
} from "./item-conditions.ts";
import { ITEM_PROPERTIES } from "./item-store.ts";
import type { Item } from "./item-tables.ts";
import type { Db } from "./tables.ts";

/** Without a field, by id, which is the order in which items were made. Items that lack the field come last. */
export interface Order {
  field: string | undefined;
  isDescending: boolean;
}

/** A place in an order. */
export interface Position {
  key: string | null;
  id: string;
}

export interface Listing {
  condition: Condition;
  order: Order;
  after: Position | undefined;
  limit: number;
}

/** How many items are tested in order, at first and at most, in the hope that enough of them match. */
const SHORT_WALK = 200;
const LONG_WALK = 20_000;
/** So many candidates are read and sorted without more ado. */
const FEW = 3000;

const ROWS = sql`items join item_contents using (id)`;

/** The ids of few enough items that hold all matches, if one part of the condition alone gives such. */
async function fewCandidates(db: Db, scope: Scope, condition: Condition): Promise<Sql | undefined> {
  const parts = conjunctsOf(condition).flatMap((part) => candidatesOf(scope, part)?.ids ?? []);
  // A lower bound first, as a part that is very narrow spares the others their count.
  for (const most of parts.length > 1 ? [FEW / 10, FEW] : [FEW]) {
    for (const ids of parts) {
      const { rows } = await sql<{ ids: string[] | null }>`
        select case when count(*) < ${most} then coalesce(array_agg(id::text), '{}') end as ids
        from (select * from (${ids}) found (id) limit ${most}) first`.execute(db);
      if (rows[0]?.ids) return sql`${rows[0].ids}::uuid[]`;
    }
  }
  return undefined;
}

/** `from ... where ...` for all that match. */
function matching(scope: Scope, condition: Condition, few: Sql | undefined): Sql {
  const all = few ? undefined : candidatesOf(scope, condition)?.ids;
  const ids = few ?? (all && sql`array(${all})`);
  if (!ids) return sql`from ${ROWS} where ${inScope(scope)} and ${testOf(condition)}`;
  return sql`from (select distinct unnest(${ids}) as item_id) found,
    lateral (select * from ${ROWS} where id = item_id offset 0) item where ${inScope(scope)} and ${testOf(condition)}`;
}

export async function allMatching(db: Db, scope: Scope, condition: Condition): Promise<Sql> {
  return matching(scope, condition, await fewCandidates(db, scope, condition));
}

function ordering({ order, after }: Listing, key: Sql, id: Sql): { isAhead: Sql; by: Sql } {
  const [direction, ahead] = order.isDescending ? [sql`desc`, sql`<`] : [sql`asc`, sql`>`];
  if (!order.field)
    return { isAhead: after ? sql`${id} ${ahead} ${after.id}` : sql`true`, by: sql`${id} ${direction}` };
  return {
    isAhead: after ? sql`(${key}, ${id}) ${ahead} (${after.key}, ${after.id})` : sql`${key} is not null`,
    by: sql`${key} ${direction}, ${id} ${direction}`,
  };
}

/** Tests up to `steps` items in order. Undefined if they neither fill the page nor reach the end. */
async function walk(db: Db, scope: Scope, listing: Listing, steps: number): Promise<Position[] | undefined> {
  const { condition, order, limit } = listing;
  const index = order.field
    ? indexOf(scope, order.field)
    : sql`(select null::text as key, id as item_id from items where ${inScope(scope)}) indexed`;
  const bounds = conjunctsOf(condition).flatMap((part) =>
    "field" in part && part.field === order.field ? (testOfKey(part, sql`key`) ?? []) : [],
  );
  const { isAhead, by } = ordering(listing, sql`key`, sql`item_id`);
  const { rows } = await sql<Position & { matches: boolean; step: number }>`
    select key, item_id as id, matches, step
    from (select *, row_number() over (order by ${by} rows unbounded preceding) as step from (
      select key, item_id from ${index} where ${sql.join([isAhead, ...bounds], sql` and `)} order by ${by} limit ${steps}
    ) ahead) walked,
      lateral (select ${inScope(scope)} and ${testOf(condition)} as matches from ${ROWS} where id = item_id offset 0) tested
    where matches or step = ${steps} order by ${by} limit ${limit}`.execute(db);
  const found = rows.filter(({ matches }) => matches);
  return found.length === limit || rows.at(-1)?.step !== steps ? found : undefined;
}

async function findPositions(db: Db, scope: Scope, listing: Listing): Promise<Position[]> {
  const { condition, order, limit } = listing;
  const near = await walk(db, scope, listing, Math.max(SHORT_WALK, 2 * limit));
  if (near) return near;
  const few = await fewCandidates(db, scope, condition);
  const far = few ? undefined : await walk(db, scope, listing, LONG_WALK);
  if (far) return far;
  const key = order.field ? keyIn(order.field) : sql`null::text`;
  const { isAhead } = ordering(listing, key, sql`id`);
  // Without `offset 0`, the limit would tempt the planner to walk once more.
  const { rows } = await sql<Position>`
    select * from (select ${key} as key, id ${matching(scope, condition, few)} and ${isAhead} offset 0) matches
    order by ${ordering(listing, sql`key`, sql`id`).by} limit ${limit}`.execute(db);
  return rows;
}

export async function getItems(db: Db, organizationId: string, ids: readonly string[]): Promise<Item[]> {
  if (ids.length === 0) return [];
  const { rows } = await sql<{ item: Item }>`
    select item from unnest(${ids.filter((id) => validate(id))}::uuid[]) with ordinality asked (item_id, place), lateral (
      select json_build_object(${ITEM_PROPERTIES}) as item, organization_id from ${ROWS} where id = item_id offset 0) found
    where organization_id = ${organizationId} order by place`.execute(db);
  return rows.map(({ item }) => item);
}

/** The first few others that are kept at an item's URL. */
export async function findIdsBeside(db: Db, organizationId: string, id: string, limit: number): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from items where url_id = (select url_id from items where id = ${id} and organization_id = ${organizationId})
      and id <> ${id} order by id limit ${limit}`.execute(db);
  return rows.map((row) => row.id);
}

export async function listItems(db: Db, scope: Scope, listing: Listing): Promise<{ item: Item; at: Position }[]> {
  const { condition, order, after, limit } = listing;
  const isPastKeys = order.field !== undefined && after?.key === null;
  const positions = isPastKeys ? [] : await findPositions(db, scope, listing);
  if (order.field && positions.length < limit) {
    const lacking: Condition = { all: [condition, { field: order.field, isList: false, isNull: true }] };
    const rest = { condition: lacking, order: { ...order, field: undefined }, after: isPastKeys ? after : undefined };
    if (mayLack(order.field, condition))
      positions.push(...(await findPositions(db, scope, { ...rest, limit: limit - positions.length })));
  }
  const byId = new Map(positions.map(({ key, id }) => [id, { key, id }]));
  const items = await getItems(db, scope.organizationId, [...byId.keys()]);
  return items.map((item) => ({ item, at: byId.get(item.id) as Position }));
}

const ALWAYS_THERE = ["_url", "_domain", "_gone", "_firstSeenAt", "_changedAt", "_lastSeenAt"];

function mayLack(field: string, condition: Condition): boolean {
  const needsValue = (part: Condition): boolean => "field" in part && part.field === field && !("isNull" in part);
  return !ALWAYS_THERE.includes(field) && !conjunctsOf(condition).some(needsValue);
}
