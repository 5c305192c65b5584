import { contains, type Element } from "../../page/html/nodes.ts";
import { type Page, pageOf, perPage, perPageAnd } from "../../page/html/page.ts";
import { childElementsOf } from "../../page/html/walking.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import { plainHtml, type Treatment } from "../markdown/plain-html.ts";
import { countsOf, isFolded } from "./counts.ts";
import { documentHeadlineOf } from "./headline.ts";
import { isMain, isSurrounding } from "./surroundings.ts";

/** A part with this share of the text leaves only stray lines to the others. */
const NEARLY_ALL = 0.85;
/** A box that is marked as the main one is believed if it has this share of the page's text. */
const LEAST_OF_MAIN = 0.35;
const PARTS_OF_A_TEXT = /^(?:p|[uod]l|table|pre|blockquote|h\d)$/;

/** Sentences count in full, other lines by half, and links least. */
function weightOf(element: Element): number {
  const { length, linked, prose } = countsOf(element);
  return 0.5 * (length - linked + prose) + 0.3 * linked;
}

/** How much of the page's own text a box has. */
const ownWeightOf = perPageAnd((box: Element, page: Page): number => {
  const parts = childElementsOf(box).filter((part) => countsOf(part).length > 0);
  const lost = (part: Element): number => weightOf(part) - (isSurrounding(part, page) ? 0 : ownWeightOf(part, page));
  return parts.reduce((weight, part) => weight - lost(part), weightOf(box));
});

/** The part of a box that has nearly all of the text, if that leaves out neither the main heading nor a section. */
function narrowed(box: Element, least: number, page: Page): Element | undefined {
  const parts = childElementsOf(box).filter((part) => !isSurrounding(part, page));
  const inner = parts.find((part) => ownWeightOf(part, page) > least);
  if (!inner || PARTS_OF_A_TEXT.test(inner.name)) return undefined;
  const headline = documentHeadlineOf(page);
  if (headline && contains(box, headline) && !contains(inner, headline)) return undefined;
  const isSection = (part: Element): boolean =>
    part !== inner &&
    (PARTS_OF_A_TEXT.test(part.name) ||
      part.name === "section" ||
      (countsOf(part).headings > 0 && countsOf(part).prose > 0));
  return parts.some(isSection) ? undefined : inner;
}

/** The smallest box with all the page's own text. */
export const mainBoxOf: (page: Page) => Element | undefined = perPage((page: Page): Element | undefined => {
  const [body] = page.elementsByName("body");
  if (!body) return undefined;
  const marked = [...page.elementsByName("main"), ...page.elementsWithAttribute("role")].filter(isMain);
  let box =
    marked.find((main) => !isUnseen(main) && ownWeightOf(main, page) > ownWeightOf(body, page) * LEAST_OF_MAIN) ?? body;
  const least = ownWeightOf(box, page) * NEARLY_ALL;
  for (let inner = narrowed(box, least, page); inner; inner = narrowed(box, least, page)) box = inner;
  return box;
});

/** The text in a box as plain HTML, with its closed tabs and without its menus. */
export function documentHtml(root: Element): string {
  const page = pageOf(root);
  return plainHtml(root, (element): Treatment => {
    if (isSurrounding(element, page)) return "dropped";
    return isFolded(element) ? "unfolded" : "kept";
  });
}
