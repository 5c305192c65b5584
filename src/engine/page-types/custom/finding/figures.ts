// A text that a caption names as a number or an amount may hold several. This finds the one that the field wants.
import { markedPricesIn } from "../../../fields/number-kinds.ts";
import { type Lexicon, perLexicon } from "../../../lexicon/lexicon.ts";
import type { Page } from "../../../page/html/page.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { rangeSource } from "../../../values/patterns.ts";
import { parsePeriod } from "../../../values/salary.ts";
import { unitsIn } from "./units.ts";
import type { Wanted } from "./wanted.ts";

const ALTERNATIVES = / ?[()] ?| [/|] /;
/** Its digits are no second number: "16 GB DDR5". */
const LATER_CODE = /(?<=^\d[\d.,]* ?\p{L}+) \p{Lu}{2,}\d\S*/u;

const rangeOf = perLexicon(
  (lexicon: Lexicon): RegExp =>
    new RegExp(String.raw`^(\d[\d.,]*) ?(?:–|${rangeSource(lexicon)}) ?(\d[\d.,]*)(\D*)$`, "i"),
);

/** Of "Was £320, save £20, now £300" the amount to pay, which is "" if the text has none. */
function afterFormerPrice(text: string, page: Page): string | undefined {
  const lexicon = lexiconOf(page);
  const [first, ...others] = markedPricesIn(text, page);
  if (!first || others.length === 0 || !lexicon.ends("formerPrice", text.slice(0, first.start))) return undefined;
  const current = others.find(
    ({ start, end }) =>
      !lexicon.ends("otherSum", text.slice(0, start)) && !lexicon.starts("otherSumAfter", text.slice(end)),
  );
  return current ? text.slice(current.start) : "";
}

/** Of "2-5 players" the end that a field for the least or the most wants. */
function endOfRange(text: string, { bound }: Wanted, page: Page): string | undefined {
  const [, low, high, rest] = (bound && rangeOf(lexiconOf(page)).exec(text)) || [];
  return low && `${bound === "rangeFrom" ? low : high}${rest}`;
}

/** Of "1,200 sq ft (111 m²)" the part in the wanted unit, or that for the wanted period. */
function alternativeIn(text: string, { period, units }: Wanted, page: Page): string | undefined {
  const isWanted = (part: string): boolean =>
    period ? parsePeriod(part, lexiconOf(page)) === period : unitsIn(part).some((unit) => units.includes(unit));
  return text.split(ALTERNATIVES).find((part) => /\d/.test(part) && isWanted(part));
}

export function figureIn(text: string, wanted: Wanted, page: Page): string {
  const isPrice = wanted.form === "amount" && !wanted.isFormerPrice;
  const part = (isPrice ? afterFormerPrice(text, page) : undefined) ?? alternativeIn(text, wanted, page) ?? text;
  return endOfRange(part, wanted, page) ?? (wanted.isNumeric ? part.replace(LATER_CODE, "") : part);
}
