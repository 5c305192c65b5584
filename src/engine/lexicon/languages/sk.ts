import type { Words } from "../meanings.ts";

/** Slovak */
export const sk: Words = {
  commonWords:
    "a | na | sa | je | pre | s | z | že | do | vo | sú | alebo | pri | ktoré | viac | ako | už | aj | všetky",
  inStock: "skladom | na sklade",
  outOfStock: "nedostupn*",
  negation: "nie",
  stockFiller: "dostupnosť | je | ks",
  ingredientsHeading: "suroviny | ingrediencie",
  stepsHeading: "postup",
  price: "cena",
  delivery: "doprav*",
  withTax: "s dph",
  withoutTax: "bez dph",
  buy: "[pridať] do košíka",
  brandCaption: "značka",
  makerCaption: "výrobca",
};
