import type { Raw, RawRow, RecordsField, ValueField } from "../../fields/field.ts";
import { amount, count } from "../../fields/number-kinds.ts";
import { code, gtin, line, name } from "../../fields/text-kinds.ts";
import { availability as availabilityKind } from "../../fields/token-kinds.ts";
import { url } from "../../fields/url-kinds.ts";
import type { Page } from "../../page/html/page.ts";
import { type Item, itemsAt, literalAt } from "../../page/structured/item.ts";
import { chooseOffer, type Offer, offersOf } from "../../page/structured/offers.ts";
import { soleAnswer } from "../../scoring/model.ts";
import type { Json, Values } from "../../values/json.ts";
import { currency, description, images, rating, title } from "../common/fields.ts";
import { breadcrumbs, breadcrumbsOf } from "../common/item-lists.ts";
import { at, derived, firstOf, imagesOf, namesAt, previewTitle, ratingOf } from "../common/markup.ts";
import { LIST_PAGES, markupTypeSignals } from "../common/type-signals.ts";
import type { Definition, Statement } from "../definition.ts";
import { isAsserted } from "./availability.ts";
import { breadcrumbsModel } from "./breadcrumbs.ts";
import { descriptionModel } from "./description.ts";
import { PRODUCT_TYPES, preferredAvailability, preferredSku, preferredTitle } from "./disputes.ts";
import { imagesModel } from "./images.ts";
import { productCues } from "./index.ts";
import { isCurrentPrice } from "./price/prices.ts";
import { isPriceOfPage } from "./price.ts";
import { ratingModel, reviewCountModel } from "./reviews.ts";
import { isStandInPrice } from "./stand-ins.ts";
import weights from "./weights.json" with { type: "json" };

const GTINS = ["gtin", "gtin13", "gtin12", "gtin14", "gtin8", "isbn"];

const productTitle: ValueField = { ...title("The product's name."), volatile: true, prefers: preferredTitle };

const price: ValueField = {
  name: "price",
  kind: amount,
  description: "What a buyer pays now: not a struck-through price, an instalment or another product's price.",
  hints: /amount|cost|preis|prix|precio|prezzo|prijs/,
  volatile: true,
  admits: isCurrentPrice,
};

/** A product's own page has more to judge its price by than a row has. */
const priceOfPage: ValueField = { ...price, admits: isPriceOfPage, isStandIn: isStandInPrice };

const availability: ValueField = {
  name: "availability",
  kind: availabilityKind,
  description: "Whether it can be bought. Null when the page does not say.",
  hints: /stock|avail|inventory/,
  volatile: true,
  prefers: preferredAvailability,
  admits: isAsserted,
};

const sku: ValueField = {
  name: "sku",
  kind: code,
  description: "The seller's code for the product or its variant.",
  hints: /item|code|\bref|\bart/,
  distinctive: true,
  // Markup often holds a database key where the page shows the code that buyers order by.
  volatile: true,
  prefers: preferredSku,
};

/** The scored fields of a product, which are also the columns of a list of products. */
export const productFields: ValueField[] = [
  productTitle,
  price,
  currency,
  { name: "brand", kind: name, description: "The brand or maker.", hints: /vendor|manufacturer|maker|marke|marque/ },
  rating,
  { name: "review_count", kind: count, description: "How many reviews or ratings it has.", hints: /review|rating/ },
  availability,
  description("The seller's description."),
  images("Pictures of the product, the main one first."),
  sku,
];

function exceedsPrice(value: Json, { price }: Values): boolean {
  return typeof price !== "number" || Number(value) > price;
}

const variants: RecordsField = {
  name: "variants",
  description: "The sizes, colours or other versions on offer, where there are several.",
  extra: true,
  record: {
    name: "ProductVariant",
    description: "One version of a product.",
    fields: [
      { name: "title", kind: line, description: "The variant's name." },
      sku,
      price,
      currency,
      availability,
      { name: "url", kind: url, description: "The page that shows this variant." },
    ],
  },
};

const extras: ValueField[] = [
  { name: "regular_price", kind: amount, description: "The price before a discount.", fits: exceedsPrice },
  { name: "price_max", kind: amount, description: "The top of a range of prices.", fits: exceedsPrice },
  { name: "gtin", kind: gtin, description: "The barcode number: EAN, UPC or ISBN-13.", distinctive: true },
  { name: "mpn", kind: code, description: "The maker's part number.", distinctive: true },
  { name: "seller", kind: name, description: "Who makes the offer.", hints: /sold|merchant/ },
];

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
  const rows = offers.map((offer) => ({
    cells: { ...termsOf(offer), title: [...at(offer.variant, "name"), ...at(offer.item, "name")] } as RawRow["cells"],
  }));
  // Offers that nothing tells apart are several sellers' or currencies', not variants.
  const names = rows.map(({ cells }) => [cells.sku, cells.title, cells.url].map((raws) => raws?.[0]?.text).join());
  return new Set(names).size > 1 ? rows : [];
}

/** A productID may name its scheme, as in "sku:123" or "isbn:123". Only the seller's own is a SKU. */
function productIdOf(product: Item): Raw[] {
  const id = literalAt(product, "productID")?.text.replace(/^sku:\s*/i, "");
  return id?.includes(":") ? [] : derived(id, product, "productID");
}

/** A product's fields, with price, SKU and availability from one offer. */
export function productCells(product: Item, page: Page, offers = offersOf(product)): Record<string, Raw[]> {
  const offer = chooseOffer(offers, page);
  const terms = offer ? termsOf(offer) : {};
  const versions = [offer?.variant, offer?.item, product];
  const family = [product, offer?.variant, ...itemsAt(product, "isVariantOf")].filter((item) => item !== undefined);
  const counts = (item: Item): Raw[] =>
    ["reviewCount", "ratingCount"].flatMap((key) => at(item, "aggregateRating", key));
  const skus = offers.length > 1 ? [terms.sku, at(product, "sku")] : [at(product, "sku"), terms.sku];
  return {
    ...terms,
    title: family.flatMap((item) => at(item, "name")),
    brand: ["brand", "manufacturer"].flatMap((key) => family.flatMap((item) => namesAt(item, key))),
    rating: family.flatMap(ratingOf),
    review_count: family.flatMap(counts),
    description: family.flatMap((item) => at(item, "description")),
    images: [...imagesOf(offer?.variant), ...imagesOf(product)],
    sku: [...skus.flatMap((raws) => raws ?? []), ...productIdOf(product)],
    price_max: at(product, "offers", "highPrice"),
    gtin: versions.flatMap((item) => GTINS.flatMap((key) => at(item, key))),
    mpn: versions.flatMap((item) => at(item, "mpn")),
    seller: namesAt(offer?.item, "seller"),
  };
}

export const product: Definition = {
  name: "Product",
  description: "The page of one product.",
  fields: [
    ...productFields.map((field) => (field === price ? priceOfPage : field)),
    ...extras.map((field) => ({ ...field, extra: true })),
    variants,
    breadcrumbs,
  ],
  itemTypes: PRODUCT_TYPES,
  fromItem(item: Item, page: Page): Statement {
    const offers = offersOf(item);
    return { ...productCells(item, page, offers), variants: variantsOf(offers), breadcrumbs: breadcrumbsOf(page) };
  },
  fromOpenGraph(tags: Item, page: Page): Statement {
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
  },
  models: {
    ...Object.fromEntries(Object.entries(productCues).map(([name, cue]) => [name, soleAnswer(cue)])),
    rating: ratingModel,
    review_count: reviewCountModel,
    description: descriptionModel,
    images: imagesModel,
    breadcrumbs: breadcrumbsModel,
  },
  typeSignals: markupTypeSignals(["Product", "Offer"], ["JobPosting", "Recipe", "NewsArticle", ...LIST_PAGES]),
  weights,
};
