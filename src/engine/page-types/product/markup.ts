import type { Raw, RawRow, Signals } from "../../fields/field.ts";
import type { Page } from "../../page/html/page.ts";
import { type Item, itemsAt, literalAt } from "../../page/structured/item.ts";
import { isNamedOtherwise } from "../../page/structured/main-item.ts";
import { type Offering, offeringOf } from "../../page/structured/offering.ts";
import { availabilityOf, canBeBought, cheapestOffer, type Offer, offersOf } from "../../page/structured/offers.ts";
import { isMarkup } from "../../scoring/candidate.ts";
import { ofValue, type Signal } from "../../scoring/model.ts";
import { breadcrumbsOf } from "../common/item-lists.ts";
import { at, derived, firstOf, imagesOf, namesAt, previewTitle, ratingOf } from "../common/markup.ts";
import type { Statement } from "../definition.ts";
import { statedSpecifications } from "./specifications.ts";
import { unitTermsOf } from "./unit-price.ts";

export const PRODUCT_TYPES = ["Product", "Book", "SoftwareApplication"];

const DATABASE_KEY = /^\d{10,}$/;
const OPTIONS = ["color", "size", "material", "pattern"];
const GTINS = ["gtin", "gtin13", "gtin12", "gtin14", "gtin8", "isbn"];

/** What holds for one offer and need not hold for the product's others. */
export function termsOf({ item, variant, current, regular }: Offer): Record<string, Raw[]> {
  return {
    price: at(current?.item, current?.property ?? "price"),
    currency: [...at(current?.item, "priceCurrency"), ...at(item, "priceCurrency")],
    regular_price: at(regular, "price"),
    availability: at(item, "availability"),
    sku: [...at(variant, "sku"), ...at(item, "sku")],
    url: [...at(item, "url"), ...at(variant, "url")],
  };
}

function variantsOf(offers: Offer[]): RawRow[] {
  const rows = offers.map((offer) => {
    const either = (...keys: string[]): Raw[] =>
      [offer.variant, offer.item].flatMap((one) => keys.flatMap((key) => at(one, key)));
    const options = OPTIONS.flatMap((name) => {
      const value = namesAt(offer.variant, name);
      return value.length > 0 ? [{ cells: { name: [{ text: name }], value } }] : [];
    });
    const { sku = [], url = [], ...terms } = termsOf(offer);
    const image = [...imagesOf(offer.variant), ...imagesOf(offer.item)];
    return { cells: { ...terms, sku, url, title: either("name"), options, gtin: either(...GTINS), image } };
  });
  // Offers that nothing tells apart are several sellers' or currencies', not variants.
  const nameOf = ({ cells }: (typeof rows)[number]): string =>
    [cells.sku, cells.title, cells.url].flatMap(([raw]) => raw?.text ?? []).join();
  const named = rows.filter((row) => nameOf(row) !== "");
  return new Set(named.map(nameOf)).size > 1 ? named : [];
}

/** A productID may name its scheme, as in "sku:123" or "isbn:123". Only the seller's own is a SKU. */
function productIdOf(product: Item): Raw[] {
  const id = literalAt(product, "productID")?.text.replace(/^sku:\s*/i, "");
  return id?.includes(":") ? [] : derived(id, product, "productID");
}

/** A code of the offers, if they all have the same. One size's code is not the product's. */
function sharedCode({ offers }: Offering, keys: string[]): Raw[] {
  const [first = [], ...others] = offers.map(({ variant, item }) =>
    [variant, item].flatMap((one) => keys.flatMap((key) => at(one, key))),
  );
  return others.every(([code]) => code?.text === first[0]?.text) ? first : [];
}

function ownSkus(product: Item): Raw[] {
  return [...at(product, "sku"), ...at(product, "productGroupID")];
}

/** A product's fields. Of several offers it has the lowest price at which it can be bought, and is in stock if any is. */
export function productCells(
  product: Item,
  page: Page,
  offering = offeringOf(offersOf(product), page),
): Record<string, Raw[]> {
  const { offers, isChosen } = offering;
  const open = offers.filter(canBeBought);
  const offer = cheapestOffer(open.length > 0 ? open : offers, page);
  const stocked = open.find((one) => /InStock/i.test(availabilityOf(one))) ?? offer;
  const variant = isChosen || offers.length === 1 ? offer?.variant : undefined;
  const family = [product, offer?.variant, ...itemsAt(product, "isVariantOf")].filter((item) => item !== undefined);
  const counts = (item: Item): Raw[] =>
    ["reviewCount", "ratingCount"].flatMap((key) => at(item, "aggregateRating", key));
  const codes = (...keys: string[]): Raw[] => [
    ...sharedCode(offering, keys),
    ...keys.flatMap((key) => at(product, key)),
  ];
  return {
    ...(offer && termsOf(offer)),
    ...(offer && unitTermsOf(offer)),
    availability: at(stocked?.item, "availability"),
    title: family.flatMap((item) => at(item, "name")),
    brand: ["brand", "manufacturer"].flatMap((key) => family.flatMap((item) => namesAt(item, key))),
    rating: family.flatMap(ratingOf),
    review_count: family.flatMap(counts),
    description: family.flatMap((item) => at(item, "description")),
    images: [...imagesOf(variant), ...imagesOf(product), ...imagesOf(offer?.variant)],
    sku: [
      ...(isChosen ? codes("sku") : [...ownSkus(product), ...sharedCode(offering, ["sku"])]),
      ...productIdOf(product),
    ],
    price_max: isChosen ? [] : at(product, "offers", "highPrice"),
    gtin: codes(...GTINS),
    mpn: codes("mpn"),
    seller: namesAt(offer?.item, "seller"),
  };
}

function noting(raws: Raw[] = [], signalsOf: (raw: Raw, at: number) => Signals): Raw[] {
  return raws.map((raw, place) => ({ ...raw, signals: signalsOf(raw, place) }));
}

/** What an item says of the page's own product, with what the fields' models should know of each value. */
export function productStatement(product: Item, page: Page): Statement {
  const offers = offersOf(product);
  const offering = offeringOf(offers, page);
  const cells = productCells(product, page, offering);
  const ofChosenVariant = offering.isChosen;
  const variantSkus = new Set(
    offering.offers.flatMap((offer) => termsOf(offer).sku?.slice(0, 1) ?? []).map(({ text }) => text),
  );
  const isAt = ({ selector }: Raw, property: string): boolean => selector?.endsWith(`.${property}`) ?? false;
  return {
    ...cells,
    price: noting(cells.price?.slice(0, 1), (raw) => ({
      ofChosenVariant,
      lowestOfRange: isAt(raw, "lowPrice"),
      ofOtherName: isNamedOtherwise(product, page),
    })),
    availability: noting(cells.availability?.slice(0, 1), () => ({ ofChosenVariant })),
    sku: noting(cells.sku?.slice(0, 3), (raw, place) => ({
      ofChosenVariant: ofChosenVariant && place === 0,
      secondCode: place > 0,
      productId: isAt(raw, "productID") || (isAt(raw, "productGroupID") && DATABASE_KEY.test(raw.text ?? "")),
      ofOneVariant: !ofChosenVariant && variantSkus.size > 1 && variantSkus.has(raw.text),
    })),
    variants: variantsOf(offers),
    specifications: statedSpecifications(product),
    breadcrumbs: breadcrumbsOf(page),
  };
}

export function previewStatement(tags: Item, page: Page): Statement {
  const either = (key: string): Raw[] => firstOf(tags, `product:${key}`, `og:${key}`);
  const sale = either("sale_price:amount");
  return {
    title: previewTitle(tags, page),
    price: [...sale, ...either("price:amount")],
    currency: [...either("sale_price:currency"), ...either("price:currency")],
    regular_price: [...either("original_price:amount"), ...(sale.length > 0 ? either("price:amount") : [])],
    brand: either("brand"),
    availability: either("availability"),
    description: at(tags, "og:description"),
    images: at(tags, "og:image"),
    sku: either("retailer_item_id"),
    gtin: [...either("ean"), ...either("upc")],
    mpn: either("mfr_part_no"),
  };
}

/** A page's syntaxes are filled from one template, so each further one that agrees says less than the first. */
export const repeatedMarkup: Signal = ofValue(-4, ({ candidates }) =>
  Math.max(0, new Set(candidates.filter(isMarkup).map(({ origin }) => origin)).size - 1),
);
