import { markedPricesIn } from "../../fields/number-kinds.ts";
import { dateIn } from "../../fields/token-kinds.ts";
import { siteOf } from "../../fields/url-kinds.ts";
import { contains, type Element, type Text } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { isBlock, lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { headlineOf } from "../../page/visible/headline.ts";
import { isHiddenByClass } from "../../page/visible/hiding.ts";
import { lineageOf, nearestBoxes } from "../../page/visible/lineage.ts";
import { namesOf, nameWordsOf } from "../../page/visible/names.ts";
import { degreeBetween } from "../../scoring/scorer.ts";
import type { Row } from "./bounds.ts";
import { isForScreenReaders, isNamedTitle } from "./leads.ts";
import { LIST_PARAMETER, MAKER_NAME, QUERY_PARAMETER, SHOWN_ADDRESS } from "./names.ts";
import { nodesIn, shownLengthOf, visiblePartsOf } from "./visible-parts.ts";

/** In characters, beyond the title. */
const SNIPPET_LENGTH = 80;
/** In bytes, so that a script of few, dense characters is measured fairly. */
const FULL_TITLE = 40;
const MENU_ITEM = 15;
const MAX_SCANNED = 600;
/** Most prices can be told without parsing them. */
const SIGNED_NUMBER = /\p{Sc}\s?\d|\d\s?\p{Sc}/u;
/** Texts that a box can show before its first row. */
const MAX_CAPTIONS = 4;

const addressOf = perPage((page: Page): URL | null => URL.parse(page.url));

/** A row's texts other than its title. */
export function textsBeside(row: Row, page: Page): Text[] {
  return nodesIn(visiblePartsOf(page).texts, row).filter((text) => !contains(row.lead.title.node, text));
}

export function linksIn(row: Row, page: Page): Element[] {
  return nodesIn(page.elementsByName("a"), row);
}

function wordsBeside(row: Row, page: Page): string {
  const texts = textsBeside(row, page).map(lineOf);
  return texts.join(" ").slice(0, MAX_SCANNED);
}

/** Whether an address asks the page's own site for this list again: filtered, sorted, or in pictures. */
function isSameList(address: string | undefined, page: Page): boolean {
  const [own, other] = [addressOf(page), URL.parse(address ?? "")];
  if (!own || !other || siteOf(own.href) !== siteOf(other.href)) return false;
  const isKept = (name: string): boolean => own.searchParams.has(name) && QUERY_PARAMETER.test(name);
  const names = [...other.searchParams.keys()];
  if (own.pathname === other.pathname)
    return names.length === 0 || names.some((name) => LIST_PARAMETER.test(name) || isKept(name));
  return /search/.test(other.host + other.pathname) && names.some(isKept);
}

/** Whether a box of rows opens with a label such as "Sponsored". */
export function isAnnouncedAsPaid(rows: Row[], page: Page): boolean {
  const [first, second = first] = rows;
  if (!first || !second) return false;
  const leading = (box: Element): Text[] =>
    nodesIn(visiblePartsOf(page).texts, { order: box.order, end: first.order - 1 }, MAX_CAPTIONS + 1);
  return lineageOf(first.element)
    .filter((box) => box.end >= second.end)
    .map(leading)
    .some((texts) => texts.length <= MAX_CAPTIONS && texts.some((text) => isDisclosure(text, page)));
}

/** Whether a title runs on from other words, with no line of its own. */
function isInline(row: Row, page: Page): boolean {
  const { element } = row.lead;
  const block = lineageOf(element).find(isBlock);
  if (!block || shownLengthOf({ order: block.order, end: element.order - 1 }, page) === 0) return false;
  return !nodesIn(page.elements, row).some((one) => isBlock(one) || one.name === "br");
}

/** What can be said of one row, by the name of its signal. Each is worked out only for a table that weighs it. */
export const ROW_SIGNALS = {
  heading: ({ lead: { heading } }: Row): number => (heading ? (/^h\d$/.test(heading.name) ? 1 : 0.5) : 0),
  named: ({ lead }: Row): boolean => isNamedTitle(lead.title.node),
  maker: ({ lead }: Row): boolean => nearestBoxes(lead.title.node).some((box) => MAKER_NAME.test(nameWordsOf(box))),
  wordy: ({ lead: { title } }: Row): number =>
    title.node.kind === "attribute" ? 0 : Math.min(1, Buffer.byteLength(title.text) / FULL_TITLE),
  spoken: ({ lead }: Row, page: Page): boolean => isForScreenReaders(lead, page),
  terse: (row: Row, page: Page): boolean =>
    Buffer.byteLength(row.lead.title.text) < MENU_ITEM && shownLengthOf(row, page) <= row.lead.title.text.length,
  unlinked: ({ lead }: Row): boolean => lead.url === undefined,
  grouping: (row: Row, page: Page): boolean =>
    row.lead.url === undefined &&
    linksIn(row, page).some((link) =>
      lineageOf(link).some((box) => box.name === "li" && box.order > row.lead.element.order),
    ),
  headed: ({ order }: Row, page: Page): boolean => order > (headlineOf(page)?.order ?? order),
  address: ({ lead }: Row): boolean => SHOWN_ADDRESS.test(lead.title.text),
  furniture: ({ lead }: Row): boolean => lead.zone.furniture === true,
  aside: ({ lead }: Row): boolean => lead.zone.aside === true,
  paid: ({ lead }: Row): boolean => lead.zone.paid === true,
  promotional: ({ element }: Row): boolean => /promo|banner|teaser/i.test(namesOf(element)),
  outward: ({ lead }: Row, page: Page): boolean => lead.url !== undefined && siteOf(lead.url) !== siteOf(page.url),
  searching: ({ lead }: Row, page: Page): boolean => isSameList(lead.url, page),
  pictured: (row: Row, page: Page): boolean => nodesIn(visiblePartsOf(page).pictures, row).length > 0,
  echoed: (row: Row, page: Page): boolean =>
    linksIn(row, page).some(
      (link) =>
        link.attribute("href") === (row.lead.element.attribute("href") ?? link.attribute("href")) &&
        nodesIn(visiblePartsOf(page).pictures, link).length > 0,
    ),
  described: (row: Row, page: Page): number =>
    degreeBetween(shownLengthOf(row, page) - row.lead.title.text.length, 0, SNIPPET_LENGTH),
  priced: (row: Row, page: Page): boolean => {
    const words = wordsBeside(row, page);
    return SIGNED_NUMBER.test(words) || markedPricesIn(words, page).length > 0;
  },
  dated: (row: Row, page: Page): boolean =>
    nodesIn(page.elementsByName("time"), row).length > 0 || dateIn(wordsBeside(row, page), page) !== undefined,
  numbered: (row: Row, page: Page): boolean => /^#?\d{1,3}\.?(?: |$)/.test(wordsBeside(row, page)),
  disclosed: (row: Row, page: Page): boolean => textsBeside(row, page).some((text) => isDisclosure(text, page)),
  inline: isInline,
  cited: (row: Row, page: Page): boolean =>
    nodesIn(visiblePartsOf(page).texts, row).some(({ whole }) => SHOWN_ADDRESS.test(whole.trim())),
  folded: ({ lead: { element } }: Row): boolean =>
    lineageOf(element).some(
      (box) => box.name === "details" || isHiddenByClass(box) || box.attribute("aria-hidden") === "true",
    ),
} satisfies Record<string, (row: Row, page: Page) => number | boolean>;

/** A snippet marks the words of the query, and "ad" can be one. */
function isDisclosure({ data, parent }: Text, page: Page): boolean {
  return (
    lexiconOf(page).is("advertisement", data.trim()) &&
    !(parent?.kind === "element" && /^(?:b|em|strong|mark)$/.test(parent.name))
  );
}
