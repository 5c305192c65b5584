import { LETTERS, RANGE_WORD } from "./patterns.ts";

/** Letters of any script up to Georgian and Khmer, with their vowel marks. */
const LETTER = `[${LETTERS}\u0300-\u036f\u05f3\u0900-\u17ff]`;
/** A word that may name a month. Thai abbreviations have dots inside, and Levantine names are two words. */
const NAME = `(?<!${LETTER})(?<name>${LETTER}(?:${LETTER}|\\.(?=[ก-๛])){1,19}(?: ال[ء-ي]{3,5})?(?!${LETTER})\\.?)`;
const ORDINAL = "(?:st|nd|rd|th|er|\\.?[º°ª]|-?го|\\.)?";
const DAY = `(?<!\\d[.:,]?)(?<day>\\d\\d?)(?!\\d)${ORDINAL}`;
const YEAR = "(?<year>[12]\\d{3})(?!\\d)";
const OF = "[ ./-]{0,2}(?:(?:of|de) |d')?";
const BEFORE_YEAR = "[ ,./-]{0,3}(?:(?:del?|พ\\.ศ\\.|ค\\.ศ\\.) )?";
const UNTIL = ` ?(?<until>${RANGE_WORD}|&|and) ?`;

/** The ways to write a date. `first` and `second` are a day and a month in an order yet to be settled. */
export const DATE_FORMS = [
  String.raw`(?<!\d)(?<year>\d{4})(?<mark> ?[-/.] ?)(?<month>\d\d?)\k<mark>(?<day>\d\d?)(?!\d)`,
  String.raw`(?<!\d)${YEAR} ?[年년] ?(?<month>\d\d?) ?[月월] ?(?<day>\d\d?)(?!\d) ?[日일号]?`,
  String.raw`(?<!\d[./-]?)(?<first>\d\d?)(?<mark> ?[-/.] ?)(?<second>\d\d?)\k<mark>(?<year>[12]\d{3}|\d\d)(?![./]?\d)`,
  `${DAY} (?:tháng|thg) (?<month>\\d\\d?),? (?:năm )?${YEAR}`,
  `${DAY}${OF}${NAME}${BEFORE_YEAR}${YEAR}`,
  `${NAME}[ /-]?${DAY}(?:${UNTIL}\\d\\d?${ORDINAL})?[ ,/-]{1,3}${YEAR}`,
  String.raw`${DAY}(?<mark>[ -])${NAME}\k<mark>(?:(?<=-)|'|(?=\d\d \d\d:))(?<year>\d\d)(?![\d:])`,
  String.raw`(?<!\d)${YEAR}(?:\.| m\.)?[ /-]${NAME}[ /-]${DAY}(?!:)`,
  String.raw`(?<!\d)${YEAR}\. gada ${DAY} ${NAME}`,
].map((source) => new RegExp(source, "gi"));

/** The start of a range, which leaves the rest to its end: "4 March - " or "4.-" before "6 March 2024". */
export const RANGE_STARTS = [
  `${DAY}${OF}${NAME}`,
  `${NAME} ${DAY}`,
  String.raw`(?<![\d./])(?<first>\d\d?)(?<mark>[./])(?<second>\d\d?)\.?`,
  DAY,
].map((source) => new RegExp(`${source}${UNTIL}(?:[a-z]{2,3}\\.,? )?$`, "i"));
