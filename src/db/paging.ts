import { type SelectQueryBuilder, sql } from "kysely";

/** A stretch of a list that runs newest first. The cursors are version 7 UUIDs. */
export interface Slice {
  after?: string | undefined;
  before?: string | undefined;
  limit: number;
  /** Take rows from the old end, oldest first. */
  inverted: boolean;
}

export function sliced<Schema, From extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, From, Row>,
  column: string,
  { after, before, limit, inverted }: Slice,
): SelectQueryBuilder<Schema, From, Row> {
  const key = sql.ref(column);
  return query
    .$if(after !== undefined, (rows) => rows.where(key, "<", after))
    .$if(before !== undefined, (rows) => rows.where(key, ">", before))
    .orderBy(key, inverted ? "asc" : "desc")
    .limit(limit);
}
