import type { Page } from "../page/html/page.ts";
import { embeddedData, withoutGlobalObject } from "../page/structured/embedded.ts";
import { itemsOf } from "../page/structured/index.ts";
import { type Item, isA, isItem, literalAt, type Property, reachableItems, valuesOf } from "../page/structured/item.ts";
import { OPEN_GRAPH_TYPE } from "../page/structured/vocabulary.ts";
import type { Json } from "../values/json.ts";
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
  const start = Math.max(0, path.search(/\S/));
  const steps: Step[] = [];
  let at = start;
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

  const [first, ...rest] = steps;
  if (first?.kind !== "name") throw errorAt(path, start, "Expected a type, an Open Graph key or a script's data");
  return { root: first.name, steps: rest };
}

/**
 * The values at a path such as `Product.offers.price`, `og:image[0]` or `__STATE__.cart.total`. Among other values of a
 * script's data a null is "", so that lists from the same records stay in step.
 */
export function readDataPath(page: Page, path: string): string[] {
  const { root, steps } = parseDataPath(path);
  const items = outermostItems(page, root);
  if (items.length > 0) return readItems(items, steps);
  const keyed = outermostItems(page, OPEN_GRAPH_TYPE).flatMap((item) => valuesOf(item, root));
  return keyed.length > 0 ? readItems(keyed, steps) : readEmbedded(page, { root, steps });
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

/** Each group is the values of one item's property, which is what an index counts in. */
function readItems(start: Property[], steps: Step[]): string[] {
  let groups = [start];
  for (const step of steps) {
    if (step.kind === "index") groups = groups.map((group) => [group.at(step.index) ?? []].flat());
    else if (step.kind === "name") groups = [...new Set(groups.flat())].map((from) => propertyOf(from, step.name));
  }
  return [...new Set(groups.flat())].map(textOf).filter(Boolean);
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

function readEmbedded(page: Page, { root, steps }: DataPath): string[] {
  // A name may have dots of its own, as in `window.shop.state = {...}`.
  const names = [root];
  for (const step of steps) {
    if (step.kind !== "name") break;
    names.push(withoutGlobalObject(`${names.at(-1)}.${step.name}`));
  }
  return embeddedData(page).flatMap((embedded) => {
    const used = names.indexOf(embedded.name);
    if (used < 0) return [];
    const reached = steps
      .slice(used)
      .reduce((values, step) => values.flatMap((json) => follow(json, step)), [embedded.data]);
    const texts = reached
      .flat()
      .flatMap((json) => (typeof json === "object" && json !== null ? [] : String(json ?? "")));
    return texts.some(Boolean) ? texts : [];
  });
}

function follow(json: Json, step: Step): Json[] {
  if (step.kind === "index") {
    const member = (Array.isArray(json) ? json : [json]).at(step.index);
    return member === undefined ? [] : [member];
  }
  if (step.kind === "every") return typeof json === "object" && json !== null ? Object.values(json) : [];
  return (Array.isArray(json) ? json : [json]).flatMap((member) => {
    const isObject = typeof member === "object" && member !== null && !Array.isArray(member);
    return isObject && Object.hasOwn(member, step.name) ? [member[step.name] ?? null] : [];
  });
}
