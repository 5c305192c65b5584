import type { HealthKey } from "../../db/health.ts";
import { findBuckets, type ScoreBucket, saveBuckets } from "../../db/score-buckets.ts";
import type { Db } from "../../db/tables.ts";
import type { BucketSize, Tally } from "../../db/vocabulary.ts";
import type { Extraction } from "../../engine/extract/extraction.ts";

const SIZES: Record<BucketSize, number> = { MINUTE: 60_000, HOUR: 3_600_000, DAY: 86_400_000 };

const EMPTY: Tally = { results: 0, completeness: 0, validation: 0, composite: 0, fields: [] };

function add(tally: Tally, { qualityScore, evidence }: Extraction): Tally {
  const fields = new Map(tally.fields.map((counts) => [counts.field, counts]));
  for (const { field, status, conflicts } of evidence.filter(({ row }) => row === null)) {
    const { valid = 0, conflicting = 0 } = fields.get(field) ?? {};
    fields.set(field, {
      field,
      valid: valid + Number(status === "VALID"),
      conflicting: conflicting + Number(conflicts.length > 0),
    });
  }
  return {
    results: tally.results + 1,
    completeness: tally.completeness + qualityScore.completeness,
    validation: tally.validation + qualityScore.validation,
    composite: tally.composite + qualityScore.composite,
    fields: [...fields.values()],
  };
}

/** Counts first results in the buckets of their fetch time. Revisions are not counted, so a healed dip stays visible. */
export async function addToHistory(
  tx: Db,
  key: HealthKey,
  results: readonly { fetchedAt: Date; extraction: Extraction }[],
): Promise<void> {
  const entries = results.flatMap(({ fetchedAt, extraction }) =>
    Object.entries(SIZES).map(([size, ms]) => ({
      size: size as BucketSize,
      start: new Date(Math.floor(fetchedAt.getTime() / ms) * ms),
      extraction,
    })),
  );
  const idOf = ({ size, start }: Omit<ScoreBucket, "tally">): string => `${size} ${start.getTime()}`;
  const touched = [...new Map(entries.map((entry) => [idOf(entry), entry])).values()];
  const buckets = new Map((await findBuckets(tx, key, touched)).map((bucket) => [idOf(bucket), bucket]));
  for (const { extraction, ...place } of entries) {
    buckets.set(idOf(place), { ...place, tally: add(buckets.get(idOf(place))?.tally ?? EMPTY, extraction) });
  }
  await saveBuckets(tx, key, [...buckets.values()]);
}
