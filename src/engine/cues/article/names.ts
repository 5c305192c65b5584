import { anyOf } from "../patterns.ts";
import { AND, BY, NOT_A_NAME } from "./words.ts";

export const PERSONAL = /^\p{Lu}[\p{L}.'’-]*(?: (?:\p{Ll}{2,3} ){0,2}\p{Lu}[\p{L}.'’-]*){1,3}$/u;

/** Where the names end, and a date, a post or an address begins. */
const AFTER_NAMES =
  /\s[-–—/]\s|\s?[|•·／(@\n]|\s(?:on|in|for|at|with|am|le|el|updated|published|posted)\b|,?\s(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day,? )?(?:\p{L}+\.? )?\d/iu;
/** A post, an employer or a town, which is written like a person's name. */
const AFFILIATION = new RegExp(
  `^(?:the|chief|senior|head of|san|los|las|new|hong kong) |staff|\\b${anyOf(`bureau|desk|news|press|times|journal|daily|today
  tribune|gazette|herald|magazine|media|radio|television|online|network|universit\\S+|college|institute|school|cent(?:er|re)|foundation
  corp|inc|ltd|group|president|founder|officer|professor|lecturer|fellow|commentator|producer`)}\\b`,
  "i",
);
/** The last name of a list, and what follows its comma: "and Bob Ray, The Courier". */
const LAST_NAME = /^(.* (?:and|und|et|&) [^,]+), .*$/;
const MAX_WORDS = 5;

function isName(text: string): boolean {
  const words = text.split(" ").length;
  return (
    /^\p{L}[^:!?/]+$/u.test(text) &&
    words <= MAX_WORDS &&
    !NOT_A_NAME.test(text) &&
    (words < 3 || !/^\p{Ll}/u.test(text))
  );
}

/** The authors that a byline credits. After the first, what does not look like a person is a post or a place. */
export function namesIn(byline: string): string[] {
  const list = (byline.replace(BY, "").split(AFTER_NAMES, 1)[0] ?? "").trim();
  const [first = "", ...others] = list.replace(LAST_NAME, "$1").split(AND);
  const isPerson = (name: string): boolean => PERSONAL.test(name) && isName(name) && !AFFILIATION.test(name);
  return isName(first) ? [first, ...others.filter(isPerson)] : [];
}
