import type { Words } from "../meanings.ts";

/** Bulgarian */
export const bg: Words = {
  commonWords:
    "и | на | за | от | се | да | с | в | е | са | към | или | това | които | при | всички | още | във | със",
  inStock: "в наличност",
  available: "наличен",
  negation: "няма",
  rangeTo: "до",
  upTo: "до",
  beforeTime: "г | в",
  price: "цена",
  skuCaption: "код на продукта",
  makerCaption: "производител",
};
