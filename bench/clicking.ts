// Measures how often one click in the workbench gives the right value on the other pages of the same layout.
// Usage: npm run bench:clicking -- CORPUS [--sets a,b] [--misses]

import { createHash } from "node:crypto";
import { parseArgs } from "node:util";
import type { ValueField } from "../src/engine/fields/field.ts";
import { extract, type Json, type Page } from "../src/engine/index.ts";
import { exampleFieldOf, itemsIn } from "../src/engine/learn/labels/example-fields.ts";
import { bySlot, ranked } from "../src/engine/learn/labels/example-values.ts";
import { nodesShowing, placeAt } from "../src/engine/learn/labels/searching.ts";
import { suggestSelectors } from "../src/engine/learn/pointing.ts";
import { elementPathOf } from "../src/engine/page/html/element-path.ts";
import type { Node, Text } from "../src/engine/page/html/nodes.ts";
import { isUnseen } from "../src/engine/page/visible/hiding.ts";
import type { TypeSpec } from "../src/engine/page-types/index.ts";
import type { Attribute } from "../src/engine/schema/attribute.ts";
import { lettersOf, wordsOf } from "../src/engine/values/words.ts";
import { answersOf, type Case, groupBy, loadSet, pageOf, usableLabels } from "./accuracy/corpus.ts";
import { judge } from "./accuracy/judging.ts";

/** The sets with several pages of a site, and their fields that a person could click. With none named, all of them. */
const SETS: Record<string, string[]> = {
  "swde-products": [],
  "swde-jobs": [],
  "swde-verticals": [],
  "amazon-products": ["title", "rating", "review_count"],
  "stripped-products": ["title", "price", "sku", "brand"],
  "zyte-products": ["price", "sku", "brand"],
  "wcxb-products": ["title"],
  "jobs-juniorguru": ["title", "company"],
  "geizhals-products": ["title", "price", "sku", "brand"],
  "markup-products": ["title", "price", "sku", "brand"],
  "readability-articles": ["title"],
  events: ["title"],
  "shop-lists": ["title", "price"],
  "aql-lists": ["title"],
  "websearcher-serps": ["results"],
};
/** Of each layout, the pages that are clicked in, one at a time. */
const CLICKED_PAGES = 2;
/** As many as the dashboard sends with a click. Their labels are not given. */
const OTHER_PAGES = 3;

const { positionals, values: options } = parseArgs({
  allowPositionals: true,
  options: { sets: { type: "string" }, misses: { type: "boolean" } },
});

const UNREAD_SETS = ["geizhals-products", "markup-products", "readability-articles", "events"];
/** Their misses have been studied, whatever their hashes say. */
const READ_SITES = ["www.amazon.com", "autos.aol.com", "autos.yahoo.com"];

/** Some whole sets, and a third of the sites in the others, are never listed by --misses. */
function isHeldOut(set: string, { site }: Case): boolean {
  if (UNREAD_SETS.includes(set) || READ_SITES.includes(site)) return !READ_SITES.includes(site);
  return (
    createHash("sha256")
      .update(site.replace(/^www\./, ""))
      .digest()
      .readUInt8() %
      3 ===
    0
  );
}

function runsIn(node: Node): Text[] {
  if (node.kind === "text") return /\S/.test(node.data) ? [node] : [];
  return node.kind === "element" ? node.children.flatMap(runsIn).filter((run) => !isUnseen(run)) : [];
}

/** The run of text that a person would click: in the likeliest visible place of the label, or of its second cell. */
function runShowing(field: ValueField, items: Json[], isColumn: boolean, page: Page): Text | undefined {
  const cells = items as string[];
  const [slot = []] = isColumn ? bySlot(field, cells, page) : [];
  const at = isColumn
    ? Math.max(
        slot.findIndex(Boolean),
        slot.findIndex((node, row) => node && row > 0),
      )
    : 0;
  const value = cells[at];
  if (!value) return undefined;
  const places = (): Node[] =>
    ranked(
      nodesShowing(field, value, page).map((node) => placeAt(field, value, node, page)),
      50,
    ).map(({ node }) => node);
  const nodes = isColumn ? [slot[at] ?? []].flat() : places();
  const runs =
    nodes
      .filter((node) => !isUnseen(node))
      .map(runsIn)
      .find((own) => own.length > 0) ?? [];
  const letters = lettersOf(String(value));
  const holds = ({ data }: Text): boolean => lettersOf(data).includes(letters);
  const isPart = ({ data }: Text): boolean => lettersOf(data) !== "" && letters.includes(lettersOf(data));
  return runs.find(holds) ?? runs.find(isPart) ?? runs.findLast(({ data }) => /\d/.test(data)) ?? runs[0];
}

/** The word under the pointer: the middle one of those that are the value's. Nothing is selected. */
function wordIn({ data }: Text, value: Json): string | undefined {
  const own = wordsOf(String(value));
  const words = data.match(/[\p{L}\p{M}\p{N}]+/gu)?.filter((word) => own.includes(lettersOf(word))) ?? [];
  return words[Math.floor(words.length / 2)];
}

/** Undefined if the page shows no label of the field. A click that is refused gives no selectors. */
function click(one: Case, name: string, pageType: TypeSpec, page: Page, others: Page[]): Attribute | undefined {
  const [label = null] = answersOf(usableLabels(one)[name]);
  const subject = exampleFieldOf(name, [], pageType, []);
  if (typeof subject === "string" || one.doubtful?.includes(name)) return undefined;
  const items = itemsIn(subject, label, page);
  const run = typeof items === "string" ? undefined : runShowing(subject.field, items, subject.isColumn, page);
  if (!run) return undefined;
  const word = wordIn(run, [label].flat().find(Boolean) ?? "");
  const pointing = { pageType, field: name, type: "TEXT", element: elementPathOf(run), text: run.data, word } as const;
  const suggestion = suggestSelectors(page, pointing, others);
  const attribute = "attribute" in suggestion ? suggestion.attribute : { name, type: pointing.type, selectors: [] };
  return { ...attribute, origin: "OVERRIDE" };
}

const totals = new Map<string, { right: number; wrong: number; labelled: number }>();

function count(set: string, one: Case, { name, selectors }: Attribute, value: Json): void {
  const label = usableLabels(one)[name];
  if (label === undefined || one.doubtful?.includes(name)) return;
  // A declared type's fields are all text, whatever their names.
  const key = "definition" in one ? "text" : name;
  const verdict = judge({ ...one, pageType: "PRODUCT", expected: { [key]: label } }, { [key]: value }, key);
  if (!verdict) return;
  const { right, wrong, missed } = verdict;
  const part = `${Array.isArray(label) ? "cells" : "values"}, ${isHeldOut(set, one) ? "held out" : "in view"}`;
  for (const row of [part, `${part}: ${set}`]) {
    const sum = totals.get(row) ?? { right: 0, wrong: 0, labelled: 0 };
    totals.set(row, { right: sum.right + right, wrong: sum.wrong + wrong, labelled: sum.labelled + right + missed });
  }
  if (!options.misses || isHeldOut(set, one) || missed === 0) return;
  const brief = (json: Json): string => JSON.stringify(json).slice(0, 70);
  const [first] = selectors;
  console.log(
    [
      one.id,
      name,
      missed,
      brief(label),
      brief(value),
      first?.within,
      ...selectors.map(({ expression }) => expression),
    ].join(" | "),
  );
}

function measure(set: string, cases: Case[]): void {
  const pages = cases.map(pageOf);
  for (const [at, one] of cases.slice(0, CLICKED_PAGES).entries()) {
    const pageType = "definition" in one ? (one.definition as TypeSpec) : one.pageType;
    const others = pages.toSpliced(at, 1);
    const names = SETS[set]?.length ? SETS[set] : Object.keys(one.expected);
    const attributes = names.flatMap(
      (name) => click(one, name, pageType, pages[at] as Page, others.slice(0, OTHER_PAGES)) ?? [],
    );
    const found = attributes.filter(({ selectors }) => selectors.length > 0);
    for (const [index, other] of cases.toSpliced(at, 1).entries()) {
      const { values } = extract(others[index] as Page, { pageType, attributes: found });
      for (const attribute of attributes)
        count(set, other, attribute, found.includes(attribute) ? (values[attribute.name] ?? null) : null);
    }
  }
}

for (const set of options.sets?.split(",") ?? Object.keys(SETS)) {
  const layouts = groupBy(loadSet(positionals[0] ?? "", set), ({ layout, site, era }) => layout ?? `${site} ${era}`);
  for (const cases of layouts.filter(({ length }) => length > 1)) measure(set, cases);
}
const percent = (part: number, whole: number): number => Math.round((1000 * part) / whole) / 10;
console.table(
  Object.fromEntries(
    [...totals]
      .sort()
      .map(([row, { right, wrong, labelled }]) => [
        row,
        { labelled, "right %": percent(right, labelled), "wrong %": percent(wrong, labelled) },
      ]),
  ),
);
