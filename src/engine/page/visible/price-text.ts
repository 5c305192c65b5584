import { lexiconFor } from "../../lexicon/lexicon.ts";
import { signAfter } from "../../values/currency.ts";
import { fold } from "../../values/fold.ts";
import { type ChildNode, contains, type Element, type Node, type Text } from "../html/nodes.ts";
import { isBlock, isHidden, lineOf } from "../html/text.ts";
import { elementsIn } from "../html/walking.ts";
import { nearestBoxes } from "./lineage.ts";
import { isAtMost } from "./sizes.ts";
import { isStruck } from "./struck.ts";

/** A text between two tags that is not blank, and whether a reader sees a space before it. */
interface Piece {
  node: Text;
  text: string;
  spaced: boolean;
}

const WHOLE_PRICE_CLASS = /price(?:\s|$)/i;
/** The end of a text that stops after a whole amount, with the mark that groups its digits. */
const WHOLE_AMOUNT = /(?<!\d[.,]?)\d{1,9}(?:([.,])\d{3}){0,3}$/;
/** More than enough characters to hold an amount, or the sign after one. */
const REACH = 24;

function piecesOf(element: Element): Piece[] {
  const pieces: Piece[] = [];
  // A null marks the end of a block.
  const pending: (ChildNode | null)[] = element.children.toReversed();
  let spaced = false;
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (node === null) {
      spaced = true;
    } else if (node.kind === "text") {
      const text = node.whole.replace(/\s+/g, " ");
      if (text.trim() !== "") pieces.push({ node, text: text.trim(), spaced: spaced || text.startsWith(" ") });
      if (text !== "") spaced = text.endsWith(" ");
    } else if (node.kind === "element" && !isHidden(node)) {
      const breaks = node.name === "br" || isBlock(node);
      if (breaks) pending.push(null);
      for (const child of node.children.toReversed()) pending.push(child);
      if (breaks) spaced = true;
    }
  }
  return pieces;
}

/** The nearest elements around a piece that do not hold the other piece too. */
function wrappersOf(piece: Piece, other: Piece): Element[] {
  return nearestBoxes(piece.node, "mid").filter((box) => !contains(box, other.node));
}

export function isRaised(text: { node: Text } | undefined): boolean {
  return text?.node.parent?.kind === "element" && text.node.parent.name === "sup";
}

/** The text of a number. Raised digits after it are a power or a footnote, so a caret keeps them apart: "10^6". */
export function numberText(node: Node): string {
  const pieces = node.kind === "element" ? piecesOf(node) : [];
  const isPower = (piece: Piece, at: number): boolean =>
    isRaised(piece) &&
    !isRaised(pieces[at - 1]) &&
    /^[-−]?\d/.test(piece.text) &&
    /\d$/.test(pieces[at - 1]?.text ?? "");
  if (!pieces.some(isPower)) return lineOf(node);
  return pieces
    .map((piece, at) => (isPower(piece, at) ? "^" : piece.spaced ? " " : "") + piece.text)
    .join("")
    .trim();
}

/** Whether two digits are cents, rather than the start of "20% off" or "12 reviews". */
function readsAsCents(piece: Piece, next: Piece | undefined): boolean {
  const text = fold(piece.text);
  if (!/^\d\d(?![.,]?\d)/.test(text)) return false;
  const rest = `${text.slice(2, REACH)} ${next?.text.slice(0, REACH) ?? ""}`.trim();
  if (rest.startsWith("%")) return false;
  return (
    isRaised(piece) ||
    /^(?:$|[*/(-])/.test(rest) ||
    lexiconFor().starts("afterCents", rest) ||
    signAfter(rest, 0, {}) !== undefined
  );
}

/** Whether its own element is called the price and that of the number before it is not, as after a count of reviews. */
function isPriceByItself(piece: Piece, previous: Piece): boolean {
  const isCalled = (box: Element): boolean => WHOLE_PRICE_CLASS.test(box.attribute("class") ?? "");
  const isNamed = (box: Element): boolean => /price|amount/i.test(box.attribute("class") ?? "");
  const earlier = wrappersOf(previous, piece);
  return wrappersOf(piece, previous).some(isCalled) && earlier.length > 0 && !earlier.some(isNamed) && !isRaised(piece);
}

/** What goes between the text so far, which ends with the previous piece, and this piece. */
function jointOf(tail: string, previous: Piece, piece: Piece, next: Piece | undefined): string {
  const asWritten = piece.spaced ? " " : "";
  const [before, text] = [fold(tail), fold(piece.text)];
  if (/\d$/.test(before) && /^[.,](?:\d\d?(?!\d)|$)/.test(text)) return "";
  if (/\d[.,]$/.test(before) && readsAsCents(piece, next)) return "";
  if (!/\d$/.test(before) || !/^\d/.test(text)) return asWritten;
  const wrappers = [...wrappersOf(previous, piece), ...wrappersOf(piece, previous)];
  if (wrappers.some(isStruck)) return "\n";
  const isDigitByDigit =
    previous.text.length === 1 && text.length === 1 && !wrappers.some(({ name }) => name === "sup");
  if (!piece.spaced && (wrappers.length === 0 || isDigitByDigit)) return "";
  const whole = WHOLE_AMOUNT.exec(before);
  if (whole !== null && readsAsCents(piece, next) && !isPriceByItself(piece, previous))
    return whole[1] === "." ? "," : ".";
  const isGroup = whole !== null && /^\d{3}(?:[.,]\d\d)?$/.test(text) && /^\d{1,3}$/.test(fold(previous.text));
  return isGroup && !piece.spaced ? "" : "\n";
}

/**
 * An element's visible text, for reading prices from. Cents in an element of their own get the decimal mark that
 * their styling stands for (`$19<sup>99</sup>` is "$19.99"), and a line break keeps unrelated numbers apart.
 */
export function priceText(element: Element): string {
  const pieces = piecesOf(element);
  let tail = "";
  const parts = pieces.map((piece, index) => {
    const previous = pieces[index - 1];
    const part = (previous === undefined ? "" : jointOf(tail, previous, piece, pieces[index + 1])) + piece.text;
    tail = (tail + part).slice(-REACH);
    return part;
  });
  return parts.join("");
}

/** The text of a price, without any struck-through price inside it. */
export function currentPriceText(node: Node): string {
  if (node.kind !== "element") return lineOf(node);
  if (!isAtMost(node, "phrase") || !elementsIn(node).slice(1).some(isStruck)) return priceText(node);
  const kept = node.children.filter(
    (child) => child.kind === "text" || (child.kind === "element" && !isStruck(child) && !isHidden(child)),
  );
  return kept.map(currentPriceText).filter(Boolean).join(" ");
}
