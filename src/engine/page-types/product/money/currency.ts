import { localeOf } from "../../../page/locale.ts";
import { isMarkup } from "../../../scoring/candidate.ts";
import { type Context, ofValue, type Pool, type Signal } from "../../../scoring/model.ts";
import { parsePrice } from "../../../values/price.ts";

/** Templates ship with one of these, and shops forget to change it. */
const USUAL_DEFAULTS = ["USD", "EUR", "GBP"];

function isBelied({ value }: Pool, { page, valuesOf }: Context): boolean {
  const code = String(value);
  const shown = valuesOf("price")[0]?.candidates.find((one) => !isMarkup(one))?.raw;
  return (
    !!shown &&
    USUAL_DEFAULTS.includes(code) &&
    (parsePrice(shown, { ...localeOf(page), currency: code })?.currency ?? code) !== code
  );
}

function isOfOtherPrice({ candidates }: Pool, { valuesOf }: Context, all: Pool[]): boolean {
  const origins = valuesOf("price")[0]?.candidates.map(({ origin }) => origin) ?? [];
  return all.length > 1 && origins.length > 0 && !candidates.some(({ origin }) => origins.includes(origin));
}

/** A price is never given another price's currency. */
export const currencySignals: Record<string, Signal> = {
  /** The sign that the page shows with the price cannot stand for it. */
  belied: ofValue(-8, isBelied),
  /** No source of it gave the chosen price. */
  ofOtherPrice: ofValue(-8, isOfOtherPrice),
};
