// A condition on items, as a test of one row and as the places in the indexes where its matches must be.

import { hash } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import { LRUCache } from "lru-cache";

/** The items of one type of one organization. */
export interface Scope {
  organizationId: string;
  type: string;
}

/** `words` are words that every match has, for a field that has no index of its own. */
type OnField = { field: string; isList: boolean; words?: string[] | undefined };

export type Condition =
  | { all: Condition[] }
  | { any: Condition[] }
  | { not: Condition }
  | { search: string[] }
  | (OnField & { keys: string[] })
  | (OnField & { from?: string | undefined; below?: string | undefined })
  | (OnField & { isNull: true })
  | (OnField & { contains: string })
  | (OnField & { some: Condition });

export type Sql<Value = unknown> = RawBuilder<Value>;

const LAST_SEEN = "_lastSeenAt";

const fieldIds = new LRUCache<string, string>({
  max: 10_000,
  memoMethod: (name) => BigInt.asIntN(64, BigInt(`0x${hash("sha256", name).slice(0, 16)}`)).toString(),
});

export function fieldIdOf({ organizationId, type }: Scope, field: string): string {
  return fieldIds.memo(`${organizationId} ${type} ${field}`);
}

/** No word of a text has a colon. */
export function typeWord(scope: Scope): string {
  return `type:${fieldIdOf(scope, "")}`;
}

export function noValueWord(field: string): string {
  return `no:${field}`;
}

export function inScope({ organizationId, type }: Scope): Sql<boolean> {
  return sql`organization_id = ${organizationId} and type = ${type}`;
}

/** One field's index, with the columns `key` and `item_id`. */
export function indexOf(scope: Scope, field: string): Sql {
  return field === LAST_SEEN
    ? sql`(select last_seen_at as key, id as item_id from items where ${inScope(scope)}) indexed`
    : sql`(select key, item_id from item_keys where field_id = ${fieldIdOf(scope, field)}) indexed`;
}

export function keyIn(field: string, keys: Sql = sql`keys`): Sql<string> {
  return field === LAST_SEEN ? sql`last_seen_at` : sql`(${keys} ->> ${field}::text) collate "C"`;
}

/** A field that every item has, as it is shown. Its key may be in lower case, or cut short. */
export function ownText(field: string): Sql<string> {
  if (field === "_url" || field === "_reference") return sql`details ->> ${field.slice(1)}::text`;
  if (field !== "_code") return keyIn(field);
  const code = sql`select value from json_each_text(details -> 'codes') where lower(value) = keys ->> '_code' limit 1`;
  return sql`coalesce((${code}), keys ->> '_code')`;
}

function joined(parts: Sql[], operator: "and" | "or"): Sql<boolean> {
  return parts.length === 0 ? sql.lit(operator === "and") : sql`(${sql.join(parts, sql.raw(` ${operator} `))})`;
}

export function testOfKey(condition: Condition, key: Sql): Sql<boolean> | undefined {
  if ("keys" in condition)
    return condition.keys.length === 1
      ? sql`${key} = ${condition.keys[0]}`
      : sql`${key} = any(${condition.keys}::text[])`;
  const { from, below } = condition as { from?: string; below?: string };
  const bounds = [from !== undefined && sql`${key} >= ${from}`, below !== undefined && sql`${key} < ${below}`];
  const given = bounds.filter((bound) => bound !== false);
  return given.length > 0 ? joined(given, "and") : undefined;
}

function hasWords(words: readonly string[]): Sql<boolean> {
  return sql`words @@ ${words.map((word) => `'${word}'`).join(" & ")}::tsquery`;
}

/** On a row of `items join item_contents`. It is never null, so `not` also takes the items that lack the field. */
export function testOf(condition: Condition, keys: Sql = sql`keys`, values: Sql = sql`field_values`): Sql<boolean> {
  const inner = (part: Condition): Sql<boolean> => testOf(part, keys, values);
  if ("all" in condition) return joined(condition.all.map(inner), "and");
  if ("any" in condition) return joined(condition.any.map(inner), "or");
  if ("not" in condition) return sql`not ${inner(condition.not)}`;
  if ("search" in condition) return sql`(${hasWords(condition.search)})`;

  const { field, isList } = condition;
  // Until items are built again after a change of their type, a field may hold a value of its earlier form.
  const listAt = (document: Sql): Sql =>
    sql`case jsonb_typeof(${document} -> ${field}::text) when 'array' then ${document} -> ${field}::text end`;
  if ("isNull" in condition) return sql`(${keyIn(field, keys)} is null)`;
  if ("some" in condition) {
    return sql`exists (select from (select jsonb_array_elements(${listAt(keys)}), jsonb_array_elements(${listAt(values)}))
      record (record_keys, record_values) where ${testOf(condition.some, sql`record_keys`, sql`record_values`)})`;
  }
  const isText = "contains" in condition;
  const test = (text: Sql): Sql<boolean> | undefined =>
    isText ? sql`strpos(lower(${text}), lower(${condition.contains})) > 0` : testOfKey(condition, text);
  if (isList) {
    const elements = sql`jsonb_array_elements_text(${listAt(isText ? values : keys)})`;
    return sql`exists (select from ${elements} element where ${test(isText ? sql`element` : sql`element collate "C"`)})`;
  }
  const own = field.startsWith("_") ? ownText(field) : sql`${values} ->> ${field}::text`;
  return sql`coalesce(${test(isText ? own : keyIn(field, keys))}, false)`;
}

/** The ids of some items, among which are all that match. If it `isExact`, no other is among them. */
export interface Candidates {
  ids: Sql;
  isExact: boolean;
}

function withWords(scope: Scope, words: readonly string[], isExact: boolean): Candidates {
  return { ids: sql`select id from item_contents where ${hasWords([typeWord(scope), ...words])}`, isExact };
}

function wordsNeededBy(condition: Condition): string[] {
  if ("all" in condition) return condition.all.flatMap(wordsNeededBy);
  return "some" in condition ? wordsNeededBy(condition.some) : ((condition as OnField).words ?? []);
}

export function conjunctsOf(condition: Condition): Condition[] {
  return "all" in condition ? condition.all.flatMap(conjunctsOf) : [condition];
}

/** Undefined where no index helps. */
export function candidatesOf(scope: Scope, condition: Condition): Candidates | undefined {
  if ("all" in condition || "any" in condition) {
    const parts = "all" in condition ? condition.all : condition.any;
    const found = parts.flatMap((part) => candidatesOf(scope, part) ?? []);
    if (found.length === 0 || ("any" in condition && found.length < parts.length)) return undefined;
    const sets = found.map(({ ids }) => sql`(${ids})`);
    const isExact = "all" in condition && found.length === parts.length && found.every((one) => one.isExact);
    return { ids: sql`${sql.join(sets, "all" in condition ? sql` intersect ` : sql` union all `)}`, isExact };
  }
  if ("not" in condition) {
    const { not: inner } = condition;
    const isOfValue = "isNull" in inner && !inner.isList;
    return isOfValue ? { ids: sql`select item_id from ${indexOf(scope, inner.field)}`, isExact: true } : undefined;
  }
  if ("search" in condition) return withWords(scope, condition.search, true);
  const { field, isList } = condition;
  if ("isNull" in condition) return field.startsWith("_") ? undefined : withWords(scope, [noValueWord(field)], true);
  if (isList && field !== "_workflowId") {
    const words = wordsNeededBy(condition);
    return words.length > 0 ? withWords(scope, words, false) : undefined;
  }
  const test = testOfKey(condition, sql`key`);
  return test && { ids: sql`select item_id from ${indexOf(scope, field)} where ${test}`, isExact: !isList };
}
