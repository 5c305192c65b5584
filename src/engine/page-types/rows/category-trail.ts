import type { Raw } from "../../fields/field.ts";
import { tabTitleOf } from "../../page/head.ts";
import type { Element, Text } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { headlineOf } from "../../page/visible/headline.ts";
import { closest, lineageOf } from "../../page/visible/lineage.ts";
import { namesOf } from "../../page/visible/names.ts";
import { TRAIL_NAME } from "../product/breadcrumbs.ts";
import { isMarkedCurrent } from "./names.ts";
import { nodesIn, shownLengthOf, visiblePartsOf } from "./visible-parts.ts";

/** In characters. */
const MAX_TRAIL = 300;
const MAX_MARKED = 20;
const SEPARATORS = /^[\s›‹»«>/|→]{1,40}|[\s›»>/|→]{1,40}$/g;

function stepsIn(box: Element, page: Page): Text[] {
  return nodesIn(visiblePartsOf(page).texts, box).filter(
    ({ whole }) => /[\p{L}\p{N}]/u.test(whole) && !/:\s*$/.test(whole) && !lexiconOf(page).has("youAreHere", whole),
  );
}

function breadcrumbSteps(page: Page): Text[] | undefined {
  const isTrail = (element: Element): boolean =>
    TRAIL_NAME.test(`${namesOf(element)} ${element.attribute("aria-label")}`) &&
    shownLengthOf(element, page) <= MAX_TRAIL;
  return page.elements
    .filter(isTrail)
    .slice(0, MAX_MARKED)
    .map((trail) => stepsIn(trail, page))
    .find(({ length }) => length > 0);
}

function listsAround(node: Text): Element[] {
  return lineageOf(node).filter(({ name }) => name === "ul" || name === "ol" || name === "dl");
}

/** In a tree of categories, the way down to the one that is marked as open and that the headline names. */
function treeSteps(page: Page): Text[] | undefined {
  const heading = headlineOf(page);
  const headline = [heading && lineOf(heading), tabTitleOf(page)].join();
  const current = page.elements
    .filter(isMarkedCurrent)
    .slice(0, MAX_MARKED)
    .flatMap((element) => stepsIn(element, page).slice(0, 1))
    .find((text) => listsAround(text).length > 1 && headline.includes(lineOf(text)));
  const tree = current && listsAround(current).at(-1);
  if (!current || !tree) return undefined;
  const steps = [current];
  let depth = listsAround(current).length;
  const earlier = stepsIn(tree, page).filter(({ order }) => order < current.order);
  for (const text of earlier.reverse()) {
    const own = listsAround(text).length;
    const item = closest(text, ["li"]);
    // The way back up is also drawn flat, each step behind an arrow.
    if (own < depth || (item && /^[‹<«]/.test(lineOf(item)))) steps.unshift(text);
    depth = Math.min(depth, own);
  }
  return steps;
}

/** The ranked category, from the top down. */
export function categoryTrail(page: Page): Raw[] {
  const steps = breadcrumbSteps(page) ?? treeSteps(page) ?? [];
  return steps.map((node) => ({ node, text: lineOf(node).replace(SEPARATORS, "") }));
}
