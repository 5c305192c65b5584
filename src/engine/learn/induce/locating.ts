import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { readRaw, textIn } from "../../fields/reading.ts";
import { contains, type Element, type Node, sizeOf } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { headlineOf, isChrome, lineageOf, namesOf } from "../../page/visible/surroundings.ts";

/** How much each sign says that an occurrence of a value is the place where the page states that field. */
const WEIGHTS = { named: 3, namedAround: 2, headline: 3, nearHeadline: 2, currencySign: 2, exact: 1, chrome: -6 };

/** Whether these words speak of the field. */
export function mentions(field: ValueField, words: string): boolean {
  const lower = words.toLowerCase();
  return lower.includes(field.name.split("_", 1)[0] ?? field.name) || (field.hints?.test(lower) ?? false);
}

/** What stands just before an element, if it is short enough to be its label. */
function captionOf(element: Element): string {
  const before = element.parent?.children.slice(Math.max(0, element.index - 2), element.index) ?? [];
  const small = before.filter((node) => node.kind === "text" || (node.kind === "element" && sizeOf(node) < 10));
  return small
    .map(lineOf)
    .filter((text) => text.length <= 40)
    .join(" ");
}

function namingScore(field: ValueField, node: Node): number {
  const [own, ...around] = lineageOf(node).slice(0, 4);
  const wordsAt = (element: Element): string =>
    `${element.name} ${namesOf(element)} ${element.attribute("data-testid") ?? ""} ${captionOf(element)}`;
  if (own && mentions(field, `${wordsAt(own)} ${lineOf(node).slice(0, 40)}`)) return WEIGHTS.named;
  return around.some((element) => mentions(field, wordsAt(element))) ? WEIGHTS.namedAround : 0;
}

/** Whether anything but its value says that a node is the field's: a name or a caption, or being the headline. */
export function isNamedFor(field: ValueField, node: Node, page: Page): boolean {
  const headline = headlineOf(page);
  return namingScore(field, node) > 0 || field.kind.isProse === true || (!!headline && contains(headline, node));
}

/** From 0 to 1: how small a part of the page holds both the node and the headline. */
function closeness(node: Node, headline: Element, page: Page): number {
  const common = lineageOf(node).find((element) => contains(element, headline));
  return common ? 1 - Math.log(sizeOf(common) + 1) / Math.log(page.nodeCount + 1) : 0;
}

/** How much speaks for a node being the place where the page states the field. Below 0, nothing does. */
export function placeScore(field: ValueField, node: Node, value: Scalar, page: Page): number {
  const text = textIn(node, field.kind);
  const naming = namingScore(field, node);
  const hasSign = field.kind.shape === "Decimal" && /\p{Sc}|\b[A-Z]{3}\b/u.test(text);
  // Any page has a 4 or a 12 somewhere, so a number needs something to say what it is.
  if (field.kind.type === "NUMBER" && naming === 0 && !hasSign && !/\d[.,]\d\d/.test(text)) return -1;
  const headline = headlineOf(page);
  const isExact = readRaw(field.kind, { text }, page).value === value;
  return (
    naming +
    (headline && contains(headline, node) ? WEIGHTS.headline : 0) +
    (headline ? WEIGHTS.nearHeadline * closeness(node, headline, page) : 0) +
    (hasSign ? WEIGHTS.currencySign : 0) +
    (isExact ? WEIGHTS.exact : 0) +
    (isChrome(node, page) ? WEIGHTS.chrome : 0)
  );
}
