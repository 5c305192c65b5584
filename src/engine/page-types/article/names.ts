import { anyOf } from "../common/patterns.ts";
import { AND, BY, NOT_A_NAME } from "./words.ts";

export const PERSONAL = /^\p{Lu}[\p{L}.'’-]*(?: (?:\p{Ll}{2,3} ){0,2}\p{Lu}[\p{L}.'’-]*){1,3}$/u;

/** What stands before a date's first digit, in English. Other languages put the day first. */
const DATE_OPENING = String.raw`(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,? )?(?:(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\.? )?`;
/** Where the names end, and a date, a post or an address begins. */
const AFTER_NAMES = new RegExp(
  anyOf(
    String.raw`\s[-–—/]\s|\s\S+@|\s?[|•·／(@\n]|,\s\p{L}+\.? \d|,?\s${DATE_OPENING}\d`,
    String.raw`\s(?:on|in|for|at|with|of the|special to|am|le|el|(?:last |first )?(?:updated|published|posted|reviewed)|yesterday)\b`,
    String.raw`(?<=\p{L} \p{L}+)\s(?:from|via)\s|\s(?:today|heute|gestern|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch),?\s\d`,
    String.raw`(?<=\p{L} \p{L}+)(?<!\bthe|\band)\s(?:staff (?:writer|reporter)s?|associated press)$`,
  ),
  "iu",
);
/** A post, an employer or a town, which is written like a person's name. */
const AFFILIATION = new RegExp(
  `^(?:the|chief|senior|head of|san|los|las|new|hong kong) |\\b${anyOf(`news|press|times|journal|daily|today
  tribune|gazette|herald|magazine|media|radio|television|online|network|universit\\S+|college|institute|school|cent(?:er|re)|foundation
  corp|inc|ltd|group|president|founder|officer|professor|lecturer|fellow|commentator|producer`)}\\b`,
  "i",
);
/** The last name of a list, and what follows its comma: "and Bob Ray, The Courier". */
const LAST_NAME = /^(.* (?:and|und|et|&) [^,]+), (?!.* (?:and|und|et|&) ).*$/;
/** Small words between a whole name and its date: "Jean Dupont lundi 4 mars". */
const BEFORE_DATE = /(?<=\p{Lu}\S* \p{Lu}\S*)(?<! Last| First)(?: \p{Ll}+){1,2}(?=,? \d)/u;
const NEWSROOM = /staff|\b(?:bureau|desk)$/i;
/** In characters. */
const MAX_BYLINE = 300;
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
  const [credit = ""] = byline.slice(0, MAX_BYLINE).replace(BY, "").replace(BEFORE_DATE, "").split(AFTER_NAMES, 1);
  const list = credit.trim().replace(LAST_NAME, "$1");
  const [first = "", ...others] = list.split(AND);
  const isAffiliation = (name: string): boolean =>
    NEWSROOM.test(name) || (AFFILIATION.test(name) && list.includes(`, ${name}`));
  return isName(first)
    ? [first, ...others.filter((name) => PERSONAL.test(name) && isName(name) && !isAffiliation(name))]
    : [];
}
