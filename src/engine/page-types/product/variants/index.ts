import type { Raw, RawRow } from "../../../fields/field.ts";
import { metaText } from "../../../page/head.ts";
import { type Page, perPage } from "../../../page/html/page.ts";
import { findItems } from "../../../page/structured/index.ts";
import { offersOf, priceOf } from "../../../page/structured/offers.ts";
import { MAYBE_CENTS } from "../../../page/structured/script-records.ts";
import type { Finding } from "../../../scoring/candidate.ts";
import type { Context, Model } from "../../../scoring/model.ts";
import { amountsNearTitle } from "../own-prices.ts";
import { offeredVariants, withShownOptions } from "./controls.ts";
import { listedVariants } from "./listed.ts";
import type { Variant, VariantList } from "./variant.ts";

/** How many of a script's units may make one of the currency. */
const SCALES = [1, 100, 1000];

function amountsKnownTo(page: Page): Set<number | undefined> {
  const [product] = findItems(page, "Product");
  return new Set([
    ...amountsNearTitle(page).map(({ value }) => value),
    ...(product ? offersOf(product).map((offer) => priceOf(offer, page)) : []),
    ...["og:price:amount", "product:price:amount"].map((key) => Number(metaText(page, key))),
  ]);
}

/** Whether 1999 is 19.99 is settled by the amounts that the page shows or states. Else only a known format says. */
function withSettledPrices(list: VariantList, page: Page): VariantList {
  const prices = [...new Set(list.variants.flatMap(({ price }) => price || []))];
  if (prices.length === 0) return list;
  const known = amountsKnownTo(page);
  const isWhole = prices.every(Number.isInteger);
  const [confirmed, other] = (isWhole ? SCALES : [1]).filter((one) => prices.some((price) => known.has(price / one)));
  const isPlain = !isWhole || prices.some((price) => price < MAYBE_CENTS);
  const usual = isWhole && list.variants[0]?.isInCents ? 100 : isPlain ? 1 : undefined;
  const scale = confirmed && !other ? confirmed : usual;
  const scaled = (amount: number | undefined): number | undefined => (amount && scale ? amount / scale : undefined);
  const variants = list.variants.map((one) => ({
    ...one,
    price: scaled(one.price),
    regularPrice: scaled(one.regularPrice),
  }));
  return { ...list, variants, isPriceConfirmed: scale !== undefined && scale === confirmed };
}

/** The variants that the page has outside its markup. */
export const variantsOf: (page: Page) => VariantList | undefined = perPage((page: Page): VariantList | undefined => {
  const listed = listedVariants(page);
  const list = listed ? { ...listed, variants: withShownOptions(listed.variants, page) } : offeredVariants(page);
  return list && withSettledPrices(list, page);
});

/** Shopify has a parameter that opens a product's page with a variant chosen. */
const isShopify = perPage((page: Page): boolean =>
  page.elementsByName("form").some((form) => form.attribute("action")?.includes("/cart/add")),
);

function addressOf({ id = "", url }: Variant, page: Page): string | undefined {
  const address = url ?? (/^\d+$/.test(id) && isShopify(page) ? `?variant=${id}` : undefined);
  return address?.startsWith("?") ? page.url.replace(/[?#].*|$/, () => address) : address;
}

function rowOf(variant: Variant, list: VariantList, { page, valuesOf }: Context): RawRow {
  const cell = (value: string | number | undefined): Raw[] =>
    value === undefined ? [] : [{ text: String(value), exact: true, selector: list.selector }];
  const [currency] = valuesOf("currency");
  const isInOwnCurrency = list.isPriceConfirmed && currency && currency.confidence >= 0.5;
  return {
    cells: {
      title: cell(variant.title ?? (variant.options.map(({ value }) => value).join(" / ") || undefined)),
      options: variant.options.map(({ name, value }) => ({ cells: { name: cell(name), value: cell(value) } })),
      sku: cell(variant.sku),
      gtin: cell(variant.gtin),
      price: cell(variant.price),
      regular_price: cell(variant.regularPrice),
      currency: cell(variant.currency ?? (isInOwnCurrency ? String(currency.value) : undefined)),
      availability: cell(variant.availability),
      image: cell(variant.image),
      url: cell(addressOf(variant, page)),
    },
  };
}

export const variantsModel: Model = {
  find(page: Page, context: Context): Finding[] {
    const list = variantsOf(page);
    return list ? [{ origin: list.origin, items: list.variants.map((one) => rowOf(one, list, context)) }] : [];
  },
  priors: { STATE: 5.3 },
};
