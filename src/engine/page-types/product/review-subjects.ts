import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../page/html/page.ts";
import { lineOf, visibleText } from "../../page/html/text.ts";
import { elementsIn } from "../../page/html/walking.ts";
import { isInUnknownLanguage, lexiconOf } from "../../page/languages.ts";
import { isSiteName } from "../../page/titles.ts";
import { nearestBoxes } from "../../page/visible/lineage.ts";
import { namesOf } from "../../page/visible/names.ts";
import { runAt, runsOf } from "../../page/visible/runs.ts";
import { isInSiteHeader } from "../../page/visible/site-header.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import { absoluteUrl, hostOf } from "../../values/url.ts";
import { lettersOf, wordsOf } from "../../values/words.ts";
import { captionBeside } from "../common/caption-values.ts";
import { boxesOf } from "./place.ts";
import { figuresOf } from "./review-figures.ts";
import { headingTextOf, titleOf } from "./title.ts";

// What a score is of: the thing on the page, one of its qualities, or the shop.

/** In words. A longer text before a score is a sentence. */
const MAX_QUALITY = 3;
const SHOP_NAME =
  /seller|merchant|(?:shop|store|site)[_-]?(?:rating|review)|trust(?:ed)?[_-]?(?:badge|box|mark|seal|widget)/i;
/** The address of what buyers say of a seller. */
const FEEDBACK = /\/(?:feedback|testimonials)(?![\w-])/i;
const UNIT = /\d[.,]\d\d? ?(?:[km]?(?:W|V|A|Ah|Hz)|bar|psi|k?g|lbs?|[cm]?m|hp|dB|°)(?![\p{L}'])/u;

/** The largest small box around a score or a count that holds no two different scores. */
const panelOf = perPageAnd((node: Node, page: Page): Element | undefined => {
  const scoresIn = (box: Element): Set<string | undefined> =>
    new Set(figuresOf(page).ratings.flatMap((one) => (contains(box, one.node) ? /\d[\d.,]*/.exec(one.text)?.[0] : [])));
  const boxes = boxesOf(node, page, "mid").filter((box) => isAtMost(box, "line"));
  const isOneLine = (box: Element): boolean => box.name === "p";
  return boxes.findLast((box) => scoresIn(box).size <= 1 || isOneLine(box));
});

/** A score or its reviews, and then where they were given. A logo may stand for the name. */
const givenOn = perLexicon((lexicon: Lexicon): RegExp => {
  const score = `(?:(?<![$€£\\d.,])\\d(?:[.,]\\d\\d?)?|${lexicon.source("rated", "reviews")})`;
  return new RegExp(
    `${score}(?:\\W{0,3}| \\S+ [\\d.,]+\\+? \\S+) ${lexicon.source("ratedOn")}(?: ([^\\s(,]+)|$)`,
    "im",
  );
});

function namesOtherSite(text: string, page: Page): boolean {
  const lexicon = lexiconOf(page);
  const [given, site] = givenOn(lexicon).exec(text) ?? [];
  if (!given || !site) return given !== undefined;
  return /^\p{Lu}|\.\p{L}/u.test(site) && !lexicon.is("commonWords", site) && !isSiteName(site, page);
}

/** A link to another site's page about this one. One that shares the page has its address in the query instead. */
function citesSite(link: Element, page: Page): boolean {
  const [own = "", href = ""] = [hostOf(page.url), link.attribute("href")];
  if (!href.split("?", 1)[0]?.includes(own)) return false;
  const host = hostOf(absoluteUrl(href, page.baseUrl) ?? "") ?? own;
  return !`.${host}`.endsWith(`.${own}`) && !own.endsWith(`.${host}`);
}

/** A named logo that is not the product's brand's. */
function isOtherLogo(image: Element, page: Page): boolean {
  const [name] = wordsOf(image.name === "img" ? (image.attribute("alt") ?? "") : "");
  if (!name || !/logo|trust/i.test(`${image.attribute("alt")} ${image.attribute("src")} ${namesOf(image)}`))
    return false;
  if (/^\d/.test(name) || lettersOf(headingTextOf(page)).includes(name)) return false;
  return !nearestBoxes(image).some((box) => /brand/i.test(namesOf(box)) || /^\/\w/.test(box.attribute("href") ?? ""));
}

function leadsToFeedback(link: Element, page: Page): boolean {
  const url = (link.name === "a" && absoluteUrl(link.attribute("href") ?? "", page.baseUrl)) || "";
  return FEEDBACK.test(url) && !url.startsWith(page.url.split(/[?#]/, 1)[0] ?? "");
}

/** Whether the words, names, links or place of a score or a count give it to the shop, or cite another site for it. */
export function isSaidOfShop(node: Node, page: Page): boolean {
  const panel = panelOf(node, page);
  const text = visibleText(panel ?? node);
  return (
    (panel !== undefined && elementsIn(panel).some((link) => leadsToFeedback(link, page))) ||
    lexiconOf(page).has("ratingOfShop", `${captionBeside(node, page) ?? ""} ${text}`) ||
    namesOtherSite(text, page) ||
    isInSiteHeader(node, titleOf(page), page) ||
    boxesOf(node, page, "mid").some((box) => SHOP_NAME.test(namesOf(box)))
  );
}

/** Whether it stands with another site's logo or link, and no price. A host of the product's reviews links down the page. */
export function isInBadge(node: Node, page: Page): boolean {
  const panel = panelOf(node, page);
  if (!panel) return false;
  const parts = elementsIn(panel);
  if (!parts.some((one) => citesSite(one, page) || isOtherLogo(one, page))) return false;
  return !/\p{Sc}/u.test(lineOf(panel)) && !parts.some((one) => /^#./.test(one.attribute("href") ?? ""));
}

/** The words that open a score's line, outside its own element: `Repair index <b>8.7/10</b>`. */
function wordsOpening(node: Node, page: Page): string | undefined {
  const [before, own] = [-1, 0].map((step) => runsOf(page)[runAt(node, page) + step]);
  return before?.gap === "line" && own?.gap !== "line" && before.node.parent === node.parent ? before.text : undefined;
}

/** What stands before a colon or a word such as "rating", or else the caption beside the score. */
export function captionOfScore({ node, text }: { node: Node; text: string }, page: Page): string | undefined {
  const [lead = ""] = text.split(/\d/, 1);
  const end = lead.includes(":") ? lead.indexOf(":") : lead.search(lexiconOf(page).pattern("rated"));
  return end > 0 ? lead.slice(0, end) : (captionBeside(node, page) ?? wordsOpening(node, page));
}

/**
 * Whether a score grades one quality, as in "Heat rating: 4/5", or is a measure, as in "Rated power 1.5 kW". `name`
 * is that of the thing, and `counts` are where its reviews are counted.
 */
export function isGrading(
  score: { node: Node; text: string },
  { name, counts }: { name: string; counts: Node[] },
  page: Page,
): boolean {
  const lexicon = lexiconOf(page);
  const unit = /^\D+\d[.,]\d\d? ?(\p{L}+)$/u.exec(score.text)?.[1];
  if (UNIT.test(score.text) || (unit && !lexicon.has("rated", unit))) return true;
  if (counts.some((count) => [0, 1].includes(runAt(count, page) - runAt(score.node, page)))) return false;
  const caption = captionOfScore(score, page) ?? "";
  if (/\d|\w\.\w/.test(caption) || isInUnknownLanguage(page)) return false;
  if (lexicon.has("meanRating", caption) || lexicon.has("ratingOfWhole", caption)) return false;
  const [words, own] = [wordsOf(caption), wordsOf(name)];
  const isPlain = (word: string): boolean =>
    own.includes(word) || lexicon.has("rated", word) || lexicon.has("reviews", word) || lexicon.is("commonWords", word);
  return words.length <= MAX_QUALITY && !words.every(isPlain);
}
