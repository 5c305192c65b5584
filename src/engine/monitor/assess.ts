import type { QualityScore } from "../extract/extraction.ts";
import { leastAffected } from "./drift.ts";
import {
  AFFECTED,
  areEnough,
  type Entry,
  type FieldHistory,
  isAffected,
  SCORE,
  type SiteHistory,
  showsDrift,
  symptomAt,
  type Visit,
} from "./health.ts";
import { driftReasons, otherReasons, type Reason } from "./reasons.ts";

export interface Assessment {
  state: "LEARNING" | "HEALTHY" | "DEGRADED";
  /** The mean of the latest results. */
  score: QualityScore;
  driftingFields: string[];
  reasons: Reason[];
  /** The ids of good results. Earlier fetches of the failing URLs come first, then the latest. */
  good: string[];
  /** `since` is when the drift began, `failing` are the ids of affected results, and `taught` is a part of `fields`. */
  heal?: { fields: string[]; taught: string[]; since: number; failing: string[] };
}

/** Of the good results, and of the failing ones. */
const MAX_PAGES = 12;

function meanScore(entries: Entry[]): QualityScore {
  const mean = (part: keyof QualityScore): number =>
    entries.reduce((sum, { score }) => sum + score[part], 0) / (entries.length || 1);
  return { completeness: mean("completeness"), validation: mean("validation"), composite: mean("composite") };
}

/** The fields to heal and the results that show why. Only what has come since the last heal asks for another. */
function healDueIn(history: SiteHistory, unknown: Entry[]): { fields: FieldHistory[]; entries: Entry[] } {
  const fresh = history.recent.filter(({ isHandled }) => !isHandled);
  const cases = history.fields
    .map((field, place) => ({ field, place, entries: fresh.filter((entry) => showsDrift(entry, field, place)) }))
    .filter(({ field }) => field.origin !== "OVERRIDE");
  const due = cases.filter(({ field, entries }) => field.drift && areEnough(entries, history, leastAffected(field)));
  // A layout is new only once, so whichever heal meets it seeks there all that the site used to give.
  const isRedesigned = areEnough(unknown, history) || (due.length > 0 && unknown.length > 0);
  const entries = [...new Set([...due.flatMap((one) => one.entries), ...(isRedesigned ? unknown : [])])];
  const hasDropped = due.some(({ field }) => field.name === SCORE);
  const isSuspect = (one: (typeof cases)[number]): boolean => {
    const wasSound = history.recent.some((entry) => !entries.includes(entry) && entry.checks[one.place]?.[0] === "");
    if (one.entries.length > 0 || (isRedesigned && (one.field.origin || wasSound))) return true;
    // A heal's pages ask for no other, so it also takes a field whose selector fails on them, though too few yet to drift.
    const symptoms = entries.flatMap((entry) => symptomAt(entry, one.place) ?? []);
    return wasSound && symptoms.some((symptom) => hasDropped || ["fallback", "strayed", "contested"].includes(symptom));
  };
  const fields = cases.filter((one) => one.field.name !== SCORE && isSuspect(one)).map(({ field }) => field);
  return { fields, entries: fields.length > 0 || isRedesigned ? entries : [] };
}

/** The ids of one visit of each URL, then of the others. */
function idsOf(visits: Visit[]): string[] {
  const firsts = visits.filter(({ url }, at) => visits.findIndex((other) => other.url === url) === at);
  return [...new Set([...firsts, ...visits].map(({ id }) => id))].slice(0, MAX_PAGES);
}

export function assess(history: SiteHistory): Assessment {
  const { recent } = history;
  const unknown = recent.filter(({ isNewLayout, isHandled }) => isNewLayout && !isHandled);
  const reasons = [...history.fields.flatMap(driftReasons), ...otherReasons(history, unknown)];
  const { fields, entries } = healDueIn(history, unknown);

  const good = [
    ...history.good,
    ...recent.filter((entry) => !isAffected(entry, history) && entry.checks.length > 0),
  ].reverse();
  const ofUrlsIn = (others: Visit[], visits: Visit[]): Visit[] =>
    visits.filter(({ url }) => others.some((one) => one.url === url));
  const latest = entries.toSorted((a, b) => b.at - a.at);
  const failing = idsOf([...ofUrlsIn(good, latest), ...latest]);
  const chosen = latest.filter(({ id }) => failing.includes(id));
  const namesOf = (some: FieldHistory[]): string[] => some.map(({ name }) => name);
  const since = Math.min(...entries.map(({ at }) => at), ...fields.flatMap(({ drift }) => drift?.since ?? []));
  const taught = namesOf(fields.filter(({ origin }) => origin === "TAUGHT"));
  return {
    state: reasons.length > 0 ? "DEGRADED" : recent.length < AFFECTED ? "LEARNING" : "HEALTHY",
    score: meanScore(recent),
    driftingFields: namesOf(history.fields.filter(({ name, drift }) => drift && name !== SCORE)),
    reasons,
    good: idsOf([...ofUrlsIn(chosen, good), ...good]),
    ...(failing.length > 0 && { heal: { fields: namesOf(fields), taught, since, failing } }),
  };
}
