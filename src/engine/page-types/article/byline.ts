import { stated } from "../../page/head.ts";
import { contains, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage, perPageAnd } from "../../page/html/page.ts";
import { lineOf, stringValue } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { findItems } from "../../page/structured/index.ts";
import { literalsAt } from "../../page/structured/item.ts";
import { plainScriptsOf } from "../../page/structured/scripts.ts";
import { isSiteName } from "../../page/titles.ts";
import { classedOf } from "../../page/visible/alike.ts";
import { nameWordsOf } from "../../page/visible/names.ts";
import { runAt, runsIn, runsOf } from "../../page/visible/runs.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { endsInColon } from "../../values/words.ts";
import { authorNamingOf, isAuthorLink } from "./author-marks.ts";
import { linesBetween, textElementsOf } from "./flow.ts";
import { articleHeadlineOf } from "./headline.ts";
import { measureOf } from "./measures.ts";
import { afterIntro, isPersonal, namesIn } from "./names.ts";
import { nearest, nearness } from "./placing.ts";

const AUTHOR_KEY = /^(?:(?:(?!article:|web_).*[.:_-])?authors?(?:[_-]?name)?|byl|dc(?:terms)?\.creator)$/;
const AUTHOR_IN_SCRIPT = /author(?:s|_?names?)?["']? ?: ?\[?(?:\{[^{}]{0,200}?"name": ?)?["']([^"'\\]{3,80})["']/i;
/** In letters. */
const MAX_LENGTH = 160;
const MAX_RUNS = 60;
const MAX_TEXTS = 120;
const LEAST_NEARNESS = 0.4;
const MAX_BYLINES = 20;

interface Byline {
  node: Node;
  names: string[];
}

/** The run of text before a node. */
export function textBefore(node: Node, page: Page): string {
  return runsOf(page)[runAt(node, page) - 1]?.text.slice(-MAX_LENGTH) ?? "";
}

/** Whether "By" or "Author:" stands in the node or right before it. Korean puts "reporter" after the name instead. */
export const isIntroduced = perPageAnd((node: Node, page: Page): boolean => {
  const text = bylineText(node, page);
  const isSigned = /^\p{sc=Hangul}{2,4}\s\S+$/u.test(text) && lexiconOf(page).ends("jobTitle", text);
  return isSigned || Boolean(afterIntro(text, page)) || afterIntro(textBefore(node, page), page) === "";
});

export function isMarkedAsAuthor(node: Node, page: Page): boolean {
  return authorNamingOf(node, page) > 0 || isAuthorLink(node, page) || isIntroduced(node, page);
}

/** Whether the words before a name credit a picture, or name a reviewer or an editor. */
export function creditsOther(before: string, page: Page): boolean {
  const lexicon = lexiconOf(page);
  if (lexicon.ends("otherCredit", before) || lexicon.is("pictureCaption", before)) return true;
  return endsInColon(before) && lexicon.ends("pictureCaption", before);
}

/** A node's text, with a tab wherever a tag parts two runs of it. */
export function bylineText(node: Node, page: Page): string {
  if (node.kind !== "element") return lineOf(node);
  const runs = runsIn(node, page).slice(0, MAX_RUNS);
  return (
    runs
      .map(({ text, gap }, at) => (at === 0 || (gap === "none" && /^\p{Ll}/u.test(text)) ? text : `\t${text}`))
      .join("") || lineOf(node)
  );
}

function statedAuthors(page: Page): Finding[] {
  const metas = stated(page, AUTHOR_KEY).slice(0, MAX_BYLINES);
  const byKey = [...new Set(metas.map(({ selector }) => selector))].map((key) =>
    metas.filter(({ selector }) => selector === key),
  );
  const inScripts = plainScriptsOf(page)
    .flatMap((script) => AUTHOR_IN_SCRIPT.exec(stringValue(script))?.[1] ?? [])
    .slice(0, 3);
  const ofPage = findItems(page, "WebPage").flatMap((item) => literalsAt(item, "author", "name").slice(0, 1));
  return [
    ...byKey.map((items): Finding => ({ items, origin: "META" })),
    ...[...inScripts, ...ofPage.slice(0, 1).map(({ text }) => text)].map(
      (text): Finding => ({ text, selector: "author", origin: "STATE" }),
    ),
  ];
}

/** Co-authors stand side by side, marked up alike, with no caption such as "Reviewed by" between them. */
function isCoauthor({ node: one, names }: Byline, { node: next, names: others }: Byline, page: Page): boolean {
  if (one.kind !== "element" || next.kind !== "element" || one.name !== next.name || contains(one, next)) return false;
  const before = textBefore(next, page);
  const isCaptioned =
    endsInColon(before) || creditsOther(before, page) || (isIntroduced(next, page) && !isIntroduced(one, page));
  if (names.length > 1 || lexiconOf(page).has("organisationWord", others[0] ?? "")) return false;
  if (isCaptioned || names[0]?.includes(" ") !== others[0]?.includes(" ")) return false;
  if (isAuthorLink(one, page) !== isAuthorLink(next, page)) return false;
  const lines = linesBetween(one, next, page);
  return isAuthorLink(one, page)
    ? lines <= 3
    : lines <= 1 && authorNamingOf(one, page) > 0 && nameWordsOf(classedOf(one)) === nameWordsOf(classedOf(next));
}

/** The small elements that hold text, and the short lines that stand loose in a large one. */
function shortTextsOf(page: Page): Node[] {
  const isSmall = (box: Node | null): boolean =>
    box?.kind === "element" && measureOf(box).length <= MAX_LENGTH && isAtMost(box, "line");
  const loose = runsOf(page).filter(
    ({ node, text, gap }) => gap === "line" && text.length <= MAX_LENGTH && !isSmall(node.parent),
  );
  const boxes = textElementsOf(page).filter((element) => measureOf(element).own > 0 && isSmall(element));
  const headline = articleHeadlineOf(page);
  return [...boxes, ...loose.map(({ node }) => node)].filter((node) => !(headline && contains(headline, node)));
}

/** Any name that is marked as an author's, and those of people that stand by the headline. */
function bylinesOf(page: Page): Byline[] {
  const bylines: Byline[] = [];
  for (const node of nearest(shortTextsOf(page), (one) => one, MAX_TEXTS, page)) {
    const isMarked = isMarkedAsAuthor(node, page);
    const names = isMarked || nearness(node, page) >= LEAST_NEARNESS ? namesIn(bylineText(node, page), page) : [];
    if (names[0] && (isMarked || isPersonal(names[0], lexiconOf(page)))) bylines.push({ node, names });
    if (bylines.length === MAX_BYLINES) break;
  }
  return bylines.sort((a, b) => a.node.order - b.node.order);
}

/** "Ann Lee, The Courier" names her paper, but "Bo Ray and Ann Lee" may stand on a site that is called Ann Lee. */
function withoutOutlet(names: string[], node: Node, page: Page): string[] {
  const isList = lexiconOf(page).has("and", bylineText(node, page)) || lineOf(node).includes("&");
  return isList ? names : names.filter((name, at) => at === 0 || !isSiteName(name, page));
}

/** Every name that may be an author's, with those that stand side by side joined. */
export const authorsOf: (page: Page) => Finding[] = perPage((page: Page): Finding[] => {
  const groups: [Byline, ...Byline[]][] = [];
  for (const byline of bylinesOf(page)) {
    const group = groups.findLast((some) => isCoauthor(some.at(-1) ?? some[0], byline, page));
    if (group) group.push(byline);
    else groups.push([byline]);
  }
  const shown = groups.map(
    (group): Finding => ({
      node: group[0].node,
      items: group.flatMap(({ node, names }) => withoutOutlet(names, node, page).map((text) => ({ text, node }))),
    }),
  );
  return [...shown, ...statedAuthors(page)];
});
