import type { Words } from "../meanings.ts";

/** Latvian */
export const lv: Words = {
  commonWords: "un | ar | ir | no | par | uz | ka | vai | kas | lai | arī | pie | mūsu | visi | vairāk",
  dateJoiner: "gada",
  price: "cena",
  skuCaption: "preces kods",
  brandCaption: "zīmols",
  makerCaption: "ražotājs",
};
