import type { Raw } from "../../fields/field.ts";
import { targetOf } from "../../fields/url-kinds.ts";
import { tabTitleOf } from "../../page/head.ts";
import type { Element, Node } from "../../page/html/nodes.ts";
import { type Page, pageOf, perPage } from "../../page/html/page.ts";
import { isBlock, isHidden, lineOf, stringValue } from "../../page/html/text.ts";
import { adjacent, childElementsOf } from "../../page/html/walking.ts";
import { lexiconOf } from "../../page/languages.ts";
import { tagAndClassOf } from "../../page/visible/alike.ts";
import { isHiddenByClass } from "../../page/visible/hiding.ts";
import { nearestBoxes } from "../../page/visible/lineage.ts";
import { namesOf, nameWordsOf } from "../../page/visible/names.ts";
import { absoluteUrl } from "../../values/url.ts";
import { endsInColon } from "../../values/words.ts";
import { isCalledBrand } from "../product/brand-finder.ts";
import { BADGE_NAME, SCREEN_READER_NAME, SHOWN_ADDRESS, TITLE_NAME } from "./names.ts";
import { nodesIn, servesAsHeading, shownLengthOf, type TitleBox, visiblePartsOf } from "./visible-parts.ts";

/** A title that could head a row. */
export interface Lead extends TitleBox {
  /** Where it leads in the end. A heading with no link has none. */
  url?: string;
  title: Raw & { node: Node; text: string };
  /** The tags and classes of the title and what is closest around it. */
  shape: string;
}

/** In characters. */
const MAX_TITLE = 400;
/** In characters. A shorter line of a card is a badge or a brand. */
const MIN_TITLE_LINE = 12;
/** Lines of a card among which its title is. */
const MAX_LINES = 3;
/** "12 comments". */
const COUNTER = /^\(?\d[\d.,]{0,8}\s\p{Ll}+\)?$/u;

function shownIn(element: Element, found: Element[] = []): Element[] {
  for (const child of childElementsOf(element)) {
    if (isHidden(child) || child.name === "svg") continue;
    found.push(child);
    shownIn(child, found);
  }
  return found;
}

/** A link can wrap a whole card, of which the title is one line. */
function titleElementOf({ element, heading }: TitleBox, page: Page): Element {
  if (heading) return element;
  const inside = shownIn(element).filter((one) => shownLengthOf(one, page) > 0 && !isHiddenByClass(one));
  const isNamed = (one: Element): boolean => TITLE_NAME.test(nameWordsOf(one)) && !isCalledBrand(one);
  const named = inside
    .filter(isNamed)
    .filter((one, at, all) => (all[at + 1]?.order ?? Number.POSITIVE_INFINITY) > one.end);
  const headings = inside.filter(servesAsHeading).filter(({ name }, _, [first]) => name === first?.name);
  // A brand's or a site's name can come first, and is then shorter than the title.
  const [marked] = (headings.length > 0 ? headings : named).sort(
    (a, b) => shownLengthOf(b, page) - shownLengthOf(a, page),
  );
  if (marked) return marked;
  const blocks = inside.filter(isBlock);
  const lines = blocks.filter((block, at) => (blocks[at + 1]?.order ?? Number.POSITIVE_INFINITY) > block.end);
  const worded = lines.filter((line) => /\p{L}{2}/u.test(lineOf(line)) && !SHOWN_ADDRESS.test(lineOf(line)));
  return worded.find((line) => shownLengthOf(line, page) >= MIN_TITLE_LINE) ?? worded[0] ?? element;
}

function isFirst(child: Element): boolean {
  return !adjacent(child, "previousSibling");
}

/**
 * Whether only a style sheet can part its words from the next, as in `<span>New Listing</span>Kettle`. What was searched
 * for is marked in the same way, as in `<span>Apple Mac</span>Book`, but the page's title repeats that.
 */
function isSetApart(child: Element): boolean {
  const next = child.name === "span" && isFirst(child) ? adjacent(child, "nextSibling") : undefined;
  if (next?.kind !== "text" || !/^\p{Lu}/u.test(next.whole)) return false;
  const words = stringValue(child);
  const isSearched = tabTitleOf(pageOf(child))?.toLowerCase().includes(words.toLowerCase());
  return /\S \p{L}*\p{Ll}$/u.test(words) && words.length < lineOf(next).length && !isSearched;
}

/** A title's text without a badge, the address shown above it or the hints for screen readers. */
function textOfTitle(title: Element): string {
  const text = lineOf(title);
  const isExtra = (child: Element): boolean =>
    SCREEN_READER_NAME.test(namesOf(child)) ||
    BADGE_NAME.test(nameWordsOf(child)) ||
    (isHiddenByClass(child) && endsInColon(lineOf(child))) ||
    (child.name !== "b" && /›/.test(stringValue(child))) ||
    isShownAbove(child) ||
    isSetApart(child);
  const isShownAbove = (child: Element): boolean =>
    child.parent === title &&
    isFirst(child) &&
    /^(?:span|div|cite)$/.test(child.name) &&
    SHOWN_ADDRESS.test(lineOf(child));
  const extras = childElementsOf(title).filter(isExtra).slice(0, 3);
  return extras.reduce((rest, extra) => rest.replace(lineOf(extra), ""), text).trim() || text;
}

/** An empty link is stretched over its card, whose first long line is then the title. */
function coveredTitleOf({ parent, firstChild }: Element, page: Page): Lead["title"] | undefined {
  if (firstChild || !parent || nodesIn(page.elementsByName("a"), parent, 2).length > 1) return undefined;
  const node = nodesIn(visiblePartsOf(page).texts, parent, MAX_LINES).find(
    (text) => lineOf(text).length >= MIN_TITLE_LINE,
  );
  return node && lineOf(node).length <= MAX_TITLE ? { node, text: lineOf(node) } : undefined;
}

function titleOf(titleBox: TitleBox, page: Page): Lead["title"] | undefined {
  if (shownLengthOf(titleBox.element, page) > 0) {
    const node = titleElementOf(titleBox, page);
    return shownLengthOf(node, page) > MAX_TITLE ? undefined : { node, text: textOfTitle(node) };
  }
  const [picture] = nodesIn(visiblePartsOf(page).pictures, titleBox.element);
  if (!picture) return coveredTitleOf(titleBox.element, page);
  const alt = picture.attribute("alt")?.trim() && picture.attributeNode("alt");
  return alt ? { node: alt, text: alt.value } : undefined;
}

export function isNamedTitle(node: Node): boolean {
  return nearestBoxes(node).some((box) => TITLE_NAME.test(nameWordsOf(box)));
}

/** Whether only screen readers get the title, as they get a picture's description. */
export function isForScreenReaders({ element, title }: Lead, page: Page): boolean {
  const [only, other] = nodesIn(visiblePartsOf(page).texts, title.node.kind === "element" ? title.node : element, 2);
  return !!only && !other && SCREEN_READER_NAME.test(namesOf(only));
}

function leadOf(titleBox: TitleBox, page: Page): Lead[] {
  const { element } = titleBox;
  const href = element.attribute("href");
  const address = href?.startsWith("#") ? undefined : absoluteUrl(href ?? "", page.baseUrl);
  const title = address || titleBox.heading ? titleOf(titleBox, page) : undefined;
  if (!title || !/[\p{L}\p{N}]/u.test(title.text)) return [];
  const inner = title.node.kind === "element" && servesAsHeading(title.node) ? title.node : undefined;
  const heading = titleBox.heading ?? inner;
  // A number is a title only as a heading or by its name. Elsewhere it is a price, a count or a page.
  const isNumber = !/\p{L}/u.test(title.text) || COUNTER.test(title.text);
  const isNamed = (): boolean => nearestBoxes(element).some((box) => TITLE_NAME.test(nameWordsOf(box)));
  if (!heading && ((isNumber && !isNamed()) || lexiconOf(page).is("entryAction", title.text))) return [];
  const shape = [element.parent, element, title.node].map(tagAndClassOf).join(" ");
  return [
    {
      element,
      zone: titleBox.zone,
      path: titleBox.path,
      heading,
      url: address && targetOf(address, page),
      title,
      shape,
    },
  ];
}

export const leadsOf: (page: Page) => Lead[] = perPage((page: Page): Lead[] =>
  visiblePartsOf(page).titleBoxes.flatMap((titleBox) => leadOf(titleBox, page)),
);
