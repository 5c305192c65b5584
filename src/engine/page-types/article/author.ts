import type { Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { elementsIn } from "../../page/html/walking.ts";
import { lexiconOf } from "../../page/languages.ts";
import { findItems } from "../../page/structured/index.ts";
import { literalsAt } from "../../page/structured/item.ts";
import { isSiteName, ownTitlesOf, TITLE_SEPARATOR } from "../../page/titles.ts";
import { boxesUpTo, closest, linkAround } from "../../page/visible/lineage.ts";
import { lineAt } from "../../page/visible/lines.ts";
import { runAfter, runsOf, textOfRuns } from "../../page/visible/runs.ts";
import { atNode, type Model, type NodeCandidate, ofValue, type Pool } from "../../scoring/model.ts";
import { lettersOf } from "../../values/words.ts";
import { authorNamingOf, isAuthorLink } from "./author-marks.ts";
import { authorsOf, bylineText, creditsOther, isIntroduced, isMarkedAsAuthor, textBefore } from "./byline.ts";
import { datesOf } from "./datelines.ts";
import { linesBetween } from "./flow.ts";
import { measureOf } from "./measures.ts";
import { isPersonal, UNCASED } from "./names.ts";
import { isElsewhere, placeSignals } from "./placing.ts";

const textOf = perPage((page: Page): string => textOfRuns(runsOf(page)));

function firstOf({ value }: { value: unknown }): string {
  return String(value).split(", ", 1)[0] ?? "";
}

/** The words before a name, unless they also credit the text: "Words and photos: Ann Lee". */
function leadOf(one: NodeCandidate, page: Page): string {
  const before = bylineText(one.node, page).split(firstOf(one), 1)[0]?.trim() || textBefore(one.node, page);
  return lexiconOf(page).starts("authorCaption", before) ? "" : before;
}

function sourcesOf({ candidates }: Pool): number {
  return new Set(candidates.map(({ origin }) => origin)).size;
}

/** A link to a profile or for sharing is labelled with the name of the site that it leads to. */
function namesItsTarget(node: Node, name: string): boolean {
  const host = URL.parse(linkAround(node)?.attribute("href") ?? "")?.hostname ?? "";
  return host.split(".").includes(lettersOf(name));
}

function isPictured(node: Node, name: string): boolean {
  const box = boxesUpTo("line", node).at(-1);
  if (!box || measureOf(box).pictures === 0) return false;
  return elementsIn(box).some((image) => image.name === "img" && image.attribute("alt")?.includes(name));
}

const publishersOf = perPage((page: Page): Set<string> => {
  const names = findItems(page, "Article").flatMap((item) => literalsAt(item, "publisher", "name"));
  return new Set(names.map(({ text }) => lettersOf(text)));
});

function isPublisher(name: string, page: Page): boolean {
  return isSiteName(name, page) || publishersOf(page).has(lettersOf(name));
}

function isAccount(pool: Pool, page: Page): boolean {
  return lexiconOf(page).has("accountName", firstOf(pool));
}

function isCreditedPerson(pool: Pool, page: Page): boolean {
  const isPerson = isPersonal(firstOf(pool), lexiconOf(page)) && !isPublisher(firstOf(pool), page);
  return (
    isPerson && pool.candidates.some(({ node }) => node && isMarkedAsAuthor(node, page) && !isElsewhere(node, page))
  );
}

/** Whether one value has all the names of another, and more. */
function hasMoreNames(longer: Pool, shorter: Pool): boolean {
  const [many = [], few = []] = [longer, shorter].map(({ value }) => String(value).split(", ").map(lettersOf));
  return many.length > few.length && few.every((name) => many.includes(name));
}

export const authorModel: Model = {
  find: authorsOf,
  // Even where all sources agree, they may credit a guest's text to the account that posted it.
  ceilings: { shown: 0.95, stated: 0.96 },
  priors: { base: -2, JSON_LD: 4, MICRODATA: 3, RDFA: 3, OPEN_GRAPH: 2.5, META: 2.5, STATE: 1.5, PAGE: -3 },
  signals: {
    ...placeSignals,
    /** It follows "By" or "Author:". */
    introduced: atNode(3, ({ node }, { page }) => isIntroduced(node, page)),
    /** Its box, or one close around it, is called an author or a byline. */
    named: atNode(2.5, ({ node }, { page }) => authorNamingOf(node, page)),
    linked: atNode(2.5, ({ node }, { page }) => isAuthorLink(node, page)),
    /** A portrait that is described by the name stands close by. */
    pictured: atNode(1, (one) => isPictured(one.node, firstOf(one))),
    otherCredit: atNode(-5, (one, { page }) => creditsOther(leadOf(one, page), page)),
    /** Nothing calls it an author's, and a picture's credit follows it, so it names whom the picture shows. */
    beforeCredit: atNode(-3, ({ node }, { page }) => {
      const next = runsOf(page)[runAfter(node, page)]?.text ?? "";
      return lexiconOf(page).starts("pictureCaption", next) && !isMarkedAsAuthor(node, page);
    }),
    /** It has any other caption, such as "Contact:". */
    otherCaption: atNode(
      -3,
      (one, { page }) => /\p{L} ?[:：]$/u.test(leadOf(one, page)) && !isIntroduced(one.node, page),
    ),
    control: atNode(
      -4,
      (one) => closest(one.node, ["button"], "block") !== undefined || namesItsTarget(one.node, firstOf(one)),
    ),
    /** One word, and a sentence goes on after it: "By Christmas, it will be open". */
    opensClause: atNode(
      -4,
      (one, { page }) => !firstOf(one).includes(" ") && /(?: \p{Ll}+){3}/u.test(bylineText(one.node, page)),
    ),
    /** A date stands in its line or the next. */
    byDate: atNode(1, ({ node }, { page }) =>
      datesOf(page).some((date) => date.node && linesBetween(node, date.node, page) <= 1),
    ),
    /** The share of its words that the page also writes in small letters, as it would no name. */
    commonWords: atNode(-2, (one, { page }) => {
      const words = firstOf(one)
        .split(" ")
        .filter((word) => /^\p{Lu}/u.test(word));
      return words.filter((word) => textOf(page).includes(` ${word.toLowerCase()} `)).length / (words.length || 1);
    }),
    /** It is in no byline, and the story's title has it, as it has a kicker or the person whom it is about. */
    inTitle: atNode(-3, (one, { page }) => {
      const titles = ownTitlesOf(page).flatMap((title) => title.split(TITLE_SEPARATOR, 1));
      if (!titles.some((title) => title.includes(firstOf(one))) || isMarkedAsAuthor(one.node, page)) return false;
      return !datesOf(page).some(({ node }) => node && lineAt(node, page) === lineAt(one.node, page));
    }),
    /** The page both shows and states it. */
    agreed: ofValue(2, ({ candidates }) => new Set(candidates.map(({ origin }) => origin === "PAGE")).size > 1),
    personal: ofValue(1.5, (pool, { page }) => isPersonal(firstOf(pool), lexiconOf(page)) && !isAccount(pool, page)),
    uncased: ofValue(1, (pool) => UNCASED.test(firstOf(pool))),
    /** It is the site's own name. Templates put that everywhere, so this counts once for each source. */
    publisher: ofValue(-2.5, (pool, { page }) => isPublisher(firstOf(pool), page) && sourcesOf(pool)),
    /** A list may have taken in a post or a translator. */
    several: ofValue(-0.5, ({ value }) => String(value).includes(", ")),
    /** It is the publisher, though the page credits a person. */
    overPerson: ofValue(
      -3,
      (pool, { page }, all) => isPublisher(firstOf(pool), page) && all.some((other) => isCreditedPerson(other, page)),
    ),
    organisation: ofValue(
      -1,
      (pool, { page }) => lexiconOf(page).has("organisationWord", firstOf(pool)) && !isPublisher(firstOf(pool), page),
    ),
    /** It opens with a post, as in "Consumer Affairs Reporter". Scripts without capitals put the post by the name. */
    jobTitle: atNode(-6, ({ node }, { page }) => {
      const [opening = ""] = bylineText(node, page).split(/[\t,|]| [-–] /, 1);
      return lexiconOf(page).has("jobTitle", opening) && !UNCASED.test(opening) && !isIntroduced(node, page);
    }),
    /** Markup or a meta tag gives words that no name has. */
    unnamed: ofValue(-2, (pool, { page }) => lexiconOf(page).has("bylineControl", firstOf(pool))),
    account: ofValue(-3, (pool, { page }) => isAccount(pool, page)),
    /** A byline has these names and more. */
    leavesOut: ofValue(-3, (pool, _, all) => all.some((other) => hasMoreNames(other, pool))),
    /** It adds names to those of another source. */
    addsNames: ofValue(2, (pool, _, all) =>
      all.some((other) => hasMoreNames(pool, other) && other.candidates[0].origin !== "PAGE"),
    ),
  },
};
