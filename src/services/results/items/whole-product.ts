import type { Item, Mention } from "../../../db/item-tables.ts";
import type { Values } from "../../../engine/extract/extraction.ts";
import { sourceOf } from "./merging.ts";

/** From the easiest to buy to the hardest. */
const STOCK = [
  "InStock",
  "LimitedAvailability",
  "OnlineOnly",
  "InStoreOnly",
  "MadeToOrder",
  "PreSale",
  "PreOrder",
  "BackOrder",
];

/**
 * A page gives the terms of the variant that is chosen or can be bought, which changes as they sell out. The product
 * as an item has the terms of its cheapest variant, in stock or not, and is in stock if any variant is.
 */
export function asWholeProduct(page: Mention, variants: readonly Item[]): Mention {
  const whole = { ...page, values: { ...page.values }, confidence: { ...page.confidence } };
  const take = (name: string, variant: Item | undefined): void => {
    const value = variant?.values[name];
    if (!variant || value === undefined) return void delete whole.values[name];
    whole.values[name] = value;
    whole.confidence[name] = sourceOf(variant, name)?.confidence[name] ?? null;
  };
  const isComparable = ({ price, currency }: Values): boolean =>
    typeof price === "number" && (currency === page.values.currency || !page.values.currency);
  const amountOf = ({ values }: Item, name: string): number => Number(values[name] ?? 0);
  const priced = variants
    .filter(({ values }) => isComparable(values))
    .sort(
      (a, b) =>
        amountOf(a, "price") - amountOf(b, "price") || amountOf(b, "regular_price") - amountOf(a, "regular_price"),
    );
  const [cheapest, dearest] = [priced[0], priced.at(-1)];
  if (cheapest && dearest) {
    const isRange = amountOf(dearest, "price") > amountOf(cheapest, "price");
    take("price", cheapest);
    // Where all cost the same, the page's figures hold for each of them.
    if (isRange || cheapest.values.regular_price) take("regular_price", cheapest);
    if (isRange) {
      for (const name of ["unit_price", "price_unit"]) take(name, undefined);
      whole.values.price_max = amountOf(dearest, "price");
      whole.confidence.price_max = sourceOf(dearest, "price")?.confidence.price ?? null;
    }
  }
  const best = STOCK.map((token) => variants.find(({ values }) => values.availability === token)).find(Boolean);
  if (best) take("availability", best);
  return whole;
}
