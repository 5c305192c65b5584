// What the words around a number or an amount say against it, where a caption has named it as the field.
import type { Signals } from "../../../fields/field.ts";
import { markedPricesIn } from "../../../fields/number-kinds.ts";
import type { Page } from "../../../page/html/page.ts";
import { languagesOf, lexiconOf } from "../../../page/languages.ts";
import { numberText } from "../../../page/visible/price-text.ts";
import { parsePeriod } from "../../../values/salary.ts";
import type { Labelled } from "./captioned.ts";
import { namingOf } from "./naming.ts";
import { LEAST_FIT, type Place } from "./places.ts";
import { likenessOf, tokensOf } from "./terms.ts";
import { unitsIn } from "./units.ts";
import type { Wanted } from "./wanted.ts";

const FIGURE = /^(\P{Nd}*)\p{Nd}[\p{Nd}.,' ]*([^,;(]*)/u;
/** Before a number, a letter that makes it a code, as in "V6" but not in "x3". */
const CODE = /(?<!^x)(?<=\p{LC})$/iu;
const REMARK = /^([^(]*\p{L}) ?\([^)]*$/u;
const MAGNITUDES = ["thousand", "million", "billion"] as const;

/** "Studio (sleeps 2)", but not "Reviews (87)" for a count of reviews. */
function isInRemark(before: string, wanted: Wanted, page: Page): boolean {
  const [, remarked] = REMARK.exec(before) ?? [];
  return remarked !== undefined && !wanted.counterpart && namingOf(wanted, page).ofText(remarked) < LEAST_FIT;
}

/** "Under 50,000", unless the field asks for the most. */
function isBound(before: string, { bound }: Wanted, page: Page): boolean {
  const [isLeast, isMost] = [/[>≥]/.test(before), /[<≤]/.test(before)];
  const lexicon = lexiconOf(page);
  return (
    (bound !== "rangeFrom" && (isLeast || lexicon.ends("rangeFrom", before))) ||
    (bound !== "upTo" && (isMost || lexicon.ends("upTo", before)))
  );
}

/** "1598 cc" for litres. Only English names of units are known, and a short form starts as the name does. */
function hasUnknownUnit(after: string, { units, terms, isYear }: Wanted, page: Page): boolean {
  if (units.length === 0 || isYear || languagesOf(page)?.some((code) => code !== "en")) return false;
  const words = tokensOf(after).filter((word) => !MAGNITUDES.some((one) => lexiconOf(page).is(one, word)));
  const own = [...terms.names.flatMap((name) => name.words), ...terms.described];
  const isKnown = (word: string): boolean =>
    units.some((unit) => unit[0] === word[0]) ||
    terms.neutral.has(word) ||
    own.some((term) => likenessOf(word, term) > 0.5);
  return words.length > 0 && !words.some(isKnown) && !unitsIn(after).some((unit) => units.includes(unit));
}

/** "Budget ($m)", "Mileage (000s)". A lone "m" is metres. */
function isScaled(label: string, { declared }: Wanted, page: Page): boolean {
  const note = /\((.+)\)\W*$/.exec(label)?.[1];
  if (!note) return false;
  const word = (tokensOf(note).at(-1) ?? "").replace(/s$/, "");
  const lexicon = lexiconOf(page);
  const isMagnitude = (word.length > 1 || /\p{Sc}/u.test(note)) && MAGNITUDES.some((one) => lexicon.is(one, word));
  const isWantedSo = MAGNITUDES.some((one) => lexicon.has(one, declared.description ?? ""));
  return (isMagnitude || /(?<!\d,?)000/.test(note)) && !isWantedSo;
}

/** "£277 pw", "$500 per credit", or an amount under "Weekly rent". */
function isForOtherPeriod(after: string, label: string, { period }: Wanted, page: Page): boolean {
  if (!period) return false;
  const lexicon = lexiconOf(page);
  const isRate = /^ ?\//.test(after) || lexicon.starts("per", after);
  const own = after.trim().split(" ", isRate ? 3 : 1);
  const named = parsePeriod(own.join(" "), lexicon) ?? parsePeriod(label, lexicon);
  return named ? named !== period : isRate;
}

export function figureSignals(
  { text, node, label = "" }: Place & Partial<Labelled>,
  wanted: Wanted,
  page: Page,
): Signals {
  const [amount] = markedPricesIn(text, page);
  const [, before = "", after = ""] = FIGURE.exec(text) ?? [];
  const isNumber = wanted.isNumeric && !amount;
  return {
    partOfText: isNumber && (CODE.test(before) || isInRemark(before, wanted, page) || numberText(node).includes("^")),
    bound: isNumber && isBound(before, wanted, page),
    unknownUnit: isNumber && hasUnknownUnit(after, wanted, page),
    noYear: wanted.isYear && !/(?<!\d)\d{4}(?!\d)/.test(text) && (after !== "" || /^0+$/.test(text)),
    scaled: isScaled(label, wanted, page),
    otherPeriod: amount && isForOtherPeriod(text.slice(amount.end), label, wanted, page),
  };
}
