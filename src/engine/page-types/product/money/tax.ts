import type { Page } from "../../../page/html/page.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { runsOf } from "../../../page/visible/runs.ts";
import { type Amount, ROUNDING, textAround } from "./amounts.ts";
import { isNamedAs, isStruckThrough } from "./names.ts";
import { isCalledFormer, isDelivery, isObscure } from "./wording.ts";

/** No country's tax on goods is higher. */
const MOST_TAX = 0.28;
/** In per cent: the usual rates of tax on goods, but for 25, which is also a fifth off. */
const USUAL_RATES = [5, 5.5, 6, 7, 7.7, 8, 8.1, 9, 10, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25.5, 27];

export function mayBeTaxApart(net: number, gross: number): boolean {
  return gross > net && gross <= net * (1 + MOST_TAX);
}

export function areUsualTaxApart(net: number, gross: number): boolean {
  return USUAL_RATES.some((rate) => Math.abs(net * (1 + rate / 100) - gross) < ROUNDING);
}

export function isBeforeTax({ lead, tail }: Amount): boolean {
  return tail === "withoutTax" || (lead === "withoutTax" && tail !== "withTax");
}

export function isWithTax({ lead, tail }: Amount): boolean {
  return tail === "withTax" || lead === "withTax";
}

function isNearTaxNote(amount: Amount, page: Page): boolean {
  const text = textAround(amount, page);
  return lexiconOf(page).has("withTax", text) || lexiconOf(page).has("withoutTax", text);
}

function isGrossOf(net: Amount, gross: Amount, page: Page): boolean {
  if (!mayBeTaxApart(net.value, gross.value) || isStruckThrough(gross, page) || isDelivery(gross)) return false;
  if (isBeforeTax(net)) {
    const isPlain = !gross.tail && (!gross.lead || gross.lead === "price");
    if (!isBeforeTax(gross) && (isWithTax(gross) || isPlain)) return true;
  } else if (isCalledFormer(gross)) return false;
  // Where no price has tax, as in North America, shop software names them all so.
  if (isNamedAs("withoutTax", net, page) && isNamedAs("withTax", gross, page)) return true;
  if (isWithTax(net) || isObscure(gross)) return false;
  if (isWithTax(gross) && gross.at > net.at && runsOf(page)[gross.at]?.gap === "line") return true;
  const isNoted = (one: Amount): boolean => isNearTaxNote(one, page) || isNamedAs("withTax", one, page);
  return areUsualTaxApart(net.value, gross.value) && [net, gross].some(isNoted);
}

/** Whether the same price stands beside it with tax. */
export function hasGrossPeer(net: Amount, page: Page): boolean {
  return net.peers.some((gross) => isGrossOf(net, gross, page));
}
