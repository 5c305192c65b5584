import type { Raw } from "../../fields/field.ts";
import { boolean } from "../../fields/token-kinds.ts";
import { url } from "../../fields/url-kinds.ts";
import { statedCanonicalUrl } from "../../page/head.ts";
import type { Page } from "../../page/html/page.ts";
import { type Item, itemsAt, literalAt, literalsAt } from "../../page/structured/item.ts";
import { type Model, ofValue, soleAnswer } from "../../scoring/model.ts";
import { isHome } from "../../values/home.ts";
import { author, images, publishDate, title } from "../common/fields.ts";
import { breadcrumbs, breadcrumbsOf } from "../common/item-lists.ts";
import { at, derived, imagesOf, namesAt } from "../common/markup.ts";
import { LIST_PAGES, markupTypeSignals, plainlyOf } from "../common/type-signals.ts";
import type { Definition, Statement } from "../definition.ts";
import { authorModel } from "./author.ts";
import { contentModel, markdownModel, unshownBody } from "./content.ts";
import { modifiedDateModel, publishDateModel } from "./dates.ts";
import { imagesModel } from "./images.ts";
import { authorName, headline, mainText, markdown, storyDate } from "./kinds.ts";
import { languageModel, languageTag } from "./language.ts";
import { shownPaywall } from "./paywall.ts";
import { trimmedTitle } from "./stated-titles.ts";
import { partsOf, shownTags, tag, tagsIn } from "./tags.ts";
import { titleModel } from "./title.ts";
import weights from "./weights.json" with { type: "json" };

function tagsOf(item: Item): Raw[] {
  return literalsAt(item, "keywords").flatMap(({ text }) => derived(text, item, "keywords").flatMap(partsOf));
}

function paywallOf(item: Item): Raw[] {
  const isFree = literalAt(item, "isAccessibleForFree")?.text ?? "";
  const paywalled = /false$/i.test(isFree) ? "true" : /true$/i.test(isFree) ? "false" : undefined;
  return derived(paywalled, item, "isAccessibleForFree");
}

function canonicalOf(item: Item): Raw[] {
  const pageId = itemsAt(item, "mainEntityOfPage")[0]?.id?.split("#", 1)[0];
  return [...at(item, "url"), ...at(item, "mainEntityOfPage"), ...derived(pageId, item, "mainEntityOfPage")];
}

/** The canonical link says just this, where markup gives any address of the story. */
const canonicalModel: Model = {
  ...soleAnswer(statedCanonicalUrl),
  priors: { PAGE: 14, JSON_LD: 5.5, OPEN_GRAPH: 4.5 },
  signals: {
    /** Some sites name their home page on every page. */
    home: ofValue(-18, ({ value }, { page }) => isHome(`${value}`) && !isHome(page.url)),
  },
};

export const article: Definition = {
  name: "Article",
  description: "A news story or a post.",
  fields: [
    { ...title("The headline."), kind: headline },
    { ...author, kind: authorName },
    { ...publishDate, kind: storyDate },
    {
      name: "content",
      kind: mainText,
      description: "The body as plain text, without the page around it.",
      hints: /body|article|story|entry/,
      distinctive: true,
    },
    images("The article's pictures, the main one first."),
    { name: "tags", kind: tag, form: "set", description: "Its tags or keywords.", hints: /tag|topic|keyword/ },
    { name: "markdown", kind: markdown, description: "The body as Markdown.", partOf: "content", extra: true },
    {
      name: "modified_date",
      kind: storyDate,
      description: "When it was last changed.",
      hints: /updat|modif/,
      extra: true,
    },
    { name: "language", kind: languageTag, description: "Its language, such as en-GB.", extra: true },
    { name: "canonical_url", kind: url, description: "The address that the site prefers for it.", extra: true },
    { name: "paywalled", kind: boolean, description: "Whether the whole text is for subscribers only.", extra: true },
    breadcrumbs,
  ],
  itemTypes: ["Article"],
  fromItem: (item: Item, page: Page): Statement => ({
    title: [...at(item, "headline"), ...at(item, "name")].map((raw) => trimmedTitle(raw, page)),
    author: namesAt(item, "author"),
    publish_date: [...at(item, "datePublished"), ...at(item, "dateCreated")],
    content: unshownBody(at(item, "articleBody"), page),
    images: imagesOf(item),
    tags: tagsOf(item),
    modified_date: at(item, "dateModified"),
    language: at(item, "inLanguage"),
    canonical_url: canonicalOf(item),
    paywalled: paywallOf(item),
    breadcrumbs: breadcrumbsOf(page),
  }),
  fromOpenGraph: (tags: Item, page: Page): Statement => ({
    title: at(tags, "og:title").map((raw) => trimmedTitle(raw, page)),
    author: at(tags, "article:author"),
    publish_date: at(tags, "article:published_time"),
    images: at(tags, "og:image"),
    tags: tagsIn(at(tags, "article:tag")),
    modified_date: at(tags, "article:modified_time"),
    language: at(tags, "og:locale"),
    canonical_url: at(tags, "og:url"),
  }),
  models: {
    title: titleModel,
    author: authorModel,
    publish_date: publishDateModel,
    content: contentModel,
    markdown: markdownModel,
    images: imagesModel,
    tags: soleAnswer(shownTags),
    modified_date: modifiedDateModel,
    language: languageModel,
    canonical_url: canonicalModel,
    paywalled: soleAnswer(shownPaywall),
  },
  typeSignals: {
    ...markupTypeSignals(["Article", "Review"], ["Product", "JobPosting", ...LIST_PAGES]),
    plainlyOther: plainlyOf("PRODUCT", "PRODUCT_LIST"),
  },
  weights,
};
