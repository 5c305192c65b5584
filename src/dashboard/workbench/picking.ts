import type { InertCopy } from "./inert-copy.ts";

/** An element of the copy and, if the pointer is on one, one of its own runs of text. */
export interface Aim {
  element: HTMLElement;
  run?: Text | undefined;
}

/** What `suggestSelectors` is told of a click. */
export interface Pointed {
  element: string;
  text?: string;
  word?: string;
  selection?: string;
}

const WORD = /[\p{L}\p{M}\p{N}]+|\S/gu;

export function runsOf({ childNodes }: Element): Text[] {
  return [...childNodes].filter(
    (node): node is Text => node.nodeType === Node.TEXT_NODE && /\S/.test(node.nodeValue ?? ""),
  );
}

function rangeIn(run: Text, start = 0, end = run.length): Range {
  const range = run.ownerDocument.createRange();
  range.setStart(run, start);
  range.setEnd(run, end);
  return range;
}

function covers(range: Range, x: number, y: number): boolean {
  return [...range.getClientRects()].some(
    ({ left, right, top, bottom }) => left <= x && x <= right && top <= y && y <= bottom,
  );
}

/** Text and pictures come first, as a card is often covered by an empty link. */
export function aimAt(page: Document, copy: InertCopy, x: number, y: number): Aim | undefined {
  const aims = (page.elementsFromPoint(x, y) as HTMLElement[])
    .filter((element) => copy.pathOf.has(element))
    .map((element) => ({ element, run: runsOf(element).find((run) => covers(rangeIn(run), x, y)) }));
  return aims.find(({ element, run }) => run || element.localName === "img") ?? aims[0];
}

/** The word or sign at a point, or else the one before a space there. */
export function wordAt(run: Text, x: number, y: number): Range | undefined {
  const words = [...run.data.matchAll(WORD)];
  const at = words.findIndex(({ index }, at) => covers(rangeIn(run, index, words[at + 1]?.index), x, y));
  const word = words[at];
  return word && rangeIn(run, word.index, word.index + word[0].length);
}

/** From one word to another of the same run of text. */
export function wordsBetween(one: Range | undefined, other: Range | undefined): Range | undefined {
  if (!one || one.startContainer !== other?.startContainer) return undefined;
  const [start, end] = [Math.min(one.startOffset, other.startOffset), Math.max(one.endOffset, other.endOffset)];
  return rangeIn(one.startContainer as Text, start, end);
}
