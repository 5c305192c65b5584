import { boxAround, contains, type Element, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { isHidden } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isAlike, twinsOf } from "../../page/visible/alike.ts";
import { closest, linkAround } from "../../page/visible/lineage.ts";
import { type Line, lineAt, linesOf } from "../../page/visible/lines.ts";
import { holderOf, type Run, runAt, runsIn, runsOf, textOfRuns } from "../../page/visible/runs.ts";
import { elementsBetween, isAtMost } from "../../page/visible/sizes.ts";
import { endsInColon } from "../../values/words.ts";
import { lineInTable } from "./table-captions.ts";

/** A value that the page names, as in "Company: Acme". It can be passed on as a `Raw`. */
export interface Captioned {
  text: string;
  node: Node;
  runs: [Run, ...Run[]];
  caption: string;
  /** Whether a colon, a `dt` or a `th` marks the caption as one. A bare word could also be a heading or a menu's entry. */
  marked: boolean;
  /** The line on which the value begins. */
  line: Line;
}

/** Something short enough to be a caption, and where its value would begin. */
export interface Caption {
  caption: string;
  marked: boolean;
  node: Node;
  line: Line;
  /** The index of the line's first run after the caption. */
  next: number;
  /** What follows the caption in its own run. */
  rest?: Run;
}

/** In runs. A longer value is prose. */
export const MAX_VALUE = 40;
const MAX_FIELDS = 200;
/** In characters. */
const MAX_CAPTION = 30;
/** In elements. Further off, a colon's value is something with no text, such as a picture. */
const NEAR = 2;
const MAX_TILE_RUNS = 3;
export const BEFORE_COLON = /^([^:：]{1,40}?) ?[:：](?!\/\/|(?<=\d.)\d) ?/;

function isLink(node: Node): boolean {
  return linkAround(node) !== undefined;
}

export function isTerm({ block }: Line | Run): boolean {
  return block.kind === "element" && (block.name === "dt" || block.name === "th");
}

/** Whether a run is a divider, a link such as "Edit", a button, or another caption. */
function opensOtherPart({ text, node }: Run, isLater: boolean, next: Run | undefined, page: Page): boolean {
  return (
    /^[|•·]|^[^:：]{1,40}[:：]$/.test(text) ||
    (isLink(node) && lexiconOf(page).starts("linkAction", text)) ||
    (isLater && (BEFORE_COLON.test(text) || closest(node, ["button"], "block") !== undefined)) ||
    /^[:：]/.test(next?.text ?? "")
  );
}

/** Whether the markup ends a value between two runs, where no word does. */
function isPastValue({ text, node, gap }: Run, last: Run, { node: caption, marked, rest }: Caption): boolean {
  // Only a style sheet parts "Leeds" from "Sales" in `<span>Leeds</span><span>Sales</span>`.
  const areTwins =
    gap === "none" && [node, last.node].every(({ parent }) => parent?.kind === "element" && parent.name === "span");
  if (areTwins && node.parent !== last.node.parent && /\p{Ll}{3}$/u.test(last.text) && /^\p{Lu}\p{Ll}/u.test(text))
    return true;
  if (caption.kind === "element") return contains(caption, last.node) && !contains(caption, node);
  // In "Posted by <a>Acme</a> on 3 May" the sentence goes on after the value.
  if (isLink(last.node) && /^\p{Ll}+ .*\d/u.test(text)) return true;
  if (marked || rest) return false;
  const [box, own] = [caption.parent, node.parent];
  // A style sheet may lay out a row of like elements as captions and values by turns.
  return (
    own === box ||
    (own?.kind === "element" && box?.kind === "element" && own.parent === box.parent && isAlike(own, box))
  );
}

/** The runs up to the next caption or divider, without the colon that may open them. */
function valueRuns(runs: Run[], caption: Caption, page: Page): Run[] {
  const bare = runs.map((run, at) => (at === 0 ? { ...run, text: run.text.replace(/^[:：] ?/, "") } : run));
  const shown = bare.filter(({ text }) => text !== "");
  const end = shown.findIndex((run, at) => {
    const last = shown[at - 1];
    if (run.node === caption.rest?.node) return false;
    return opensOtherPart(run, at > 0, shown[at + 1], page) || (last !== undefined && isPastValue(run, last, caption));
  });
  return end < 0 ? shown : shown.slice(0, end);
}

function lineAfter({ line }: Caption, page: Page): Line | undefined {
  const next = linesOf(page)[line.index + 1];
  const found = next && lineInTable(line, next, page);
  // An empty value must not be filled with the caption that follows it.
  return found && !isTerm(found) && !BEFORE_COLON.test(found.text) ? found : undefined;
}

const fieldsOf = perPage((page: Page): Element[] =>
  ["input", "select", "textarea"]
    .flatMap((name) => page.elementsByName(name).slice(0, MAX_FIELDS))
    .filter((field) => !isHidden(field)),
);

/** Whether it labels a form's field or is an entry of a menu. */
function isControl({ node, marked }: Caption, value: Node, page: Page): boolean {
  if (!marked && node.kind === "text" && isLink(node)) return true;
  return fieldsOf(page).some(({ order }) => node.order < order && order < value.order);
}

/** The runs over a bare caption that closes one of several like tiles, each of a value and its caption. */
function tileOver({ node, marked, rest }: Caption, page: Page): Run[] {
  const before = marked || rest || node.kind !== "text" ? undefined : runsOf(page)[runAt(node, page) - 1];
  const box = before && boxAround(node, before.node);
  if (box?.kind !== "element" || box.name === "tr" || !isAtMost(box, "phrase")) return [];
  const runs = runsIn(box, page);
  const isTile = runs.length <= MAX_TILE_RUNS && runs.at(-1)?.node === node;
  return isTile && twinsOf(box).some((twin) => runsIn(twin, page).length > 1) ? runs.slice(0, -1) : [];
}

/** What follows a caption, or the figure over it in a tile. Other words there may be an icon's name, and give nothing. */
export function captionedBy(found: Caption, page: Page): Captioned | undefined {
  const [first, ...others] = tileOver(found, page);
  if (!first) return valueAfter(found, page);
  const runs: Captioned["runs"] = [first, ...others];
  const line = lineAt(first.node, page);
  const { caption, marked } = found;
  return line && /^\W?\d/.test(first.text)
    ? { text: textOfRuns(runs), node: holderOf(runs), runs, caption, marked, line }
    : undefined;
}

export function valueAfter(found: Caption, page: Page): Captioned | undefined {
  const { caption, marked, rest, next } = found;
  const beside = [...(rest ? [rest] : []), ...found.line.runs.slice(next, next + MAX_VALUE)];
  const isBeside = beside.length > 0;
  const line = isBeside ? found.line : lineAfter(found, page);
  const [first, ...others] = valueRuns(isBeside ? beside : (line?.runs.slice(0, MAX_VALUE) ?? []), found, page);
  if (!line || !first || isControl(found, first.node, page)) return undefined;
  const runs: Captioned["runs"] = [first, ...others];
  const text = textOfRuns(runs).replace(/ ?[|•·,;([-]$/, "");
  return { text, node: holderOf(runs), runs, caption, marked, line };
}

/** The run that captions a node: it ends in a colon in its block, is the term of its definition, or opens its table's row. */
export function captionBeside(node: Node, page: Page): string | undefined {
  const before = runsOf(page)[runAt(node, page) - 1];
  if (!before || before.text.length > MAX_CAPTION) return undefined;
  const term = before.block;
  if (contains(term, node))
    return endsInColon(before.text) && elementsBetween(before.node, node) <= NEAR ? before.text : undefined;
  if (term.kind !== "element" || !term.parent || !contains(term.parent, node)) return undefined;
  const opensRow = term.name === "td" && runAt(term.parent, page) === before.at;
  return opensRow || isTerm(before) ? before.text : undefined;
}
