import type { Raw } from "../../fields/field.ts";
import { contains, type Element } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { visibleText } from "../../page/html/text.ts";
import { findItems } from "../../page/structured/index.ts";
import { literalsAt } from "../../page/structured/item.ts";
import { elementsIn, lineageOf, nearestBoxes } from "../../page/visible/surroundings.ts";
import { rank, type Signals } from "../../scoring/ranking.ts";
import type { Json } from "../../values/json.ts";
import { isSiteName, stated } from "../common/head.ts";
import { bodyOf } from "./body.ts";
import { linesBetween, proseBetween } from "./flow.ts";
import { isProse, measureOf } from "./measures.ts";
import { nameWordsOf } from "./name-words.ts";
import { namesIn, PERSONAL } from "./names.ts";
import { isElsewhere, nearness, notesOf, textBefore } from "./placing.ts";
import { BYLINE } from "./priors.ts";
import { AUTHOR_ADDRESS, AUTHOR_NAME, BY, DATELINE_OPENING, OTHER_ROLE } from "./words.ts";

const AUTHOR_KEYS = /^(?:author|byl|citation_author|dc(?:terms)?\.creator|(?:parsely|sailthru)[.-]author)$/;
const CLAUSE = /^[Bb]y \p{L}+, (?:\S+ )?\p{Ll}+ \p{Ll}+(?: |\.?$)/u;
const DATE_START = /^\p{L}+\.?,? \d/u;
const UP_TO_CREDIT = /^.*\d\S* (?=(?:by|von|par|por) \p{Lu})/u;
/** In nodes. */
const MAX_BOX_SIZE = 80;

interface Byline {
  element: Element;
  text: string;
  names: string[];
}

function isAuthorLink(element: Element): boolean {
  const link = lineageOf(element).find(({ name }) => name === "a");
  return /\bauthor\b/.test(link?.attribute("rel") ?? "") || AUTHOR_ADDRESS.test(link?.attribute("href") ?? "");
}

/** A link to a profile or for sharing is labelled with the name of the site that it leads to. */
function namesItsTarget(element: Element, name: string): boolean {
  const links = [...lineageOf(element), ...elementsIn(element)].filter((one) => one.name === "a");
  return links.some((link) => {
    const host = /^(?:https?:)?\/\/([^/]+)/i.exec(link.attribute("href") ?? "")?.[1] ?? "";
    return host.toLowerCase().split(".").includes(name.toLowerCase());
  });
}

function isCalledAuthor(element: Element): boolean {
  return AUTHOR_NAME.test(nameWordsOf(element)) || element.attribute("itemprop") === "author";
}

/** A portrait that is described by the name stands close by. */
function isPictured(element: Element, name: string): boolean {
  const box = nearestBoxes(element, 4).findLast(({ order, end }) => end - order < MAX_BOX_SIZE);
  if (!box || measureOf(box).pictures === 0) return false;
  const descriptions = elementsIn(box).map((image) => (image.name === "img" && image.attribute("alt")) || "");
  return descriptions.some((alt) => alt.includes(name) && alt.length < name.length + 20);
}

/** Set to the right at the end of the text, as a letter is signed. */
function isSignature(element: Element, page: Page): boolean {
  const body = bodyOf(page);
  const alignment = `${element.attribute("align")} ${element.attribute("style")}`;
  return (
    body !== undefined &&
    /^right|text-align: ?right/.test(alignment) &&
    contains(body, element) &&
    proseBetween(element.end, body.end, page) === 0
  );
}

const statedAuthors = perPage((page: Page): Raw[] =>
  stated(page, AUTHOR_KEYS).filter(({ text = "" }) => namesIn(text).length > 0 && !isSiteName(text, page)),
);

function signalsOf({ element, text, names: [first = ""] }: Byline, page: Page): Signals<typeof BYLINE> {
  const before = textBefore(element);
  const around = nearestBoxes(element, 4);
  const personal = PERSONAL.test(first);
  const signs = {
    introduced: BY.test(text) || (before !== "" && before.replace(BY, "") === "") || /\sby:?$/i.test(before),
    named: isCalledAuthor(element) ? 1 : Number(around.some(isCalledAuthor)) * 0.7,
    linked: isAuthorLink(element),
    stated: personal && statedAuthors(page).some((raw) => raw.text?.toLowerCase().includes(first.toLowerCase())),
    pictured: personal && isPictured(element, first),
    signature: personal && isSignature(element, page),
  };
  if (!Object.values(signs).some(Boolean)) return {};
  return {
    ...signs,
    personal,
    near: nearness(element, page),
    elsewhere: isElsewhere(element, page),
    inSentence: around.slice(0, 2).some((box) => isProse(measureOf(box)) && measureOf(box).own > 100),
    opensClause: CLAUSE.test(text),
    lowerCase: /^\p{Ll}/u.test(first),
    otherRole: OTHER_ROLE.test(before),
  };
}

/** Fellow authors stand side by side, marked up alike. */
function isFellow(one: Element, other: Element, page: Page): boolean {
  if (one.name !== other.name || contains(one, other) || contains(other, one)) return false;
  if (isAuthorLink(one) || isAuthorLink(other))
    return isAuthorLink(one) && isAuthorLink(other) && linesBetween(one, other, page) <= 3;
  return nameWordsOf(one) !== "" && nameWordsOf(one) === nameWordsOf(other) && linesBetween(one, other, page) <= 1;
}

/** Whether a label of its own, such as "Fact-checked by", begins a list of other people. */
function isRelabelled({ element }: Byline): boolean {
  return /(?: by|:)$/i.test(textBefore(element).replace(BY, ""));
}

export const shownAuthors: (page: Page) => Raw[] = perPage((page: Page): Raw[] => {
  const bylines = notesOf(page).flatMap((element): Byline[] => {
    // A style sheet may be all that parts "By" from the name.
    const line = visibleText(element).replace(/^By(?=\p{Lu}\p{Ll})/u, "By ");
    const text = DATELINE_OPENING.test(line) ? line.replace(UP_TO_CREDIT, "") : line;
    const names = DATE_START.test(text) ? [] : namesIn(text).filter((name) => !namesItsTarget(element, name));
    return names.length > 0 ? [{ element, text, names }] : [];
  });
  const ranked = rank(bylines, BYLINE, (byline) => signalsOf(byline, page)).map(({ candidate }) => candidate);
  const [best] = ranked;
  if (!best) return statedAuthors(page);
  const fellows = ranked
    .filter((byline) => byline === best || isFellow(byline.element, best.element, page))
    .sort((a, b) => a.element.order - b.element.order);
  const start = fellows[0]?.element.end ?? 0;
  const others = bylines.filter((byline) => byline.element.order > start && isRelabelled(byline));
  const end = Math.min(...others.map(({ element }) => element.order));
  return fellows
    .filter(({ element }) => element.order < end)
    .flatMap(({ element, names }) => names.map((text) => ({ text, node: element })));
});

/** Markup's authors stand, unless it credits only the site or the first author, and the byline says more. */
export function preferredAuthors(stated: Json, shown: Json, page: Page): "stated" | "shown" {
  const publishers = findItems(page, "Article").flatMap((item) => literalsAt(item, "publisher", "name"));
  const isPublisher = (name: string): boolean => isSiteName(name, page) || publishers.some(({ text }) => text === name);
  const credited = String(stated);
  const people = String(shown)
    .split(", ")
    .filter((name) => PERSONAL.test(name) && !isPublisher(name));
  const saysMore = isPublisher(credited) ? people.length > 0 : people.length > 1 && people.includes(credited);
  return saysMore ? "shown" : "stated";
}
