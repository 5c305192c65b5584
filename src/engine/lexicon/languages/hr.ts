import type { Words } from "../meanings.ts";

/** Croatian */
export const hr: Words = {
  commonWords: "i | u | na | za | je | se | od | su | ili | sa | što | koji | sve | kao | više | nije | biti",
  inStock: "na zalihi | na stanju",
  ingredientsHeading: "sastojci",
  price: "cijena",
  buy: "[dodaj] u košaricu",
  skuCaption: "šifra [artikla/proizvoda]",
  makerCaption: "proizvođač",
};
