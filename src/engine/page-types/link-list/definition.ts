import { url } from "../../fields/url-kinds.ts";
import type { Item } from "../../page/structured/item.ts";
import { nextPageUrl, publishDate, title } from "../common/fields.ts";
import { entriesOf } from "../common/item-lists.ts";
import { firstOf } from "../common/markup.ts";
import { listTypeSignals } from "../common/type-signals.ts";
import type { Definition, Statement } from "../definition.ts";
import { dateModel, shownLinks } from "../rows/entries.ts";
import { nextPageModel } from "../rows/next-page.ts";
import { addressModel, titleModel } from "../rows/titles.ts";

export const linkList: Definition = {
  name: "LinkList",
  description: "An index of news, posts or vacancies.",
  list: {
    name: "links",
    description: "The entries of the index, in the page's order.",
    record: {
      name: "Link",
      description: "One entry of an index.",
      fields: [
        { name: "url", kind: url, description: "Where it leads." },
        title("Its headline."),
        { ...publishDate, extra: true },
      ],
    },
    identity: ["url", "title"],
  },
  fields: [nextPageUrl],
  itemTypes: ["ItemList", "Article", "JobPosting"],
  fromItem: (list: Item): Statement => ({
    links: entriesOf(list).map(({ thing, name, url }) => ({
      element: thing.element,
      cells: { url, title: name, publish_date: firstOf(thing, "datePublished", "datePosted") },
    })),
  }),
  findRows: shownLinks,
  models: { url: addressModel, title: titleModel, publish_date: dateModel, next_page_url: nextPageModel },
  typeSignals: listTypeSignals,
};
