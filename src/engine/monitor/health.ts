import type { QualityScore } from "../extract/extraction.ts";
import type { AttributeOrigin } from "../schema/attribute.ts";

/** How many of the latest results are judged, and how many of them must be affected. */
export const WINDOW = 20;
export const AFFECTED = 5;

/** The name under which the composite score has a history. No field can have it. */
export const SCORE = "%";

export type Symptom = "missing" | "fallback" | "untried" | "strayed" | "contested" | "constant" | "changed" | "shrunk";

/** How a field behaved on one layout, in the results that have left the window. */
export interface Baseline {
  layout: string;
  results: number;
  /** The results with a symptom that gives no value, and with one that gives a wrong value. */
  empty: number;
  misread: number;
  /** The usual number of rows, or for the score its usual level. */
  level?: number;
}

export interface Drift {
  symptom: Symptom;
  /** When the first affected page was fetched, in ms. */
  since: number;
  /** The digest of the value, if the symptom is that it is constant. */
  constant?: number;
}

export interface FieldHistory {
  name: string;
  /** Of the attribute that reads it, if one does. */
  origin?: AttributeOrigin;
  /** A page of this type hardly ever lacks it, or a person asked for it. */
  isEssential?: boolean;
  /** They are frozen while the field drifts. */
  baselines: Baseline[];
  drift?: Drift;
}

export interface Visit {
  id: string;
  /** The digest of the URL. */
  url: number;
}

/** One field of one recent result. Its name is given by its place in `SiteHistory.fields`, to keep the history small. */
export type FieldCheck = [symptom: Symptom | "", digest?: number];

export interface Entry extends Visit {
  at: number;
  score: QualityScore;
  /** Empty if no schema knows it. */
  layout: string;
  /** The site has a schema, which was never verified on a page like this one. */
  isNewLayout?: boolean;
  /** Null where the result says nothing of the field. */
  checks: (FieldCheck | null)[];
  disputes: string[];
  /** A heal or another change has dealt with it, so it asks for no heal. */
  isHandled?: boolean;
}

/** How one domain and page type have behaved for one organization. It is plain JSON of a bounded size, with no text. */
export interface SiteHistory {
  version: 2;
  /** Counts the changes of selectors, so that a page read before one does not speak of those after it. */
  epoch: number;
  fields: FieldHistory[];
  /** The oldest first. */
  recent: Entry[];
  /** Good results that have left the window, one for each URL, the oldest first. */
  good: Visit[];
  /** The fetches that have failed in a row, and the last one's code. */
  failures?: { count: number; code: string };
  /** Digests of the shared selectors' words that the organization's pages have had. */
  shownWords: number[];
}

export function newHistory(): SiteHistory {
  return { version: 2, epoch: 0, fields: [], recent: [], good: [], shownWords: [] };
}

/** Whether a selector with this symptom gives wrong values, and not merely none. */
export function misreads(symptom: Symptom): boolean {
  return symptom !== "missing" && symptom !== "fallback" && symptom !== "untried";
}

export function isAskedFor({ origin }: Pick<FieldHistory, "origin">): boolean {
  return origin === "TAUGHT" || origin === "OVERRIDE";
}

export function symptomAt({ checks }: Entry, place: number): Symptom | undefined {
  return checks[place]?.[0] || undefined;
}

/** Whether a result has a drifting field's symptom. Before the drift began, that was usual for the site. */
export function showsDrift(entry: Entry, { drift }: FieldHistory, place: number): boolean {
  return drift !== undefined && entry.at >= drift.since && symptomAt(entry, place) !== undefined;
}

export function isAffected(entry: Entry, { fields }: SiteHistory): boolean {
  return entry.isNewLayout === true || fields.some((field, place) => showsDrift(entry, field, place));
}

export function urlsIn(visits: Visit[]): Set<number> {
  return new Set(visits.map(({ url }) => url));
}

/** Whether these results are enough to act on: so many, of as many URLs where the organization has that many. */
export function areEnough(entries: Entry[], { recent, good }: SiteHistory, least = AFFECTED): boolean {
  if (entries.length < least) return false;
  const urls = new Set<number>();
  return entries.some(({ url }) => urls.add(url).size >= least) || urls.size >= urlsIn([...recent, ...good]).size;
}

/**
 * Those of the fields that an organization reads by a schema. The others it has overridden or, if the schema is shared,
 * taught: a change of the schema does not mend their drift, and a shared run must not learn their names.
 */
export function fieldsReadBy(
  history: SiteHistory,
  fields: readonly string[],
  { shared }: { shared: boolean },
): string[] {
  const elsewhere = history.fields.filter(({ origin }) => origin === "OVERRIDE" || (origin === "TAUGHT" && shared));
  return fields.filter((field) => !elsewhere.some(({ name }) => name === field));
}
