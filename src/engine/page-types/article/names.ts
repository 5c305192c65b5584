import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { localeOf } from "../../page/locale.ts";
import { monthNamed, withoutWeekdays } from "../../values/calendar-names.ts";

/** Two to four capitalised words, with small ones such as "de la" between them. */
export const PERSONAL = /^\p{Lu}[\p{L}.'’-]*(?: (?:\p{Ll}{1,5} ){0,2}(?:\p{Ll}{1,2}['’-])?\p{Lu}[\p{L}.'’-]*){1,3}$/u;

/** A script without capitals says nothing of what is a name. */
export const UNCASED = /^\P{LC}+$/u;
/** "4 March 2024 - Ann Lee" */
const OPENING_DATE = /^\P{L}*(?:\p{L}+\.?,? ){0,2}\d.{3,40}?\d\s[-–—|•·/]\s/u;

/** In characters. */
const MAX_BYLINE = 300;
const MAX_WORDS = 6;

const patternsOf = perLexicon((lexicon: Lexicon): Record<"intro" | "end" | "joiner", RegExp> => {
  const [by, caption] = [lexicon.source("writtenBy"), lexicon.source("authorCaption")];
  const others = lexicon.source("otherCredit", "publishedOn", "updatedOn");
  return {
    // At the start, or after a date or a bar.
    intro: new RegExp(
      `(?:^\\P{L}{0,3}|(?<=[\\d|•·]\\S*(?: \\S{1,10}){0,2}\\s))(?:${by}(?: ?:|\\s|$)|(?:${caption}\\s?(?:[:：/／●\\t]|$))+)\\s*`,
      "iu",
    ),
    end: new RegExp(`\\s[-–—]\\s|[|•·／(（\\[]|\\S*@|(?<!\\p{L})\\d|\\S+ ?[:：]|${others}`, "iu"),
    joiner: new RegExp(`\\s*(,?\\s(?:${lexicon.source("nameJoiner")}|&)\\s|[,;、/\\n\\t])\\s*`, "iu"),
  };
});

/** What follows "By" or "Author:" in a text, if it has either. */
export function afterIntro(text: string, page: Page): string | undefined {
  const intro = patternsOf(lexiconOf(page)).intro.exec(text);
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

/** The name that a piece of a byline begins with. After a person's name, a post or a word in small letters ends it. */
function nameAt(piece: string, lexicon: Lexicon): string {
  const words = piece
    .trim()
    .replace(/(?<=\p{L}{3})\.$/u, "")
    .split(" ");
  const isSmall = (word = ""): boolean => /^\p{Ll}+$/u.test(word);
  const isEnd = (at: number): boolean => {
    const [name, rest] = [words.slice(0, at).join(" "), words.slice(at).join(" ")];
    if (lexicon.starts("jobTitle", rest))
      return UNCASED.test(name) || (PERSONAL.test(name) && !lexicon.has("organisationWord", name));
    const isParticle = lexicon.is("nameParticle", words[at] ?? "") && words.slice(at).some((word) => !isSmall(word));
    return isSmall(words[at]) && (at > 1 ? !isParticle && !isSmall(words[at - 1]) : rest.length < 4);
  };
  const end = words.slice(0, MAX_WORDS + 1).findIndex((_, at) => at > 0 && isEnd(at));
  return words.slice(0, end < 0 ? undefined : end).join(" ");
}

function isName(text: string, lexicon: Lexicon): boolean {
  return /^\p{L}[^!?]+$/u.test(text) && text.split(" ").length <= MAX_WORDS && !lexicon.has("bylineControl", text);
}

/**
 * The authors that a byline credits. A tab stands where one element ends and another begins. After the first name, what
 * does not look like it is a post, an employer or a place.
 */
export function namesIn(byline: string, page: Page): string[] {
  const lexicon = lexiconOf(page);
  const text = byline.slice(0, MAX_BYLINE);
  const credit = creditIn(afterIntro(text, page) ?? text.replace(OPENING_DATE, ""), page).replace(
    /^(\S+)\t(?=\S+(?:\t|$))/,
    "$1 ",
  );
  const [opening = "", ...pieces] = credit
    .replace(/\t(?=[,&]|\p{Ll})|(?<=[,&]|\s\p{Ll}+)\t/gu, " ")
    .split(patternsOf(lexicon).joiner);
  const first = nameAt(opening, lexicon);
  if (!isName(first, lexicon)) return [];
  const names = [first];
  const isJoiner = (piece: string | undefined): boolean => /[\p{L}&]/u.test(piece ?? "");
  for (let at = 1; at < pieces.length; at += 2) {
    const piece = pieces[at] ?? "";
    const name = nameAt(piece, lexicon);
    const followsAnd = isJoiner(pieces[at - 1]);
    if (!followsAnd && (lexicon.has("jobTitle", piece) || lexicon.has("organisationWord", name))) break;
    const isAlike =
      PERSONAL.test(name) ||
      (followsAnd && /^\p{Lu}\S+$/u.test(name)) ||
      (!first.includes(" ") && /^[^\s\p{Ll}]\S+$|^\p{Ll}{3}$/u.test(name) && pieces[at - 1] !== "\t");
    if (isAlike && isName(name, lexicon) && !lexicon.has("jobTitle", name)) names.push(name);
    // The name after "and" is the last, unless another "and" follows.
    if (followsAnd && !pieces.some((one, later) => later > at && later % 2 === 0 && isJoiner(one))) break;
  }
  return [...new Set(names)];
}
