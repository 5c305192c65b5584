// What a crawl needs to know of a page, as plain data.
import { titleElementOf } from "../page/head.ts";
import type { Element } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import { detach, lineOf } from "../page/html/text.ts";
import { lexiconOf } from "../page/languages.ts";
import { classesOf } from "../page/visible/classes.ts";
import { isChrome } from "../page/visible/furniture.ts";
import { headlineOf } from "../page/visible/headline.ts";
import { lineageOf } from "../page/visible/lineage.ts";
import { namesOf } from "../page/visible/names.ts";
import { runsOf } from "../page/visible/runs.ts";
import { digestOf } from "../values/digest.ts";
import { absoluteUrl } from "../values/url.ts";
import { linkActs } from "./actions.ts";
import { cleanUrl } from "./identity.ts";
import type { Verdict } from "./wanted-type.ts";

export interface Link {
  url: string;
  /** Where in its page's layout it stands, such as `ul.grid li.card a`. */
  place: string;
  /** What the page says of it: that it acts, leads on in a list, or sorts or filters one. */
  hint?: "action" | "paging" | "variation" | undefined;
}

export interface Survey {
  links: Link[];
  feeds: string[];
  canonical: string | undefined;
  headline: string;
  /** The same for pages that show the same text and pictures. Undefined where there is too little to tell by. */
  digest: string | undefined;
}

export interface Visit extends Survey, Verdict {
  finalUrl: string;
}

const PLACE_DEPTH = 3;
const LEAST_TEXT = 80;
const PAGER = /pagina|pager|paging|page-numbers/i;
const FILTERS = /facet|filter|refine|\bsort|swatch/i;

function hasRelation(element: Element, name: string): boolean {
  return element.attribute("rel")?.toLowerCase().split(/\s+/).includes(name) ?? false;
}

function placeOf(boxes: Element[]): string {
  const kindOf = (box: Element): string => [box.name, ...classesOf(box).slice(0, 1)].join(".").replace(/\d+/g, "");
  return boxes.map((box) => kindOf(box).slice(0, 30)).join(" ");
}

function labelOf(link: Element): string {
  return lineOf(link) || (link.attribute("aria-label") ?? link.attribute("title") ?? "");
}

function linksOf(page: Page): Link[] {
  const lexicon = lexiconOf(page);
  const anchors = ["a", "area"].flatMap((name) => page.elementsByName(name));
  const links = new Map<string, Link & { buys: boolean }>();
  for (const element of [...anchors, ...page.elementsByName("link").filter((link) => hasRelation(link, "next"))]) {
    const address = absoluteUrl(element.attribute("href") ?? "", page.baseUrl);
    if (!address) continue;
    const url = cleanUrl(address);
    const label = labelOf(element);
    const boxes = lineageOf(element, PLACE_DEPTH + 1);
    const names = boxes.map(namesOf).join(" ");
    const hints = {
      action: linkActs(element, label, url, lexicon),
      paging: hasRelation(element, "next") || lexicon.is("nextPage", label) || PAGER.test(names),
      variation: hasRelation(element, "nofollow") || FILTERS.test(names),
    };
    const hint = (["action", "paging", "variation"] as const).find((name) => hints[name]);
    const link = links.get(url.href) ?? {
      url: url.href,
      place: placeOf(boxes.slice(0, PLACE_DEPTH)),
      hint,
      buys: true,
    };
    // A card's "Buy now" is harmless where its title or picture leads to the same page.
    link.buys &&= lexicon.is("buy", label);
    if (hint === "action" || (link.hint === "variation" && !hint)) link.hint = hint;
    links.set(url.href, link);
  }
  return [...links.values()].map(({ buys, ...link }) => (buys ? { ...link, hint: "action" } : link));
}

function digestOfContent(page: Page): string | undefined {
  const runs = runsOf(page).filter(({ node }) => !isChrome(node, page));
  const text = runs.map((run) => run.text).join(" ");
  if (text.length < LEAST_TEXT) return undefined;
  const pictures = page.elementsByName("img").map((image) => image.attribute("src")?.replace(/^.*\/|[?;].*/gs, ""));
  return `${text.length} ${digestOf(text)} ${digestOf(`${pictures}${text}`)}`;
}

export function surveyPage(page: Page): Survey {
  const declared = (test: (link: Element) => boolean): string[] =>
    page
      .elementsByName("link")
      .filter(test)
      .flatMap((link) => absoluteUrl(link.attribute("href") ?? "", page.baseUrl) ?? []);
  const isFeed = (link: Element): boolean => /(?:rss|atom)\+xml/i.test(link.attribute("type") ?? "");
  const headline = headlineOf(page) ?? titleElementOf(page);
  return {
    links: linksOf(page),
    feeds: declared((link) => hasRelation(link, "sitemap") || (hasRelation(link, "alternate") && isFeed(link))),
    canonical: declared((link) => hasRelation(link, "canonical"))[0],
    headline: headline ? detach(lineOf(headline).slice(0, 200)) : "",
    digest: digestOfContent(page),
  };
}
