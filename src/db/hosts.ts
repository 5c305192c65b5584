import { type SelectQueryBuilder, sql } from "kysely";
import { anyText, now } from "./expressions.ts";
import type { Allowance } from "./fetch-queue.ts";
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

/** Locks the free hosts that the organization has waited for longest, and its places in their lines. */
export function lockReadyHosts(
  tx: Db,
  organizationId: string,
  limit: number,
): Promise<{ host: string; room: number }[]> {
  return linesWithRoom(tx, organizationId)
    .select(["host", sql<number>`width - cardinality(leases)`.as("room")])
    .where("dueAt", "<=", now)
    .where(readyAt, "<=", now)
    .orderBy("dueAt")
    .limit(limit)
    .forNoKeyUpdate()
    .skipLocked()
    .execute();
}

/** Undefined when the organization has nothing to fetch, or only from hosts that are busy. */
export async function nextReadyTime(db: Db, organizationId: string): Promise<Date | undefined> {
  const { at } = await linesWithRoom(db, organizationId)
    .select(sql<Date | null>`min(${readyAt})`.as("at"))
    .executeTakeFirstOrThrow();
  return at ?? undefined;
}

/**
 * Counts requests as under way to locked hosts, each as one entry of the lease. The organization goes to the back of
 * their lines, or out of those where it has nothing more to fetch.
 */
export async function occupyHosts(
  tx: Db,
  organizationId: string,
  lease: string,
  taken: readonly Allowance[],
): Promise<void> {
  await sql`
    with taken as (
      select *, (
        select min(due_at) from jobs
        where organization_id = ${organizationId} and host = given.host and finished_at is null and page_id is null and lease is null
      ) as next_due
      from json_to_recordset(${JSON.stringify(taken)}) given (host text, requests int)
    ), occupied as (
      update hosts set leases = leases || array_fill(${lease}::uuid, array[requests]) from taken where name = host
    ), moved as (
      update host_lines line set due_at = greatest(now(), next_due) from taken
      where organization_id = ${organizationId} and line.host = taken.host and next_due is not null
    )
    delete from host_lines line using taken
    where organization_id = ${organizationId} and line.host = taken.host and next_due is null`.execute(tx);
}

/** The end of a request, after which its host rests; null says that none was sent after all. */
export interface Departure {
  host: string;
  restMs: number | null;
}

/** Returns for each host the end of its rest, if it has one, and the organizations in its line. */
export async function vacateHosts(
  tx: Db,
  lease: string,
  departures: readonly Departure[],
): Promise<{ restsUntil: Date | null; organizationIds: string[] }[]> {
  const names = departures.map(({ host }) => host);
  await tx
    .selectFrom("hosts")
    .select("name")
    .where("name", "=", anyText(names))
    .orderBy("name")
    .forNoKeyUpdate()
    .execute();
  const { rows } = await sql<{ restsUntil: Date | null; organizationIds: string[] }>`
    update hosts set
      leases = array_remove(leases, ${lease}::uuid)
        || array_fill(${lease}::uuid, array[greatest(0, cardinality(array_positions(leases, ${lease}::uuid)) - requests)]),
      free_at = greatest(free_at, now() + rest * interval '1 millisecond'),
      width = case when rest > 0 then 1 when rest = 0 then ${WIDTH_WITHOUT_DELAY} else width end
    from (
      select host, count(*)::int as requests, max("restMs") as rest
      from json_to_recordset(${JSON.stringify(departures)}) ended (host text, "restMs" float) group by host
    ) ended
    where name = ended.host
    returning case when free_at > now() then free_at end as rests_until,
      array(select organization_id from host_lines where host_lines.host = name) as organization_ids`.execute(tx);
  return rows;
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
