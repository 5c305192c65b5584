import { markedPricesIn } from "../../fields/number-kinds.ts";
import { type Lexicon, lexiconFor } from "../../lexicon/lexicon.ts";
import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage, perPageAnd } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isConditional, isUnseen } from "../../page/visible/hiding.ts";
import { type Run, runsIn, runsOf } from "../../page/visible/runs.ts";

/** What a page says in its own words, leaving out the menus and links that an error page shares with every other. */
export interface OwnText {
  /** The top-level headings. A logo, being a link, is not among them. */
  headings: string[];
  /** On one line, and cut at the first run past `LONG_TEXT`. */
  text: string;
  /** The `input` elements among that text. */
  inputs: Element[];
  /** All languages' where the text is bare, as a notice is often in another language than the template around it. */
  lexicon: Lexicon;
}

/** Characters of a page's own text: little more than a heading; a few sentences; more than any notice needs. */
export const BARE_TEXT = 100;
export const SHORT_TEXT = 700;
export const LONG_TEXT = 2000;

/** A skip link, a logo, a way back and the like. More make a list of links. */
const STRAY_LINKS = 5;
const MAX_HEADINGS = 50;

const FURNITURE = new Set(["a", "nav", "footer", "aside", "dialog", "select", "svg"]);
const FURNITURE_MARK = /cookie|consent|footer|dialog|navigation|contentinfo/i;
const NAMING_ATTRIBUTES = ["id", "class", "role"];

const isOwn: (node: Node, page: Page) => boolean = perPageAnd(
  (node: Node, page: Page): boolean =>
    !node.parent || (!(node.kind === "element" && isFurniture(node)) && isOwn(node.parent, page)),
);

function ownTextIn(runs: Run[], page: Page): string {
  let text = "";
  for (const run of runs) {
    if (text.length > LONG_TEXT) break;
    if (run.node.parent && isOwn(run.node.parent, page)) text += text && run.gap !== "none" ? ` ${run.text}` : run.text;
  }
  return text;
}

export const ownTextOf = perPage((page: Page): OwnText => {
  const headingsOf = (name: string): string[] =>
    page
      .elementsByName(name)
      .slice(0, MAX_HEADINGS)
      .flatMap((heading) => ownTextIn(runsIn(heading, page), page) || []);
  const [text, headings] = [ownTextIn(runsOf(page), page), headingsOf("h1")];
  return {
    headings: headings.length > 0 ? headings : headingsOf("h2").slice(0, 1),
    text,
    inputs: page.elementsByName("input").filter((input) => isOwn(input, page) && !isUnseen(input)),
    lexicon: text.length <= BARE_TEXT ? lexiconFor() : lexiconOf(page),
  };
});

/** Where the text first has a price or an invitation to buy. An empty cart's total is no price. */
export function findOffer(text: string, page: Page): number | undefined {
  const price = markedPricesIn(text, page).find(({ amount }) => amount > 0);
  const words = (["buy", "inStock", "soldOut"] as const).map((one) => text.search(lexiconOf(page).pattern(one)));
  const places = [price?.start ?? -1, ...words].filter((place) => place >= 0);
  return places.length > 0 ? Math.min(...places) : undefined;
}

/** Whether the page has more than a few links outside its menus. They may be its content, which its text leaves out. */
export function hasLinkList(page: Page): boolean {
  const menus = ["header", "nav", "footer"].flatMap((name) => page.elementsByName(name).slice(0, 10));
  return page.elementsByName("a").filter((link) => !menus.some((menu) => contains(menu, link))).length > STRAY_LINKS;
}

function isFurniture(element: Element): boolean {
  if (FURNITURE.has(element.name)) return true;
  // Classes on the outermost elements describe the page's state, as in "cookies-not-set".
  if (element.attributeCount === 0 || element.name === "html" || element.name === "body") return false;
  return NAMING_ATTRIBUTES.some((name) => FURNITURE_MARK.test(element.attribute(name) ?? "")) || isConditional(element);
}
