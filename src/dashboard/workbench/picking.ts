import type { InertCopy } from "./inert-copy.ts";

/** An element of the copy and, if the pointer is on one, one of its own runs of text. */
export interface Aim {
  element: HTMLElement;
  run?: Text | undefined;
}

export function runsOf({ childNodes }: Element): Text[] {
  return [...childNodes].filter(
    (node): node is Text => node.nodeType === Node.TEXT_NODE && /\S/.test(node.nodeValue ?? ""),
  );
}

function covers(run: Text, x: number, y: number): boolean {
  const range = run.ownerDocument.createRange();
  range.selectNode(run);
  return [...range.getClientRects()].some(
    ({ left, right, top, bottom }) => left <= x && x <= right && top <= y && y <= bottom,
  );
}

/** Text and pictures come first, as a card is often covered by an empty link. */
export function aimAt(page: Document, copy: InertCopy, x: number, y: number): Aim | undefined {
  const aims = (page.elementsFromPoint(x, y) as HTMLElement[])
    .filter((element) => copy.pathOf.has(element))
    .map((element) => ({ element, run: runsOf(element).find((run) => covers(run, x, y)) }));
  return aims.find(({ element, run }) => run || element.localName === "img") ?? aims[0];
}
