import type { Raw } from "../../fields/field.ts";
import type { Page } from "../../page/html/page.ts";
import { itemsAt, literalAt } from "../../page/structured/item.ts";
import type { Offer } from "../../page/structured/offers.ts";
import type { Finding } from "../../scoring/candidate.ts";
import type { Context, Model } from "../../scoring/model.ts";
import { at, derived } from "../common/markup.ts";
import { besidePrice } from "./beside-price.ts";
import type { Amount } from "./money/amounts.ts";
import { isStruckThrough } from "./money/names.ts";
import { isUnitPrice } from "./money/payable.ts";
import { MEASURE } from "./money/wording.ts";
import { amountsNearTitle } from "./own-prices.ts";

/** UN/CEFACT's codes, which schema.org uses. */
const UNITS: Record<string, string> = {
  KGM: "kg",
  GRM: "g",
  LTR: "l",
  MLT: "ml",
  CLT: "cl",
  MTR: "m",
  MTK: "m²",
  LBR: "lb",
  ONZ: "oz",
};
/** As in "1 kg = €4.99", and in "€4.99 / kg". */
const MEASURE_BEFORE = new RegExp(`(?<![\\p{L}\\d.,])(${MEASURE}) ?=\\s*$`, "iu");
const MEASURE_AFTER = new RegExp(`(?<![\\p{L}\\d])(${MEASURE})`, "iu");

function measureOf({ before, after, tail }: Amount): string | undefined {
  const [, measure] = (tail === "perMeasure" ? MEASURE_AFTER.exec(after) : MEASURE_BEFORE.exec(before)) ?? [];
  return measure
    ?.trim()
    .replace(/^1 ?(?=\D)/, "")
    .replace(/^(\d+) ?/, "$1 ")
    .replace("m2", "m²");
}

/** The one price for a measure beside the price. Of two, one may be the former or another size's. */
function unitPriceBeside({ peers }: Amount, page: Page): Amount | undefined {
  const isOfMeasure = (one: Amount): boolean =>
    measureOf(one) !== undefined && (one.tail !== "perMeasure" || isUnitPrice(one, page));
  const [first, ...others] = peers.filter((one) => isOfMeasure(one) && !isStruckThrough(one, page));
  return others.every(({ value }) => value === first?.value) ? first : undefined;
}

export const unitPriceModel: Model = besidePrice(unitPriceBeside);

export const priceUnitModel: Model = {
  find(page: Page, { valuesOf }: Context): Finding[] {
    const [best] = valuesOf("unit_price");
    const shown = best && best.confidence >= 0.5 && amountsNearTitle(page).find(({ value }) => value === best.value);
    return shown ? [{ text: measureOf(shown) }] : [];
  },
};

/** What an offer states of its price for a measure. */
export function unitTermsOf({ item }: Offer): Record<string, Raw[]> {
  for (const terms of item ? itemsAt(item, "priceSpecification") : []) {
    const [quantity] = itemsAt(terms, "referenceQuantity");
    // Google's form gives the whole pack with the measure inside it, and no price for that measure.
    if (!quantity || quantity.properties.has("valueReference")) continue;
    const code = literalAt(quantity, "unitCode")?.text ?? "";
    const count = literalAt(quantity, "value")?.text ?? "1";
    if (!Object.hasOwn(UNITS, code)) continue;
    const measure = Number(count) === 1 ? UNITS[code] : `${count} ${UNITS[code]}`;
    return { unit_price: at(terms, "price"), price_unit: derived(measure, terms, "referenceQuantity") };
  }
  return {};
}
