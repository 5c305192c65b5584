import type { Element } from "../html/nodes.ts";
import { visibleText } from "../html/text.ts";
import { type Literal, MAX_NAMES } from "./item.ts";

/** Each level of text properties inside one another reads the same text again, so the levels are limited. */
const MAX_TEXT_NESTING = 16;

/** An element's text, read when first asked for: most of a page's properties never are. */
class ElementText implements Literal {
  readonly exact = false;
  readonly element: Element;
  #text: string | undefined;

  constructor(element: Element) {
    this.element = element;
  }

  get text(): string {
    this.#text ??= visibleText(this.element);
    return this.#text;
  }
}

export type TextReader = (element: Element) => Literal | undefined;

/** Makes literals of the text of elements that are given in document order. */
export function textReader(): TextReader {
  const open: { element: Element }[] = [];
  return (element) => {
    innermost(open, element);
    if (open.length >= MAX_TEXT_NESTING) return undefined;
    const literal = new ElementText(element);
    open.push(literal);
    return literal;
  };
}

/** The literal in one of an element's attributes, unless that is missing or blank. */
export function attributeLiteral(element: Element, name: string): Literal | undefined {
  const text = element.attribute(name)?.trim();
  return text ? { text, exact: true, element } : undefined;
}

/** For a walk in document order: drops the scopes that ended before `element`, and gives the one it is in. */
export function innermost<Scope extends { element: Element }>(open: Scope[], element: Element): Scope | undefined {
  while ((open.at(-1)?.element.end ?? Number.POSITIVE_INFINITY) < element.order) open.pop();
  return open.at(-1);
}

export function inDocumentOrder(...lists: (readonly Element[])[]): Element[] {
  return [...new Set(lists.flat())].sort((a, b) => a.order - b.order);
}

/** The distinct names in a space-separated attribute. */
export function namesIn(attribute: string | undefined): string[] {
  const names = attribute?.match(/\S+/g) ?? [];
  return names.length > 1 ? [...new Set(names)].slice(0, MAX_NAMES) : names;
}
