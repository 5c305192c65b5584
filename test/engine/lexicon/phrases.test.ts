import { expect, test } from "vitest";
import { phraseSource, phrasesIn } from "../../../src/engine/lexicon/phrases.ts";

test.each([
  ["in stock", ["In Stock", "in-stock", "in \u00a0stock"], ["instock"]],
  ["sold[ ]out", ["soldout", "sold-out"], ["sold"]],
  ["art. no.", ["Art. No.", "art.no", "art no"], ["artsno"]],
  ["versand*", ["Versand", "Versandkosten"], ["Versand kosten"]],
  ["(in/on) stock", ["in stock", "on stock"], ["stock"]],
  ["add to [my/your] cart", ["add to cart", "add to my cart"], ["add to mycart"]],
  ["[all] [the] prices", ["prices", "all prices", "the prices", "all the prices"], [" prices"]],
  ["be back [very] [soon]", ["be back", "be back very", "be back soon", "be back very soon"], ["be back "]],
  ["store[s] only", ["store only", "stores only"], ["storeonly"]],
  ["only {number} left", ["only 3 left", "only 1,200 left"], ["only few left"]],
  ["free {words} delivery", ["free next day delivery"], ["free delivery", "free a b c d delivery"]],
  ["can't", ["can't", "can’t"], ["cant"]],
  ["épuisé", ["ÉPUISÉ", "EPUISE"], []],
  ["på", ["på"], ["pa"]],
  ["p/h + $", ["p/h + $"], ["p/h"]],
])("%j", (phrase, matched, unmatched) => {
  const pattern = new RegExp(`^${phraseSource(phrase)}$`, "i");
  expect([...matched, ...unmatched].filter((text) => pattern.test(text))).toEqual(matched);
});

test("a name is captured", () => {
  expect(new RegExp(phraseSource("visit the {name} store"), "i").exec("Visit the Le Creuset Store")?.[1]).toBe(
    "Le Creuset",
  );
});

test("bars part phrases, and an empty one is dropped", () => {
  expect([phrasesIn(" a b |c| "), phrasesIn("")]).toEqual([["a b", "c"], []]);
});
