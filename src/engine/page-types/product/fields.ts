import type { RecordsField, ValueField } from "../../fields/field.ts";
import { amount, count } from "../../fields/number-kinds.ts";
import { code, gtin, line, name } from "../../fields/text-kinds.ts";
import { url } from "../../fields/url-kinds.ts";
import type { Json, Values } from "../../values/json.ts";
import { currency, description, images, rating, title } from "../common/fields.ts";
import { stockKind } from "./availability.ts";
import { withoutCaption } from "./topics.ts";

export const price: ValueField = {
  name: "price",
  kind: amount,
  description: "What a buyer pays now: not a struck-through price, an instalment or another product's price.",
  hints: /amount|cost|preis|prix|precio|prezzo|prijs/,
};

const availability: ValueField = {
  name: "availability",
  kind: stockKind,
  description: "Whether it can be bought. Null when the page does not say.",
  hints: /stock|avail|inventory/,
};

const sku: ValueField = {
  name: "sku",
  kind: withoutCaption(code, "sku", "code"),
  description: "The seller's code for the chosen variant, or else for the product.",
  hints: /item|code|\bref|\bart/,
  distinctive: true,
};

/** The scored fields of a product, which are also the columns of a list of products. */
export const productFields: ValueField[] = [
  title("The product's name."),
  price,
  currency,
  {
    name: "brand",
    kind: withoutCaption(name),
    description: "The brand or maker.",
    hints: /vendor|manufacturer|maker|marke|marque/,
  },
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

export const variants: RecordsField = {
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

export const extras: ValueField[] = [
  { name: "regular_price", kind: amount, description: "The price before a discount.", fits: exceedsPrice },
  { name: "price_max", kind: amount, description: "The top of a range of prices.", fits: exceedsPrice },
  { name: "gtin", kind: gtin, description: "The barcode number: EAN, UPC or ISBN-13.", distinctive: true },
  { name: "mpn", kind: code, description: "The maker's part number.", distinctive: true },
  { name: "seller", kind: name, description: "Who makes the offer.", hints: /sold|merchant/ },
];
