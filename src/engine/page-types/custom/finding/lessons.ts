import { type Page, perPage } from "../../../page/html/page.ts";
import { detach } from "../../../page/html/text.ts";
import { isChrome } from "../../../page/visible/furniture.ts";
import type { Json } from "../../../values/json.ts";
import { lettersOf } from "../../../values/words.ts";
import { keyOf, placeInTitle } from "../../facts/document-title.ts";
import { MAX_PHRASE, markupAround, phrasesOf } from "../../facts/phrases.ts";
import type { FieldDeclaration, FieldLesson, SiteLessons, TypeDeclaration } from "../declaration.ts";
import { kindOf } from "../kinds.ts";
import { type Labelled, labelsOn } from "./captioned.ts";
import { COUNTERPARTS, valuesOfCounterpart } from "./counterparts.ts";
import { formOf } from "./forms.ts";

interface Example {
  page: Page;
  value: string;
  /** Whether a text of the page gives the value. */
  isGivenBy(text: string): boolean;
}

/** These bound a lesson's size. */
const MOST = { values: 8, length: 120, captions: 4, classes: 4, sites: 8 };

/** What most of the pages have. One page cannot tell a caption from a text that happens to stand there. */
function sharedBy(found: string[][]): string[] {
  const each = found.map((some) => new Set(some));
  return [...new Set(found.flat())].filter(
    (one) => each.filter((some) => some.has(one)).length > Math.max(1, each.length / 2),
  );
}

const labelledOn = perPage((page: Page): Labelled[] =>
  labelsOn(page)
    .flatMap((label) => label.value() ?? [])
    .filter(({ text }) => text.length <= MAX_PHRASE),
);

function captionsOf(seen: Example[]): string[] {
  const labelled = seen.map(({ page, isGivenBy }) =>
    labelledOn(page).filter(
      ({ text, label, node, by }) =>
        by !== "heading" && /\p{L}/u.test(label) && isGivenBy(text) && !isChrome(node, page),
    ),
  );
  const marked = labelled.map((some) => some.flatMap(({ by, label }) => (by === "caption" ? label : [])));
  const sure = seen.length === 1 ? marked.flat() : sharedBy(marked);
  return sure.length > 0 ? sure : sharedBy(labelled.map((some) => some.map(({ label }) => label)));
}

/** The classes that the values have and that few other texts of their pages do. */
function classesOf(seen: Example[]): string[] {
  return sharedBy(
    seen.map(({ page, isGivenBy }) => {
      const named = phrasesOf(page).map((phrase) => ({
        ...phrase,
        names: markupAround(phrase, page).names.match(/\S+/g) ?? [],
      }));
      const own = named.filter(({ text }) => isGivenBy(text));
      const others = new Set(named.flatMap(({ line, names }) => (own.some((one) => one.line === line) ? [] : names)));
      return own.flatMap(({ names }) => names.filter((name) => !others.has(name)));
    }),
  );
}

/** The built-in field whose finder gives all the values by itself. */
function counterpartOf(seen: Example[]): string | undefined {
  return Object.entries(COUNTERPARTS).find(([, counterpart]) =>
    seen.every(({ page, isGivenBy }) => {
      const [best] = valuesOfCounterpart(counterpart, page);
      return best && best.confidence >= 0.5 && [String(best.value), best.candidates[0].raw ?? ""].some(isGivenBy);
    }),
  )?.[0];
}

function exampleOf({ kind, choices }: FieldDeclaration, wanted: Json, page: Page): Example[] {
  const given = [wanted].flat()[0];
  if (kind === "RECORDS" || given === null || given === undefined || typeof given === "object") return [];
  const { read, same, verbatim } = kindOf(kind, choices);
  const taught = read(String(given), page, typeof given !== "string");
  if (taught.status !== "VALID") return [];
  const letters = lettersOf(String(given));
  const isGivenBy = (text: string): boolean => {
    if (verbatim) return lettersOf(text) === letters;
    const reading = text.length > MOST.length ? undefined : read(text, page, false);
    return reading?.status === "VALID" && same(reading.value, taught.value);
  };
  return [{ page, value: String(given), isGivenBy }];
}

function lessonOf({ kind }: FieldDeclaration, seen: Example[]): FieldLesson {
  const kept = (texts: string[], most: number): string[] =>
    [...new Set(texts)]
      .slice(0, most)
      .map((text) => detach(text.slice(0, MOST.length).replace(/[\0\p{Surrogate}]/gu, "")));
  const [form, ...otherForms] = new Set(seen.map(({ value, page }) => formOf(value, page)));
  return {
    kind,
    // Other kinds are written in many ways, and say by themselves what a value may be.
    values:
      kind === "TEXT"
        ? kept(
            seen.map(({ value }) => value),
            MOST.values,
          )
        : [],
    captions: kept(captionsOf(seen), MOST.captions),
    classes: kept(classesOf(seen), MOST.classes),
    form: otherForms.length === 0 ? form : undefined,
    counterpart: counterpartOf(seen),
    isInTitle: kind === "TEXT" && seen.every(({ value, page }) => placeInTitle(keyOf(value), page).share > 0),
  };
}

/** What examples show of a declared type's fields that may also hold on other sites. */
export function lessonsFrom(
  { fields }: TypeDeclaration,
  examples: { page: Page; values: Record<string, Json> }[],
): SiteLessons {
  const taught = fields.flatMap((field) => {
    const seen = examples.flatMap(({ page, values }) =>
      Object.hasOwn(values, field.name) ? exampleOf(field, values[field.name] ?? null, page) : [],
    );
    return seen.length > 0 ? [[field.name, lessonOf(field, seen.slice(0, MOST.values))]] : [];
  });
  return Object.fromEntries(taught);
}

/** The type with what was taught on some sites, the latest first. Its fields are then found by that too. */
export function withLessons(declaration: TypeDeclaration, sites: SiteLessons[]): TypeDeclaration {
  const fields = declaration.fields.map((field) => {
    const lessons = sites.flatMap((site) => site[field.name] ?? []).filter(({ kind }) => kind === field.kind);
    return lessons.length > 0 ? { ...field, lessons: lessons.slice(0, MOST.sites) } : field;
  });
  return { ...declaration, fields };
}
