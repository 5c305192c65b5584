import { type Attribute, isSameSelector, type Selector } from "./attribute.ts";
import { layoutsMissing, layoutsOf } from "./discovery/layouts.ts";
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
// it vouches only for its own fields, and only on those layouts.

export interface Brief {
  pageType: PageType;
  /** What the examples have just taught. */
  lesson: Attribute[];
  examples: Page[];
  inForce: Guide;
  watch: Watch;
}

/** A selector in force that outlives the lesson. */
interface Survivor {
  attribute: Attribute;
  selector: Selector;
  /** It reads the examples rightly. One that does not may be for another design. */
  isProven: boolean;
}

type Showing = "wrong" | "right" | "silent";

/** Whether an attribute reads a wrong value on one of the pages, or else the right one on any. */
function showingOn(pages: Page[], subject: Subject, attribute: Attribute, rightOn: (page: Page) => Json): Showing {
  const verdicts = pages.flatMap((page) => {
    const read = readBy(subject, attribute, page);
    return read === null ? [] : isExpected(subject, rightOn(page), read);
  });
  return verdicts.includes(false) ? "wrong" : verdicts.includes(true) ? "right" : "silent";
}

/** Each is kept off the examples' new layouts, unless it reads there what was taught or what results now give. */
function survivorsOf({ pageType, lesson, examples, inForce, watch }: Brief): Survivor[] {
  const subjects = subjectsOf(pageType, [...lesson, ...inForce.attributes]);
  const known = examples.filter((page) => fits(inForce, page));
  const strangers = examples.filter((page) => !known.includes(page));
  const newLayouts = layoutsOf(strangers);
  const asNow = { pageType, override: [], schemas: [{ ...inForce, id: "" }], watch };
  const valuesOn = perPage((page: Page): Values => readWatched(page, asNow).extraction.values);

  return subjects.flatMap((subject) => {
    const isNamed = ({ name }: Attribute): boolean => name === subject.field.name;
    const taught = lesson.find(isNamed);
    const rightOn = perPage(
      (page: Page): Json => (taught ? readBy(subject, taught, page) : (valuesOn(page)[subject.field.name] ?? null)),
    );
    return inForce.attributes.filter(isNamed).flatMap((attribute) =>
      attribute.selectors.flatMap((selector) => {
        const alone = { ...attribute, selectors: [selector] };
        const [atHome, abroad] = [taught ? known : [], strangers].map((pages) =>
          showingOn(pages, subject, alone, rightOn),
        );
        // To teach another value where a selector was trusted is to correct it.
        if (atHome === "wrong") return [];
        const isProven = atHome === "right" || abroad === "right";
        return { attribute, selector: abroad === "right" ? selector : avoiding(selector, newLayouts), isProven };
      }),
    );
  });
}

/** A taught attribute with the field's earlier selectors, which go on reading the layouts that it has no example of. */
function joined(taught: Attribute, earlier: Survivor[], { examples, inForce }: Brief): Attribute {
  const fresh = taught.selectors.map((selector) => {
    const twin = earlier.find((one) => isSameSelector(one.selector, selector));
    return twin ? admitting(twin.selector, examples) : avoiding(selector, layoutsMissing(inForce.layouts, examples));
  });
  const spares = earlier
    .filter(({ selector }) => !fresh.some((one) => isSameSelector(one, selector)))
    .slice(0, MAX_SELECTORS - fresh.length);
  // Where a small change of design leaves the layout the same, only the order keeps the old pages' values.
  const selectors = [
    ...spares.flatMap(({ selector, isProven }) => (isProven ? [] : selector)),
    ...fresh,
    ...spares.flatMap(({ selector, isProven }) => (isProven ? selector : [])),
  ];
  return { ...taught, selectors };
}

/** The schema in force with a lesson added. Its other fields, and its other designs, are read as before. */
export function graft(brief: Brief): Attribute[] {
  const { lesson, inForce } = brief;
  const survivors = survivorsOf(brief);
  const retaught = ({ name }: Attribute): Attribute | undefined =>
    inForce.attributes.find((one) => one.name === name && one.origin === "TAUGHT");
  const leftOf = (old: Attribute | undefined): Survivor[] => survivors.filter(({ attribute }) => attribute === old);
  const replaced = lesson.map(retaught);
  const carried = inForce.attributes
    .filter((attribute) => !replaced.includes(attribute))
    .map((attribute) => ({ ...attribute, selectors: leftOf(attribute).map(({ selector }) => selector) }))
    .filter(({ selectors }) => selectors.length > 0);
  return [...lesson.map((taught, at) => joined(taught, leftOf(replaced[at]), brief)), ...carried];
}
