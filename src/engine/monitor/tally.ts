import type { Tally } from "./watch.ts";

/** At this total all counts are halved, so that a site's habits may change slowly. */
const MEMORY = 400;
const MAX_KEYS = 6;
/** A habit needs this many results, and this share of them must be alike to some other. */
export const LEAST_FOR_HABIT = 3;
const HABIT_SHARE = 0.8;

export function newTally(): Tally {
  return { total: 0, counts: [] };
}

export function countOf({ counts }: Tally, key: string): number {
  return counts.find(([known]) => known === key)?.[1] ?? 0;
}

/** How many of the results had any key. */
export function keyedIn({ counts }: Tally): number {
  return counts.reduce((sum, [, count]) => sum + count, 0);
}

/** Counts one more result, under its key if it has one. The rarest key makes room. */
export function tallied(tally: Tally, key?: string): Tally {
  const others = tally.counts.filter(([known]) => known !== key).sort((a, b) => b[1] - a[1]);
  const counts: Tally["counts"] =
    key !== undefined ? [...others.slice(0, MAX_KEYS - 1), [key, countOf(tally, key) + 1]] : others;
  const total = tally.total + 1;
  if (total < MEMORY) return { total, counts };
  return { total: total / 2, counts: counts.map(([known, count]) => [known, Math.ceil(count / 2)]) };
}

/** Whether the results so far keep to a few keys, and this is none of them. */
export function breaksHabit(tally: Tally, key: string): boolean {
  const repeated = tally.counts.reduce((sum, [, count]) => sum + (count > 1 ? count : 0), 0);
  return tally.total >= LEAST_FOR_HABIT && repeated >= tally.total * HABIT_SHARE && countOf(tally, key) === 0;
}
