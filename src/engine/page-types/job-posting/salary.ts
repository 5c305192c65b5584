import { markedPricesIn } from "../../fields/number-kinds.ts";
import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { localeOf } from "../../page/locale.ts";
import { linesOf } from "../../page/visible/lines.ts";
import { holderOf } from "../../page/visible/runs.ts";
import { type Model, ofValue, type Signal } from "../../scoring/model.ts";
import { parseSalary, type Salary } from "../../values/salary.ts";
import { captioned } from "../common/captions.ts";
import { isStated } from "../common/signals.ts";
import { factModel } from "../facts/model.ts";
import { isAboutOthers } from "../facts/other-items.ts";
import { MAX_PHRASE, type Phrase } from "../facts/phrases.ts";
import { ofFact } from "../facts/signals.ts";

const MAX_SENTENCES = 10;
const SENTENCE_END = /(?<=\p{Ll}{3}[.!?]|\d[.!?]) (?=\p{Lu})/u;
/** Pay that is this many times less is for a shorter period. */
const PERIODS_APART = 10;
/** In characters. */
const MAX_HEADING = 40;
/** More words than a sum needs to say its period and its terms. */
const MAX_WORDS = { phrase: 12, sentence: 6 };

/** The sentences of the running text that speak of pay. */
function sentencesOnPay(page: Page): Phrase[] {
  const isOnPay = (text: string): boolean => lexiconOf(page).has("pay", text);
  return linesOf(page)
    .filter(({ text }) => (text.length > MAX_PHRASE || SENTENCE_END.test(text)) && /\d/.test(text) && isOnPay(text))
    .slice(0, MAX_SENTENCES)
    .flatMap((line) =>
      line.text
        .split(SENTENCE_END, MAX_SENTENCES)
        .filter((text) => text.length <= MAX_PHRASE && isOnPay(text))
        .map((text): Phrase => ({ text, node: holderOf(line.runs), line, extent: "piece" })),
    );
}

/** Whether a word such as "bonus" stands before the figures or in their clause. A "+ bonus" leaves them the pay. */
function isOtherSum(text: string, page: Page): boolean {
  const lexicon = lexiconOf(page);
  const start = Math.max(0, text.search(/\d/));
  const [clause = ""] =
    text
      .slice(start)
      .split(/[+;(&]|,(?!\d)/, 1)[0]
      ?.split(lexicon.pattern("onTop"), 1) ?? [];
  return lexicon.has("otherPay", text.slice(0, start) + clause);
}

/** Whether the line before it is a heading such as "Average salary". */
function isUnderOtherSum({ line }: Phrase, page: Page): boolean {
  const above = (line && linesOf(page)[line.index - 1]?.text) ?? "";
  const lexicon = lexiconOf(page);
  if (above.length > MAX_HEADING || /\d/.test(above) || !lexicon.has("pay", above)) return false;
  // "Salary and bonus" still heads the pay.
  const [first = ""] = above.split(/[&+,/]/, 1)[0]?.split(lexicon.pattern("and"), 1) ?? [];
  return lexicon.has("otherPay", first);
}

function isRange(text: string, page: Page): boolean {
  const { min, max } = parseSalary(text, localeOf(page)) ?? {};
  return min !== undefined && max !== undefined && min !== max;
}

const shownPay: Model = factModel({
  caption: "pay",
  names: /salary|compensation|wage|(?:^|[\s_-])pay(?:$|[\s_-])/i,
  more: sentencesOnPay,
  mayBe: (text, page) =>
    lexiconOf(page).starts("vaguePay", text) || (/[1-9]/.test(text) && parseSalary(text, localeOf(page)) !== undefined),
  signals: {
    /** It has an amount with a currency. */
    money: ofFact(1.8, ({ text }, { page }) => markedPricesIn(text, page).length > 0),
    /** The amount has a period or is a range. */
    rate: ofFact(1.5, ({ text }, { page }) => {
      const { period, min, max } = parseSalary(text, localeOf(page)) ?? {};
      return (period !== undefined || min !== max) && markedPricesIn(text, page).length > 0;
    }),
    /** It has an amount and a word for pay. */
    worded: ofFact(
      2,
      ({ text }, { page }) => lexiconOf(page).has("pay", text) && markedPricesIn(text, page).length > 0,
    ),
    vague: ofFact(-2, ({ text }, { page }) => parseSalary(text, localeOf(page)) === undefined),
    /** It is one amount in a sentence with no word for pay. */
    inSentence: ofFact(-4, ({ text, captions }, { page }) => {
      const isSentence =
        (text.match(/\p{L}{2,}/gu)?.length ?? 0) > MAX_WORDS[text.endsWith(".") ? "sentence" : "phrase"];
      return isSentence && captions.length === 0 && !lexiconOf(page).has("pay", text) && !isRange(text, page);
    }),
    /** It is a bonus, a budget or an estimate. A piece of a line can leave out the word that says so. */
    otherSum: ofFact(-5, ({ text, phrases }, { page }) =>
      phrases.every((phrase) => {
        const line = phrase.line?.text ?? "";
        const standsAlone = SENTENCE_END.test(line) && isRange(text, page);
        const isCutShort = line.length <= MAX_PHRASE && line.endsWith(text) && !standsAlone;
        return isOtherSum(isCutShort ? line : text, page) || isUnderOtherSum(phrase, page);
      }),
    ),
  },
});

/** Whether one range of pay lies within the other. Pages round: "$52k" for 51,800. */
function agree(one: Salary, other: Salary): boolean {
  const isBelow = (a: number | undefined, b: number | undefined): boolean => Number(a) < 0.98 * Number(b);
  const isLower = (a: Salary, b: Salary): boolean =>
    isBelow(a.max, b.min) || (isBelow(a.min, b.min) && isBelow(a.max, b.max));
  return !isLower(one, other) && !isLower(other, one);
}

/** The same pay may be shown for another period, and then has other amounts. */
function differ(part: keyof Salary, shown: Salary, stated: Salary): boolean {
  const isOther = (key: keyof Salary): boolean => !!shown[key] && !!stated[key] && shown[key] !== stated[key];
  if (part === "currency") return isOther(part);
  if (!shown.period && Number(stated.min) > PERIODS_APART * Number(shown.max)) return false;
  return part === "period" ? isOther(part) && agree(shown, stated) : !isOther("period") && !agree(shown, stated);
}

/** Markup gives a part of the pay, and the pay that the page shows under a caption has another. */
function belied(part: keyof Salary): Signal {
  return ofValue(-5, (pool, { page, valuesOf }) => {
    const whole = valuesOf("salary").find(isStated) ?? pool;
    const stated = isStated(pool) && parseSalary(`${whole.value}`, localeOf(page));
    if (!stated) return false;
    // A shown "$" may stand for whichever dollar the markup names.
    const locale = { ...localeOf(page), currency: stated.currency };
    const shown = captioned(page, "pay")
      .filter((one) => markedPricesIn(one.text, page).length > 0 && !isAboutOthers(one, page))
      .filter(({ text }) => !lexiconOf(page).has("otherPay", text))
      .flatMap(({ text }) => parseSalary(text, locale) ?? []);
    return shown.length > 0 && shown.every((one) => differ(part, one, stated));
  });
}

export const salaryModel: Model = { ...shownPay, signals: { ...shownPay.signals, belied: belied("min") } };

/** The model of a field that is read from the pay. */
export function salaryPartModel(part: keyof Salary): Model {
  return { signals: { belied: belied(part) } };
}
