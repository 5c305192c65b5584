import { type Selectable, type SelectQueryBuilder, sql } from "kysely";
import { v7 as newId } from "uuid";
import { anyId, now } from "./expressions.ts";
import { NO_LEASE, takenOverBy, unattended } from "./leases.ts";
import { type Slice, sliced } from "./paging.ts";
import { COLUMNS, type Result } from "./results.ts";
import type { Db, Tables } from "./tables.ts";
import type { Transaction } from "./transaction.ts";

export type Reextraction = Selectable<Tables["reextractions"]>;

/**
 * Which of an organization's results to extract again. `schemaId` stands for that version and all later ones. Unless it
 * is requested, `since` also takes in earlier results whose layout a schema did not know.
 */
export type Scope = Pick<
  Reextraction,
  "organizationId" | "domain" | "pageType" | "isRequested" | "jobIds" | "schemaId" | "since" | "until"
>;

function resultsIn(db: Db, scope: Scope): SelectQueryBuilder<Tables, "results", object> {
  let results = db
    .selectFrom("results")
    .where("organizationId", "=", scope.organizationId)
    .where("domain", "=", scope.domain)
    .where("isLatest", "=", true);
  results =
    scope.pageType === "AUTO"
      ? results.where(sql<boolean>`exists (select from jobs where id = job_id and detected_confidence is not null)`)
      : results.where("pageType", "=", scope.pageType);
  if (scope.until) results = results.where("fetchedAt", "<", scope.until);
  const { since, schemaId, isRequested } = scope;
  if (since) results = results.where(sql<boolean>`(fetched_at >= ${since} or ${!isRequested} and has_unknown_layout)`);
  if (schemaId) {
    results = results.where(sql<boolean>`schema_ids && array(
      select later.id from schemas later join schemas this using (site_id)
      where this.id = ${schemaId} and later.version >= this.version)`);
  }
  if (scope.jobIds) results = results.where("jobId", "=", anyId(scope.jobIds));
  return results;
}

export function startReextraction({ db: tx, enqueue }: Transaction, scope: Scope): Promise<Reextraction> {
  enqueue({ task: "reextract", payload: { organizationId: scope.organizationId } });
  const total = resultsIn(tx, scope).select((eb) => eb.fn.countAll<number>().as("count"));
  return tx
    .insertInto("reextractions")
    .values({ id: newId(), ...scope, total })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function getReextractions(db: Db, organizationId: string, ids: readonly string[]): Promise<Reextraction[]> {
  return db
    .selectFrom("reextractions")
    .selectAll()
    .where("organizationId", "=", organizationId)
    .where("id", "=", anyId(ids))
    .execute();
}

export function listReextractions(db: Db, organizationId: string, slice: Slice): Promise<Reextraction[]> {
  return sliced(
    db.selectFrom("reextractions").selectAll().where("organizationId", "=", organizationId),
    "id",
    slice,
  ).execute();
}

/** Of the organization's open ones, that which has done least, so that a long one does not hold up a short one. */
export function claimReextraction(db: Db, organizationId: string, lease: string): Promise<Reextraction | undefined> {
  const next = db
    .selectFrom("reextractions")
    .select("id")
    .where("organizationId", "=", organizationId)
    .where(unattended)
    .orderBy("done")
    .limit(1)
    .forNoKeyUpdate()
    .skipLocked();
  return db
    .updateTable("reextractions")
    .set(takenOverBy(lease))
    .where("id", "=", next)
    .returningAll()
    .executeTakeFirst();
}

function resultsLeftIn(db: Db, reextraction: Reextraction): SelectQueryBuilder<Tables, "results", object> {
  const results = resultsIn(db, reextraction);
  return reextraction.lastFetchId ? results.where("fetchId", ">", reextraction.lastFetchId) : results;
}

export function nextResults(db: Db, reextraction: Reextraction, limit: number): Promise<Result[]> {
  return resultsLeftIn(db, reextraction).select(COLUMNS).orderBy("fetchId").limit(limit).execute();
}

export interface Progress {
  lastFetchId?: string | undefined;
  done: number;
  revised: number;
  isFinished: boolean;
}

/** Adds a turn's progress and ends its lease. */
export async function advanceReextraction(
  tx: Db,
  id: string,
  { lastFetchId, done, revised, isFinished }: Progress,
): Promise<void> {
  await tx
    .updateTable("reextractions")
    .set({
      ...NO_LEASE,
      lostLeases: 0,
      lastFetchId,
      done: sql`done + ${done}`,
      total: sql`greatest(total, done + ${done})`,
      revised: sql`revised + ${revised}`,
      finishedAt: isFinished ? now : null,
    })
    .where("id", "=", id)
    .execute();
}

export async function findOrganizationsReextracting(db: Db): Promise<string[]> {
  const open = await db.selectFrom("reextractions").select("organizationId").distinct().where(unattended).execute();
  return open.map(({ organizationId }) => organizationId);
}

export async function countOpenReextractions(db: Db, organizationId: string): Promise<number> {
  const { count } = await db
    .selectFrom("reextractions")
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .where("organizationId", "=", organizationId)
    .where("finishedAt", "is", null)
    .executeTakeFirstOrThrow();
  return count;
}

/** Those of these fetches whose results an open re-extraction has yet to read again. */
export async function findAwaitingReextraction(
  db: Db,
  organizationId: string,
  fetchIds: readonly string[],
): Promise<string[]> {
  if (fetchIds.length === 0) return [];
  const open = await db
    .selectFrom("reextractions")
    .selectAll()
    .where("organizationId", "=", organizationId)
    .where("finishedAt", "is", null)
    .execute();
  const awaiting: string[] = [];
  for (const reextraction of open) {
    const results = await resultsLeftIn(db, reextraction)
      .select("fetchId")
      .where("fetchId", "=", anyId(fetchIds))
      .where("fetchedAt", "<", reextraction.createdAt)
      .execute();
    awaiting.push(...results.map(({ fetchId }) => fetchId));
  }
  return awaiting;
}
