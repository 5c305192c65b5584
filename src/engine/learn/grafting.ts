import type { Json, Values } from "../extract/extraction.ts";
import { type Subject, subjectsOf } from "../extract/subjects.ts";
import { readWatched, type Watch } from "../monitor/index.ts";
import { type Page, perPage } from "../page/html/page.ts";
import type { PageType } from "../page-types/index.ts";
import { type Attribute, isSameSelector, type Selector } from "../schema/attribute.ts";
import { byLayout, layoutsMissing, layoutsOf } from "../schema/layouts.ts";
import { fits, type Guide } from "../schema/merging.ts";
import { admitting, avoiding } from "../schema/shunning.ts";
import { MAX_SELECTORS } from "./healing/mending.ts";
import { isExpected, readBy } from "./healing/readings.ts";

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
  const verdictsOn = (pages: Page[], selectors: Selector[]): boolean[] =>
    pages.flatMap((page) => {
      const read = readBy(subject, { ...old, selectors }, page);
      return read === null ? [] : isExpected(subject, rightOn(page), read);
    });
  // To teach another value where an attribute was trusted is to correct it. If it was right, a selector that would be
  // wrong by itself never had its turn, and is for another design.
  const corrected = labelled.filter(
    (page) => !strangers.includes(page) && verdictsOn([page], old.selectors).includes(false),
  );
  return old.selectors
    .filter((selector) => !verdictsOn(corrected, [selector]).includes(false))
    .map((selector) => {
      const unproven = byLayout(strangers).filter((pages) => {
        const verdicts = verdictsOn(pages, [selector]);
        return verdicts.length === 0 || verdicts.includes(false);
      });
      return avoiding(selector, layoutsOf(unproven.flat()));
    });
}

/** A taught attribute with the field's earlier selectors, which go on reading the designs that it has no example of. */
function joined(taught: Attribute, earlier: Selector[], grafting: Grafting): Attribute {
  const pages = examplesOf(taught, grafting);
  const elsewhere = layoutsMissing([...grafting.inForce.layouts, ...layoutsOf(grafting.strangers)], pages);
  const twins = taught.selectors.map((selector) => earlier.find((one) => isSameSelector(one, selector)));
  const fresh = taught.selectors.map((selector, at) =>
    twins[at] ? admitting(twins[at], pages) : avoiding(selector, elsewhere),
  );
  const spares = earlier.filter((selector) => !twins.includes(selector));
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
