import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { rawOf, readRaw } from "../../fields/reading.ts";
import { type Attr, contains, type Element, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { isChrome } from "../../page/visible/furniture.ts";
import { headlineOf } from "../../page/visible/headline.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import { lineageOf } from "../../page/visible/lineage.ts";
import { isNeighbour } from "../../page/visible/neighbours.ts";
import { LONG_TEXT } from "../../schema/text-shape.ts";
import { looksLikeMoney } from "../../values/price.ts";
import { lettersOf, wordsOf } from "../../values/words.ts";
import { COSTS } from "../induce/costs.ts";
import { cutsFor, MAX_FRAME } from "../induce/cuts.ts";
import { agrees, likenessOf, type Place } from "../induce/label.ts";
import { isInHeadline, isNamedFor, mentions } from "../induce/locating.ts";
import { dataOf } from "./data-paths.ts";
import { type Stretch, textIndexOf } from "./text-index.ts";

/** The nodes whose order is from the first to the second. */
export type Region = [first: number, last: number];

/** A value that a page repeats more often than this is judged by its first places. */
const MAX_PLACES = 300;
/** How many places of one value are induced from. */
export const MAX_REPEATS = 10;
/** In letters: the longest text that is parsed for a number, a date or a token. */
const MAX_PARSED = 100;
const NO_DATA =
  /^(?:class|id|style|type|rel|target|role|width|height|size|cell\w+|\w+span|border|tabindex|on\w+|srcset)$/;

const attributesOf = perPage((page: Page): { node: Attr; letters: string }[] =>
  page.elements
    .flatMap((element) => element.attributeNodes())
    .filter(({ name, value }) => /^[a-z][a-z\d_-]*$/.test(name) && !NO_DATA.test(name) && value.length <= 2000)
    .map((node) => ({ node, letters: lettersOf(node.value) })),
);

/** A quick test that rules out most texts before any is parsed. */
function sieveFor({ kind }: ValueField, value: Scalar): (letters: string) => boolean {
  const own = lettersOf(String(value));
  if (kind.verbatim && own.length >= LONG_TEXT / 2) {
    return ({ length }) => length > own.length / 2 && length < own.length * 2;
  }
  if (kind.verbatim) return (letters) => letters.length <= own.length + MAX_FRAME && letters.includes(own);
  const isShort = (letters: string): boolean => letters.length <= MAX_PARSED;
  if (kind.type === "URL") {
    // However an address is shortened, it keeps its last word, unless that is the host's or is escaped.
    const { pathname, search } = new URL(String(value));
    const last = `${pathname}${search}`.includes("%") ? undefined : wordsOf(pathname + search).at(-1);
    return (letters) => letters.includes(last ?? "");
  }
  if (kind.type === "DATE") return (letters) => isShort(letters) && letters.includes(own.slice(2, 4));
  if (kind.shape === "Decimal")
    return (letters) => isShort(letters) && letters.includes(String(Math.trunc(Number(value))));
  return kind.type === "NUMBER" ? (letters) => isShort(letters) && /\p{Nd}/u.test(letters) : isShort;
}

/** Every node that shows a value, whole or as a part of its text, however it is formatted. */
export function nodesShowing(field: ValueField, value: Scalar, page: Page, region?: Region): Node[] {
  const { letters, stretches } = textIndexOf(page);
  const { kind } = field;
  const isInRegion = ({ node }: { node: Node }): boolean =>
    !region || (node.order >= region[0] && node.order <= region[1]);
  const mayShow = sieveFor(field, value);
  const texts = kind.type === "URL" ? [] : stretches.filter(isInRegion);
  const inText = texts.filter(({ start, end }: Stretch) => mayShow(letters.slice(start, end)));
  const inAttributes = attributesOf(page).filter((one) => isInRegion(one) && mayShow(one.letters));
  const label = { field, source: "EXAMPLE" } as const;
  const isWhole = (node: Node): boolean => {
    const read = readRaw(kind, rawOf(node), page).value;
    return read !== null && agrees(label, value, read as Scalar);
  };
  // Cutting is dear, so text is cut only around the value's own digits; an address is never cut.
  const digits = kind.type === "NUMBER" ? String(Math.trunc(Number(value))) : "";
  const mayCut = (node: Node): boolean =>
    node.kind === "attribute"
      ? kind.verbatim === true && /^(?:content|title|alt|aria-label)$/.test(node.name)
      : kind.verbatim ||
        kind.type === "DATE" ||
        (digits !== "" && lettersOf(rawOf(node).text ?? lineOf(node)).includes(digits));
  const isAddress = (node: Node): boolean => node.kind === "attribute" && /href|src|action/.test(node.name);

  const found: Node[] = [];
  for (const { node } of [...inText, ...inAttributes]) {
    if (kind.type !== "URL" && isAddress(node)) continue;
    const shows = mayCut(node) ? cutsFor(label, { node, value }, page).length > 0 : isWhole(node);
    if (shows && found.push(node) >= MAX_PLACES) break;
  }
  return found;
}

/** A run is known by its first text node. Where comments part it, its value may stand in a later one, or in several. */
export function placeInRun(field: ValueField, place: Place, page: Page): Place {
  const { node, value } = place;
  if (node.kind !== "text" || node.whole === node.data || !node.parent) return place;
  const showing = nodesShowing(field, value, page, [node.order, node.parent.end]);
  return { node: showing.find(({ parent }) => parent === node.parent) ?? node.parent, value };
}

/** From 0 to 1: how large a part of the page it takes to hold both the node and the headline. */
function distanceOf(node: Node, page: Page): number {
  const headline = headlineOf(page);
  const common = headline && lineageOf(node).find((element) => contains(element, headline));
  return common ? Math.log(common.size + 1) / Math.log(page.document.size + 1) : 1;
}

function isOutOfSight({ kind }: ValueField, node: Node): boolean {
  return node.kind === "attribute" ? kind.type !== "URL" : isUnseen(node);
}

/** A node that shows a value, with what speaks against it being where the page states the field. */
export function placeAt(field: ValueField, value: Scalar, node: Node, page: Page, inRow = false): Place {
  const cuts = cutsFor({ field, source: "EXAMPLE" }, { node, value }, page);
  const isCut = cuts.every(({ leads, trail }) => leads.length > 0 || trail);
  const isNamed = isNamedFor(field, node, page) || (!isCut && isInHeadline(node, page));
  const cost =
    Number(isOutOfSight(field, node)) * COSTS.unseen +
    Number(isChrome(node, page) || (!inRow && isNeighbour(node, page))) * COSTS.elsewhere +
    Number(isCut) * COSTS.cut +
    (Number(!isNamed) + distanceOf(node, page)) * COSTS.unrelated;
  return { node, value, cost };
}

/** The visible node at which a page, or one of its rows, states a value of its own item. */
export function locate(field: ValueField, value: Scalar, page: Page, row?: Element): Node | undefined {
  // Any page has a 4 or a 12 somewhere, so a number needs something to say what it is.
  const isTelling = (node: Node): boolean =>
    field.kind.type !== "NUMBER" || isNamedFor(field, node, page) || looksLikeMoney(lineOf(node));
  const places = nodesShowing(field, value, page, row && [row.order, row.end])
    .filter((node) => !isOutOfSight(field, node) && isTelling(node))
    .map((node) => placeAt(field, value, node, page, row !== undefined))
    .filter(({ cost = 0 }) => cost < COSTS.elsewhere);
  // The sort is stable, so of equals the first and innermost wins.
  return places.sort((a, b) => (a.cost ?? 0) - (b.cost ?? 0))[0]?.node;
}

/** The paths at which the page's structured or embedded data holds a value. */
export function dataHolding(field: ValueField, value: Scalar, page: Page): Place[] {
  const mayShow = sieveFor(field, value);
  const label = { field, source: "EXAMPLE" } as const;
  const holding = dataOf(page).filter(({ text }) => {
    const read = mayShow(lettersOf(text)) ? readRaw(field.kind, { text }, page).value : null;
    return read !== null && agrees(label, value, read as Scalar);
  });
  return [...new Set(holding.map(({ path }) => path))]
    .map((dataPath) => ({ node: page.document, value, dataPath, cost: mentions(field, dataPath) ? 0 : COSTS.unseen }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MAX_REPEATS);
}

function pairsOf(letters: string): string {
  return Array.from(letters.slice(1), (_letter, at) => letters.slice(at, at + 2)).join(" ");
}

/** The page's text that is most like a value which it does not show. */
export function nearestText(field: ValueField, value: Scalar, page: Page): string | undefined {
  const { letters, stretches } = textIndexOf(page);
  const own = lettersOf(String(value));
  const opening = pairsOf(own.slice(0, MAX_PARSED));
  let best: { node: Node; score: number } | undefined;
  for (const { node, start, end } of stretches) {
    if (end - start > own.length + MAX_FRAME) continue;
    const text = letters.slice(start, Math.min(end, start + MAX_PARSED));
    const read = typeof value === "number" ? readRaw(field.kind, rawOf(node), page).value : null;
    const score =
      typeof read === "number" ? 1 + 1 / (1 + Math.abs(read - Number(value))) : likenessOf(opening, pairsOf(text));
    if (!best || score > best.score) best = { node, score };
  }
  return best && lineOf(best.node);
}
