import type { Json } from "../../extract/extraction.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { embeddedData } from "../../page/structured/embedded.ts";
import { itemsOf } from "../../page/structured/index.ts";
import { type Item, isItem } from "../../page/structured/item.ts";

/** A value in the page's data, and a DATA_PATH that reads it. A list's items have the same path. */
export interface Datum {
  path: string;
  text: string;
}

const MAX_DATA = 50_000;
const MAX_DEPTH = 12;
const PLAIN_NAME = /^[\p{L}\p{N}_$@:-]+$/u;

function stepTo(name: string): string {
  // A key that is a number or holds a long one is the id of an item, which other pages will not have.
  if (/^\d+$|\d{4}/.test(name) || name.includes('"')) return ".*";
  return PLAIN_NAME.test(name) ? `.${name}` : `["${name}"]`;
}

/** The values of the page's structured data, and of the state that its scripts hold. */
export const dataOf: (page: Page) => Datum[] = perPage((page: Page): Datum[] => {
  const data: Datum[] = [];
  const seen = new Set<Item>();
  const visitItem = (item: Item, path: string, depth: number): void => {
    if (seen.has(item) || depth > MAX_DEPTH) return;
    seen.add(item);
    for (const [name, properties] of item.properties) {
      for (const property of properties) {
        const inner = path === "" ? name : path + stepTo(name);
        if (isItem(property)) visitItem(property, inner, depth + 1);
        else if (data.length < MAX_DATA) data.push({ path: inner, text: property.text });
      }
    }
  };
  const visitJson = (json: Json, path: string, depth: number): void => {
    if (json === null || depth > MAX_DEPTH || data.length >= MAX_DATA) return;
    if (typeof json !== "object") data.push({ path, text: String(json) });
    else if (Array.isArray(json)) for (const member of json) visitJson(member, path, depth + 1);
    else for (const [name, member] of Object.entries(json)) visitJson(member, path + stepTo(name), depth + 1);
  };
  for (const item of itemsOf(page)) {
    const root = item.syntax === "OPEN_GRAPH" ? "" : item.types.find((type) => PLAIN_NAME.test(type));
    if (root !== undefined) visitItem(item, root, 0);
  }
  for (const { name, data: json } of embeddedData(page)) visitJson(json, name, 0);
  return data;
});
