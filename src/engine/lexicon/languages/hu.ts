import type { Words } from "../meanings.ts";

/** Hungarian */
export const hu: Words = {
  commonWords: "a | az | és | hogy | nem | egy | is | meg | vagy | van | már | csak | minden | még | mint",
  inStock: "raktáron | készleten",
  available: "elérhető",
  soldOut: "elfogyott",
  negation: "nincs | nem",
  stockFiller: "elérhetőség | db",
  and: "és",
  minutes: "perc | p",
  hours: "óra",
  notFoundHeading: "az oldal nem található",
  signInHeading: "bejelentkezés",
  searchResults: "találat*",
  descriptionHeading: "leírás",
  ingredientsHeading: "hozzávalók",
  stepsHeading: "elkészítés",
  price: "ár",
  delivery: "szállítás*",
  buy: "kosárba",
  skuCaption: "cikkszám",
  brandCaption: "márka",
  makerCaption: "gyártó",
};
