import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { localeOf } from "../../page/locale.ts";
import { monthNamed, withoutWeekdays } from "../../values/calendar-names.ts";

const CAPITALISED = /^(?:\p{Ll}{1,2}['’-])?\p{Lu}[\p{L}\p{M}.'’-]*$/u;
/** A script without capitals says nothing of what is a name. */
export const UNCASED = /^\P{LC}+$/u;
/** "4 March 2024 - Ann Lee", also with a reading time between them. */
const OPENING_DATE = /^\P{L}*(?:\p{L}+\.?,? ){0,2}\d.{3,40}?\d\s[-–—|•·/]\s(?:\d[^|•·]{1,20}[|•·]\s)?/u;

/** In characters. */
const MAX_BYLINE = 300;
const MAX_WORDS = 6;

const patternsOf = perLexicon((lexicon: Lexicon): Record<"intro" | "remark" | "end" | "joiner", RegExp> => {
  const [by, caption] = [lexicon.source("writtenBy"), lexicon.source("authorCaption")];
  const others = lexicon.source("otherCredit", "publishedOn", "updatedOn");
  return {
    // At the start, or after a date or a bar.
    intro: new RegExp(
      `(?:^\\P{L}{0,3}|(?<=[\\d|•·]\\S*(?: \\S{1,10}){0,2}\\s))(?:${by}(?: ?:| [-–] |\\s|$)|${caption}(?: \\S{1,12}){1,2} ?:|(?:${caption}\\s?(?:[:：/／●\\t]|$))+)\\s*`,
      "iu",
    ),
    // "Ann Lee (in Leeds) and Bo Ray"
    remark: new RegExp(`\\s\\([^()]{1,40}\\)(?=\\s${lexicon.source("and")}\\s)`, "giu"),
    end: new RegExp(`\\s[-–—]\\s|[|•·／(（\\[]|(?<!«.{0,60})»|\\S*@|(?<![\\p{L}\\d])\\d|\\S+ ?[:：]|${others}`, "iu"),
    joiner: new RegExp(`\\s*(,?\\s(?:${lexicon.source("and")}|&)\\s|[,;、/\\n\\t])\\s*`, "iu"),
  };
});

/** Whether a text is two to four capitalised words, with only such small ones as "de la" between them. */
export function isPersonal(text: string, lexicon: Lexicon): boolean {
  const words = text
    .split(" ")
    .filter((word, at) => at === 0 || CAPITALISED.test(word) || !lexicon.is("nameParticle", word));
  return words.length > 1 && words.length <= 4 && words.every((word) => CAPITALISED.test(word));
}

/** What follows "By" or "Author:" in a text, if it has either. */
export function afterIntro(text: string, page: Page): string | undefined {
  const intro = patternsOf(lexiconOf(page)).intro.exec(text.slice(0, MAX_BYLINE));
  return intro ? text.slice(intro.index + intro[0].length) : undefined;
}

/** The text up to the first date, address or other caption. */
function creditIn(text: string, page: Page): string {
  const end = text.search(patternsOf(lexiconOf(page)).end);
  if (end < 0 || !/\d/.test(text.charAt(end))) return end < 0 ? text : text.slice(0, end);
  const isOfDate = (word: string): boolean =>
    monthNamed(word, localeOf(page)) !== undefined || lexiconOf(page).is("recentDay", word);
  return withoutWeekdays(text.slice(0, end), localeOf(page)).replace(/(\p{L}+)\.?,? $/u, (all, word) =>
    isOfDate(word) ? "" : all,
  );
}

/** The name that a piece of a byline begins with. After a person's name, a post, a place or a word in small letters ends it. */
function nameAt(piece: string, lexicon: Lexicon): string {
  const words = piece
    .trim()
    .replace(/(?<=\p{L}{3})\.$/u, "")
    .split(" ");
  const isSmall = (word = ""): boolean => /^\p{Ll}+$/u.test(word);
  const isEnd = (at: number): boolean => {
    const [name, rest] = [words.slice(0, at).join(" "), words.slice(at).join(" ")];
    const isPlace = at < words.length - 1 && lexicon.starts("inPlace", rest);
    if (isPlace || lexicon.starts("jobTitle", rest) || lexicon.starts("forWhom", rest))
      return UNCASED.test(name) || (isPersonal(name, lexicon) && !lexicon.has("organisationWord", name));
    const isParticle = lexicon.is("nameParticle", words[at] ?? "") && words.slice(at).some((word) => !isSmall(word));
    return isSmall(words[at]) && (at > 1 ? !isParticle && !isSmall(words[at - 1]) : rest.length < 4);
  };
  const end = words.slice(0, MAX_WORDS + 1).findIndex((_, at) => at > 0 && isEnd(at));
  return words.slice(0, end < 0 ? undefined : end).join(" ");
}

/** "our correspondent Ann Lee" without the post. */
function withoutPost(credit: string, lexicon: Lexicon): string {
  const [before = "", name = ""] = credit.split(lexicon.pattern("jobTitle"));
  return /^(?:\p{Ll}+ ){0,2}$/u.test(before) && isPersonal(name.trim(), lexicon) ? name : credit;
}

function isName(text: string, lexicon: Lexicon): boolean {
  return /^\p{L}[^!?]+$/u.test(text) && text.split(" ").length <= MAX_WORDS && !lexicon.has("bylineControl", text);
}

/** Joins the runs that are one name, as "Ann" and "Lee" are, or that a comma or a small word links. */
function joinRuns(credit: string): string {
  return credit.replace(/(?<=^\S+)\t(?=\S+(?:\t|$))|\t(?=[,&\p{Ll}])|(?<=[,&]|\s\p{Ll}+)\t/gu, " ");
}

/**
 * The authors that a byline credits. A tab stands where one element ends and another begins. After the first name, what
 * does not look like it is a post, an employer or a place.
 */
export function namesIn(byline: string, page: Page): string[] {
  const [lexicon, text] = [lexiconOf(page), byline.slice(0, MAX_BYLINE)];
  const introduced = afterIntro(text, page);
  const credit = creditIn((introduced ?? text.replace(OPENING_DATE, "")).replace(patternsOf(lexicon).remark, ""), page);
  const [opening = "", ...rest] = joinRuns(credit).split(patternsOf(lexicon).joiner);
  const first = nameAt(introduced ? withoutPost(opening, lexicon) : opening, lexicon);
  if (!isName(first, lexicon)) return [];
  const names = [first];
  const isAnd = (joiner: string): boolean => /[\p{L}&]/u.test(joiner);
  // The name after the last "and" ends the list.
  const lastAnd = rest.findLastIndex((one, at) => at % 2 === 0 && isAnd(one));
  for (let at = 0; at < (lastAnd < 0 ? rest.length : lastAnd + 1); at += 2) {
    const [joiner = "", piece = ""] = rest.slice(at);
    const name = nameAt(piece, lexicon);
    if (!isAnd(joiner) && (lexicon.has("jobTitle", piece) || lexicon.has("organisationWord", name))) break;
    if (!isName(name, lexicon) || lexicon.has("jobTitle", name)) continue;
    const areWords = !first.includes(" ") && !name.includes(" ");
    const isLikeFirst = areWords && CAPITALISED.test(first) === CAPITALISED.test(name) && joiner !== "\t";
    if (isPersonal(name, lexicon) || isLikeFirst) names.push(name);
    else if (name.includes(" ")) break;
    // A lone word may end the name before it, as in "Ortega y Gasset".
    else if (isAnd(joiner) && CAPITALISED.test(name)) names.push(names.pop() + joiner + name);
  }
  return [...new Set(names)];
}
