import type { RawRow } from "../../fields/field.ts";
import { contains, type Element, sizeOf } from "../../html/nodes.ts";
import type { Page } from "../../html/page.ts";
import { namesOf, nearestBoxes } from "../../visible/surroundings.ts";
import { holderOf, type Run } from "../runs.ts";
import { runsInReach, titleRun } from "./place.ts";
import { TRAIL_NAME } from "./words.ts";

const SEPARATOR = /^[>›»→/|\\·•-]+$/;
const LEAD_IN = /[:：]$/;
/** In nodes. */
const MAX_SIZE = 200;
const MAX_STEPS = 12;

function stepOf(run: Run, index: number): RawRow {
  const link = nearestBoxes(run.node, 3).find(({ name }) => name === "a");
  const href = link?.attribute("href");
  return {
    cells: {
      position: [{ text: String(index + 1), exact: true }],
      name: [{ text: run.text.replace(/^[>›»/]\s*|\s*[>›»/]$/g, ""), node: holderOf(run) }],
      url: href && !href.startsWith("#") ? [{ text: href }] : [],
    },
  };
}

/** The steps of the box that is called a breadcrumb trail, before the title. */
export function shownBreadcrumbs(page: Page): RawRow[] {
  const runs = runsInReach(page);
  const asked = new Set<Element>();
  const last = titleRun(page) + MAX_STEPS;
  for (const { node } of runs.filter(({ at }) => at <= last)) {
    for (
      let box = node.parent;
      box?.kind === "element" && sizeOf(box) <= MAX_SIZE && !asked.has(box);
      box = box.parent
    ) {
      asked.add(box);
      if (box.attributeCount === 0 || !TRAIL_NAME.test(`${namesOf(box)} ${box.attribute("aria-label") ?? ""}`))
        continue;
      const trail = box;
      const steps = runs.filter(
        (run) => contains(trail, run.node) && !SEPARATOR.test(run.text) && !LEAD_IN.test(run.text),
      );
      // A trail starts with a link. One that does not is drawn backwards, or holds other controls too.
      const rows = steps.length > 1 && steps.length <= MAX_STEPS ? steps.map(stepOf) : [];
      if (rows[0]?.cells.url?.length) return rows;
    }
  }
  return [];
}
