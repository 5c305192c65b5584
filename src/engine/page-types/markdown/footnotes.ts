import { contains, type Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { isBlock, isHeading, lineOf } from "../../page/html/text.ts";
import { childElementsOf, elementsIn } from "../../page/html/walking.ts";
import { lineageOf, nearestBoxes } from "../../page/visible/lineage.ts";
import { runAt } from "../../page/visible/runs.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import { absoluteUrl } from "../../values/url.ts";

export interface NoteMark {
  /** As the page writes it, without brackets. */
  label: string;
  note?: Element;
}

const MARK = /^[[(]?(\d{1,4}|[a-z]|[ivx]{1,5}|[*†‡§]{1,3})[\])]?$/;
const NOTE_NAME = /(?:foot|end)-?note|noteref|^#_?(?:fn|ftn|edn)/i;

/** The id that a link points at within its own page. */
export function anchorOf(link: Element, page: Page): string | undefined {
  const href = link.attribute("href") ?? "";
  const [address = "", anchor] = href.split("#", 2);
  if (anchor === undefined) return undefined;
  return address === "" || absoluteUrl(address, page.baseUrl) === page.url.split("#", 1)[0] ? anchor : undefined;
}

function noteAt(anchor: string, link: Element, page: Page): Element | undefined {
  const target =
    page.elementsById(anchor)[0] ?? page.elementsWithAttribute("name").find((one) => one.attribute("name") === anchor);
  if (!target || target.order < link.order) return undefined;
  const isLabel = lineOf(target).length < 8;
  const note = isLabel ? lineageOf(target).find(isBlock) : target;
  return note && !isHeading(note) && !contains(note, link) && isAtMost(note, "card") ? note : undefined;
}

/** The footnote that a link is the mark of. */
export function noteMarkAt(link: Element, page: Page): NoteMark | undefined {
  const anchor = link.name === "a" && isAtMost(link, "phrase") ? anchorOf(link, page) : undefined;
  const label = anchor && MARK.exec(lineOf(link))?.[1];
  if (!anchor || !label) return undefined;
  const isRaised = [...nearestBoxes(link), ...childElementsOf(link)].some(({ name }) => name === "sup");
  const isNamed = ["href", "class", "role"].some((name) => NOTE_NAME.test(link.attribute(name) ?? ""));
  return isRaised || isNamed ? { label, note: noteAt(anchor, link, page) } : undefined;
}

/** What a note has besides its text: the links back to its marks, and its own number. */
export function backLinksOf(note: Element, label: string, page: Page): Set<Element> {
  const isBackLink = (element: Element): boolean => {
    const words = isAtMost(element, "phrase") ? lineOf(element) : label + label;
    if (/back-?(?:link|ref)/.test(`${element.attribute("class")} ${element.attribute("role")}`)) return true;
    if (element.name === "a" && anchorOf(element, page) !== undefined && !/\p{L}{2}/u.test(words)) return true;
    return runAt(element, page) === runAt(note, page) && words.replace(/[[\]().]/g, "") === label;
  };
  return new Set(elementsIn(note).slice(1).filter(isBackLink));
}
