import { isHome } from "../../values/home.ts";
import { absoluteUrl, hostOf } from "../../values/url.ts";
import { contains, type Element, type Node } from "../html/nodes.ts";
import { type Page, perPageAnd } from "../html/page.ts";
import { branchOf, closest, nearestBoxes } from "./lineage.ts";
import { namesOf } from "./names.ts";
import { runsIn } from "./runs.ts";

const HEADER_NAME = /(?:^|\s)(?!product)\S{0,20}header/i;
/** The logo is among a page's first links. */
const MAX_LINKS = 30;

function leadsHome(link: Element, page: Page): boolean {
  const href = link.name === "a" ? link.attribute("href") : undefined;
  const url = (href?.includes("/") && absoluteUrl(href, page.baseUrl)) || "";
  return isHome(url) && hostOf(url) === hostOf(page.url);
}

/** Whether a node is in a link to the site's home page, as its name or its logo is. */
export function isHomeLink(node: Node, page: Page): boolean {
  return nearestBoxes(node).some((box) => leadsHome(box, page));
}

/** Whether a heading is the site's name or logo, which leads to its home page. */
export function isLogo(heading: Node, page: Page): boolean {
  const [only, other] = heading.kind === "element" ? runsIn(heading, page) : [];
  // The home page may have one subject, whose heading then links to it.
  return (
    isHomeLink(only && !other ? only.node : heading, page) &&
    !(isHome(page.url) && page.elementsByName("h1").length < 2)
  );
}

function isHeader(box: Element): boolean {
  return (box.name === "header" || HEADER_NAME.test(namesOf(box))) && !closest(box, ["main", "article"]);
}

/** The largest header around the logo that leaves out the page's own headline. */
const siteHeaderAbove = perPageAnd((headline: Node, page: Page): Element | undefined => {
  const links = page.elementsByName("a").slice(0, MAX_LINKS);
  const logo = links.find((link) => link.order < headline.order && leadsHome(link, page));
  return logo && branchOf(logo, headline).findLast(isHeader);
});

export function isInSiteHeader(node: Node, headline: Node | undefined, page: Page): boolean {
  const header = headline && node.order < headline.order ? siteHeaderAbove(headline, page) : undefined;
  return header !== undefined && contains(header, node);
}
