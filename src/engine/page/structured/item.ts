import type { Element } from "../html/nodes.ts";
import { isKindOf } from "./vocabulary.ts";

export type Syntax = "JSON_LD" | "MICRODATA" | "RDFA" | "OPEN_GRAPH";

/** A thing that a page describes. References are resolved, so items form a graph that may have cycles. */
export interface Item {
  syntax: Syntax;
  /** Short names for schema.org ("Product"), whole IRIs for other vocabularies. */
  types: string[];
  id?: string;
  properties: Map<string, Property[]>;
  /** For microdata and RDFa, the element that opens the item. */
  element?: Element;
  /** What the element itself says when the item has no properties: `<b itemprop="brand" itemscope>Acme</b>`. */
  value?: Literal;
}

export interface Literal {
  readonly text: string;
  /** A JSON number or a machine-readable attribute, rather than text written for people. */
  readonly exact: boolean;
  readonly element?: Element;
  /** The value as JSON-LD gave it, when that was not a string. */
  readonly json?: number | boolean;
}

export type Property = Item | Literal;

/** Real items have two or three types, and real elements as many property names. */
export const MAX_NAMES = 16;

export function isItem(property: Property): property is Item {
  return "properties" in property;
}

export function isA(item: Item, type: string): boolean {
  return item.types.some((own) => isKindOf(own, type));
}

export function addProperty(item: Item, name: string, value: Property): void {
  const values = item.properties.get(name);
  if (values) values.push(value);
  else item.properties.set(name, [value]);
}

/** The values of one property, also when the page wrote its name in the wrong case. */
export function valuesOf(item: Item, name: string): Property[] {
  const values = item.properties.get(name);
  if (values) return values;
  for (const [written, others] of item.properties) {
    if (written.length === name.length && written.toLowerCase() === name.toLowerCase()) return others;
  }
  return [];
}

/** Every value at the end of a path of property names, each once, in the page's order. */
function propertiesAt(item: Item, ...path: string[]): Property[] {
  let reached: Property[] = [item];
  for (const name of path) {
    const next = new Set<Property>();
    for (const from of reached) {
      if (isItem(from)) for (const value of valuesOf(from, name)) next.add(value);
    }
    reached = [...next];
  }
  return reached;
}

export function itemsAt(item: Item, ...path: string[]): Item[] {
  return propertiesAt(item, ...path).filter(isItem);
}

/** The literals at the end of a path, without the empty ones. */
export function literalsAt(item: Item, ...path: string[]): Literal[] {
  return propertiesAt(item, ...path).flatMap((property) => filledLiteral(property) ?? []);
}

export function literalAt(item: Item, ...path: string[]): Literal | undefined {
  for (const property of propertiesAt(item, ...path)) {
    const literal = filledLiteral(property);
    if (literal) return literal;
  }
  return undefined;
}

function filledLiteral(property: Property): Literal | undefined {
  const literal = isItem(property) ? property.value : property;
  return literal?.text ? literal : undefined;
}

/** The items reached from `roots`, each once, nearest first. Only those that `enter` accepts are looked into. */
export function reachableItems(roots: Item[], enter: (item: Item) => boolean = () => true): Item[] {
  const reached = new Set(roots);
  for (const item of reached) {
    if (!enter(item)) continue;
    for (const values of item.properties.values()) {
      for (const value of values) if (isItem(value)) reached.add(value);
    }
  }
  return [...reached];
}

/** Those of `items` that are no other's value, and the first of each cycle that nothing else leads to. */
export function topLevelItems(items: Item[]): Item[] {
  const nested = new Set<Property>(items.flatMap((item) => [...item.properties.values()].flat()));
  const roots = new Set(items.filter((item) => !nested.has(item)));
  const covered = new Set(reachableItems([...roots]));
  for (const item of items) {
    if (covered.has(item)) continue;
    roots.add(item);
    for (const reached of reachableItems([item], (other) => !covered.has(other))) covered.add(reached);
  }
  return items.filter((item) => roots.has(item));
}
