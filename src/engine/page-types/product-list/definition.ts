import type { ValueField } from "../../fields/field.ts";
import { image, url } from "../../fields/url-kinds.ts";
import type { Page } from "../../page/html/page.ts";
import type { Item } from "../../page/structured/item.ts";
import { nextPageUrl } from "../common/fields.ts";
import { entriesOf } from "../common/item-lists.ts";
import { listTypeSignals, plainlyOf } from "../common/type-signals.ts";
import type { Definition, Statement } from "../definition.ts";
import { productFields } from "../product/fields.ts";
import { productCells } from "../product/markup.ts";
import { nextPageModel } from "../rows/next-page.ts";
import { productCellModels, shownProducts } from "../rows/products.ts";
import weights from "./weights.json" with { type: "json" };

function columnOf(field: ValueField): ValueField {
  return field.name === "images"
    ? { name: "images", cell: "image", kind: image, description: "Its main picture." }
    : field;
}

export const productList: Definition = {
  name: "ProductList",
  description: "A category or search page of a shop.",
  list: {
    name: "products",
    description: "The products in the page's order, sponsored ones too.",
    record: {
      name: "ListedProduct",
      description: "One product of a list.",
      fields: [...productFields.map(columnOf), { name: "url", kind: url, description: "Its own page.", extra: true }],
    },
    identity: ["url", "title"],
  },
  fields: [nextPageUrl],
  itemTypes: ["ItemList", "Product"],
  fromItem: (list: Item, page: Page): Statement => ({
    products: entriesOf(list).map(({ thing, name, url }) => {
      const cells = productCells(thing, page);
      return { element: thing.element, cells: { ...cells, title: name, url: [...url, ...(cells.url ?? [])] } };
    }),
  }),
  findRows: shownProducts,
  models: { ...productCellModels, next_page_url: nextPageModel },
  // A product's suggestions would pass for the rows.
  typeSignals: { ...listTypeSignals, plainlyOther: plainlyOf("PRODUCT") },
  weights,
};
