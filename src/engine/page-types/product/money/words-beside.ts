import type { Lexicon } from "../../../lexicon/lexicon.ts";
import { boxAround, contains, type Element, type Node } from "../../../page/html/nodes.ts";
import type { Page } from "../../../page/html/page.ts";
import { lineOf } from "../../../page/html/text.ts";
import { adjacent } from "../../../page/html/walking.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { twinsOf } from "../../../page/visible/alike.ts";
import { boxesUpTo, closest, linkAround, nearestBoxes } from "../../../page/visible/lineage.ts";
import { type Run, runAt, runsIn, runsOf, textOfRuns } from "../../../page/visible/runs.ts";
import { isAtMost } from "../../../page/visible/sizes.ts";
import { isLinedThrough } from "../../../page/visible/struck.ts";
import { fold } from "../../../values/fold.ts";
import { endsInColon } from "../../../values/words.ts";
import { headingOver } from "../../common/table-captions.ts";
import type { Shown } from "./shown.ts";
import { LEADS, WORD, type Words } from "./wording.ts";

interface Place {
  shown: Shown;
  /** Of the amount, among those of the text. */
  index: number;
  previous: Shown | undefined;
  next: Shown | undefined;
  title: Node | undefined;
}

/** In characters, and in runs: how far from an amount a word still speaks of it. */
const REACH = { characters: 70, runs: 4 };

/** A plain "Price" heads the prices of other editions and sellers too. */
const COLUMN_LEADS = LEADS.filter((lead) => lead !== "price" && lead !== "startingPrice" && lead !== "priceNote");

/** Whether a run on a line of its own captions the amount on the line after it. */
function isCaption({ text, block }: Run, amount: Node, lexicon: Lexicon): boolean {
  const labelsControl = block.children.some(
    (child) => child.kind === "element" && /^(?:input|select)$/.test(child.name),
  );
  if (text.length > REACH.characters || labelsControl) return false;
  const isCell = block.kind === "element" && /^(?:dt|th|td|label)$/.test(block.name) && !contains(block, amount);
  return isCell || endsInColon(text) || LEADS.some((lead) => lead !== "priceNote" && lexicon.is(lead, text));
}

/** Whether a run says who may pay an amount, in one of several like boxes that each hold some words and an amount. */
function reservesOffer(run: Run | undefined, { node, first, last }: Shown, page: Page): boolean {
  if (!run || run.text.length > REACH.characters) return false;
  const box = boxAround(run.node, node);
  const isOffer = (one: Element): boolean => {
    const runs = isAtMost(one, "phrase") ? runsIn(one, page) : [];
    return runs.length === last - first + 2 && runs.some(({ text }) => /\d/.test(text));
  };
  return (
    box?.kind === "element" && isOffer(box) && twinsOf(box).some(isOffer) && lexiconOf(page).has("someBuyers", run.text)
  );
}

/** A picture can stand for a caption, which its label spells out. */
function pictureBefore(node: Node): string {
  const before = "previousSibling" in node ? adjacent(node, "previousSibling") : undefined;
  return (before?.kind === "element" && before.name === "img" && before.attribute("alt")) || "";
}

/** The heading of an amount's column, where it has its cell to itself and that heading says which price it is. */
function columnHeadingOf({ first }: Shown, page: Page): string {
  const block = runsOf(page)[first]?.block;
  const cell = block && closest(block, ["td"], "line");
  const heading = cell && runAt(cell, page) === first ? headingOver(cell) : undefined;
  const text = heading ? lineOf(heading) : "";
  return text !== "" && COLUMN_LEADS.some((lead) => lexiconOf(page).has(lead, text)) ? text : "";
}

/** A link of two lines is one phrase, as in "Used copies, from $5". */
function isLinkedWith({ node }: Run, amount: Node, page: Page): boolean {
  const link = linkAround(node);
  return link !== undefined && contains(link, amount) && runsIn(link, page).length === 2;
}

/** Words that are struck through with another amount are that amount's. */
function isStruckApart({ node }: Run, amount: Node): boolean {
  return boxesUpTo("phrase", node).some((box) => isLinedThrough(box) && !contains(box, amount));
}

function runsBefore({ shown, previous, title }: Place, opening: string, page: Page): Run[] {
  const [runs, lexicon] = [runsOf(page), lexiconOf(page)];
  const before: Run[] = [];
  const captions = (run: Run): boolean => {
    const words = [...before.map(({ text }) => text), opening].filter((text) => WORD.test(text));
    if (words.length === 0) return isCaption(run, shown.node, lexicon) || reservesOffer(run, shown, page);
    // "From" goes on from the line "Delivery".
    const isRate = lexicon.is("delivery", run.text) && !linkAround(run.node);
    return isRate && words.every((text) => lexicon.is("startingPrice", text));
  };
  for (let at = shown.first - 1; at > (previous?.last ?? -1) && before.length < REACH.runs; at--) {
    const run = runs[at] as Run;
    if ((title && contains(title, run.node)) || isStruckApart(run, shown.node)) break;
    const isOwnLine = runs[at + 1]?.gap === "line" && !isLinkedWith(run, shown.node, page);
    if (isOwnLine && !captions(run)) break;
    before.unshift(run);
  }
  // A line that an earlier amount opens is about that amount.
  const start = before.findLastIndex(({ gap }) => gap === "line");
  const followsAmount =
    before[0] !== undefined && before[0].gap !== "line" && before[0].at === (previous?.last ?? -2) + 1;
  if (followsAmount && runs[shown.first]?.gap === "line" && start < 0) return [];
  return followsAmount && start > 0 ? before.slice(start) : before;
}

function runsAfter({ shown, next, title }: Place, page: Page): Run[] {
  const runs = runsOf(page).slice(
    shown.last + 1,
    Math.min(shown.last + 1 + REACH.runs, next?.first ?? Number.POSITIVE_INFINITY),
  );
  const end = runs.findIndex(({ gap, node }) => gap === "line" || (title !== undefined && contains(title, node)));
  return end < 0 ? runs : runs.slice(0, end);
}

function textBefore(place: Place, page: Page): string {
  const { shown, index } = place;
  const earlier = shown.prices[index - 1];
  const opening = shown.text.slice(earlier?.end ?? 0, shown.prices[index]?.start);
  const leading = earlier
    ? ""
    : columnHeadingOf(shown, page) || textOfRuns(runsBefore(place, opening, page)) || pictureBefore(shown.node);
  return fold(`${leading} ${opening}`.trimStart().slice(-REACH.characters));
}

/** Whether a text goes on in the line of the run before it, and has its amount before any word. */
function opensWithAmount({ first, text, prices }: Shown, page: Page): boolean {
  return runsOf(page)[first]?.gap !== "line" && !WORD.test(text.slice(0, prices[0]?.start));
}

export function wordsBeside(place: Place, page: Page): Words {
  const { shown, index, next } = place;
  const later = shown.prices[index + 1];
  const closing = shown.text.slice(shown.prices[index]?.end, later?.start);
  const following = later ? [] : runsAfter(place, page);
  const holder = following[0]?.node.parent;
  const isInOwnElement = closing.trim() === "" && !nearestBoxes(shown.node).some((box) => box === holder);
  return {
    before: textBefore(place, page),
    after: fold(`${closing} ${textOfRuns(following)}`.trim().slice(0, REACH.characters)),
    isApart: isInOwnElement && !reservesOffer(following[0], shown, page),
    isBetween: !!later || (next?.first === shown.last + following.length + 1 && opensWithAmount(next, page)),
  };
}
