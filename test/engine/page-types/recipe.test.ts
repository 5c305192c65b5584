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
  ["nutrients below them", `${heading}${list(...soup)}<h3>Per serving</h3>${list("12 g fat", "40 g carbs")}`, soup],
  ["substitutes below them", `${heading}${list(...soup)}<h3>Substitutions</h3>${list("2 onions")}`, soup],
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

test.each([
  [{ totalTime: "PT30M" }, ["Total time: 30 mins"], 30],
  [{ totalTime: "PT40M" }, ["Prep time: 10 mins", "Cook time: 20 mins"], 40],
  [{ totalTime: "PT35M" }, ["Total time: 30-40 mins"], 35],
  [{}, ["45 mins total"], 45],
  [{ totalTime: "PT30H" }, ["Total time: 30 mins"], null],
  [{ prepTime: "PT10M" }, ["Prep time: 10 mins", "Cook time: 20 mins"], null],
  [{ totalTime: "PT474937H14M" }, [], null],
  [{}, ["Prep time: 10 mins", "Rising time: 1 hour", "Cook time: 20 mins", "Cooling time: 30 mins"], 120],
  [{}, ["Prep time: 10 mins, plus 1 hour resting", "Cook time: 20 mins"], 90],
  [{}, ["Ready in 45 minutes"], 45],
  [{}, ["<b>Keeps:</b> 3 days"], null],
  [{}, ["Reading time: 5 minutes"], null],
  [{}, ["5 min read"], null],
])("times of %j in markup and %j on the page come to %j", (times, shown, minutes) => {
  const html = `${jsonLd("Recipe", { name: "Leek soup", ...times })}<h1>Leek soup</h1><p>${shown.join("<p>")}</p>`;
  expect(read(html, [], "RECIPE").values.total_minutes).toBe(minutes);
});

test.each(["0 servings", "servings"])("a yield of %j is none", (recipeYield) => {
  expect(read(jsonLd("Recipe", { name: "Leek soup", recipeYield }), [], "RECIPE").values.yield).toBeNull();
});

test("tiles put each figure over its caption", () => {
  const tile = (figure: string, caption: string) => `<div><div>${figure}</div><div>${caption}</div></div>`;
  const tiles = [
    tile("1 hr 10 mins", "Total time"),
    tile("10 mins", "Prep time"),
    tile("8", "Servings"),
    tile("300", "Calories"),
  ];
  const { values } = read(`<h1>Leek soup</h1><div>${tiles.join("")}</div>${heading}${list(...soup)}`, [], "RECIPE");
  expect(values).toMatchObject({ total_minutes: 70, yield: "8" });
});

test("of like tiles with unknown captions, a shorter time is not the total", () => {
  const tiles = "<div><i>Simmering</i><b>2 hrs</b></div><div><i>Altogether</i><b>2 hrs 20 mins</b></div>";
  expect(read(`<h1>Leek soup</h1><div>${tiles}</div>`, [], "RECIPE").values.total_minutes).toBe(140);
});

test.each([
  ["<p>Yield: <b>4 servings</b> <span class=yield-scale>1x</span></p>", "4 servings"],
  ["<p>Servings: 4 <span>1x</span> <span>2x</span> <span>3x</span></p>", "4"],
  ["<p>Yield: 1 l</p>", "1 l"],
  ["<p>Servings</p>", null],
])("neither a control for scaling nor an ingredient is the yield: %s", (control, expected) => {
  const html = `<h1>Leek soup</h1>${heading}${control}${list(...soup, "3 potatoes")}`;
  expect(read(html, [], "RECIPE").values.yield).toBe(expected);
});

test("a step loses the number in a box of its own", () => {
  const steps = ["Slice the leeks and soften them in butter.", "Add the stock and let it simmer for a while."];
  const boxed = steps.map((step, at) => `<span>${at + 1}.</span><span>${step}</span>`);
  const html = `<h1>Leek soup</h1>${heading}${list(...soup)}<h2>Method</h2>${list(...boxed)}`;
  expect(read(html, [], "RECIPE").values.instructions).toEqual(steps);
});

test("a step keeps a quantity that opens it", () => {
  const steps = [
    "Melt the butter in a large pan over a low heat.",
    "<b>3</b> Leeks, sliced, go in and are left to soften.",
    "Add the stock and let it simmer for a while.",
    "Blend until smooth, and season it to your taste.",
  ];
  const html = `<h1>Leek soup</h1>${heading}${list(...soup)}<h2>Method</h2>${list(...steps)}`;
  expect(read(html, [], "RECIPE").values.instructions).toEqual(steps.map((step) => step.replace(/<.?b>/g, "")));
});
