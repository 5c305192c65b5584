import type { Words } from "../meanings.ts";

/** Finnish */
export const fi: Words = {
  commonWords:
    "ja | on | ei | että | tai | se | myös | kun | ovat | kaikki | lisää | joka | sekä | kanssa | mutta | voit",
  inStock: "varastossa",
  available: "saatavilla",
  outOfStock: "loppu [varastosta]",
  soldOut: "loppuunmyyty",
  soon: "pian",
  negation: "ei",
  stockFiller: "saatavuus | tuote | on | heti | tilapäisesti | kpl",
  and: "ja",
  minutes: "minuutti[a]",
  hours: "t | tunti[a]",
  timeFollows: "klo",
  notFoundHeading: "sivua ei löytynyt",
  signInHeading: "kirjaudu [sisään]",
  authorCaption: "teksti | kirjoittaja",
  nameJoiner: "ja",
  publishedOn: "julkaistu",
  updatedOn: "päivitetty",
  nextPage: "seuraava",
  searchResults: "tulosta",
  ingredientsHeading: "ainekset",
  addressCaption: "osoite",
  phoneCaption: "puhelin",
  price: "hinta",
  delivery: "toimitus*",
  buy: "lisää ostoskoriin",
  skuCaption: "tuotenumero",
  makerCaption: "valmistaja",
};
