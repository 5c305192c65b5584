import { type RawBuilder, sql } from "kysely";
import { NIL, validate } from "uuid";
import type { Db } from "./tables.ts";

/** By the database's clock, which all workers share. */
export const now: RawBuilder<Date> = sql`now()`;

export function fromNow(milliseconds: number): RawBuilder<Date> {
  return sql`now() + ${milliseconds} * interval '1 millisecond'`;
}

/** For `where(column, "=", anyId(ids))`. A malformed id matches nothing, like an unknown one. */
export function anyId(ids: readonly string[]): RawBuilder<string> {
  return sql`any(${ids.filter((id) => validate(id))}::uuid[])`;
}

/** For `where(column, "=", anyText(texts))`; unlike `in`, it takes an empty list. */
export function anyText<Text extends string>(texts: readonly Text[]): RawBuilder<Text> {
  return sql`any(${texts}::text[])`;
}

export async function clockOf(db: Db): Promise<Date> {
  return (await db.selectNoFrom(sql<Date>`clock_timestamp()`.as("time")).executeTakeFirstOrThrow()).time;
}

/** JSON that Postgres can look into, which it cannot where there is a NUL or half of a character. */
export function plainJson(value: unknown): string {
  return JSON.stringify(value, (_key, inner) =>
    typeof inner === "string" ? inner.replace(/[\0\p{Surrogate}]/gu, "\ufffd") : inner,
  );
}

/** For an id from a caller's filter: a malformed one is an id that nothing has. */
export function oneId(id: string): string {
  return validate(id) ? id : NIL;
}
