import { type Attribute, isSameSelector, type Selector } from "./attribute.ts";
import { byLayout, layoutsMissing, layoutsOf } from "./discovery/layouts.ts";
import { readWatched, type Watch } from "./drift/index.ts";
import type { Json, Values } from "./extraction.ts";
import { MAX_SELECTORS } from "./healing/mending.ts";
import { isExpected, readBy } from "./healing/readings.ts";
import { type Page, perPage } from "./html/page.ts";
import { fits, type Guide } from "./merging.ts";
import type { PageType } from "./page-types/index.ts";
import { admitting, avoiding } from "./shunning.ts";
import { type Subject, subjectsOf } from "./subjects.ts";

// A lesson makes the layouts of its examples known to the schema, and on a known layout every selector is trusted. But
// an example vouches only for its own fields, and only on its own layout.

export interface Brief {
  pageType: PageType;
  /** What the examples have just taught. */
  lesson: Attribute[];
  examples: { page: Page; fields: string[] }[];
  inForce: Guide;
  watch: Watch;
}

interface Grafting extends Brief {
  /** The examples' pages whose layouts are new to the schema. */
  strangers: Page[];
  /** What a page's result holds before the lesson. */
  valuesOn(page: Page): Values;
}

function examplesOf({ name }: Attribute, { examples }: Brief): Page[] {
  return examples.flatMap(({ page, fields }) => (fields.includes(name) ? page : []));
}

/** An old attribute's selectors that outlive the lesson. On a new layout, only those run that read it rightly. */
function survivorsOf(old: Attribute, subject: Subject, grafting: Grafting): Selector[] {
  const { lesson, strangers, valuesOn } = grafting;
  const taught = lesson.find(({ name }) => name === old.name);
  const labelled = taught ? examplesOf(taught, grafting) : [];
  const rightOn = perPage(
    (page: Page): Json =>
      taught && labelled.includes(page) ? readBy(subject, taught, page) : (valuesOn(page)[old.name] ?? null),
  );
  return old.selectors.flatMap((selector) => {
    const verdictsOn = (pages: Page[]): boolean[] =>
      pages.flatMap((page) => {
        const read = readBy(subject, { ...old, selectors: [selector] }, page);
        return read === null ? [] : isExpected(subject, rightOn(page), read);
      });
    // To teach another value where a selector was trusted is to correct it.
    if (verdictsOn(labelled.filter((page) => !strangers.includes(page))).includes(false)) return [];
    const isProven = (pages: Page[]): boolean => verdictsOn(pages).includes(true) && !verdictsOn(pages).includes(false);
    return avoiding(selector, layoutsOf(byLayout(strangers).flatMap((pages) => (isProven(pages) ? [] : pages))));
  });
}

/** A taught attribute with the field's earlier selectors, which go on reading the designs that it has no example of. */
function joined(taught: Attribute, earlier: Selector[], grafting: Grafting): Attribute {
  const pages = examplesOf(taught, grafting);
  const elsewhere = layoutsMissing([...grafting.inForce.layouts, ...layoutsOf(grafting.strangers)], pages);
  const fresh = taught.selectors.map((selector) => {
    const twin = earlier.find((one) => isSameSelector(one, selector));
    return twin ? admitting(twin, pages) : avoiding(selector, elsewhere);
  });
  const spares = earlier.filter((selector) => !fresh.some((one) => isSameSelector(one, selector)));
  return { ...taught, selectors: [...fresh, ...spares].slice(0, MAX_SELECTORS) };
}

/** The schema in force with a lesson added. Its other fields, and its other designs, are read as before. */
export function graft(brief: Brief): Attribute[] {
  const { pageType, lesson, examples, inForce, watch } = brief;
  const asNow = { pageType, override: [], schemas: [{ ...inForce, id: "" }], watch };
  const grafting: Grafting = {
    ...brief,
    strangers: examples.flatMap(({ page }) => (fits(inForce, page) ? [] : page)),
    valuesOn: perPage((page: Page): Values => readWatched(page, asNow).extraction.values),
  };
  const subjects = subjectsOf(pageType, [...lesson, ...inForce.attributes]);
  const left = inForce.attributes.flatMap((old) => {
    const subject = subjects.find(({ field }) => field.name === old.name);
    const selectors = subject ? survivorsOf(old, subject, grafting) : [];
    return selectors.length > 0 ? { ...old, selectors } : [];
  });
  const earlier = lesson.map(({ name }) => left.find((old) => old.name === name && old.origin === "TAUGHT"));
  return [
    ...lesson.map((taught, at) => joined(taught, earlier[at]?.selectors ?? [], grafting)),
    ...left.filter((old) => !earlier.includes(old)),
  ];
}
