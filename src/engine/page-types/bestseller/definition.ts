import { amount, count } from "../../fields/number-kinds.ts";
import { line, name } from "../../fields/text-kinds.ts";
import { currency } from "../../fields/token-kinds.ts";
import { url } from "../../fields/url-kinds.ts";
import type { Page } from "../../page/html/page.ts";
import type { Item } from "../../page/structured/item.ts";
import { soleAnswer } from "../../scoring/model.ts";
import { entriesOf, trailOf } from "../common/item-lists.ts";
import { listTypeSignals } from "../common/type-signals.ts";
import type { Definition, FittedWeights, Statement } from "../definition.ts";
import { productCells } from "../product/markup.ts";
import listWeights from "../product-list/weights.json" with { type: "json" };
import { categoryTrail } from "../rows/category-trail.ts";
import { inOrderModel } from "../rows/products.ts";
import { shownRanking } from "../rows/ranks.ts";
import { currencyModelFor, priceModel } from "../rows/row-price.ts";
import { addressModel, titleModel } from "../rows/titles.ts";

const fitted: FittedWeights = listWeights;

export const bestseller: Definition = {
  name: "Bestseller",
  description: "A ranking of products.",
  list: {
    name: "entries",
    description: "The ranked products, in the page's order.",
    record: {
      name: "BestsellerEntry",
      description: "One product of a ranking.",
      fields: [
        { name: "product_ranks", cell: "rank", kind: count, description: "Its rank." },
        { name: "product_titles", cell: "title", kind: line, description: "Its name." },
        { name: "product_brands", cell: "brand", kind: name, description: "Its brand or maker." },
        {
          name: "product_prices",
          cell: "price",
          kind: amount,
          description: "What a buyer pays now.",
        },
        {
          name: "product_currencies",
          cell: "currency",
          kind: currency,
          description: "The currency of the price.",
          partOf: "product_prices",
        },
        { name: "product_urls", cell: "url", kind: url, description: "Its own page." },
      ],
    },
    identity: ["product_urls", "product_titles"],
  },
  fields: [
    { name: "category_breadcrumb", kind: line, form: "list", description: "The ranked category, from the top down." },
  ],
  itemTypes: ["ItemList", "Product"],
  fromItem: (list: Item, page: Page): Statement => ({
    category_breadcrumb: trailOf(page).flatMap((step) => step.name.slice(0, 1)),
    entries: entriesOf(list).map((entry) => {
      const { brand = [], price = [], currency = [] } = productCells(entry.thing, page);
      const cells = {
        product_ranks: entry.position,
        product_titles: entry.name,
        product_brands: brand,
        product_prices: price,
        product_currencies: currency,
        product_urls: entry.url,
      };
      return { element: entry.thing.element, cells };
    }),
  }),
  findRows: shownRanking,
  models: {
    product_ranks: { priors: { PAGE: 7 } },
    product_titles: titleModel,
    product_brands: inOrderModel,
    product_prices: priceModel,
    product_currencies: currencyModelFor("product_prices"),
    product_urls: addressModel,
    category_breadcrumb: soleAnswer(categoryTrail),
  },
  typeSignals: listTypeSignals,
  // A ranking's cards are a shop's cards, and no ranking is labelled.
  weights: { product_titles: fitted.title ?? {}, product_prices: fitted.price ?? {}, product_urls: fitted.url ?? {} },
};
