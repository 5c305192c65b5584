import { type SelectQueryBuilder, sql } from "kysely";
import { fromNow, now } from "./expressions.ts";
import { waitingToFetch } from "./job-queue.ts";
import type { Db, Tables } from "./tables.ts";

/** With no delay to keep, this many requests to one host may be under way. With one, they go one at a time. */
const WIDTH_WITHOUT_DELAY = 8;

/** When a line may next fetch. An organization that has waited longer for the host has a head start of a second. */
const readyAt = sql<Date>`greatest(host_lines.due_at, hosts.free_at + case
  when exists (select from host_lines ahead where ahead.host = hosts.name and ahead.due_at < host_lines.due_at)
  then interval '1 second' else interval '0' end)`;

function linesWithRoom(db: Db, organizationId: string): SelectQueryBuilder<Tables, "hostLines" | "hosts", object> {
  return db
    .selectFrom("hostLines")
    .innerJoin("hosts", "hosts.name", "hostLines.host")
    .where("organizationId", "=", organizationId)
    .where(sql<boolean>`cardinality(hosts.leases) < hosts.width`);
}

export async function joinLines(db: Db, organizationId: string, hosts: readonly string[], dueAt?: Date): Promise<void> {
  const names = [...new Set(hosts)].sort();
  await sql`insert into hosts (name) select unnest(${names}::text[]) on conflict do nothing`.execute(db);
  await sql`
    insert into host_lines (organization_id, host, due_at)
    select ${organizationId}, unnest(${names}::text[]), greatest(now(), ${dueAt ?? null})
    on conflict (host, organization_id) do update set due_at = least(host_lines.due_at, excluded.due_at)`.execute(db);
}

/** Locks the free host that the organization has waited for longest, and its place in that host's line. */
export async function lockReadyHost(tx: Db, organizationId: string): Promise<string | undefined> {
  const line = await linesWithRoom(tx, organizationId)
    .select("host")
    .where("dueAt", "<=", now)
    .where(readyAt, "<=", now)
    .orderBy("dueAt")
    .limit(1)
    .forNoKeyUpdate()
    .skipLocked()
    .executeTakeFirst();
  return line?.host;
}

/** Undefined when the organization has nothing to fetch, or only from hosts that are busy. */
export async function nextReadyTime(db: Db, organizationId: string): Promise<Date | undefined> {
  const { at } = await linesWithRoom(db, organizationId)
    .select(sql<Date | null>`min(${readyAt})`.as("at"))
    .executeTakeFirstOrThrow();
  return at ?? undefined;
}

/** Sends the organization to the back of a host's line, or out of it when it has nothing more to fetch there. */
export async function moveToBackOfLine(tx: Db, organizationId: string, host: string): Promise<void> {
  const next = await waitingToFetch(tx, organizationId, host)
    .select("dueAt")
    .orderBy("dueAt")
    .limit(1)
    .executeTakeFirst();
  const line = sql<boolean>`organization_id = ${organizationId} and host = ${host}`;
  if (next)
    await tx
      .updateTable("hostLines")
      .set({ dueAt: sql`greatest(now(), ${next.dueAt})` })
      .where(line)
      .execute();
  else await tx.deleteFrom("hostLines").where(line).execute();
}

export async function occupyHost(tx: Db, name: string, lease: string): Promise<void> {
  await tx
    .updateTable("hosts")
    .set({ leases: sql`leases || ${lease}::uuid` })
    .where("name", "=", name)
    .execute();
}

/**
 * Ends a request to a host, which then rests for `restMs`; null says that no request was sent after all.
 * Returns the end of its rest, if it has one, and the organizations in its line.
 */
export async function vacateHost(
  tx: Db,
  name: string,
  lease: string,
  restMs: number | null,
): Promise<{ restsUntil: Date | null; organizationIds: string[] }> {
  const pace = restMs !== null && {
    freeAt: sql<Date>`greatest(free_at, ${fromNow(restMs)})`,
    width: restMs > 0 ? 1 : WIDTH_WITHOUT_DELAY,
  };
  return tx
    .updateTable("hosts")
    .set({ leases: sql`array_remove(leases, ${lease}::uuid)`, ...pace })
    .where("name", "=", name)
    .returning([
      sql<Date | null>`case when free_at > now() then free_at end`.as("restsUntil"),
      sql<string[]>`array(select organization_id from host_lines where host = name)`.as("organizationIds"),
    ])
    .executeTakeFirstOrThrow();
}

export async function findOrganizationsInLine(db: Db): Promise<string[]> {
  const lines = await db
    .selectFrom("hostLines")
    .select("organizationId")
    .distinct()
    .where("dueAt", "<=", now)
    .execute();
  return lines.map((line) => line.organizationId);
}
