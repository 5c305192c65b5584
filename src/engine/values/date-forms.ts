import { type Lexicon, lexiconFor, perLexicon } from "../lexicon/lexicon.ts";
import { LETTERS } from "../lexicon/phrases.ts";
import { rangeSource } from "./patterns.ts";

const ALL_WORDS = lexiconFor();

/** Letters of any script up to Georgian and Khmer, with their vowel marks. */
const LETTER = `[${LETTERS}\u0300-\u036f\u05f3\u0900-\u17ff]`;
/** A word that may name a month. Thai abbreviations have dots inside, and Levantine names are two words. */
const NAME = `(?<!${LETTER})(?<name>${LETTER}(?:${LETTER}|\\.(?=[ก-๛])){1,19}(?: ال[ء-ي]{3,5})?(?!${LETTER})\\.?)`;
const YEAR = "(?<year>[12]\\d{3})(?!\\d)";

/** The words of these forms are few and stand between digits, so those of all languages apply on any page. */
export function dateForms(): ReturnType<typeof formsOf> {
  return formsOf(ALL_WORDS);
}

const formsOf = perLexicon((lexicon: Lexicon) => {
  const ending = `(?: ?${lexicon.source("dayEnding")}|\\.?[º°ª]|\\.)?`;
  const day = `(?<!\\d[.:,]?)(?<day>\\d\\d?)(?!\\d)${ending}`;
  const joiner = `(?:${lexicon.source("dateJoiner")} ?)?`;
  const month = lexicon.source("monthWord");
  const dayAndName = `${day}[ ./-]{0,2}${joiner}${NAME}`;
  const until = ` ?(?:${rangeSource(lexicon)}|&|${lexicon.source("and")}) ?`;
  return {
    /** The ways to write a date. `first` and `second` are a day and a month in an order yet to be settled. */
    whole: [
      String.raw`(?<!\d)(?<year>\d{4})(?<mark> ?[-/.] ?)(?<month>\d\d?)\k<mark>(?<day>\d\d?)(?!\d)`,
      String.raw`(?<!\d)${YEAR} ?${joiner}(?<month>\d\d?) ?${month} ?${day}`,
      String.raw`(?<!\d[./-]?)(?<first>\d\d?)(?<mark> ?[-/.] ?)(?<second>\d\d?)\k<mark>(?<year>[12]\d{3}|\d\d)(?![./]?\d)`,
      String.raw`${day} ${month} (?<month>\d\d?),? ${joiner}${YEAR}`,
      `${dayAndName}[ ,./-]{0,3}${joiner}${YEAR}`,
      String.raw`${NAME}[ /-]?${day}(?:${until}\d\d?${ending})?[ ,/-]{1,3}${YEAR}`,
      String.raw`${day}(?<mark>[ -])${NAME}\k<mark>(?:(?<=-)|'|(?=\d\d \d\d:))(?<year>\d\d)(?![\d:])`,
      String.raw`(?<![a-z\d])${YEAR}\.?[ /-]${joiner}${NAME}[ /-]${day}(?!:)`,
      String.raw`(?<!\d)${YEAR}\. ${lexicon.source("dateJoiner")} ${day} ${NAME}`,
    ].map((source) => new RegExp(source, "gi")),
    /** The start of a range, which leaves the rest to its end: "4 March - " or "4.-" before "6 March 2024". */
    rangeStarts: [
      dayAndName,
      `${NAME} ${day}`,
      String.raw`(?<![\d./])(?<first>\d\d?)(?<mark>[./])(?<second>\d\d?)\.?`,
      String.raw`${day}(?:(?:, \d\d?)+(?= (?:&|${lexicon.source("and")})))?`,
    ].map((source) => new RegExp(`${source}${until}(?:[a-z]{2,3}\\.,? )?$`, "i")),
    /** What stands before the date in "Episode 3 - 4 March 2024". */
    numberedTitle: new RegExp(String.raw`(?:(?<=[a-z.])(?<!${lexicon.source("rangeFrom")}) |#)\d\d? - $`, "i"),
  };
});
