import type { Words } from "../meanings.ts";

/** Romanian */
export const ro: Words = {
  commonWords: "de | și | si | în | la | cu | pentru | din | pe | un | este | sau | mai | care | nu | sunt | toate",
  inStock: "în stoc",
  available: "disponibil",
  outOfStock: "indisponibil",
  soldOut: "epuizat",
  negation: "nu",
  stockFiller: "disponibilitate | produs | este | ultimul",
  outOf: "din",
  hours: "oră | ore",
  beforeTime: "la | ora",
  notFoundHeading: "pagina nu a fost găsită",
  signInHeading: "autentificare",
  ofTotal: "din",
  reviews: "[de] review-uri | [de] recenzi* | [de] opini*",
  descriptionHeading: "descriere",
  ingredientsHeading: "ingrediente",
  price: "preț | pret",
  delivery: "livrare",
  buy: "adaugă în (coș/coş)",
  otherProducts: "produse similare",
  skuCaption: "cod produs",
  makerCaption: "producător",
  stockCaption: "disponibilitate",
};
