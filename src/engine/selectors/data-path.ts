import type { Element } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import { embeddedData, withoutGlobalObject } from "../page/structured/embedded.ts";
import { itemsOf } from "../page/structured/index.ts";
import { type Item, isA, isItem, literalAt, type Property, reachableItems, valuesOf } from "../page/structured/item.ts";
import { OPEN_GRAPH_TYPE } from "../page/structured/vocabulary.ts";
import { isRecord, type Json } from "../values/json.ts";
import { errorAt } from "./xpath/selector-error.ts";

export type Step = { kind: "name"; name: string } | { kind: "index"; index: number } | { kind: "every" };

export interface DataPath {
  /** A type, an Open Graph key or the name of embedded data. */
  root: string;
  steps: Step[];
}

const MAX_STEPS = 64;

const NAME = /^[\p{L}\p{N}_$@:-]+/u;
const BRACKET = /^\[\s*(?:(-?\d+)|\*|"([^"]*)"|'([^']*)')\s*\]/;
const EVERY: Step = { kind: "every" };
const LINK = /^(?:https?:)?\//i;

/** Throws a `SelectorError` that says what was expected, and where. */
export function parseDataPath(path: string): DataPath {
  const end = path.trimEnd().length;
  const first = Math.max(0, path.search(/\S/));
  const steps: Step[] = [];
  let at = first;
  do {
    if (steps.length > MAX_STEPS) throw errorAt(path, at, `Expected at most ${MAX_STEPS} steps`);
    if (path[at] === "[") {
      const [written, index, ...quoted] = BRACKET.exec(path.slice(at)) ?? [];
      if (!written) throw errorAt(path, at + 1, 'Expected a number, "*" or a quoted name, and then "]"');
      const name = quoted[0] ?? quoted[1];
      if (index !== undefined) steps.push({ kind: "index", index: Number(index) });
      else steps.push(name === undefined ? EVERY : { kind: "name", name });
      at += written.length;
      continue;
    }
    if (steps.length > 0 && path[at++] !== ".") throw errorAt(path, at - 1, 'Expected "." or "["');
    const name = path[at] === "*" ? "*" : NAME.exec(path.slice(at))?.[0];
    if (!name) throw errorAt(path, at, "Expected a name");
    steps.push(name === "*" ? EVERY : { kind: "name", name });
    at += name.length;
  } while (at < end);

  const [root, ...rest] = steps;
  if (root?.kind !== "name") throw errorAt(path, first, "Expected a type, an Open Graph key or a script's data");
  return { root: root.name, steps: rest };
}

/** A value that a path has reached. */
interface Reached<Value> {
  value: Value;
  /** Itself and the records on the way to it, from the inside out. */
  trail: readonly unknown[];
}

/** One record of the page's data. */
export type DataRecord = (({ isItem: true } & Reached<Item>) | ({ isItem: false } & Reached<Json>)) & {
  kind: "data";
  /** For microdata and RDFa. */
  node?: Element;
};

/** Stands where a record lacks a value. */
const ABSENT: Property = { text: "", exact: false };

function start<Value>(value: Value): Reached<Value> {
  return { value, trail: [value] };
}

function beyond<Value>({ trail }: Reached<unknown>, value: Value): Reached<Value> {
  return { value, trail: [value, ...trail] };
}

/** What a path reaches in each source: the items of a syntax, the Open Graph tags, or a script's data. */
function reach(page: Page, path: string): { items: Reached<Property>[][]; data: Reached<Json>[][] } {
  const { root, steps } = parseDataPath(path);
  const typed = outermostItems(page, root);
  const keyed = (): Property[] => outermostItems(page, OPEN_GRAPH_TYPE).flatMap((item) => valuesOf(item, root));
  const roots = typed.length > 0 ? typed : keyed();
  if (roots.length === 0) return { items: [], data: reachEmbedded(page, { root, steps }) };
  const reached = reachItems(roots.map(start), steps);
  const syntaxOf = ({ trail }: Reached<Property>): unknown => (trail.at(-1) as Partial<Item>).syntax;
  return {
    items: [...new Set(reached.map(syntaxOf))].map((one) => reached.filter((own) => syntaxOf(own) === one)),
    data: [],
  };
}

function filled(texts: string[]): string[] {
  return texts.some(Boolean) ? texts : [];
}

function itemTexts(reached: Reached<Property>[]): string[] {
  return filled(reached.map(({ value }) => textOf(value)));
}

function dataTexts(reached: Reached<Json>[]): string[] {
  const values = reached.flatMap(({ value }) => (Array.isArray(value) ? value : [value]));
  return filled(values.flatMap((json) => (typeof json === "object" && json !== null ? [] : String(json ?? ""))));
}

/**
 * The values at a path such as `Product.offers.price`, `og:image[0]` or `__STATE__.cart.total`. Among other values a
 * missing one is "", so that lists from the same records stay in step.
 */
export function readDataPath(page: Page, path: string): string[] {
  const { items, data } = reach(page, path);
  return [...items.flatMap(itemTexts), ...data.flatMap(dataTexts)];
}

/** The items or objects at a path. A page that has them in two syntaxes gives them once, from the first. */
export function selectDataRecords(page: Page, path: string): DataRecord[] {
  const { items, data } = reach(page, path);
  const ofItems = items.map((reached) =>
    reached.flatMap(({ value, trail }): DataRecord[] =>
      isItem(value)
        ? [{ kind: "data", isItem: true, value, trail, node: value.syntax === "JSON_LD" ? undefined : value.element }]
        : [],
    ),
  );
  const ofData = data.map((reached) =>
    reached
      .flatMap(membersOf)
      .flatMap((one): DataRecord[] => (isRecord(one.value) ? [{ kind: "data", isItem: false, ...one }] : [])),
  );
  return [...ofItems, ...ofData].find(({ length }) => length > 0) ?? [];
}

/** The values at a path such as `author.name` in one record. */
export function readRecordPath(record: DataRecord, path: string): string[] {
  const { root, steps } = parseDataPath(path);
  const all: Step[] = [{ kind: "name", name: root }, ...steps];
  return record.isItem ? itemTexts(reachItems([record], all)) : dataTexts(reachData(record, all));
}

/** A product's related products are not the page's: a path must not fall back on their prices. */
function outermostItems(page: Page, type: string): Item[] {
  if (!/^[A-Z]|\//.test(type)) return [];
  const roots = itemsOf(page);
  return [...new Set(roots.map((root) => root.syntax))].flatMap((syntax) => {
    const ofSyntax = roots.filter((root) => root.syntax === syntax);
    return reachableItems(ofSyntax, (item) => !isA(item, type)).filter((item) => isA(item, type));
  });
}

/** References can lead to one item in very many ways. */
function distinct(groups: Reached<Property>[][]): Reached<Property>[] {
  const seen = new Set<Property>();
  return groups.flat().filter(({ value }) => value === ABSENT || (!seen.has(value) && seen.add(value)));
}

/** Each group is the values of one item's property, which is what an index counts in. */
function reachItems(roots: Reached<Property>[], steps: Step[]): Reached<Property>[] {
  let groups = [roots];
  for (const step of steps) {
    if (step.kind === "index")
      groups = groups.map((group) => [group.at(step.index) ?? beyond(group[0] ?? start(0), ABSENT)]);
    else if (step.kind === "name") {
      groups = distinct(groups).map((from) => {
        const values = from.value === ABSENT ? [] : propertyOf(from.value, step.name);
        return (values.length > 0 ? values : [ABSENT]).map((value) => beyond(from, value));
      });
    }
  }
  return distinct(groups);
}

function propertyOf(from: Property, name: string): Property[] {
  if (!isItem(from)) {
    // Pages write a brand or an image as a string as often as an object, and one path should read both.
    return name === (LINK.test(from.text) ? "url" : "name") ? [from] : [];
  }
  if (name === "@type") return from.types.map((text) => ({ text, exact: true }));
  if (name === "@id") return from.id === undefined ? [] : [{ text: from.id, exact: true }];
  return from.value ? propertyOf(from.value, name) : valuesOf(from, name);
}

/** An item stands for what the page could have written as a string in its place. */
function textOf(property: Property): string {
  if (!isItem(property)) return property.text;
  const names = isA(property, "MediaObject") ? ["contentUrl", "url"] : ["text", "name", "value"];
  return (names.map((name) => literalAt(property, name)).find(Boolean) ?? property.value)?.text ?? "";
}

function reachEmbedded(page: Page, { root, steps }: DataPath): Reached<Json>[][] {
  // A name may have dots of its own, as in `window.shop.state = {...}`.
  const names = [root];
  for (const step of steps) {
    if (step.kind !== "name") break;
    names.push(withoutGlobalObject(`${names.at(-1)}.${step.name}`));
  }
  return embeddedData(page)
    .filter(({ name }) => names.includes(name))
    .map(({ name, data }) => reachData(start(data), steps.slice(names.indexOf(name))));
}

function reachData(root: Reached<Json>, steps: Step[]): Reached<Json>[] {
  return steps.reduce((reached, step) => reached.flatMap((from) => follow(from, step)), [root]);
}

/** The members of a list, or else the value itself. */
function membersOf(from: Reached<Json>): Reached<Json>[] {
  return Array.isArray(from.value) ? from.value.map((member) => beyond(from, member)) : [from];
}

function follow(from: Reached<Json>, step: Step): Reached<Json>[] {
  if (step.kind === "index") return [membersOf(from).at(step.index) ?? beyond(from, null)];
  const { value: json } = from;
  if (step.kind === "every")
    return Object.values(typeof json === "object" ? (json ?? []) : []).map((one) => beyond(from, one));
  return membersOf(from).map((member) => {
    const { value } = member;
    return beyond(member, isRecord(value) && Object.hasOwn(value, step.name) ? (value[step.name] ?? null) : null);
  });
}
