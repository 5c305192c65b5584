import type { Words } from "../meanings.ts";

/** Lithuanian */
export const lt: Words = {
  commonWords: "ir | su | kad | yra | iš | į | ar | tai | nuo | apie | bet | kaip | mūsų | visi | daugiau",
  dateJoiner: "m.",
  beforeTime: "d",
  price: "kaina",
  skuCaption: "prekės kodas",
  makerCaption: "gamintojas",
};
