import type { Raw } from "../../fields/field.ts";
import { lettersOf } from "../../fields/words.ts";
import { contains, type Element } from "../../html/nodes.ts";
import type { Page } from "../../html/page.ts";
import { visibleText } from "../../html/text.ts";
import { lineageOf } from "../../visible/surroundings.ts";
import { rank } from "../ranking.ts";
import { BYLINE } from "../weights/article.ts";
import { linesBetween } from "./flow.ts";
import { isSiteName } from "./headline.ts";
import { isElsewhere, nearness, notesOf, textBefore } from "./placing.ts";
import { stated } from "./stated.ts";
import { AND, AUTHOR_ADDRESS, AUTHOR_NAME, BY, NOT_A_NAME, nameWordsOf, OTHER_ROLE } from "./vocabulary.ts";

const AUTHOR_KEYS = /^(?:author|byl|citation_author|dc(?:terms)?\.creator|(?:parsely|sailthru)[.-]author)$/;
/** Where the names end, and a date, a post or an address begins. */
const AFTER_NAMES =
  /\s[-–—/]\s|\s?[|•·(@\n]|\s(?:on|in|for|at|am|le|el|updated|published|posted)\b|,?\s(?:\p{L}+\.? )?\d/iu;
const PERSONAL = /^\p{Lu}[\p{L}.'’-]*(?: (?:\p{Ll}{2,3} ){0,2}\p{Lu}[\p{L}.'’-]*){1,3}$/u;
const MAX_WORDS = 5;

interface Byline {
  element: Element;
  text: string;
  names: string[];
}

function isName(text: string): boolean {
  const words = text.split(" ").length;
  return (
    /^\p{L}[^:!?/]+$/u.test(text) &&
    words <= MAX_WORDS &&
    !NOT_A_NAME.test(text) &&
    (words < 3 || !/^\p{Ll}/u.test(text))
  );
}

/** After the first name, what does not look like a person is that person's post or place. */
function namesIn(text: string): string[] {
  const [first = "", ...others] = (text.replace(BY, "").split(AFTER_NAMES, 1)[0] ?? "").trim().split(AND);
  return isName(first) ? [first, ...others.filter((name) => PERSONAL.test(name) && isName(name))] : [];
}

function isAuthorLink(element: Element): boolean {
  const link = lineageOf(element).find(({ name }) => name === "a");
  return /\bauthor\b/.test(link?.attribute("rel") ?? "") || AUTHOR_ADDRESS.test(link?.attribute("href") ?? "");
}

function isCalledAuthor(element: Element): boolean {
  return AUTHOR_NAME.test(`${nameWordsOf(element)} ${element.attribute("itemprop") ?? ""}`);
}

export function shownAuthors(page: Page): Raw[] {
  const inMeta = stated(page, AUTHOR_KEYS).filter(({ text = "" }) => namesIn(text).length > 0);
  const statedLetters = lettersOf(inMeta.map(({ text }) => text).join());
  const bylines = notesOf(page).flatMap((element): Byline[] => {
    const text = visibleText(element);
    const names = namesIn(text);
    return names.length > 0 ? [{ element, text, names }] : [];
  });
  const ranked = rank(bylines, BYLINE, ({ element, text, names: [first = ""] }) => {
    const before = textBefore(element);
    const signs = {
      introduced: BY.test(text) || (before !== "" && before.replace(BY, "") === "") || /\sby:?$/i.test(before),
      named: isCalledAuthor(element) ? 1 : lineageOf(element).slice(1, 4).some(isCalledAuthor) ? 0.7 : 0,
      linked: isAuthorLink(element),
      stated: first.length > 3 && statedLetters.includes(lettersOf(first)) && !isSiteName(first, page),
    };
    if (!Object.values(signs).some(Boolean)) return {};
    return {
      ...signs,
      any: true,
      personal: PERSONAL.test(first),
      near: nearness(element, page),
      elsewhere: isElsewhere(element, page),
      otherRole: OTHER_ROLE.test(before),
    };
  }).map(({ candidate }) => candidate);
  const [best] = ranked;
  if (!best) return inMeta.filter(({ text = "" }) => !isSiteName(text, page));
  // Fellow authors stand side by side, marked up alike.
  const isFellow = ({ element }: Byline): boolean =>
    element === best.element ||
    (element.name === best.element.name &&
      nameWordsOf(element) === nameWordsOf(best.element) &&
      isAuthorLink(element) === isAuthorLink(best.element) &&
      (isAuthorLink(element) || isCalledAuthor(element)) &&
      !contains(element, best.element) &&
      !contains(best.element, element) &&
      linesBetween(element, best.element, page) <= 1);
  return ranked
    .filter(isFellow)
    .sort((a, b) => a.element.order - b.element.order)
    .flatMap(({ element, names }) => names.map((text) => ({ text, node: element })));
}
