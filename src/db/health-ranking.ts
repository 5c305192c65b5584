import { sql } from "kysely";
import type { HealthKey } from "./health.ts";
import type { Slice } from "./paging.ts";
import type { Db } from "./tables.ts";
import type { Health } from "./vocabulary.ts";

export interface RankedHealth extends Omit<HealthKey, "organizationId"> {
  current: Health;
  /** Sorts as the list does, and is its cursor: the state's rank, the composite in hundredths, the domain and type. */
  sortKey: string;
}

export const SORT_KEY = /^\d{6} [!-~]+ \w+$/;

const sortKey = sql<string>`(
  array_position(array['DEGRADED', 'HEALING', 'LEARNING', 'HEALTHY'], current->>'state')
  || to_char((current->'score'->>'composite')::numeric * 100, 'FM00000') || ' ' || domain || ' ' || page_type
) collate "C"`;

/**
 * Worst first. Every result rewrites its health record, so an index on the sort key would cost more than this sort,
 * which leaves the large `history` unread.
 */
export function rankHealth(
  db: Db,
  organizationId: string,
  search: string,
  { after, before, limit, inverted }: Slice,
): Promise<RankedHealth[]> {
  return db
    .selectFrom("health")
    .select(["domain", "pageType", "current", sortKey.as("sortKey")])
    .where("organizationId", "=", organizationId)
    .where("current", "is not", null)
    .where(sql<boolean>`strpos(domain, ${search}) > 0`)
    .$if(after !== undefined, (rows) => rows.where(sortKey, ">", after ?? ""))
    .$if(before !== undefined, (rows) => rows.where(sortKey, "<", before ?? ""))
    .orderBy("sortKey", inverted ? "desc" : "asc")
    .limit(limit)
    .$narrowType<{ current: Health }>()
    .execute();
}
