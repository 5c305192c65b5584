import type { Selectable } from "kysely";
import type { HealthKey } from "./health.ts";
import type { Db, Tables } from "./tables.ts";
import type { BucketSize } from "./vocabulary.ts";

export type ScoreBucket = Pick<Selectable<Tables["scoreBuckets"]>, "size" | "start" | "tally">;

export function findBuckets(
  db: Db,
  { organizationId, domain, pageType }: HealthKey,
  wanted: readonly Omit<ScoreBucket, "tally">[],
): Promise<ScoreBucket[]> {
  return db
    .selectFrom("scoreBuckets")
    .select(["size", "start", "tally"])
    .where((eb) => eb.and({ organizationId, domain, pageType }))
    .where((eb) => eb.or(wanted.map(({ size, start }) => eb.and({ size, start }))))
    .execute();
}

/** Needs the lock of the health record with this key. */
export async function saveBuckets(
  tx: Db,
  { organizationId, domain, pageType }: HealthKey,
  buckets: readonly ScoreBucket[],
): Promise<void> {
  await tx
    .insertInto("scoreBuckets")
    .values(
      buckets.map((bucket) => ({ organizationId, domain, pageType, ...bucket, tally: JSON.stringify(bucket.tally) })),
    )
    .onConflict((conflict) =>
      conflict
        .columns(["organizationId", "domain", "pageType", "size", "start"])
        .doUpdateSet((eb) => ({ tally: eb.ref("excluded.tally").$castTo<string>() })),
    )
    .execute();
}

/** The latest buckets that have results, oldest first. */
export async function latestBuckets(
  db: Db,
  { organizationId, domain, pageType }: HealthKey,
  size: BucketSize,
  limit: number,
): Promise<ScoreBucket[]> {
  const buckets = await db
    .selectFrom("scoreBuckets")
    .select(["size", "start", "tally"])
    .where((eb) => eb.and({ organizationId, domain, pageType, size }))
    .orderBy("start", "desc")
    .limit(limit)
    .execute();
  return buckets.reverse();
}
