import type { HealthRecord } from "../db/health.ts";
import * as health from "../db/health.ts";
import { type RankedHealth, rankHealth, STANDING } from "../db/health-ranking.ts";
import type { Slice } from "../db/paging.ts";
import { latestBuckets, type ScoreBucket } from "../db/score-buckets.ts";
import type { BucketSize } from "../db/vocabulary.ts";
import type { PageType } from "../engine/page-types/index.ts";
import { type Caller, permitted } from "./caller.ts";
import { Refusal } from "./errors.ts";
import type { Platform } from "./platform.ts";

export type { FieldTally, Health } from "../db/vocabulary.ts";
export type { HealthRecord, RankedHealth, ScoreBucket };

export const MAX_BUCKETS = 500;

export function findHealth({ db }: Platform, caller: Caller, domains: readonly string[]): Promise<HealthRecord[]> {
  return health.findHealth(db, permitted(caller, "JOBS_READ"), domains);
}

export function listWorstFirst(
  { db }: Platform,
  caller: Caller,
  search: string,
  slice: Slice,
): Promise<RankedHealth[]> {
  // Postgres refuses a NUL, which no domain holds any more than a space.
  return rankHealth(db, permitted(caller, "JOBS_READ"), search.trim().toLowerCase().replaceAll("\0", " "), slice);
}

export function isStanding(cursor: string): boolean {
  return STANDING.test(cursor);
}

export function historyOf(
  { db }: Platform,
  caller: Caller,
  { domain, pageType, bucket, last }: { domain: string; pageType: PageType; bucket: BucketSize; last: number },
): Promise<ScoreBucket[]> {
  const organizationId = permitted(caller, "JOBS_READ");
  if (last < 1 || last > MAX_BUCKETS) throw new Refusal("INVALID_INPUT", `last must be from 1 to ${MAX_BUCKETS}.`);
  return latestBuckets(db, { organizationId, domain, pageType }, bucket, last);
}
