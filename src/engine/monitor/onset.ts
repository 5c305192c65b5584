import { misleads } from "./symptoms.ts";
import { countOf, keyedIn } from "./tally.ts";
import {
  areEnough,
  type Drift,
  type Entry,
  type History,
  type Symptom,
  symptomAt,
  urlsIn,
  type Watch,
} from "./watch.ts";

/**
 * How unlikely a run of symptoms must be, if nothing had changed. A symptom's first appearance is tested once in a
 * site's life. One that comes and goes is tested at every result, so chance gets many more tries.
 */
const CHANCE = { firstOfEssential: 0.02, first: 0.001, recurring: 1e-6 };
/** A symptom that is rarer than this is as good as unknown to the site. */
const RARE = 0.01;

/** Of URLs that had no symptom at an earlier fetch. */
const LEAST_RELAPSES = 2;

/** One selector may fail in several ways at once, so symptoms are also counted by family. */
const FAMILIES: Symptom[][] = [
  ["untried"],
  ["strayed"],
  ["contested"],
  ["constant"],
  ["shrunk"],
  ["missing"],
  ["fallback"],
  ["missing", "fallback"],
  ["missing", "fallback", "strayed", "contested", "constant", "shrunk"],
];

interface Count {
  hits: number;
  total: number;
}

function logChoose(n: number, k: number): number {
  let sum = 0;
  for (let at = 1; at <= k; at++) sum += Math.log((n - k + at) / at);
  return sum;
}

/** Fisher's exact test, one-sided: the chance that so many of all the hits fall among the later results. */
function chanceOf(earlier: Count, later: Count): number {
  const [hits, total] = [earlier.hits + later.hits, earlier.total + later.total];
  let chance = 0;
  for (let among = later.hits; among <= Math.min(hits, later.total); among++) {
    const ways = logChoose(hits, among) + logChoose(total - hits, later.total - among);
    chance += Math.exp(ways - logChoose(total, later.total));
  }
  return chance;
}

function isSurprising(earlier: Count, later: Count, hits: Entry[], isEssential: boolean): boolean {
  if (earlier.hits * later.total >= later.hits * earlier.total) return false;
  if (earlier.hits > earlier.total * RARE) return chanceOf(earlier, later) < CHANCE.recurring;
  // A new layout is itself the evidence that something has changed.
  if (hits.every(({ isNewLayout }) => isNewLayout)) return true;
  return chanceOf({ ...earlier, hits: 0 }, later) < (isEssential ? CHANCE.firstOfEssential : CHANCE.first);
}

/** Whether the URLs that were sound before a run have all come back with the symptom. Luck of the draw cannot do that. */
function hasRelapsed(sound: Entry[], run: Entry[], hits: Entry[]): boolean {
  const urls = urlsIn(sound);
  const again = run.filter(({ url }) => urls.has(url));
  return urlsIn(again).size >= LEAST_RELAPSES && again.every((entry) => hits.includes(entry));
}

function worstOf(symptoms: Symptom[]): Symptom {
  const often = (symptom: Symptom): number => symptoms.filter((other) => other === symptom).length;
  const ranked = symptoms.toSorted((a, b) => often(b) - often(a));
  return ranked.find(misleads) ?? ranked[0] ?? "missing";
}

/** The drift that a field's latest results show, if some run of them is unlike all that went before. */
export function onsetOf(history: History, place: number, watch: Watch): Drift | undefined {
  const entries = watch.recent.filter(({ notes }) => notes[place]);
  for (const family of FAMILIES) {
    const isHit = (entry: Entry): boolean => family.some((symptom) => symptom === symptomAt(entry, place));
    const past = family.reduce((sum, symptom) => sum + countOf(history.symptoms, symptom), 0);
    const all = entries.filter(isHit);
    for (const [skipped, first] of all.entries()) {
      const [hits, start] = [all.slice(skipped), entries.indexOf(first)];
      if (!areEnough(hits, watch)) break;
      const earlier = { hits: past + skipped, total: history.symptoms.total + start };
      // A site's first results cannot stray, as they are what sets its habits.
      const isEssential = history.isEssential === true && !hits.some((entry) => symptomAt(entry, place) === "strayed");
      const run = entries.slice(start);
      const sound = entries.slice(0, start).filter((entry) => !symptomAt(entry, place));
      const isNews = isSurprising(earlier, { hits: hits.length, total: run.length }, hits, isEssential);
      const symptom = worstOf(hits.flatMap((entry) => symptomAt(entry, place) ?? []));
      // No history is needed to tell that a field was never looked for.
      if (!isNews && !hasRelapsed(sound, run, hits) && symptom !== "untried") continue;
      return { symptom, since: Math.min(...hits.map(({ at }) => at)) };
    }
  }
  return undefined;
}

/** Whether a drifting field has gone back to its old ways, as when the site undoes its change. */
export function hasRecovered({ symptoms }: History, place: number, { recent }: Watch): boolean {
  const entries = recent.filter(({ notes }) => notes[place]);
  const usual = keyedIn(symptoms) / (symptoms.total || 1);
  const hits = entries.filter((entry) => symptomAt(entry, place)).length;
  return entries.length >= recent.length / 2 && hits <= Math.floor(entries.length * Math.min(usual, 0.5));
}
