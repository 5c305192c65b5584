import type { Raw } from "../../fields/field.ts";
import { type Element, sizeOf } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { namesOf, nearestBoxes } from "../../page/visible/surroundings.ts";
import { rank } from "../../scoring/ranking.ts";
import { absoluteUrl } from "../../values/url.ts";
import { attributesOf } from "./cells.ts";
import { NEXT_PAGE } from "./priors.ts";
import { surveyOf } from "./survey.ts";
import { NEXT_NAME, NEXT_WORDS, PAGER_NAME } from "./words.ts";

/** In nodes. A larger link is a card. */
const MAX_SIZE = 30;
/** How many elements can lie between a link and its pager. */
const REACH = 5;
const PAGE_NUMBER = /(?:[?&](?:page\w{0,6}|p|pg|_?pgn|seite|pagina)=|\/(?:page|seite|pagina)[/-]?)(\d{1,6})\b/i;

interface Link {
  element: Element;
  address: string;
  text: string;
}

function pageNumberOf(address: string): number {
  return Number(PAGE_NUMBER.exec(address)?.[1] ?? 1);
}

function listOf(address: string): string {
  return (address.replace(PAGE_NUMBER, (mark) => (mark.startsWith("/") ? "" : "?")).split("?", 1)[0] ?? "").replace(
    /\/$/,
    "",
  );
}

function linkAt(element: Element, page: Page): Link[] {
  const href = element.attribute("href");
  if (!href || href.startsWith("#") || sizeOf(element) > MAX_SIZE) return [];
  const text = lineOf(element);
  const isLikely =
    /^\d*$|^\W$/.test(text) ||
    NEXT_WORDS.test(text) ||
    NEXT_NAME.test(`${element.attribute("rel")} ${namesOf(element)}`);
  const address = isLikely ? absoluteUrl(href, page.baseUrl) : undefined;
  const isDisabled = element.attribute("aria-disabled") === "true";
  return address && address !== page.url && !isDisabled ? [{ element, address, text }] : [];
}

/** The link to the list's next page. */
export function nextPage(page: Page): Raw[] {
  const elements = [...page.elementsByName("link"), ...surveyOf(page).spots.map(({ element }) => element)];
  const links = elements.flatMap((element) => linkAt(element, page));
  const [best] = rank(links, NEXT_PAGE, ({ element, address, text }) => {
    const around = nearestBoxes(element, REACH);
    const labels = attributesOf(element, ["aria-label", "title"]).map(({ value }) => value);
    const sameList = listOf(address) === listOf(page.url);
    return {
      declared: NEXT_NAME.test(element.attribute("rel") ?? ""),
      worded: [text, ...labels].some((words) => NEXT_WORDS.test(words)),
      named: around.slice(0, 2).some((box) => NEXT_NAME.test(namesOf(box))),
      arrow: /^[›>→]$/.test(text),
      paging: around.some((box) => PAGER_NAME.test(`${namesOf(box)} ${box.attribute("aria-label")}`)),
      following: sameList && pageNumberOf(address) === pageNumberOf(page.url) + 1,
      sameList,
      elsewhere: !sameList && !PAGE_NUMBER.test(address),
    };
  });
  return best ? attributesOf(best.candidate.element, ["href"]).map((node) => ({ node })) : [];
}
