import type { Kind, Reading } from "../../fields/kind.ts";
import { passage } from "../../fields/text-kinds.ts";
import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage, perPageAnd } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import { elementOf, lineageOf, nearestBoxes } from "../../page/visible/lineage.ts";
import { namesOf } from "../../page/visible/names.ts";
import { type Run, runsIn, runsOf, textOfRuns } from "../../page/visible/runs.ts";
import { templateShare } from "../../page/visible/siblings.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { atNode, type Model } from "../../scoring/model.ts";
import { endsInColon, lettersOf, wordsOf } from "../../values/words.ts";
import { againstMarkup, cautious } from "../common/signals.ts";
import { runsInReach } from "./place.ts";
import { placeSignals } from "./place-signals.ts";
import { fromState } from "./state.ts";
import { headingTextOf, titleOf } from "./title.ts";

/** In characters. */
const MAX_HEADING = 30;
const LEAST_PROSE = 50;
const FULL_LENGTH = 500;
const MAX_BOXES = 6;
const CELL = /^(?:t[dh]|d[dt])$/;
const LEAST_CELLS = 8;
/** In characters, on average. */
const MAX_CELL = 25;
const OTHER_SUBJECT = /(?<![a-z])(?:price|shipping|delivery|payment|cookie|consent|review|category)s?[_-]{0,2}desc/i;

/** The box that holds a description often holds its heading too. */
export const descriptionKind: Kind = {
  ...passage,
  read(text: string, page: Page, exact: boolean): Reading {
    const opening = text.slice(0, text.slice(0, MAX_HEADING).indexOf("\n") + 1);
    const isHeaded = opening !== "" && lexiconOf(page).is("descriptionHeading", opening);
    return passage.read(isHeaded ? text.slice(opening.length) : text, page, exact);
  },
};

function runsAt(node: Node, page: Page): Run[] {
  return node.kind === "element" ? runsIn(node, page) : [];
}

function lengthOf(runs: Run[]): number {
  return runs.reduce((sum, { text }) => sum + text.length, 0);
}

/** Whether it opens with a caption, or is mostly cells or many short texts, as a table of facts is. */
function isTabular(runs: Run[]): boolean {
  const inCells = runs.filter(({ block }) => block.kind === "element" && CELL.test(block.name));
  const isInPieces = runs.length >= 2 * LEAST_CELLS && lengthOf(runs) < MAX_CELL * runs.length;
  return (
    endsInColon(runs[0]?.text ?? "") ||
    isInPieces ||
    (inCells.length >= LEAST_CELLS && inCells.length * 2 > runs.length)
  );
}

/** Whether it is a sentence or two with no long word of the product's name, as a control's hint is. */
function isOffTopic(runs: Run[], page: Page): boolean {
  const own = wordsOf(headingTextOf(page)).filter(({ length }) => length > 3);
  const text = lengthOf(runs) < FULL_LENGTH / 2 ? lettersOf(textOfRuns(runs)) : undefined;
  return own.length > 0 && text !== undefined && !own.some((word) => text.includes(word));
}

const isNamedDescription = perPageAnd((box: Node, page: Page): boolean => {
  const names = namesOf(box);
  return /descri|(?<![a-z])desc(?![a-z])/i.test(names) || lexiconOf(page).has("descriptionHeading", names);
});

/** The outermost boxes that start after a heading such as "Description". */
const headedBoxesOf = perPage((page: Page): Element[] =>
  runsOf(page)
    .filter(({ text }) => text.length <= MAX_HEADING && lexiconOf(page).is("descriptionHeading", text))
    .slice(0, MAX_BOXES)
    .flatMap(({ node, at }) => {
      const next = runsOf(page)[at + 1];
      return (next && lineageOf(next.node).findLast((box) => box.order > node.order)) ?? [];
    }),
);

function describingBoxes(page: Page): Finding[] {
  const title = titleOf(page);
  const named = runsInReach(page)
    .filter(({ text }) => text.length >= LEAST_PROSE)
    .flatMap(({ node }) => nearestBoxes(node, "far").find((box) => isNamedDescription(box, page)) ?? []);
  const boxes = [...new Set([...headedBoxesOf(page), ...named])]
    .filter((box) => isAtMost(box, "section") && title && !contains(box, title) && !isUnseen(box))
    .filter((box) => runsIn(box, page).some(({ text }) => text.length >= LEAST_PROSE))
    .slice(0, MAX_BOXES);
  return boxes.length > 0
    ? boxes.map((node) => ({ node }))
    : [{ items: fromState("description", page), origin: "STATE" }];
}

export const descriptionModel: Model = {
  find: describingBoxes,
  // The preview's text is often the shop's own, so nearly any box that is found comes before it.
  priors: { PAGE: -1.5, OPEN_GRAPH: 3.6 },
  ...cautious,
  signals: {
    ...placeSignals,
    againstMarkup,
    headed: atNode(4, ({ node }, { page }) => headedBoxesOf(page).some((box) => box === node)),
    named: atNode(3, ({ node }, { page }) => isNamedDescription(node, page)),
    /** Its names say what else it describes, as "price__desc" does. */
    namedOther: atNode(-6, ({ node }) => OTHER_SUBJECT.test(namesOf(node))),
    namedProduct: atNode(1, ({ node }) => /product|item/i.test(namesOf(node))),
    /** Up to a few paragraphs. */
    length: atNode(2, ({ node }, { page }) => Math.min(1, lengthOf(runsAt(node, page)) / FULL_LENGTH)),
    tabular: atNode(-5, ({ node }, { page }) => isTabular(runsAt(node, page))),
    offTopic: atNode(-3, ({ node }, { page }) => isOffTopic(runsAt(node, page), page)),
    /** The share of its text that is links. */
    links: atNode(-6, ({ node }, { page }) => {
      const runs = runsAt(node, page);
      return lengthOf(runs.filter((run) => elementOf(run.node)?.name === "a")) / (lengthOf(runs) || 1);
    }),
    /** The share of its text that the site's other pages have too. */
    template: atNode(-8, ({ node }, { siblings }) => templateShare(node, siblings)),
  },
};
