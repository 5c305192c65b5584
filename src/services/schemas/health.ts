import type { HealthRecord } from "../../db/health.ts";
import * as health from "../../db/health.ts";
import { type RankedHealth, rankHealth, SORT_KEY } from "../../db/health-ranking.ts";
import type { Slice } from "../../db/paging.ts";
import { latestBuckets, type ScoreBucket } from "../../db/score-buckets.ts";
import type { BucketSize } from "../../db/vocabulary.ts";
import type { QualityScore } from "../../engine/extract/extraction.ts";
import type { PageType } from "../../engine/page-types/index.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { Refusal } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";

export type { Health } from "../../db/vocabulary.ts";
export type { HealthRecord, RankedHealth };

export interface FieldHistory {
  field: string;
  fillRate: number;
  conflictRate: number;
}

export interface HistoryBucket {
  start: Date;
  results: number;
  score: QualityScore;
  fields: FieldHistory[];
}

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

export function isSortKey(cursor: string): boolean {
  return SORT_KEY.test(cursor);
}

export async function historyOf(
  { db }: Platform,
  caller: Caller,
  { domain, pageType, bucket, last }: { domain: string; pageType: PageType; bucket: BucketSize; last: number },
): Promise<HistoryBucket[]> {
  const organizationId = permitted(caller, "JOBS_READ");
  if (last < 1 || last > MAX_BUCKETS) throw new Refusal("INVALID_INPUT", `last must be from 1 to ${MAX_BUCKETS}.`);
  return (await latestBuckets(db, { organizationId, domain, pageType }, bucket, last)).map(meansOf);
}

function meansOf({ start, tally }: ScoreBucket): HistoryBucket {
  const { results, completeness, validation, composite } = tally;
  return {
    start,
    results,
    score: { completeness: completeness / results, validation: validation / results, composite: composite / results },
    fields: tally.fields.map(({ field, valid, conflicting }) => ({
      field,
      fillRate: (100 * valid) / results,
      conflictRate: (100 * conflicting) / results,
    })),
  };
}
