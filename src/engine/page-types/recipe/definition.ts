import type { Raw, ValueField } from "../../fields/field.ts";
import type { Kind, Reading } from "../../fields/kind.ts";
import { minutes } from "../../fields/number-kinds.ts";
import { readField, readRaw } from "../../fields/reading.ts";
import { line, longText } from "../../fields/text-kinds.ts";
import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { type Item, isItem, itemsAt, literalAt, valuesOf } from "../../page/structured/item.ts";
import type { Json } from "../../values/json.ts";
import { authorModel } from "../article/author.ts";
import { author, images, rating, title } from "../common/fields.ts";
import { at, derived, firstOf, imagesOf, namesAt, previewTitle, ratingOf } from "../common/markup.ts";
import { LIST_PAGES, markupTypeSignals, withSigns } from "../common/type-signals.ts";
import type { Definition, Statement } from "../definition.ts";
import { ratingModel } from "../product/reviews.ts";
import { ingredientsModel, stepsModel } from "./lists.ts";
import { dishModel, picturesModel, totalTimeModel, withoutScale, yieldModel } from "./summary.ts";
import weights from "./weights.json" with { type: "json" };

/** In minutes. A template that takes a date for a duration gives decades. */
const YEAR = 365 * 24 * 60;

const totalMinutes: ValueField = {
  name: "total_minutes",
  kind: minutes,
  description: "How long it takes in all.",
  fits: (total: Json): boolean => Number(total) <= YEAR,
};

/** A list that was published as one text has an item on each line. */
function linesOf(raws: Raw[], page: Page): Raw[] {
  const [only] = raws;
  if (!only || raws.length > 1) return raws;
  const { value } = readRaw(longText, only, page);
  return typeof value === "string" ? value.split("\n").map((text) => ({ text, selector: only.selector })) : raws;
}

/** An ingredient is a text, or a PropertyValue of a quantity, a unit and a name. */
function ingredientsOf(recipe: Item): Raw[] {
  const key = recipe.properties.has("recipeIngredient") ? "recipeIngredient" : "ingredients";
  const texts = at(recipe, key);
  const written = (item: Item): Raw[] => {
    const parts = ["value", "unitText", "name"].map((part) => literalAt(item, part)?.text);
    return derived(parts.filter(Boolean).join(" "), recipe, key);
  };
  const values = valuesOf(recipe, key);
  if (!values.some((one) => isItem(one) && literalAt(one, "name"))) return texts;
  return values.flatMap((one) => (isItem(one) ? written(one) : derived(one.text, recipe, key)));
}

/** Sections hold steps, and a step may hold its text in directions. References can make a circle, so depth is bounded. */
function stepsIn(step: Item, depth = 2): Raw[] {
  const inside = depth > 0 ? itemsAt(step, "itemListElement").flatMap((one) => stepsIn(one, depth - 1)) : [];
  return inside.length > 0 ? inside : firstOf(step, "text", "itemListElement", "description", "name");
}

function stepsOf(recipe: Item): Raw[] {
  return [
    ...at(recipe, "recipeInstructions"),
    ...itemsAt(recipe, "recipeInstructions").flatMap((step) => stepsIn(step)),
  ];
}

function sumOfTimes(recipe: Item, page: Page): Raw[] {
  const parts = ["prepTime", "cookTime"].map((key) => Number(readField(totalMinutes, at(recipe, key), page).value));
  const sum = parts.reduce((total, part) => total + part);
  return derived(sum > 0 ? String(sum) : undefined, recipe, parts[1] ? "cookTime" : "prepTime");
}

const amountMade: Kind = {
  ...line,
  read: (text: string, page: Page, exact: boolean): Reading => line.read(withoutScale(text), page, exact),
};

const definition: Definition = {
  name: "Recipe",
  description: "One recipe.",
  fields: [
    title("The name of the dish."),
    author,
    { name: "ingredients", kind: line, form: "list", description: "Each with its quantity." },
    {
      name: "instructions",
      kind: longText,
      form: "list",
      description: "The steps, in order.",
    },
    totalMinutes,
    { name: "yield", kind: amountMade, description: "How much it makes, as the page says it." },
    rating,
    images("Pictures of the dish."),
  ],
  itemTypes: ["Recipe"],
  fromItem: (item: Item, page: Page): Statement => ({
    title: firstOf(item, "name", "headline"),
    author: namesAt(item, "author"),
    ingredients: linesOf(ingredientsOf(item), page),
    instructions: linesOf(stepsOf(item), page),
    total_minutes: [...at(item, "totalTime"), ...sumOfTimes(item, page)],
    // Sites often give both "4" and "4 servings"; the later one says more.
    yield: at(item, "recipeYield")
      .filter(({ text = "" }) => !/^0(?![\d.,])/.test(text) && !lexiconOf(page).is("yieldCaption", text))
      .reverse(),
    rating: ratingOf(item),
    images: imagesOf(item),
  }),
  fromOpenGraph: (tags: Item, page: Page): Statement => ({
    title: previewTitle(tags, page),
    images: at(tags, "og:image"),
  }),
  models: {
    title: dishModel,
    author: authorModel,
    ingredients: ingredientsModel,
    instructions: stepsModel,
    total_minutes: totalTimeModel,
    yield: yieldModel,
    images: picturesModel,
    rating: ratingModel,
  },
  typeSignals: markupTypeSignals(["Recipe"], ["Product", "JobPosting", ...LIST_PAGES]),
  weights,
};

export const recipe: Definition = withSigns(definition, {
  pageType: "RECIPE",
  fields: ["ingredients", "instructions", "total_minutes", "yield"],
  labels: ["ingredientsHeading", "preparingTime", "yieldCaption"],
  titleWords: ["recipeName"],
  names: /recipe/i,
});
