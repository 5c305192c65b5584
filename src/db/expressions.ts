import { type RawBuilder, sql } from "kysely";
import { validate } from "uuid";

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
