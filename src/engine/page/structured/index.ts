import type { Json } from "../../values/json.ts";
import { type Page, perPage } from "../html/page.ts";
import { type Item, isA, isItem, literalAt, type Property, reachableItems } from "./item.ts";
import { readJsonLd } from "./json-ld.ts";
import { readMicrodata } from "./microdata.ts";
import { readOpenGraph } from "./open-graph.ts";
import { toPlainJson } from "./plain-json.ts";
import { readRdfa } from "./rdfa.ts";

const graphOf = perPage((page: Page): { roots: Item[]; all: Item[] } => {
  const bySyntax = [readJsonLd, readMicrodata, readRdfa, readOpenGraph].map((read) => read(page));
  const all = bySyntax.flatMap((roots) => reachableItems(roots));
  for (const item of all) sortByPosition(item.properties.get("itemListElement") ?? []);
  return { roots: bySyntax.flat(), all };
});

/** The top-level items of every syntax, in the order JSON-LD, microdata, RDFa, Open Graph. */
export function itemsOf(page: Page): Item[] {
  return graphOf(page).roots;
}

/** The items of a type or its subtypes at any depth: by syntax as in `itemsOf`, then outermost first. */
export function findItems(page: Page, type: string): Item[] {
  return graphOf(page).all.filter((item) => isA(item, type));
}

/** The page's items as plain JSON-LD-like objects, with references written out and cycles cut. */
export function structuredData(page: Page): Json[] {
  return toPlainJson(itemsOf(page));
}

/** Breadcrumbs and other lists mean the order of their positions, if every member has one. */
function sortByPosition(members: Property[]): void {
  if (members.length < 2) return;
  const positions = new Map(
    members.map((member) => [member, Number(isItem(member) ? literalAt(member, "position")?.text : undefined)]),
  );
  if ([...positions.values()].some(Number.isNaN)) return;
  members.sort((a, b) => (positions.get(a) ?? 0) - (positions.get(b) ?? 0));
}
