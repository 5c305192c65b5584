import { type Lexicon, lexiconFor } from "../../lexicon/lexicon.ts";
import { contains, type Element, type ParentNode } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { isBlock, isHidden, stringValue } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { localeOf } from "../../page/locale.ts";
import { findPrices } from "../../values/price.ts";

/** What a page says in its own words, leaving out the menus and links that an error page shares with every other. */
export interface Outline {
  title: string;
  /** The top-level headings. A logo, being a link, is not among them. */
  headings: string[];
  /** On one line, and cut soon after `LONG_TEXT`. */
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

const FURNITURE = new Set(["a", "nav", "footer", "aside", "dialog", "select", "svg"]);
const FURNITURE_MARK = /cookie|consent|footer|dialog|navigation|contentinfo/i;
const NAMING_ATTRIBUTES = ["id", "class", "role"];
/** A script decides whether such an element shows, and a shell holds one for each thing that could go wrong. */
const CONDITIONS = ["v-if", "v-else", "v-else-if", "v-show", "ng-if", "ng-show", "x-show"];

export const outlineOf = perPage((page: Page): Outline => {
  const reader = new OwnWords();
  reader.read(page.document);
  const title = page.elementsByName("title")[0];
  return {
    title: title ? oneLine(stringValue(title)) : "",
    headings: reader.h1.length > 0 ? reader.h1 : reader.h2.slice(0, 1),
    text: reader.text,
    inputs: reader.inputs,
    lexicon: reader.text.length <= BARE_TEXT ? lexiconFor() : lexiconOf(page),
  };
});

/** Where the text first has a price or an invitation to buy. An empty cart's total is no price. */
export function findOffer(text: string, page: Page): number | undefined {
  const price = findPrices(text, localeOf(page)).find(({ marked, amount }) => marked && amount > 0);
  const words = (["buy", "inStock", "soldOut"] as const).map((one) => text.search(lexiconOf(page).pattern(one)));
  const places = [price?.start ?? -1, ...words].filter((place) => place >= 0);
  return places.length > 0 ? Math.min(...places) : undefined;
}

/** Whether the page has more than a few links outside its menus. They may be its content, which its text leaves out. */
export function hasLinkList(page: Page): boolean {
  const menus = ["header", "nav", "footer"].flatMap((name) => page.elementsByName(name).slice(0, 10));
  return page.elementsByName("a").filter((link) => !menus.some((menu) => contains(menu, link))).length > STRAY_LINKS;
}

class OwnWords {
  text = "";
  readonly h1: string[] = [];
  readonly h2: string[] = [];
  readonly inputs: Element[] = [];

  read(parent: ParentNode): void {
    for (const child of parent.children) {
      if (this.text.length > LONG_TEXT) return;
      if (child.kind === "text") this.write(child.data);
      else if (child.kind === "element" && !isHidden(child) && !isFurniture(child)) this.readElement(child);
    }
  }

  private readElement(element: Element): void {
    if (element.name === "input") this.inputs.push(element);
    const gap = isBlock(element) || element.name === "br" ? " " : "";
    this.write(gap);
    const start = this.text.length;
    this.read(element);
    if (element.name === "h1" || element.name === "h2") {
      const heading = this.text.slice(start).trim();
      if (heading) this[element.name].push(heading);
    }
    this.write(gap);
  }

  private write(data: string): void {
    const words = data.replace(/\s+/g, " ").slice(0, LONG_TEXT + 2);
    this.text += this.text.endsWith(" ") ? words.trimStart() : words;
  }
}

function isFurniture(element: Element): boolean {
  if (FURNITURE.has(element.name)) return true;
  // Classes on the outermost elements describe the page's state, as in "cookies-not-set".
  if (element.attributeCount === 0 || element.name === "html" || element.name === "body") return false;
  return (
    NAMING_ATTRIBUTES.some((name) => FURNITURE_MARK.test(element.attribute(name) ?? "")) ||
    CONDITIONS.some((name) => element.attribute(name) !== undefined)
  );
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
