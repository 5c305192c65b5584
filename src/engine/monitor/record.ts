import { digestOf } from "../values/digest.ts";
import { withoutAnchor } from "../values/url.ts";
import { hasRecovered, onsetOf } from "./drift.ts";
import {
  AFFECTED,
  type Entry,
  type FieldHistory,
  type Habit,
  isAffected,
  misreads,
  SCORE,
  type SiteHistory,
  type Symptom,
  showsDrift,
  symptomAt,
  urlsIn,
  WINDOW,
} from "./health.ts";
import type { Observation } from "./observe.ts";
import type { FieldObservation } from "./symptoms-of-field.ts";

/** These bound a history's size. */
const MAX_FIELDS = 32;
const MAX_HABITS = 6;
const MAX_GOOD = 50;
const MAX_SHOWN_WORDS = 1000;
/** At this many results a habit's counts are halved, so that a site may change slowly. */
const MAX_RESULTS = 400;
/** The weight of one result in a usual level. */
const LEVEL_WEIGHT = 0.1;
/** A list has shrunk when it keeps no more than this share of its usual rows. */
const SHRUNK_SHARE = 0.34;
/** In points of the composite. */
const SCORE_DROP = 15;

/** The field's place in the history, where it is added if there is room; else -1. */
function placeOf(name: string, { fields }: SiteHistory): number {
  const place = fields.findIndex((field) => field.name === name);
  return place >= 0 || fields.length >= MAX_FIELDS ? place : fields.push({ name, habits: [] }) - 1;
}

function habitOf(field: FieldHistory, layout: string): Habit {
  const habit = field.habits.find((one) => one.layout === layout) ?? { layout, results: 0, empty: 0, misread: 0 };
  field.habits = [habit, ...field.habits.filter((one) => one !== habit)].slice(0, MAX_HABITS);
  return habit;
}

/** Whether a level is at or under its floor. If not, it goes into the usual one. */
function hasFallen(field: FieldHistory, { layout }: Entry, level: number, floorOf: (usual: number) => number): boolean {
  const habit = habitOf(field, layout);
  const usual = habit.level ?? level;
  if (level <= floorOf(usual)) return true;
  if (!field.drift) habit.level = Math.round(100 * (usual + (level - usual) * LEVEL_WEIGHT)) / 100;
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
  const others = history.recent.filter((other) => other !== entry && other.notes[place]?.[1] !== undefined);
  const twins = isDistinctive
    ? others.filter(({ url, notes }) => url !== entry.url && notes[place]?.[1] === digest)
    : [];
  // A few variants of one item share a value. Only the last of many pages shows that the first had the symptom too.
  if (urlsIn([entry, ...twins]).size >= AFFECTED) {
    for (const { notes } of twins) notes[place] = [notes[place]?.[0] || "constant", digest];
    return "constant";
  }
  const earlier =
    isSteady && others.findLast((other) => other.url === entry.url && other.at < entry.at && !symptomAt(other, place));
  return earlier && earlier.notes[place]?.[1] !== digest ? "changed" : undefined;
}

function noteObservation(entry: Entry, observation: Observation, history: SiteHistory): void {
  const { score, layout, isNewLayout, disputes, mayLackFields, fields } = observation;
  Object.assign(entry, { score, layout, isNewLayout: isNewLayout || undefined, disputes, notes: [] });
  const scores = history.fields[placeOf(SCORE, history)];
  if (scores && !mayLackFields) {
    const isLow = hasFallen(scores, entry, score.composite, (usual) => usual - SCORE_DROP);
    entry.notes[placeOf(SCORE, history)] = [isLow ? "shrunk" : ""];
  }
  for (const seen of fields) {
    const place = placeOf(seen.name, history);
    const field = history.fields[place];
    if (!field) continue;
    Object.assign(field, { origin: seen.origin, isEssential: seen.isEssential });
    const symptom = seen.symptom ?? comparedSymptom(entry, seen, place, history) ?? "";
    entry.notes[place] = seen.digest === undefined ? [symptom] : [symptom, seen.digest];
  }
  entry.notes = Array.from(entry.notes, (note) => note ?? null);
}

/** Takes a result that leaves the window into the habits. */
function retire(entry: Entry, history: SiteHistory): void {
  for (const [place, field] of history.fields.entries()) {
    if (field.drift || entry.isNewLayout || !entry.notes[place]) continue;
    const [habit, symptom] = [habitOf(field, entry.layout), symptomAt(entry, place)];
    if (symptom) habit[misreads(symptom) ? "misread" : "empty"]++;
    if (++habit.results >= MAX_RESULTS) for (const count of ["results", "empty", "misread"] as const) habit[count] /= 2;
  }
  if (isAffected(entry, history)) return;
  const others = history.good.filter(({ url }) => url !== entry.url);
  history.good = [...others, { id: entry.id, url: entry.url }].slice(-MAX_GOOD);
}

function withDrifts(history: SiteHistory): SiteHistory {
  for (const [place, field] of history.fields.entries()) {
    if (field.drift && hasRecovered(field, place, history)) field.drift = undefined;
    else field.drift ??= onsetOf(field, place, history);
  }
  return history;
}

/** A copy that may be changed. */
function draftOf(history: SiteHistory): SiteHistory {
  return {
    ...history,
    fields: history.fields.map((field) => ({ ...field, habits: field.habits.map((habit) => ({ ...habit })) })),
    recent: history.recent.map((entry) => ({ ...entry, notes: [...entry.notes] })),
  };
}

export function noteShownWords(history: SiteHistory, digests: readonly number[]): SiteHistory {
  if (digests.length === 0) return history;
  return { ...history, shownWords: [...new Set([...history.shownWords, ...digests])].slice(-MAX_SHOWN_WORDS) };
}

export function noteResult(
  before: SiteHistory,
  result: { id: string; url: string; at: number; observation: Observation },
): SiteHistory {
  const { id, url, at, observation } = result;
  const { failures: _ended, ...history } = draftOf(noteShownWords(before, observation.shownWords));
  const { score, layout, disputes } = observation;
  const entry: Entry = { id, url: digestOf(withoutAnchor(url)), at, score, layout, notes: [], disputes };
  if (observation.epoch === history.epoch) noteObservation(entry, observation, history);
  history.recent.push(entry);
  for (const old of history.recent.splice(0, history.recent.length - WINDOW)) retire(old, history);
  return withDrifts(history);
}

/** A stored page was read again, and what it gives now counts in place of what it gave. */
export function noteRereading(
  before: SiteHistory,
  { id, observation }: { id: string; observation: Observation },
): SiteHistory {
  const noted = noteShownWords(before, observation.shownWords);
  if (observation.epoch !== before.epoch || !before.recent.some((entry) => entry.id === id)) return noted;
  const history = draftOf(noted);
  for (const entry of history.recent) if (entry.id === id) noteObservation(entry, observation, history);
  return withDrifts(history);
}

/** For a failed fetch or a block page, which say nothing of the selectors. */
export function noteFailure(history: SiteHistory, code: string): SiteHistory {
  return { ...history, failures: { count: (history.failures?.count ?? 0) + 1, code } };
}

/**
 * Starts these fields' histories anew, as their selectors have changed. The results that they affected ask for no
 * further heal, nor do those of the fields that a heal has `attempted` in vain.
 */
export function noteChange(
  before: SiteHistory,
  fields: readonly string[],
  { attempted = [] }: { attempted?: readonly string[] } = {},
): SiteHistory {
  const history = draftOf(before);
  const dealtWith = [SCORE, ...fields, ...attempted];
  for (const entry of history.recent.filter((one) => isAffected(one, history))) {
    const isOpen = history.fields.some(
      (field, place) =>
        field.origin !== "OVERRIDE" && !dealtWith.includes(field.name) && showsDrift(entry, field, place),
    );
    if (!isOpen) entry.isSpent = true;
  }
  for (const [place, { name }] of history.fields.entries()) {
    if (name !== SCORE && !fields.includes(name)) continue;
    history.fields[place] = { name, habits: [] };
    for (const { notes } of history.recent) if (notes[place]) notes[place] = null;
  }
  return { ...history, epoch: history.epoch + 1 };
}
