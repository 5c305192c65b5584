import { absoluteUrl, hostOf } from "../../values/url.ts";
import { contains, type Element, type Node } from "../html/nodes.ts";
import { type Page, perPage } from "../html/page.ts";
import { branchOf, closest, namesOf, nearestBoxes } from "./surroundings.ts";

/** A site's root, or that of one of its languages. */
export const HOME_PATH = /^https?:\/\/[^/]+\/(?:[a-z]{2}(?:-[a-z]{2})?\/?)?$/i;
const HEADER_NAME = /(?:^|\s)(?!product|has|with)\S{0,20}header/i;
/** The logo is among a page's first links. */
const MAX_LINKS = 30;

function leadsHome(link: Element, page: Page): boolean {
  const href = link.name === "a" ? link.attribute("href") : undefined;
  const url = (href?.includes("/") && absoluteUrl(href, page.baseUrl)) || "";
  return HOME_PATH.test(url) && hostOf(url) === hostOf(page.url);
}

/** Whether a node is in a link to the site's home page, as its name or its logo is. */
export function isHomeLink(node: Node, page: Page): boolean {
  return nearestBoxes(node, 3).some((box) => leadsHome(box, page));
}

const logoOf = perPage((page: Page): Element | undefined =>
  page
    .elementsByName("a")
    .slice(0, MAX_LINKS)
    .find((link) => leadsHome(link, page)),
);

/** Whether a node shares a header with the site's logo, above the page's own headline. */
export function isInSiteHeader(node: Node, headline: Node | undefined, page: Page): boolean {
  const logo = headline && node.order < headline.order ? logoOf(page) : undefined;
  const isHeader = (box: Element): boolean =>
    (box.name === "header" || HEADER_NAME.test(namesOf(box))) && !closest(box, ["main", "article"]);
  return logo !== undefined && branchOf(logo, headline).some((box) => contains(box, node) && isHeader(box));
}
