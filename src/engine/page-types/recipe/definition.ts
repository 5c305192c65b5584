import type { Raw } from "../../fields/field.ts";
import { minutes } from "../../fields/number-kinds.ts";
import { readField, readRaw } from "../../fields/reading.ts";
import { line, longText } from "../../fields/text-kinds.ts";
import type { Page } from "../../page/html/page.ts";
import { type Item, itemsAt } from "../../page/structured/item.ts";
import { soleAnswer } from "../../scoring/model.ts";
import { shownAuthors } from "../article/byline.ts";
import { author, images, rating, title } from "../common/fields.ts";
import { at, derived, firstOf, imagesOf, namesAt, previewTitle, ratingOf } from "../common/markup.ts";
import { LIST_PAGES, markupTypeSignals } from "../common/type-signals.ts";
import type { Definition, Statement } from "../definition.ts";
import { rawsOf } from "../facts/facts.ts";
import { ratingModel } from "../product/reviews.ts";
import { shownIngredients, shownSteps } from "./lists.ts";
import { dishOf, shownPictures, shownTotalTime, shownYield } from "./summary.ts";
import weights from "./weights.json" with { type: "json" };

const totalMinutes = { name: "total_minutes", kind: minutes, description: "How long it takes in all.", hints: /time/ };

/** A list that was published as one text has an item on each line. */
function linesOf(raws: Raw[], page: Page): Raw[] {
  const [only] = raws;
  if (!only || raws.length > 1) return raws;
  const { value } = readRaw(longText, only, page);
  return typeof value === "string" ? value.split("\n").map((text) => ({ text, selector: only.selector })) : raws;
}

/** Steps stand alone or in sections. */
function stepsOf(recipe: Item): Raw[] {
  const steps = itemsAt(recipe, "recipeInstructions").flatMap((step) => {
    const inside = itemsAt(step, "itemListElement");
    return inside.length > 0 ? inside : [step];
  });
  const texts = steps.flatMap((step) => firstOf(step, "text", "itemListElement", "description", "name"));
  return [...at(recipe, "recipeInstructions"), ...texts];
}

function sumOfTimes(recipe: Item, page: Page): Raw[] {
  const parts = ["prepTime", "cookTime"].map((key) => Number(readField(totalMinutes, at(recipe, key), page).value));
  const sum = parts.reduce((total, part) => total + part);
  return derived(sum > 0 ? String(sum) : undefined, recipe, parts[1] ? "cookTime" : "prepTime");
}

export const recipe: Definition = {
  name: "Recipe",
  description: "One recipe.",
  fields: [
    title("The name of the dish."),
    author,
    { name: "ingredients", kind: line, form: "list", description: "Each with its quantity.", hints: /ingredient/ },
    {
      name: "instructions",
      kind: longText,
      form: "list",
      description: "The steps, in order.",
      hints: /instruction|step|method|direction/,
    },
    totalMinutes,
    { name: "yield", kind: line, description: "How much it makes, as the page says it.", hints: /serv|portion/ },
    rating,
    images("Pictures of the dish."),
  ],
  itemTypes: ["Recipe"],
  fromItem: (item: Item, page: Page): Statement => ({
    title: firstOf(item, "name", "headline"),
    author: namesAt(item, "author"),
    ingredients: linesOf(firstOf(item, "recipeIngredient", "ingredients"), page),
    instructions: linesOf(stepsOf(item), page),
    total_minutes: [...at(item, "totalTime"), ...sumOfTimes(item, page)],
    // Sites often give both "4" and "4 servings"; the later one says more.
    yield: at(item, "recipeYield")
      .filter(({ text }) => text !== "0")
      .reverse(),
    rating: ratingOf(item),
    images: imagesOf(item),
  }),
  fromOpenGraph: (tags: Item, page: Page): Statement => ({
    title: previewTitle(tags, page),
    images: at(tags, "og:image"),
  }),
  models: {
    title: soleAnswer((page, siblings) => rawsOf(dishOf(page, siblings))),
    author: soleAnswer(shownAuthors),
    ingredients: soleAnswer(shownIngredients),
    instructions: soleAnswer(shownSteps),
    total_minutes: soleAnswer(shownTotalTime),
    yield: soleAnswer(shownYield),
    images: soleAnswer(shownPictures),
    rating: ratingModel,
  },
  typeSignals: markupTypeSignals(["Recipe"], ["Product", "JobPosting", ...LIST_PAGES]),
  weights,
};
