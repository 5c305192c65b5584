import { join } from "node:path";
import type { Locale } from "../../src/engine/values/conventions.ts";
import { parseCurrency } from "../../src/engine/values/currency.ts";
import { parsePrice } from "../../src/engine/values/price.ts";
import { readJsonLines } from "../json-lines.ts";
import type { Outcome, Suite } from "./suite.ts";

interface PriceCase {
  id: string;
  text: string | null;
  currencyHint: string | null;
  decimalSeparator: string | null;
  expect: { amount: string | null };
  tags: string[];
}

/** The suite states a decimal separator where Selvage has a page's language. */
const LANGUAGE_BY_SEPARATOR: Record<string, string> = { ".": "en", ",": "de" };

function outcomeOf({ id, text, currencyHint, decimalSeparator, expect, tags }: PriceCase): Outcome {
  if (tags.includes("upstream-xfail")) return { id, status: "inapplicable", reason: "price-parser itself fails it" };
  const locale: Locale = {
    language: LANGUAGE_BY_SEPARATOR[decimalSeparator ?? ""],
    currency: parseCurrency(currencyHint ?? "", {}),
  };
  const amount = parsePrice(text ?? "", locale)?.amount;
  const expected = expect.amount === null ? undefined : Number(expect.amount);
  if (amount === expected) return { id, status: "passed" };
  return { id, status: "failed", reason: `${JSON.stringify(text)} gave ${amount}, not ${expected}` };
}

/** The amounts of scrapinghub/price-parser's cases (BSD-3-Clause). Its currencies are signs as written, so they are not compared. */
export const priceSuite: Suite = {
  name: "price-parser",
  passShare: 0.99,
  run(folder: string): Outcome[] {
    return readJsonLines<PriceCase>(join(folder, "cases.jsonl")).map(outcomeOf);
  },
};
