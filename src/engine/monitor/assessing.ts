import type { QualityScore } from "../extract/extraction.ts";
import { FIRST_GOOD } from "./noting.ts";
import { keyedIn } from "./tally.ts";
import {
  AFFECTED,
  areEnough,
  current,
  type Entry,
  type History,
  isAffected,
  SCORE,
  type Symptom,
  showsDrift,
  symptomAt,
  type Visit,
  type Watch,
} from "./watch.ts";

export interface Reason {
  code: "FIELD_DRIFT" | "SCORE_DROP" | "NEW_LAYOUT" | "OVERRIDE_DRIFT" | "SOURCES_DISAGREE" | "FETCHES_FAILING";
  field?: string;
  message: string;
}

export interface Assessment {
  state: "LEARNING" | "HEALTHY" | "DEGRADED";
  /** The mean of the latest results. */
  score: QualityScore;
  driftingFields: string[];
  reasons: Reason[];
  /** The ids of good results. Earlier fetches of the failing URLs come first, then the site's first results. */
  good: string[];
  /** `since` is when the drift began, and `failing` are the ids of affected results. */
  heal?: { fields: string[]; since: number; failing: string[] };
}

/** Of the good results, and of the failing ones. */
const MAX_PAGES = 12;

const ACCOUNTS: Record<Symptom, string> = {
  missing: "is missing from pages that used to have it",
  fallback: "is no longer found by its selectors; the page's own sources stand in",
  strayed: "is read from a place that looks unlike its usual one",
  contested: "no longer agrees with the page's structured data",
  constant: "has the same value on different pages",
  untried: "was taught on another layout, and has no selector for these pages",
  shrunk: "has far fewer rows than usual",
};

function meanScore(entries: Entry[]): QualityScore {
  const mean = (part: keyof QualityScore): number =>
    entries.reduce((sum, { score }) => sum + score[part], 0) / (entries.length || 1);
  return { completeness: mean("completeness"), validation: mean("validation"), composite: mean("composite") };
}

function driftReasons({ name, origin, drift, level = 0 }: History): Reason[] {
  if (!drift) return [];
  if (name === SCORE) {
    return [{ code: "SCORE_DROP", message: `Scores have fallen well below their usual ${Math.round(level)}.` }];
  }
  const account = `"${name}" ${ACCOUNTS[drift.symptom]}.`;
  return origin === "OVERRIDE"
    ? [{ code: "OVERRIDE_DRIFT", field: name, message: `${account} Its override is never rewritten: please check it.` }]
    : [{ code: "FIELD_DRIFT", field: name, message: account }];
}

function otherReasons(watch: Watch, strangers: Entry[]): Reason[] {
  const { recent, failures } = watch;
  const reasons: Reason[] = [];
  if (areEnough(strangers, watch)) {
    const message = `${strangers.length} of the last ${recent.length} pages have a layout that no schema was verified on.`;
    reasons.push({ code: "NEW_LAYOUT", message });
  }
  for (const field of new Set(recent.flatMap(({ disputes }) => disputes))) {
    const disputed = recent.filter(({ disputes }) => disputes.includes(field));
    const message = `The structured data and the visible page disagree on "${field}" in ${disputed.length} of the last ${recent.length} results.`;
    if (areEnough(disputed, watch)) reasons.push({ code: "SOURCES_DISAGREE", field, message });
  }
  if (failures && failures.count >= AFFECTED) {
    const message = `The last ${failures.count} fetches failed, the latest with ${failures.code}.`;
    reasons.push({ code: "FETCHES_FAILING", message });
  }
  return reasons;
}

/** One visit of each URL, then the others. */
function distinctFirst<One extends Visit>(visits: One[]): One[] {
  const firsts = visits.filter(({ url }, at) => visits.findIndex((other) => other.url === url) === at);
  return [...new Set([...firsts, ...visits])];
}

function goodVisits(watch: Watch): Visit[] {
  const affected = watch.recent.filter((entry) => isAffected(entry, watch));
  // An example counts as good from its lesson on, while it may yet show the drift of another field.
  const all = [...watch.good, ...watch.recent.filter(({ isSpent }) => !isSpent)].filter(
    ({ id }) => !affected.some((entry) => entry.id === id),
  );
  return distinctFirst([...all.slice(0, FIRST_GOOD), ...all.slice(FIRST_GOOD).reverse()]);
}

/** The fields to heal and the results that show why. Only what has come since the last heal asks for another. */
function complaintOf(watch: Watch, strangers: Entry[]): { fields: string[]; entries: Entry[]; since: number } {
  const fresh = watch.recent.filter(({ isSpent }) => !isSpent);
  // A drift that no heal has met yet may rest on results that one for another field has spent.
  const resultsFor = ({ drift }: History): Entry[] => (drift && !drift.isUnrepaired ? watch.recent : fresh);
  const cases = watch.histories.map((history, place) => ({
    ...history,
    entries: resultsFor(history).filter((entry) =>
      history.drift ? showsDrift(entry, history, place) : symptomAt(entry, place),
    ),
    isEverRead:
      history.symptoms.total > keyedIn(history.symptoms) || watch.recent.some(({ notes }) => notes[place]?.[0] === ""),
  }));
  const own = cases.filter(({ origin }) => origin !== "OVERRIDE");
  const drifting = own.filter(({ drift, entries }) => drift && areEnough(entries, watch));
  const isRedesigned = areEnough(strangers, watch);
  const entries = [...new Set([...drifting.flatMap((one) => one.entries), ...(isRedesigned ? strangers : [])])];
  const hasDropped = drifting.some(({ name }) => name === SCORE);
  const isSuspect = (one: (typeof cases)[number]): boolean =>
    drifting.includes(one) ||
    (isRedesigned && (one.origin !== undefined || one.isEverRead)) ||
    (hasDropped && one.entries.length > entries.length / 3 && isNews(one));
  const fields = own.filter((one) => one.name !== SCORE && isSuspect(one)).map(({ name }) => name);
  const since = Math.min(...entries.map(({ at }) => at), ...drifting.flatMap(({ drift }) => drift?.since ?? []));
  return { fields, entries: fields.length > 0 || isRedesigned ? entries : [], since };
}

/** Whether the field had no symptom on most of the results that have left the window. */
function isNews({ symptoms }: History): boolean {
  return keyedIn(symptoms) <= symptoms.total / 2;
}

export function assess(stored: Watch): Assessment {
  const watch = current(stored);
  const { recent, histories } = watch;
  const strangers = recent.filter(({ isNewLayout }) => isNewLayout);
  const reasons = [...histories.flatMap(driftReasons), ...otherReasons(watch, strangers)];
  const { fields, entries, since } = complaintOf(watch, strangers);

  const good = goodVisits(watch);
  const hasTwin =
    (among: Visit[]): ((visit: Visit) => boolean) =>
    (visit) =>
      among.some(({ url }) => url === visit.url);
  const latest = entries.toSorted((a, b) => b.at - a.at);
  const failing = distinctFirst([...latest.filter(hasTwin(good)), ...latest]).slice(0, MAX_PAGES);
  const twins = good.filter(hasTwin(failing)).slice(0, MAX_PAGES / 2);
  const idsOf = (visits: Visit[]): string[] => [...new Set(visits.map(({ id }) => id))].slice(0, MAX_PAGES);
  return {
    state: reasons.length > 0 ? "DEGRADED" : recent.length < AFFECTED ? "LEARNING" : "HEALTHY",
    score: meanScore(recent),
    driftingFields: histories.filter(({ name, drift }) => drift && name !== SCORE).map(({ name }) => name),
    reasons,
    good: idsOf([...twins, ...good]),
    ...(failing.length > 0 && { heal: { fields, since, failing: idsOf(failing) } }),
  };
}
