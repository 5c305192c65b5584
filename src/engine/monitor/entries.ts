import {
  AFFECTED,
  type Baseline,
  type Entry,
  type FieldHistory,
  isAffected,
  misreads,
  SCORE,
  type SiteHistory,
  type Symptom,
  symptomAt,
  urlsIn,
  WINDOW,
} from "./health.ts";
import type { Observation } from "./observe.ts";
import type { FieldObservation } from "./symptoms.ts";

/** These bound a history's size. */
const MAX_FIELDS = 32;
const MAX_BASELINES = 6;
const MAX_GOOD = 50;
/** At this many results a baseline's counts are halved, so that a site may change slowly. */
const MAX_RESULTS = 400;
/** A list has shrunk when it keeps no more than this share of its usual rows. */
const SHRUNK_SHARE = 0.34;
/** In points of the composite. */
const SCORE_DROP = 15;

/** The field's place in the history, where it is added if there is room; else -1. */
function placeOf(name: string, { fields }: SiteHistory): number {
  const place = fields.findIndex((field) => field.name === name);
  return place >= 0 || fields.length >= MAX_FIELDS ? place : fields.push({ name, baselines: [] }) - 1;
}

function baselineOf(field: FieldHistory, layout: string): Baseline {
  const baseline = field.baselines.find((one) => one.layout === layout) ?? { layout, results: 0, empty: 0, misread: 0 };
  field.baselines = [baseline, ...field.baselines.filter((one) => one !== baseline)].slice(0, MAX_BASELINES);
  return baseline;
}

/** Whether a level is at or under its floor. If not, it goes into the usual one. */
function hasFallen(field: FieldHistory, { layout }: Entry, level: number, floorOf: (usual: number) => number): boolean {
  const baseline = baselineOf(field, layout);
  const usual = baseline.level ?? level;
  if (level <= floorOf(usual)) return true;
  if (!field.drift) baseline.level = usual + (level - usual) / WINDOW;
  return false;
}

/** The symptoms that take more than one page to see. */
function comparedSymptom(
  entry: Entry,
  seen: FieldObservation,
  place: number,
  history: SiteHistory,
): Symptom | undefined {
  const { digest, rows, isDistinctive, isSteady } = seen;
  const field = history.fields[place] as FieldHistory;
  if (rows !== undefined && hasFallen(field, entry, rows, (usual) => usual * SHRUNK_SHARE)) return "shrunk";
  const others = history.recent.filter((other) => other !== entry && other.checks[place]?.[1] !== undefined);
  const alike = isDistinctive
    ? others.filter(({ url, checks }) => url !== entry.url && checks[place]?.[1] === digest)
    : [];
  // A few variants of one item share a value. Only the last of many pages shows that the first had the symptom too.
  if (urlsIn([entry, ...alike]).size >= AFFECTED) {
    for (const { checks } of alike) checks[place] = [checks[place]?.[0] || "constant", digest];
    return "constant";
  }
  const earlier =
    isSteady && others.findLast((other) => other.url === entry.url && other.at < entry.at && !symptomAt(other, place));
  return earlier && earlier.checks[place]?.[1] !== digest ? "changed" : undefined;
}

export function noteObservation(entry: Entry, observation: Observation, history: SiteHistory): void {
  const { score, layout, isNewLayout, disputes, mayLackFields, fields } = observation;
  Object.assign(entry, { score, layout, isNewLayout: isNewLayout || undefined, disputes, checks: [] });
  const scores = history.fields[placeOf(SCORE, history)];
  if (scores && !mayLackFields) {
    const isLow = hasFallen(scores, entry, score.composite, (usual) => usual - SCORE_DROP);
    entry.checks[placeOf(SCORE, history)] = [isLow ? "shrunk" : ""];
  }
  for (const seen of fields) {
    const place = placeOf(seen.name, history);
    const field = history.fields[place];
    if (!field) continue;
    Object.assign(field, { origin: seen.origin, isEssential: seen.isEssential });
    const symptom = seen.symptom ?? comparedSymptom(entry, seen, place, history) ?? "";
    entry.checks[place] = seen.digest === undefined ? [symptom] : [symptom, seen.digest];
  }
  entry.checks = Array.from(entry.checks, (note) => note ?? null);
}

/** Takes a result that leaves the window into the baselines. */
export function addToBaselines(entry: Entry, history: SiteHistory): void {
  for (const [place, field] of history.fields.entries()) {
    if (field.drift || entry.isNewLayout || !entry.checks[place]) continue;
    const [baseline, symptom] = [baselineOf(field, entry.layout), symptomAt(entry, place)];
    if (symptom) baseline[misreads(symptom) ? "misread" : "empty"]++;
    if (++baseline.results >= MAX_RESULTS)
      for (const count of ["results", "empty", "misread"] as const) baseline[count] /= 2;
  }
  if (isAffected(entry, history)) return;
  const others = history.good.filter(({ url }) => url !== entry.url);
  history.good = [...others, { id: entry.id, url: entry.url }].slice(-MAX_GOOD);
}
