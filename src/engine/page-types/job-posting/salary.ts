import { markedPricesIn } from "../../fields/number-kinds.ts";
import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { localeOf } from "../../page/locale.ts";
import { linesOf } from "../../page/visible/lines.ts";
import { holderOf } from "../../page/visible/runs.ts";
import { type Context, type Model, ofValue, type Pool } from "../../scoring/model.ts";
import { parseSalary, type Salary } from "../../values/salary.ts";
import { captioned } from "../common/captions.ts";
import { isStated } from "../common/signals.ts";
import { factModel } from "../facts/model.ts";
import { isAboutOthers } from "../facts/other-items.ts";
import { MAX_PHRASE, type Phrase } from "../facts/phrases.ts";
import { ofFact } from "../facts/signals.ts";

const MAX_SENTENCES = 10;

/** The sentences of the running text that speak of pay. */
function sentencesOnPay(page: Page): Phrase[] {
  const isOnPay = (text: string): boolean => lexiconOf(page).has("pay", text);
  return linesOf(page)
    .filter(({ text }) => text.length > MAX_PHRASE && /\d/.test(text) && isOnPay(text))
    .slice(0, MAX_SENTENCES)
    .flatMap((line) =>
      line.text
        .split(/(?<=[.!?]) (?=\p{Lu})/u, MAX_SENTENCES)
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

export const salaryModel: Model = factModel({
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
    /** It is a bonus, a budget or an estimate. A piece of a line can leave out the word that says so. */
    otherSum: ofFact(-5, ({ text, phrases }, { page }) =>
      phrases.every(({ line }) =>
        isOtherSum(line && line.text.length <= MAX_PHRASE && line.text.endsWith(text) ? line.text : text, page),
      ),
    ),
  },
});

/** Whether two ranges of pay meet. Pages round: "$52k" for 51,800. */
function overlap(one: Salary, other: Salary): boolean {
  const isBelow = ({ max }: Salary, { min }: Salary): boolean => Number(max) < 0.98 * Number(min);
  return !isBelow(one, other) && !isBelow(other, one);
}

/** The same pay may be shown for another period, and then has other amounts. */
function differ(part: keyof Salary, shown: Salary, stated: Salary): boolean {
  const isOther = (key: keyof Salary): boolean => !!shown[key] && !!stated[key] && shown[key] !== stated[key];
  if (part === "currency") return isOther(part);
  return part === "period" ? isOther(part) && overlap(shown, stated) : !isOther("period") && !overlap(shown, stated);
}

/** The model of a field that is read from the pay. */
export function salaryPartModel(part: keyof Salary): Model {
  function isBelied(pool: Pool, { page, valuesOf }: Context): boolean {
    const stated = isStated(pool) && parseSalary(`${valuesOf("salary").find(isStated)?.value}`, localeOf(page));
    if (!stated) return false;
    // A shown "$" may stand for whichever dollar the markup names.
    const locale = { ...localeOf(page), currency: stated.currency };
    const shown = captioned(page, "pay")
      .filter((one) => markedPricesIn(one.text, page).length > 0 && !isAboutOthers(one, page))
      .flatMap(({ text }) => parseSalary(text, locale) ?? []);
    return shown.length > 0 && shown.every((one) => differ(part, one, stated));
  }
  /** Markup gives it, and the pay that the page shows under a caption has another. */
  return { signals: { belied: ofValue(-5, isBelied) } };
}
