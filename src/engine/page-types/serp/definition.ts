import { largeCount } from "../../fields/number-kinds.ts";
import { line } from "../../fields/text-kinds.ts";
import { destination } from "../../fields/url-kinds.ts";
import type { Item } from "../../page/structured/item.ts";
import { entriesOf } from "../common/item-lists.ts";
import { at } from "../common/markup.ts";
import { listTypeSignals } from "../common/type-signals.ts";
import type { Definition, Statement } from "../definition.ts";
import { relatedSearchesModel } from "../rows/related-searches.ts";
import { resultCountModel } from "../rows/result-count.ts";
import { shownResults, snippetModel } from "../rows/results.ts";
import { addressModel } from "../rows/titles.ts";
import weights from "./weights.json" with { type: "json" };

export const serp: Definition = {
  name: "Serp",
  description: "A search engine's page of results.",
  list: {
    name: "results",
    description: "The results in the page's order, without advertisements.",
    record: {
      name: "SearchResult",
      description: "One result of a search.",
      fields: [
        { name: "results", cell: "title", kind: line, description: "The result's title." },
        { name: "result_urls", cell: "url", kind: destination, description: "Where it leads." },
        {
          name: "result_descriptions",
          cell: "description",
          kind: line,
          description: "Its snippet.",
        },
      ],
    },
    identity: ["result_urls", "results"],
  },
  fields: [
    {
      name: "total_results",
      kind: largeCount,
      description: "How many results the engine says it found.",
    },
    { name: "related_searches", kind: line, form: "set", description: "The other searches that the page suggests." },
  ],
  itemTypes: ["ItemList"],
  fromItem: (list: Item): Statement => ({
    total_results: at(list, "numberOfItems"),
    results: entriesOf(list).map(({ thing, name, url }) => ({
      element: thing.element,
      cells: { results: name, result_urls: url, result_descriptions: at(thing, "description") },
    })),
  }),
  findRows: shownResults,
  models: {
    results: { priors: { PAGE: 7 } },
    result_urls: addressModel,
    result_descriptions: snippetModel,
    total_results: resultCountModel,
    related_searches: relatedSearchesModel,
  },
  typeSignals: listTypeSignals,
  weights,
};
