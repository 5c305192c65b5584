import type { Json } from "../../extract/extraction.ts";
import type { Subject } from "../../extract/subjects.ts";
import type { ValueField } from "../../fields/field.ts";
import { isOwn } from "../../fields/occurrences.ts";
import { readRaw } from "../../fields/reading.ts";
import type { Page } from "../../page/html/page.ts";
import { isUnseen } from "../../page/visible/surroundings.ts";
import type { Label, Place, Sample } from "../induce/label.ts";
import { placeScore } from "../induce/locating.ts";
import { seekField } from "../labels/example-values.ts";
import { keepsakesOf, type Memory } from "./memory.ts";
import { passageOf } from "./phrases.ts";
import { portraitOf } from "./portrait.ts";
import { isExpected, itemsOf } from "./readings.ts";
import { likenessesIn } from "./resemblance.ts";

/** What is known of one field on one failing page. None of it depends on what the suspect selectors read there. */
interface Testimony {
  /** One, or for a column one for each row. */
  labels: Label[];
  teacher: "MEMORY" | "STRUCTURED_DATA" | "PAGE_CUES" | "MODEL";
}

/** One for each failing page. */
export type Testimonies = (Testimony | undefined)[];

/** The share of the good pages on which the page's own sources must give a taught field as it was taught. */
const LEAST_CREDIT = 0.6;

export function statedValue({ field, isColumn }: Subject, testimony: Testimony | undefined): Json {
  const values = testimony?.labels.flatMap(({ places }) => places.map(({ value }) => value)) ?? [];
  if (values.length === 0) return null;
  if (field.form === "joined" && !isColumn) return values.join(", ");
  return isColumn || field.form ? values : (values[0] ?? null);
}

/** Whether a value may well differ between two fetches of one URL. */
export function isChangeable({ kind, volatile }: ValueField): boolean {
  return kind.type === "NUMBER" || kind.type === "BOOLEAN" || (volatile === true && !kind.verbatim);
}

export function testimonyOf(labels: Label[]): Testimony | undefined {
  const [first] = labels;
  if (!first) return undefined;
  const teacher = first.source === "MODEL" ? "MODEL" : first.standing ? "STRUCTURED_DATA" : first.source;
  return { labels, teacher: teacher === "EXAMPLE" || !teacher ? "MEMORY" : teacher };
}

export function labelsIn(sample: Sample | undefined, { field }: Subject): Label[] {
  return sample?.labels.filter((label) => label.field.name === field.name) ?? [];
}

/** A person may have taught something other than what the page's own sources take for the field. */
export function trustsOwnSources(subject: Subject, memory: Memory): boolean {
  if (subject.attribute?.origin !== "TAUGHT") return true;
  const pairs = memory.pages
    .map((page) => [memory.goodValueOf(subject, page), memory.ownValueOf(subject, page)] as const)
    .filter(([taught, own]) => taught !== null && own !== null);
  return pairs.filter(([taught, own]) => isExpected(subject, taught, own)).length >= pairs.length * LEAST_CREDIT;
}

/** The value that the same URL had, where the page still shows it. An old price may be there struck through. */
function recalled(field: ValueField, old: Json, page: Page): Testimony | undefined {
  const items = itemsOf(old);
  const [label] = items.length > 0 ? seekField(field, items, page).labels : [];
  if (!label || !isChangeable(field) || field.form) return label && testimonyOf([label]);

  const stands = ({ node, value }: Place): boolean =>
    // A value that is only a part of its node may be the struck part.
    isExpected(
      { field, isColumn: false },
      value,
      node.kind === "document" ? null : readRaw(field.kind, { node }, page).value,
    ) &&
    !isUnseen(node) &&
    isOwn(field, node, page) &&
    placeScore(field, node, value, page) >= 0;

  const [place, ...repeats] = [...label.places, ...(label.repeats ?? [])].filter(stands);
  return place && testimonyOf([{ ...label, places: [place], repeats }]);
}

function resembling(subject: Subject, pages: Page[], memory: Memory): [Testimonies, hasCaption: boolean] {
  const { field } = subject;
  const portrait = portraitOf(field, keepsakesOf(subject, memory));
  if (!portrait) return [[], false];
  const places = likenessesIn(
    field,
    portrait,
    pages.map((page) => passageOf(page)),
  );
  const found = places.filter((place) => place !== undefined);
  const hasCaption = found.every((place) => place.hasCaption);
  // What stays the same from page to page, where the field did not, is a fee or a slogan.
  const isConstant = found.length > 2 && new Set(found.map(({ value }) => value)).size === 1;
  if (isConstant && (!hasCaption || field.distinctive) && new Set(portrait.values).size > portrait.values.length / 2)
    return [[], false];
  const labelAt = ({ node, value }: Place): Label => ({ field, places: [{ node, value }], source: "EXAMPLE" });
  return [places.map((place) => place && testimonyOf([labelAt(place)])), hasCaption];
}

/** Whether a teacher gives the values that earlier fetches had, but for the odd one. */
function bearsOut(subject: Subject, testimonies: Testimonies, earlier: Json[]): boolean {
  const tests = testimonies.flatMap((testimony, at) => {
    const old = earlier[at] ?? null;
    return testimony && old !== null ? [isExpected(subject, old, statedValue(subject, testimony))] : [];
  });
  return tests.filter((isRight) => !isRight).length <= tests.length / 4;
}

function isStated(testimony: Testimony | undefined): boolean {
  return testimony?.labels[0]?.standing === "agreed";
}

/**
 * Searching pages for remembered values is dear. A field that nobody taught does without where its own teachers do
 * well, unless it is the price, of which a page has many. A part, such as a currency, is read where its whole is.
 */
function needsMemory(subject: Subject, own: Testimonies, earlier: Json[]): boolean {
  const { field, attribute } = subject;
  if (attribute?.origin === "TAUGHT") return true;
  if (field.partOf || field.extra) return false;
  const isCovered = own.filter(Boolean).length > own.length / 2;
  return field.kind.shape === "Decimal" || !isCovered || !(isChangeable(field) || bearsOut(subject, own, earlier));
}

/**
 * What can be said of a field on each failing page: by an earlier fetch of its URL, by what its place looked like, and
 * by the page's own teachers, whose labels the samples hold. The earlier fetches also put the other two to the test.
 */
export function testimoniesFor(subject: Subject, samples: Sample[], memory: Memory): Testimonies {
  const { field } = subject;
  const pages = samples.map(({ page }) => page);
  const own = samples.map((sample) => testimonyOf(labelsIn(sample, subject)));
  const olds = pages.map((page) => memory.earlierValueOf(subject, page));
  if (!needsMemory(subject, own, olds)) return own;
  const isSame = (a: Testimony, b: Testimony): boolean =>
    isExpected(subject, statedValue(subject, a), statedValue(subject, b));

  const twins = pages.map((page, at) => {
    const [old, now] = [recalled(field, olds[at] ?? null, page), own[at]];
    return old && now && isChangeable(field) && isStated(now) && !isSame(old, now) ? undefined : old;
  });
  // A changeable value that the page no longer shows has changed. Any other has gone, and its stand-ins are wrong.
  const earlier = olds.map((old, at) => (twins[at] || !isChangeable(field) ? old : null));
  const isGone = earlier.some((value) => value !== null) && !twins.some(Boolean);
  const [alike, hasCaption] = resembling(subject, pages, memory);
  const trustsAlike = bearsOut(subject, alike, earlier) || (isGone && hasCaption);
  const isTried = twins.filter((twin, at) => twin && alike[at]).length > 1;
  const trustsOwn = trustsOwnSources(subject, memory);
  const trustsCues = trustsOwn && bearsOut(subject, own, earlier);

  return own.map((shown, at) => {
    const stated = trustsCues || (trustsOwn && isGone && isStated(shown)) ? shown : undefined;
    const remembered = twins[at] ?? (trustsAlike ? alike[at] : undefined);
    if (!stated || !remembered) return remembered ?? stated;
    if (isSame(remembered, stated)) return subject.attribute?.origin === "TAUGHT" ? remembered : stated;
    // A mere likeness against a cue settles nothing.
    return twins[at] ?? (isStated(stated) ? stated : hasCaption || isTried ? remembered : undefined);
  });
}
