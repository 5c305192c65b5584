import type { RecordsField, ValueField } from "../../fields/field.ts";
import { amount, count } from "../../fields/number-kinds.ts";
import { anyText, code, gtin, line, name } from "../../fields/text-kinds.ts";
import { image, url } from "../../fields/url-kinds.ts";
import type { Json, Values } from "../../values/json.ts";
import { currency, description, images, rating, title } from "../common/fields.ts";
import { stockKind } from "./availability.ts";
import { descriptionKind } from "./description.ts";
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

function countOf(value: Json): number {
  return Array.isArray(value) ? value.length : 0;
}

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
  { ...description("The seller's description."), kind: descriptionKind },
  // Markup and previews often have only the first picture of a gallery.
  { ...images("Pictures of the product, the main one first."), kind: { ...image, detailOf: countOf } },
  sku,
];

function exceedsPrice(value: Json, { price }: Values): boolean {
  return typeof price !== "number" || Number(value) > price;
}

const regularPrice: ValueField = {
  name: "regular_price",
  kind: amount,
  description: "The price before a discount.",
  fits: exceedsPrice,
};

const barcode: ValueField = {
  name: "gtin",
  kind: gtin,
  description: "The barcode number: EAN, UPC or ISBN-13.",
  distinctive: true,
};

const options: RecordsField = {
  name: "options",
  description: "What sets it apart from the other variants.",
  record: {
    name: "VariantOption",
    description: "A size, a colour or another choice.",
    fields: [
      { name: "name", kind: line, description: "What is chosen, such as Size, where the page says." },
      { name: "value", kind: anyText, description: "The choice, such as XL." },
    ],
  },
};

export const variants: RecordsField = {
  name: "variants",
  description: "The sizes, colours or other versions on offer, where there are several.",
  extra: true,
  identity: ["url", "sku"],
  record: {
    name: "ProductVariant",
    description: "One version of a product.",
    fields: [
      { name: "title", kind: line, description: "The variant's name." },
      options,
      sku,
      barcode,
      price,
      regularPrice,
      currency,
      availability,
      { name: "image", kind: image, description: "Its own picture." },
      { name: "url", kind: url, description: "The page that shows this variant." },
    ],
  },
};

export const specifications: RecordsField = {
  name: "specifications",
  description: "The facts that the page lists about the product, in its own words.",
  extra: true,
  record: {
    name: "ProductSpecification",
    description: "One fact about a product.",
    fields: [
      { name: "name", kind: line, description: "What it is about, such as Weight." },
      { name: "value", kind: anyText, description: "The fact, such as 320 g." },
    ],
  },
};

export const extras: ValueField[] = [
  regularPrice,
  { name: "price_max", kind: amount, description: "The top of a range of prices.", fits: exceedsPrice },
  barcode,
  { name: "mpn", kind: code, description: "The maker's part number.", distinctive: true },
  { name: "seller", kind: name, description: "Who makes the offer.", hints: /sold|merchant/ },
  { name: "unit_price", kind: amount, description: "The price of a measure, such as a kilogram, that the page gives." },
  { name: "price_unit", kind: line, description: "The measure of the unit price, such as kg or 100 ml." },
];
