import { type Page, perPage } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { closest } from "../../page/visible/lineage.ts";
import type { Line } from "../../page/visible/lines.ts";
import { sectionsUnder } from "../common/sections.ts";

const linesAboutOthers = perPage((page: Page): Set<Line | undefined> => {
  // A link with these words leads to the other items, and does not head them.
  const sections = sectionsUnder(page, lexiconOf(page).pattern("otherItems", "is")).filter(
    ({ heading }) => !closest(heading.runs[0].node, ["a", "button"]),
  );
  return new Set(sections.flatMap(({ lines }) => lines));
});

/** Whether a text stands under a heading such as "Similar jobs". */
export function isAboutOthers({ line }: { line?: Line }, page: Page): boolean {
  return linesAboutOthers(page).has(line);
}
