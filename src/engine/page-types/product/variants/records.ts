import { type Members, membersOf, scalarIn, textIn } from "../../../page/structured/script-records.ts";
import { isRecord, type Json, type JsonRecord } from "../../../values/json.ts";
import type { Option, Variant } from "./variant.ts";

/** The keys that scripts keep each part of a variant under, the best first, in lower case and without separators. */
const KEYS = {
  id: ["variationid", "variantid", "id"],
  title: ["publictitle", "title", "name", "displayname", "label"],
  sku: ["sku", "skucode", "skuid", "itemnumber", "articlenumber"],
  gtin: ["gtin", "gtin13", "ean", "ean13", "upc", "barcode"],
  price: ["displayprice", "saleprice", "finalprice", "currentprice", "sellingprice", "price", "pricev2", "prices"],
  regularPrice: ["displayregularprice", "compareatprice", "regularprice", "originalprice", "oldprice", "listprice"],
  amount: ["amount", "value", "current", "sale", "final", "price", "centamount"],
  currency: ["currency", "currencycode", "pricecurrency"],
  stock: ["availableforsale", "available", "isavailable", "isinstock", "instock", "availability", "stockstatus"],
  image: ["featuredimage", "image", "imageurl", "images"],
  address: ["fullsrc", "url", "src", "originalsrc"],
  options: ["selectedoptions", "options", "optionvalues", "attributes"],
  option: ["color", "colour", "size", "material", "flavor", "flavour"],
  text: ["name", "label", "title", "value"],
};
/** WooCommerce's prefixes of an option's parameter. */
const PARAMETER_PREFIX = /^attribute_(?:pa_)?/;

function optionsOf(members: Members, names: (string | undefined)[]): Option[] {
  const listed = KEYS.options.map((key) => members.get(key)).find((json) => json && typeof json === "object");
  const numbered = ["option1", "option2", "option3"].map((key) => members.get(key));
  const optionOf = (json: Json | undefined, name: string | undefined): Option[] => {
    const own = isRecord(json) ? membersOf(json) : new Map([["value", json ?? null]]);
    const value = textIn(own, name ? KEYS.text : ["value"], KEYS.text);
    return value ? [{ name: name ?? textIn(own, ["name", "label"]), value }] : [];
  };
  const options = isRecord(listed)
    ? Object.entries(listed).flatMap(([name, json]) => optionOf(json, name.replace(PARAMETER_PREFIX, "")))
    : (Array.isArray(listed) ? listed : numbered).flatMap((json, at) =>
        optionOf(json, isRecord(json) ? undefined : names[at]),
      );
  return options.length > 0 ? options : KEYS.option.flatMap((key) => optionOf(members.get(key), key));
}

/** Only as machines write it. Whether it is in cents is still open. */
function amountIn(members: Members, keys: string[]): number | undefined {
  const text = textIn(members, keys, KEYS.amount);
  return text !== undefined && /^\d+(?:\.\d+)?$/.test(text) ? Number(text) : undefined;
}

function stockIn(members: Members): string | undefined {
  const stock = scalarIn(members, KEYS.stock, ["status", ...KEYS.stock]);
  if (typeof stock === "boolean") return stock ? "InStock" : "OutOfStock";
  return typeof stock === "string" ? stock : undefined;
}

/** WooCommerce's parameters for a variant. An empty one takes any value. */
function queryOf({ attributes }: JsonRecord): string | undefined {
  const given = Object.entries(isRecord(attributes) ? attributes : {});
  const parameters = given.filter(([name, value]) => PARAMETER_PREFIX.test(name) && value);
  return parameters.length > 0 ? `?${new URLSearchParams(parameters as [string, string][])}` : undefined;
}

function variantOf(record: JsonRecord, optionNames: (string | undefined)[]): Variant {
  const members = membersOf(record);
  return {
    id: textIn(members, KEYS.id)?.replace(/^gid:.*\//, ""),
    title: textIn(members, KEYS.title),
    options: optionsOf(members, optionNames),
    sku: textIn(members, KEYS.sku),
    gtin: textIn(members, KEYS.gtin),
    price: amountIn(members, KEYS.price),
    regularPrice: amountIn(members, KEYS.regularPrice),
    // Shopify's themes and its analytics write this key.
    isInCents: "public_title" in record && typeof record.price === "number",
    currency: textIn(
      members,
      [...KEYS.currency, ...KEYS.price.filter((key) => isRecord(members.get(key)))],
      KEYS.currency,
    ),
    availability: stockIn(members),
    image: textIn(withFirstOfLists(members), KEYS.image, KEYS.address),
    url: textIn(members, ["url", "permalink"]) ?? queryOf(record),
  };
}

/** The records of a list, of a GraphQL connection or of a map by id. */
function recordsIn(json: Json | undefined): JsonRecord[] {
  const list = isRecord(json) ? (json.nodes ?? json.edges ?? Object.values(json)) : json;
  return Array.isArray(list) ? list.filter(isRecord).map((one) => (isRecord(one.node) ? one.node : one)) : [];
}

/** Magento keeps each part of its variants in a map of its own, by their ids. */
function magentoRecords({ optionPrices, attributes, sku }: JsonRecord): JsonRecord[] {
  const choices = recordsIn(attributes).flatMap(({ label: name = null, options }) =>
    recordsIn(options).map(({ label: value = null, products }) => ({ name, value, ids: new Set([products].flat()) })),
  );
  return Object.entries(isRecord(optionPrices) ? optionPrices : {}).map(([id, prices]) => ({
    ...(isRecord(prices) && prices),
    id,
    sku: (isRecord(sku) && sku[id]) || null,
    options: choices.filter(({ ids }) => ids.has(id)).map(({ name, value }) => ({ name, value })),
  }));
}

/** What a record lists under a key, if that has the shape of variants: several, each with a price or a SKU. */
export function variantsIn(owner: JsonRecord, key: string): Variant[] {
  const records = key === "optionPrices" ? magentoRecords(owner) : recordsIn(owner[key]);
  const names = [owner.options ?? []].flat().map((one) => (isRecord(one) ? one.name : one));
  const optionNames = names.map((name) => (typeof name === "string" ? name : undefined));
  const variants = records.length > 1 ? records.map((record) => variantOf(record, optionNames)) : [];
  return variants.every(({ price, sku }) => price !== undefined || sku) ? variants : [];
}

export function imagesIn({ images }: JsonRecord): string[] {
  const addressOf = (one: Json): Json | undefined => (isRecord(one) ? textIn(membersOf(one), KEYS.address) : one);
  return (Array.isArray(images) ? images : recordsIn(images)).map(addressOf).filter((one) => typeof one === "string");
}

function withFirstOfLists(members: Members): Members {
  return new Map([...members].map(([key, held]) => [key, Array.isArray(held) ? (held[0] ?? null) : held]));
}
