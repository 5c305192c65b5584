// Which page of a list a link leads to.

import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import type { Element, Node, Text } from "../../page/html/nodes.ts";
import { type Page, pageOf, perPageAnd } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { nearestBoxes } from "../../page/visible/lineage.ts";
import { namesOf } from "../../page/visible/names.ts";
import type { NodeCandidate } from "../../scoring/model.ts";
import { isMarkedCurrent, PAGER_NAME } from "./names.ts";
import { nodesIn, visiblePartsOf } from "./visible-parts.ts";

const pageNumber = perLexicon((lexicon: Lexicon): RegExp => {
  const word = lexicon.source("pageName");
  return new RegExp(
    String.raw`(?:[?&](?:(?!\w{0,10}per)[\w-]{0,10}pag[ei](?!_?(?:id|size|limit))\w{0,6}|p|pg|_?pgn|${word})=|/${word}[/-]?)(\d{1,6})\b`,
    "i",
  );
});

export function pageNumberOf(address: string, page: Page): number | undefined {
  const digits = pageNumber(lexiconOf(page)).exec(address)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Whether an address is the page's own but for its page number, its other numbers and its parameters. */
export function isOwnList(address: string, page: Page): boolean {
  const [one, own] = [address, page.url].map((url) =>
    url
      .replace(pageNumber(lexiconOf(page)), (mark) => (mark.startsWith("/") ? "" : "?"))
      .replace(/\/?(?:\?.*)?$|\d+/g, ""),
  );
  return one === own;
}

/** A word for screen readers may come first, as in "Page 2". */
export function shownNumberOf(link: Node): number | undefined {
  const digits = /^\p{L}{0,12} ?(\d{1,6})$/u.exec(lineOf(link))?.[1];
  return digits === undefined || lexiconOf(pageOf(link)).starts("nextPage", lineOf(link)) ? undefined : Number(digits);
}

export function isPager(box: Element): boolean {
  return PAGER_NAME.test(`${namesOf(box)} ${box.attribute("aria-label")}`);
}

/** Whether an address has no parameter that the page's own lacks, such as an offset or a cursor. */
function addsNoParameter(address: string, page: Page): boolean {
  const [linked, own] = [address, page.url].map((url) => URL.parse(url)?.searchParams);
  return [...(linked?.keys() ?? [])].every((key) => own?.has(key));
}

/** The number that a pager marks as this page's. */
const currentIn = perPageAnd((pager: Element, page: Page): number | undefined => {
  const numbers = nodesIn(visiblePartsOf(page).texts, pager).filter((text) => /^\d+$/.test(lineOf(text)));
  // A choice of how many rows to show is marked in the same way, but does not count up by one.
  const isInSeries = (text: Text): boolean =>
    numbers.length === 1 || numbers.some((other) => Math.abs(Number(lineOf(other)) - Number(lineOf(text))) === 1);
  const current = numbers.find((text) => nearestBoxes(text).some(isMarkedCurrent) && isInSeries(text));
  return current && Number(lineOf(current));
});

/** Where pages have numbers in their addresses, only the first may lack one. */
export function linkedNumberOf(address: string, page: Page): number | undefined {
  if (!isOwnList(address, page)) return undefined;
  const isFirst = pageNumberOf(page.url, page) !== undefined && addsNoParameter(address, page);
  return pageNumberOf(address, page) ?? (isFirst ? 1 : undefined);
}

/** How many pages after this one a link leads. The number that it shows comes first, as addresses may count from 0. */
export function pagesAhead({ node, value }: NodeCandidate, page: Page): number | undefined {
  const pager = nearestBoxes(node, "mid").findLast(isPager);
  const [current, shown] = [pager && currentIn(pager, page), shownNumberOf(node.parent ?? node)];
  if (current !== undefined && shown !== undefined) return shown - current;
  const linked = linkedNumberOf(String(value), page);
  return linked === undefined ? undefined : linked - (pageNumberOf(page.url, page) ?? current ?? 1);
}
