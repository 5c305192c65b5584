import type { Words } from "../meanings.ts";

/** Slovenian */
export const sl: Words = {
  commonWords: "in | v | na | za | je | se | od | so | ali | z | ki | vse | kot | več | ni | tudi | pri",
  inStock: "na zalogi",
  soldOut: "razprodano",
  soon: "kmalu",
  negation: "ni",
  price: "cena",
  withoutTax: "brez ddv",
  buy: "[dodaj] v košarico",
  skuCaption: "šifra [artikla/izdelka]",
  brandCaption: "znamka",
  makerCaption: "proizvajalec",
};
