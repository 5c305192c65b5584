import { countBefore, type Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { classesOf } from "../../page/visible/classes.ts";
import { nearestBoxes } from "../../page/visible/lineage.ts";
import { nameWordsOf } from "../../page/visible/names.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { atNode, type Model, ofValue, type Signal } from "../../scoring/model.ts";
import { absoluteUrl } from "../../values/url.ts";
import { attributesOf } from "./cells.ts";
import { isMarkedCurrent, NEXT_NAME, PREVIOUS_NAME } from "./names.ts";
import { isOwnList, isPager, linkedNumberOf, pageNumberOf, pagesAhead, shownNumberOf } from "./page-numbers.ts";
import { visiblePartsOf } from "./visible-parts.ts";

const MAX_LINKS = 60;

function loadsMore(link: Element, page: Page): boolean {
  return lexiconOf(page).is("loadMore", lineOf(link));
}

function isWorded(link: Element, page: Page): boolean {
  const labels = [link, ...attributesOf(link, ["aria-label", "title"])].map(lineOf);
  return labels.some((label) => lexiconOf(page).is("nextPage", label.replace(/[›»>→]/g, "")));
}

/** Whether the link shows the number after the one that its pager marks, or leaves unlinked, as this page's. */
function followsCurrent(link: Element, page: Page): boolean {
  const { texts } = visiblePartsOf(page);
  const before = texts[countBefore(texts, link.order, (text) => text) - 1];
  if (!before || shownNumberOf(link) !== Number.parseInt(before.whole, 10) + 1) return false;
  const boxes = nearestBoxes(before).filter(({ end }) => end < link.order);
  return boxes.some(isMarkedCurrent) || !boxes.some((box) => box.attribute("href"));
}

/** The last page often keeps its link to a next one, which a style sheet greys out. */
function isDisabled(link: Element): boolean {
  const isOff = (box: Element): boolean =>
    box.attribute("aria-disabled") === "true" || classesOf(box).some((name) => /(?:^|is-|--)disabled$/.test(name));
  return nearestBoxes(link).some(isOff);
}

/** A box that is named for both directions is the pager. */
function isNamedNext(link: Element): boolean {
  return nearestBoxes(link)
    .map(nameWordsOf)
    .some((words) => NEXT_NAME.test(words) && !PREVIOUS_NAME.test(words));
}

function pagerLinks(page: Page): Finding[] {
  const isNumbered = (link: Element): boolean =>
    linkedNumberOf(absoluteUrl(link.attribute("href") ?? "", page.baseUrl) ?? "", page) !== undefined;
  const isLikely = (link: Element): boolean =>
    NEXT_NAME.test(link.attribute("rel") ?? "") ||
    isNamedNext(link) ||
    /^\W$/.test(lineOf(link)) ||
    ((shownNumberOf(link) !== undefined || lineOf(link) === "" || loadsMore(link, page)) &&
      (isInPager(link) || isNumbered(link))) ||
    followsCurrent(link, page) ||
    isWorded(link, page);
  return [...page.elementsByName("link"), ...visiblePartsOf(page).titleBoxes.map(({ element }) => element)]
    .filter((link) => isAtMost(link, "phrase") && !isDisabled(link) && isLikely(link))
    .flatMap((link) => attributesOf(link, ["href"]))
    .filter(({ value }) => !value.startsWith("#") && (absoluteUrl(value, page.baseUrl) ?? page.url) !== page.url)
    .slice(-MAX_LINKS)
    .map((node) => ({ node }));
}

function isInPager(link: Element): boolean {
  return nearestBoxes(link, "mid").some(isPager);
}

function atLink(prior: number, test: (link: Element, page: Page) => boolean): Signal {
  return atNode(prior, ({ node }, { page }) => node.parent?.kind === "element" && test(node.parent, page));
}

export const nextPageModel: Model = {
  find: pagerLinks,
  priors: { base: -4, PAGE: 0 },
  signals: {
    declared: atLink(6, (link) => NEXT_NAME.test(link.attribute("rel") ?? "")),
    /** A `link` tag often lacks the filters and the cursor that the pager's own link has. */
    inHead: atLink(-1.5, ({ name }) => name === "link"),
    worded: atLink(4.5, isWorded),
    /** "Show more" also opens a filter or a text, so it needs the address of the next page. */
    loadsMore: atLink(1, loadsMore),
    named: atLink(3, isNamedNext),
    arrow: atLink(2, (link) => /^[›>→]$/.test(lineOf(link))),
    inPager: atLink(1.5, isInPager),
    followsCurrent: atLink(3, followsCurrent),
    /** It is this page's address but for numbers and parameters. */
    sameList: ofValue(1.2, ({ value }, { page }) => isOwnList(String(value), page)),
    /** It has the number of the page after this one. */
    following: atNode(3, (one, { page }) => pagesAhead(one, page) === 1),
    /** Or that of any other page. */
    otherNumber: atNode(-2.5, (one, { page }) => (pagesAhead(one, page) ?? 1) !== 1),
    /** Some themes call the arrow that leads back "next". */
    earlier: atNode(-6, (one, { page }) => (pagesAhead(one, page) ?? 0) < 0),
    /** It leads to another page, with no page number: the next story or category. */
    elsewhere: ofValue(
      -2,
      ({ value }, { page }) => !isOwnList(String(value), page) && pageNumberOf(String(value), page) === undefined,
    ),
  },
};
