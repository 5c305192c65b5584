import { sql } from "kysely";
import type { Entry, Frontier } from "../engine/crawl/state.ts";
import { plainJson } from "./expressions.ts";
import { type Slice, sliced } from "./paging.ts";
import type { Db } from "./tables.ts";

const COLUMNS = ["key", "kind", "url", "runId", "status", "groupId", "depth", "isListed", "lastmod", "known"] as const;

/** Every query reads an index, so none takes longer as the frontier grows. */
export function frontierOf(tx: Db, workflowId: string, runId: string): Frontier {
  const entries = tx.selectFrom("frontier").select(COLUMNS);
  return {
    async find(keys) {
      // The offset keeps this one probe per key, whatever the statistics say of a table that grows fast.
      const { rows } = await sql<Entry>`
        select found.* from json_array_elements_text(${plainJson([...new Set(keys)])}) given (key), lateral (
          select key, kind, url, run_id, status, group_id, depth, is_listed, lastmod, known from frontier
          where workflow_id = ${workflowId} and id = md5(given.key)::uuid offset 0) found`.execute(tx);
      return rows;
    },
    async save(changed) {
      if (changed.length === 0) return;
      await sql`
        insert into frontier select ${workflowId}, md5(key)::uuid, * from json_to_recordset(${plainJson(changed)}) entry (
          key text, kind text, url text, "runId" uuid, status text, "groupId" int, depth int, "isListed" boolean, lastmod text, known jsonb)
        on conflict (workflow_id, id) do update set (kind, url, run_id, status, group_id, depth, is_listed, lastmod, known) = (
          excluded.kind, excluded.url, excluded.run_id, excluded.status, excluded.group_id, excluded.depth, excluded.is_listed,
          excluded.lastmod, excluded.known)`.execute(tx);
    },
    waiting: (groupId, limit) =>
      entries
        .where((eb) => eb.and({ runId, groupId }))
        .where(sql<boolean>`status = 'WAITING'`)
        .orderBy("depth")
        .orderBy("id")
        .limit(limit)
        .execute(),
    unmet: (limit) =>
      entries
        .where("workflowId", "=", workflowId)
        .where("runId", "!=", runId)
        .where("known", "is not", null)
        .orderBy(sql`(known ->> 'at')::bigint`)
        .limit(limit)
        .execute(),
  };
}

/** Forgets a workflow's URLs, or only those that have given no result. */
export async function clearFrontier(tx: Db, workflowId: string, { keepsKnown = false } = {}): Promise<void> {
  const all = tx.deleteFrom("frontier").where("workflowId", "=", workflowId);
  await (keepsKnown ? all.where("known", "is", null) : all).execute();
}

export function listFrontier(
  db: Db,
  { workflowId, runId }: { workflowId: string; runId: string },
  statuses: readonly Entry["status"][] | undefined,
  slice: Slice,
): Promise<(Entry & { id: string })[]> {
  const pages = db
    .selectFrom("frontier")
    .select(["id", ...COLUMNS])
    .where((eb) => eb.and({ workflowId, runId, kind: "PAGE" }));
  return sliced(statuses ? pages.where("status", "in", statuses) : pages, "id", slice).execute();
}
