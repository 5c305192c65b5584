import type { RawRow } from "../../fields/field.ts";
import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { closest, linkAround, nearestBoxes } from "../../page/visible/lineage.ts";
import { namesOf } from "../../page/visible/names.ts";
import { holderOf, type Run } from "../../page/visible/runs.ts";
import { isHomeLink } from "../../page/visible/site-header.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import { type Model, soleAnswer } from "../../scoring/model.ts";
import { endsInColon } from "../../values/words.ts";
import { runsInReach, titleRun } from "./place.ts";

export const TRAIL_NAME = /crumb|brotkr|ariane/i;
/** A step has a word or a number. Sites part the steps with any sign, an icon font's too. */
const NAME = /\p{L}.|\d|\p{sc=Han}/u;
const MAX_STEPS = 12;

function stepOf(run: Run, index: number): RawRow {
  const link = linkAround(run.node);
  const href = link?.attribute("href");
  return {
    cells: {
      position: [{ text: String(index + 1), exact: true }],
      name: [{ text: run.text.replace(/^[>›»/]\s*|\s*[>›»/]$/g, ""), node: holderOf(run) }],
      url: href && !href.startsWith("#") ? [{ text: href }] : [],
    },
  };
}

function isTrail(box: Element): boolean {
  return box.attributeCount > 0 && TRAIL_NAME.test(`${namesOf(box)} ${box.attribute("aria-label") ?? ""}`);
}

export function isInTrail(node: Node): boolean {
  return nearestBoxes(node, "far").some(isTrail);
}

/** The boxes that are called a trail, around the runs up to the title: for each run, from the inside out. */
function trailsAround(runs: Run[], page: Page): Element[] {
  const trails: Element[] = [];
  const last = titleRun(page) + MAX_STEPS;
  let asked = -1;
  for (const { node, at } of runs) {
    if (at > last) break;
    // A box that begins before the previous run holds that one too.
    for (let box = node.parent; box?.kind === "element" && box.order > asked; box = box.parent) {
      if (isAtMost(box, "section") && isTrail(box)) trails.push(box);
    }
    asked = node.order;
  }
  return trails;
}

/** Where most steps are a list, what stands before it is a heading or a link back, unless it only leads home. */
function fromList(runs: Run[], trail: Element, page: Page): Run[] {
  const listed = runs.filter(({ node }) => (closest(node, ["li"], "card")?.order ?? 0) > trail.order);
  const start = listed[0] && 2 * listed.length > runs.length ? runs.indexOf(listed[0]) : 0;
  return start === 1 && runs[0] && isHomeLink(runs[0].node, page) ? runs : runs.slice(start);
}

/** The steps of the box that is called a breadcrumb trail, before the title. */
function shownBreadcrumbs(page: Page): RawRow[] {
  const runs = runsInReach(page);
  for (const trail of trailsAround(runs, page)) {
    const steps = fromList(
      runs.filter(({ node, text }) => contains(trail, node) && NAME.test(text) && !endsInColon(text)),
      trail,
      page,
    );
    // A trail starts with a link. One that does not is drawn backwards, or holds other controls too.
    const rows = steps.length > 1 && steps.length <= MAX_STEPS ? steps.map(stepOf) : [];
    if (rows[0]?.cells.url?.length) return rows;
  }
  return [];
}

export const breadcrumbsModel: Model = soleAnswer(shownBreadcrumbs);
