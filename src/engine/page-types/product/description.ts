import type { Raw } from "../../fields/field.ts";
import { contains, type Element, sizeOf } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { type Run, runsIn, runsOf } from "../../page/visible/runs.ts";
import { type Siblings, templateShare } from "../../page/visible/siblings.ts";
import { isUnseen, lineageOf, namesOf, nearestBoxes } from "../../page/visible/surroundings.ts";
import { rankInPlace } from "./choice.ts";
import { runsInReach } from "./place.ts";
import { DESCRIPTION } from "./priors.ts";
import { titleOf } from "./title.ts";
import { DESCRIPTION_HEADING } from "./words.ts";

const DESCRIPTION_NAME = /descri|beschreibung|(?<![a-z])desc(?![a-z])/i;
/** In characters. */
const LEAST_PROSE = 50;
const FULL_LENGTH = 500;
/** In nodes. A larger box is a whole set of tabs. */
const MAX_SIZE = 600;
const MAX_CANDIDATES = 8;

function lengthOf(runs: Run[]): number {
  return runs.reduce((sum, { text }) => sum + text.length, 0);
}

/** The outermost box that starts after a heading. */
function boxAfter(heading: Run, page: Page): Element | undefined {
  const next = runsOf(page)[heading.at + 1];
  return next && lineageOf(next.node).findLast((box) => box.order > heading.node.order);
}

export function shownDescription(page: Page, siblings: Siblings): Raw[] {
  const title = titleOf(page);
  if (!title) return [];
  const headed = runsOf(page)
    .filter(({ text }) => DESCRIPTION_HEADING.test(text))
    .slice(0, MAX_CANDIDATES)
    .flatMap((heading) => boxAfter(heading, page) ?? []);
  const named = runsInReach(page)
    .filter(({ text }) => text.length >= LEAST_PROSE)
    .flatMap(({ node }) => nearestBoxes(node, 4).find((box) => DESCRIPTION_NAME.test(namesOf(box))) ?? []);
  const candidates = [...new Set([...headed, ...named])]
    .filter((box) => sizeOf(box) <= MAX_SIZE && !contains(box, title) && !isUnseen(box))
    .slice(0, MAX_CANDIDATES)
    .map((node) => ({ node, runs: runsIn(node, page) }))
    .filter(({ runs }) => runs.some(({ text }) => text.length >= LEAST_PROSE));
  const [best] = rankInPlace(candidates, DESCRIPTION, page, ({ node, runs }) => ({
    headed: headed.includes(node),
    named: DESCRIPTION_NAME.test(namesOf(node)),
    namedProduct: /product|item/i.test(namesOf(node)),
    length: Math.min(1, lengthOf(runs) / FULL_LENGTH),
    links:
      lengthOf(runs.filter(({ node: { parent } }) => parent?.kind === "element" && parent.name === "a")) /
      lengthOf(runs),
    tabular: /[:：]$/.test(runs[0]?.text ?? ""),
    template: templateShare(node, siblings),
  }));
  return best ? [{ node: best.candidate.node }] : [];
}
