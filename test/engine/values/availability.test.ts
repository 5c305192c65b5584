import { expect, test } from "vitest";
import { AVAILABILITIES, parseAvailability } from "../../../src/engine/values/availability.ts";

test.each(AVAILABILITIES)("%s is read as a URL and as a token", (token) => {
  const constant = token.replace(/\B[A-Z]/g, "_$&").toUpperCase();
  for (const text of [
    token,
    constant,
    `https://schema.org/${token}`,
    `http://www.schema.org/${token}/`,
    `schema:${token}`,
  ]) {
    expect(parseAvailability(text)).toBe(token);
  }
});

const PHRASES = {
  InStock: [
    "In stock.",
    "Only 3 left in stock - order soon",
    "10 in stock",
    "Last in stock!",
    "In stock from 3 sellers",
    "More than 10 items in stock",
    "In stock in 3 colours",
    "In stock, with you in 2 days",
    "Auf Lager ab 19,99 €",
    "Availability: Available",
    "Back in stock!",
    "Auf Lager",
    "Sofort lieferbar",
    "Disponible",
    "В наличии",
    "在庫あり",
    "有货",
    "✓ Available now",
    "12 in stock (can be backordered)",
    "Disponível no estoque",
  ],
  OutOfStock: [
    "not in stock",
    "Out of stock at Leeds Central",
    "Out of stock and it may not be restocked",
    "Out of stock, back in stock in 2 weeks",
    "Nicht auf Lager. Wieder auf Lager ab 12.03.",
    "Rupture de stock, de nouveau en stock le 12 mars",
    "In stock: no",
    "Ob und wann dieser Artikel wieder vorrätig sein wird, ist unbekannt.",
    "Currently unavailable.",
    "This item isn’t available",
    "No longer available",
    "0 in stock",
    "oos",
    "Notify me when back in stock",
    "Email me when this item is available",
    "Back in stock soon",
    "nicht verfügbar",
    "Derzeit nicht auf Lager",
    "nicht mehr lieferbar",
    "Rupture de stock",
    "n'est plus disponible",
    "No disponible",
    "Non disponibile",
    "Niet op voorraad",
    "Ikke på lager",
    "Нет в наличии",
    "在庫なし",
    "没有现货",
    "غير متوفر",
    "Stokta yok",
    "We don't know when or if this item will be back in stock.",
    "We do not have this item in stock",
    "Není skladem",
    "Nicht am Lager",
    "Leider nicht mehr länger auf Lager",
  ],
  SoldOut: ["Sold out", "Ausverkauft", "Épuisé", "売り切れ", "Pre-order sold out"],
  PreOrder: ["Pre-order now", "Jetzt vorbestellen", "Available for preorder"],
  BackOrder: ["Available on backorder"],
  Discontinued: ["This product has been discontinued"],
  LimitedAvailability: ["Low stock", "Only 2 left!", "Almost sold out"],
  InStoreOnly: ["Available in store only"],
  OnlineOnly: ["Online only!"],
};

test.each(Object.entries(PHRASES).flatMap(([token, texts]) => texts.map((text) => [text, token])))(
  "%j is %s",
  (text, token) => {
    expect(parseAvailability(text)).toBe(token);
  },
);

test.each([
  "",
  "Availability",
  "Available in 3 colours",
  "Available from 4 March",
  "Check if in stock",
  "In stock?",
  "Not sold out",
  "Add to cart",
  "Image not available",
  "Image Unavailable",
  "Bild nicht verfügbar",
  "Image indisponible",
  "Not available in store",
  "In stock:",
  "Discontinued: No",
  "Is discontinued by manufacturer",
  "Skin stockings",
  "All rights reserved",
  "https://schema.org/Unknown",
  "Lieferbar ab 4. März",
  "Lieferbar in 6 Wochen",
  "Free delivery: available",
  "Most in-stock orders ship today",
  "Usually in stock",
  "Last in stock: 3 May",
  "In stock from 12th March",
  "In stock within 3-5 working days",
  "Auf Lager in 3 Wochen",
  "En stock le 12 mars",
  "Soon out of stock",
  "Sold out 3 times",
  "Backorders allowed",
  "Some sizes sold out",
  "Size M is out of stock",
  "Over 10,000 products in stock",
  "Replaces discontinued model K100",
])("%j states nothing", (text) => {
  expect(parseAvailability(text)).toBeUndefined();
});

test("a state that is denied does not hide the one that is stated", () => {
  expect(parseAvailability("In stock, no pre-order needed")).toBe("InStock");
});

test.each([
  ["es", "Pronto estará en stock"],
  ["fi", "Loppu varastosta"],
  ["nl", "Binnenkort weer op voorraad"],
  ["fr", "Bientôt de retour en stock"],
  ["pl", "Powiadom mnie, gdy będzie dostępny"],
  ["da", "Snart på lager igen"],
  ["sv", "Snart i lager igen"],
  ["sl", "Ni na zalogi"],
])("in %s, %j is out of stock", (language, text) => {
  expect(parseAvailability(text, { language })).toBe("OutOfStock");
});

test.each(["Xyzzy in stock", "In stock xyzzy", "In stock on Monday", "Auf Lager 12.03.2025", "In stock 2027-01-05"])(
  "a word or a date that is not understood keeps %j from being in stock",
  (text) => expect(parseAvailability(text)).toBeUndefined(),
);

test("a notice is read in the page's languages and in English", () => {
  const read = (text, language) => parseAvailability(text, { languages: [language] });
  expect([read("Na zalogi", "sl"), read("In stock now", "sl"), read("Na zalogi", "de")]).toEqual([
    "InStock",
    "InStock",
    undefined,
  ]);
});

test("an offer to tell of a lower price does not say that the product is awaited", () => {
  expect(parseAvailability("In stock. Notify me when the price drops")).toBe("InStock");
});

test("none left is out of stock", () => {
  expect(parseAvailability("Only 0 left")).toBe("OutOfStock");
});
