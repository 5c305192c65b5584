import { expect, test } from "vitest";
import { jsonLd, read } from "../extraction/pages.ts";

const heading = "<h2>Ingredients</h2>";
const list = (...items: string[]) => `<ul><li>${items.join("<li>")}</ul>`;
const soup = ["2 leeks", "1 l stock"];
const lookalikes = ["2 mint leaves", "3 minced shallots", "2 calamari tubes", "1 bottle Rioja 2018"];

test.each([
  ["names that begin like a time or a count", heading + list(...lookalikes, "45 minutes", "200 kcal"), lookalikes],
  [
    "quantities after their names",
    `${heading}<div><p>Leeks</p><p>200 g</p></div><div><p>Stock</p><p>1 l</p></div>`,
    ["Leeks 200 g", "Stock 1 l"],
  ],
  [
    "quantities before their names",
    `${heading}<div><p>200 g</p><p>leeks</p></div><div><p>1 l</p><p>stock</p></div>`,
    ["200 g leeks", "1 l stock"],
  ],
  [
    "a part without quantities",
    `${heading}${list(...soup)}<h2>For the topping</h2>${list("Chives", "Cream")}`,
    [...soup, "Chives", "Cream"],
  ],
  [
    "a part's heading in the list",
    heading + list(...soup, "For the topping", "1 tbsp cream"),
    [...soup, "1 tbsp cream"],
  ],
  [
    "a box for each part",
    `<div><h3>Ingredients for the soup</h3>${list(...soup)}</div><div><h3>Ingredients for the toast</h3>${list("2 rolls")}</div>`,
    [...soup, "2 rolls"],
  ],
  [
    "a sentence among the lines",
    `${heading}<p>2 leeks<br>A good handful of chopped fresh parsley leaves.<br>1 l stock</p>`,
    ["2 leeks", "A good handful of chopped fresh parsley leaves.", "1 l stock"],
  ],
  ["a link below them", `${heading}<p>2 leeks</p><p>1 l stock</p><a href="/list">Add to shopping list</a>`, soup],
])("ingredients with %s", (_, html, ingredients) => {
  expect(read(`<h1>Leek soup</h1>${html}`, [], "RECIPE").values.ingredients).toEqual(ingredients);
});

test("the page's ingredients beat markup that leaves out their quantities", () => {
  const ingredientsWith = (recipeIngredient: string[]) =>
    read(
      `${jsonLd("Recipe", { name: "Leek soup", recipeIngredient })}<h1>Leek soup</h1>${heading}${list(...soup)}`,
      [],
      "RECIPE",
    ).values.ingredients;
  expect(ingredientsWith(["leeks", "stock"])).toEqual(soup);
  expect(ingredientsWith(["2 large leeks", "1 litre stock"])).toEqual(["2 large leeks", "1 litre stock"]);
});
