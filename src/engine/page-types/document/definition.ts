import { type Kind, type Reading, valid } from "../../fields/kind.ts";
import { tabTitleOf } from "../../page/head.ts";
import type { Node } from "../../page/html/nodes.ts";
import { type Page, pageOf } from "../../page/html/page.ts";
import { lineOf, stringValue } from "../../page/html/text.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { type Model, ofPage } from "../../scoring/model.ts";
import { markdownModel } from "../article/content.ts";
import { headline } from "../article/kinds.ts";
import { title } from "../common/fields.ts";
import type { Definition, Statement } from "../definition.ts";
import { asHeading, markdownUnder, plainText } from "../markdown/kinds.ts";
import { documentHeadlineOf } from "./headline.ts";
import { documentHtml, mainBoxOf } from "./main-text.ts";
import { links, linksModel, tables, tablesModel } from "./records.ts";
import { fileTextOf, titleOfFile } from "./text-file.ts";

/** Reads a page's main text as `kind` does, and lets a text file pass as it is. */
function ofDocument(kind: Kind): Kind {
  return {
    ...kind,
    textOf: (node: Node): string =>
      node.kind === "element" && fileTextOf(pageOf(node)) === undefined ? documentHtml(node) : stringValue(node),
    read(raw: string, page: Page, exact: boolean): Reading {
      return fileTextOf(page) === undefined ? kind.read(raw, page, exact) : valid(raw);
    },
  };
}

/** Any heading that the page shows as its own will do, however short. Failing that, its name in a browser's tab. */
function titlesIn(page: Page): Finding[] {
  const file = fileTextOf(page);
  if (file !== undefined) return [{ text: titleOfFile(file) }];
  const node = documentHeadlineOf(page);
  return node
    ? [{ text: lineOf(asHeading(node)), node }]
    : [{ text: tabTitleOf(page), selector: "//title", origin: "META" }];
}

/** Set by hand: no labels say how often these are right. */
const documentTitleModel: Model = { find: titlesIn, priors: { base: 0, PAGE: 1.8, META: 1.4 } };
const contentModel: Model = {
  find: (page: Page): Finding[] => {
    const node = mainBoxOf(page);
    return node ? [{ node }] : [];
  },
  priors: { base: 0, PAGE: 1.4 },
};

export const document: Definition = {
  name: "Document",
  description: "Any page, as its main text: a manual, a landing page, an index, or a plain text or Markdown file.",
  fields: [
    { ...title("Its main heading, or else its name in a browser's tab."), kind: headline },
    {
      name: "content",
      kind: ofDocument(plainText),
      description: "All its sections as plain text, without the menus around them.",
      distinctive: true,
    },
    {
      name: "markdown",
      kind: ofDocument(markdownUnder((page) => ({ headline: documentHeadlineOf(page) }))),
      description: "The content as Markdown, under its main heading.",
      partOf: "content",
      extra: true,
    },
    links,
    tables,
  ],
  itemTypes: [],
  fromItem: (): Statement => ({}),
  models: {
    title: documentTitleModel,
    content: contentModel,
    markdown: markdownModel,
    links: linksModel,
    tables: tablesModel,
  },
  /** Every page is one. */
  typeSignals: { base: ofPage(10, () => true) },
  needsNoSchema: true,
};
