import type { RawRow, RecordsField } from "../../fields/field.ts";
import { anyText } from "../../fields/text-kinds.ts";
import { url } from "../../fields/url-kinds.ts";
import type { Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { childElementsOf, elementsIn } from "../../page/html/walking.ts";
import type { Finding } from "../../scoring/candidate.ts";
import type { Context, Model } from "../../scoring/model.ts";
import { absoluteUrl } from "../../values/url.ts";
import { gridOf } from "../markdown/grid.ts";
import { treeOf } from "../markdown/kinds.ts";
import { fileTextOf } from "./text-file.ts";

/** In characters. Every row repeats its columns' names. */
const MAX_NAME = 200;

export const links: RecordsField = {
  name: "links",
  description: "The web links in the content, in its order and without repeats.",
  extra: true,
  record: {
    name: "DocumentLink",
    description: "A link in a document.",
    fields: [
      { name: "text", kind: anyText, description: "Its words, or those that describe its picture." },
      { name: "url", kind: url, description: "Where it leads." },
    ],
  },
};

export const tables: RecordsField = {
  name: "tables",
  description: "The tables of data in the content.",
  extra: true,
  record: {
    name: "DocumentTable",
    description: "A table in a document.",
    fields: [
      { name: "caption", kind: anyText, description: "Its caption." },
      {
        name: "columns",
        kind: anyText,
        form: "list",
        description: "Its columns' headings, in order. A column without one is named by its number.",
      },
      {
        name: "rows",
        kind: { ...anyText, shape: "JSON" },
        form: "list",
        description: "One object for each row, with the text of its cells under their columns' names.",
      },
    ],
  },
};

function linksAmong(elements: Element[], page: Page): RawRow[] {
  const found = new Map<string, RawRow>();
  for (const link of elements.filter(({ name }) => name === "a")) {
    const url = absoluteUrl(link.attribute("href") ?? "", page.baseUrl);
    const text =
      lineOf(link) ||
      elementsIn(link)
        .find(({ name }) => name === "img")
        ?.attribute("alt") ||
      null;
    if (url && (text || link.firstChild?.kind === "element"))
      found.set(`${url} ${text}`, { cells: {}, values: { text, url } });
  }
  return [...found.values()];
}

function distinct(headings: string[]): string[] {
  const names = new Set<string>();
  for (const [at, heading] of headings.entries()) {
    let name = heading.slice(0, MAX_NAME).replace(/\p{Surrogate}$/u, "") || `${at + 1}`;
    while (names.has(name)) name = `${name} (${at + 1})`;
    names.add(name);
  }
  return [...names];
}

function tablesAmong(elements: Element[]): RawRow[] {
  return elements.flatMap((element) => {
    const grid = element.name === "table" ? gridOf(element, lineOf) : undefined;
    if (!grid?.rows.length) return [];
    const columns = distinct(grid.headings);
    const rows = grid.rows.map((cells) => Object.fromEntries(cells.map((cell, at) => [columns[at], cell || null])));
    return { cells: {}, values: { caption: (grid.caption && lineOf(grid.caption)) || null, columns, rows } };
  });
}

/** Records that are read from the content, whichever source gave that, and are as sure as it is. */
function ofContent(recordsAmong: (elements: Element[], page: Page) => RawRow[]): Model {
  return {
    find(page: Page, { valuesOf }: Context): Finding[] {
      const raw = valuesOf("content")[0]?.candidates[0].raw;
      if (!raw || fileTextOf(page) !== undefined) return [];
      const elements = childElementsOf(treeOf(raw, page)).flatMap((root) => elementsIn(root));
      const confidence = valuesOf("content")[0]?.confidence;
      return [{ items: recordsAmong(elements, page).map((record) => ({ ...record, confidence })) }];
    },
    priors: { PAGE: 12 },
  };
}

export const linksModel: Model = ofContent(linksAmong);
export const tablesModel: Model = ofContent(tablesAmong);
