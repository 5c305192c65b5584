import type { QualityScore } from "../extract/extraction.ts";
import type { AttributeOrigin } from "../schema/attribute.ts";
import type { Look } from "./observation.ts";

/** How many of the latest results are judged, and how many of them must be affected. */
export const WINDOW = 20;
export const AFFECTED = 5;

/** The name under which the composite score is watched. No field can have it. */
export const SCORE = "%";

export type Symptom = "missing" | "fallback" | "strayed" | "contested" | "constant" | "shrunk" | "untried";

/** How often each of a few things was seen. Old counts fade. */
export interface Tally {
  total: number;
  counts: [key: string, count: number][];
}

export interface Drift {
  symptom: Symptom;
  /** When the first affected page was fetched, in ms. */
  since: number;
  /** A heal could not find the field again. */
  isUnrepaired?: boolean;
}

/** What is usual for one field. */
export interface History {
  name: string;
  origin?: AttributeOrigin;
  isEssential?: boolean;
  /** Of the results that have left the window. It is frozen while the field drifts. */
  symptoms: Tally;
  looks: Record<keyof Look, Tally>;
  /** The usual number of rows, or for the score its usual level. */
  level?: number;
  drift?: Drift;
}

/** One field of one recent result. Its name is given by its place in `Watch.histories`, to keep the watch small. */
type Note = [symptom: Symptom | "", digest?: number];

export interface Visit {
  id: string;
  /** The digest of the URL. */
  url: number;
}

export interface Entry extends Visit {
  at: number;
  score: QualityScore;
  /** Null where the result says nothing of the field. */
  notes: (Note | null)[];
  disputes: string[];
  isNewLayout?: boolean;
  /** A heal has dealt with it, so it asks for no other and is no good page either. */
  isSpent?: boolean;
}

/** One organization's memory of one domain and page type. It is plain JSON of a bounded size. */
export interface Watch {
  version: 1;
  /** Counts the changes of selectors, so that a page read before one does not speak of those after it. */
  epoch: number;
  histories: History[];
  /** The oldest first. */
  recent: Entry[];
  /** Good results that have left the window, one for each URL, the oldest first. */
  good: Visit[];
  /** The fetches that have failed in a row, and the last one's code. */
  failures?: { count: number; code: string };
}

export function newWatch(): Watch {
  return { version: 1, epoch: 0, histories: [], recent: [], good: [] };
}

/** A watch that was stored in another version's format starts anew. */
export function current(watch: Watch): Watch {
  return watch.version === 1 ? watch : newWatch();
}

/** A copy whose histories, entries and lists may be changed. Tallies and notes are replaced whole, so they are shared. */
export function draftOf(stored: Watch): Watch {
  const watch = current(stored);
  return {
    ...watch,
    histories: watch.histories.map((history) => ({ ...history })),
    recent: watch.recent.map((entry) => ({ ...entry, notes: [...entry.notes] })),
    good: [...watch.good],
  };
}

export function symptomAt({ notes }: Entry, place: number): Symptom | undefined {
  return notes[place]?.[0] || undefined;
}

/** Whether a result has a drifting field's symptom. Before the drift began, that was one of the site's habits. */
export function showsDrift(entry: Entry, { drift }: History, place: number): boolean {
  return drift !== undefined && entry.at >= drift.since && symptomAt(entry, place) !== undefined;
}

export function isAffected(entry: Entry, { histories }: Watch): boolean {
  return entry.isNewLayout === true || histories.some((history, place) => showsDrift(entry, history, place));
}

export function urlsIn(visits: Visit[]): Set<number> {
  return new Set(visits.map(({ url }) => url));
}

/** Whether these results are enough to act on: five, of as many URLs where the organization has that many. */
export function areEnough(entries: Entry[], { recent, good }: Watch): boolean {
  return entries.length >= AFFECTED && urlsIn(entries).size >= Math.min(AFFECTED, urlsIn([...recent, ...good]).size);
}

/** The watch for a stored page that is read again. A drift that began after its fetch casts no doubt on it. */
export function asOf(watch: Watch, fetchedAt: number): Watch {
  const histories = current(watch).histories.map(({ drift, ...history }) =>
    drift && drift.since <= fetchedAt ? { ...history, drift } : history,
  );
  return { ...current(watch), histories };
}
