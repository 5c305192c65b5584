// https://html.spec.whatwg.org/multipage/microdata.html
import { countBefore, type Element } from "../html/nodes.ts";
import type { Page } from "../html/page.ts";
import { isAtMost } from "../visible/sizes.ts";
import { addProperty, type Item, type Literal, type Property, topLevelItems } from "./item.ts";
import { resolveIfLink, resolveLink } from "./links.ts";
import { attributeLiteral, inDocumentOrder, innermost, namesIn, type TextReader, textReader } from "./markup.ts";
import { shortName, typeName } from "./vocabulary.ts";

const LINK_ATTRIBUTES = new Map([
  ...["a", "area", "link"].map((tag) => [tag, "href"] as const),
  ...["audio", "embed", "iframe", "img", "source", "track", "video"].map((tag) => [tag, "src"] as const),
  ["object", "data"],
]);
const VALUE_ATTRIBUTES = new Map([
  ["data", "value"],
  ["meter", "value"],
  ["time", "datetime"],
]);

/** Never URLs. On a link the standard gives the href, but the author means the link's text. */
const WORDED = /^(?:name|headline|title|description|sku|price|ratingValue|ratingCount|reviewCount)$/;

/** Every item may refer to every property, so the properties visited through itemref are limited, per page. */
const MAX_REFERRED_PROPERTIES = 100_000;

interface Scope extends Item {
  element: Element;
}

/** An element with itemprop, and the item that it stands in. */
interface Statement {
  element: Element;
  names: string[];
  value: Property;
  owner: Scope | undefined;
}

export function readMicrodata(page: Page): Item[] {
  const scopeElements = page.elementsWithAttribute("itemscope");
  const typedElements = page.elementsWithAttribute("itemtype");
  if (scopeElements.length + typedElements.length === 0) return [];

  const scopes: Scope[] = [];
  const open: Scope[] = [];
  const statements: Statement[] = [];
  const readText = textReader();
  for (const element of inDocumentOrder(scopeElements, typedElements, page.elementsWithAttribute("itemprop"))) {
    const owner = innermost(open, element);
    const names = namesIn(element.attribute("itemprop")).map(shortName);
    const scope = opensScope(element) ? scopeOf(element, page) : undefined;
    if (scope) {
      scopes.push(scope);
      open.push(scope);
    }
    const value = scope ?? literalOf(element, names[0] ?? "", page, readText);
    if (value && names.length > 0) statements.push({ element, names, value, owner });
  }

  for (const statement of statements) if (statement.owner) state(statement.owner, statement);
  followItemrefs(scopes, statements, page);
  giveValuesToEmptyScopes(scopes, page);
  return topLevelItems(scopes);
}

/** Pages forget itemscope. Were itemtype alone not a scope, a reviewer's name would become the product's. */
function opensScope(element: Element): boolean {
  if (element.attribute("itemscope") !== undefined) return true;
  return element.attribute("itemtype") !== undefined && element.children.some((child) => child.kind === "element");
}

function scopeOf(element: Element, page: Page): Scope {
  const id = element.attribute("itemid");
  return {
    syntax: "MICRODATA",
    types: namesIn(element.attribute("itemtype")).map(typeName),
    id: id ? resolveLink(id, page.baseUrl) : undefined,
    properties: new Map(),
    element,
  };
}

function state(item: Item, { names, value }: Statement): void {
  for (const name of names) addProperty(item, name, value);
}

function literalOf(element: Element, name: string, page: Page, readText: TextReader): Literal | undefined {
  const linkAttribute = element.name === "a" && WORDED.test(name) ? undefined : LINK_ATTRIBUTES.get(element.name);
  const link = linkAttribute && attributeLiteral(element, linkAttribute);
  if (link) return { ...link, text: resolveLink(link.text, page.baseUrl) };

  // The standard has `content` on meta alone; search engines read it anywhere, so pages put it anywhere.
  const valueAttribute = VALUE_ATTRIBUTES.get(element.name);
  const literal =
    (valueAttribute ? attributeLiteral(element, valueAttribute) : undefined) ??
    attributeLiteral(element, "content") ??
    (element.name === "meta" || element.name === "input" ? attributeLiteral(element, "value") : undefined);
  return literal ? { ...literal, text: resolveIfLink(name, literal.text, page.baseUrl) } : readText(element);
}

function followItemrefs(scopes: Scope[], statements: Statement[], page: Page): void {
  let allowance = MAX_REFERRED_PROPERTIES;
  for (const scope of scopes) {
    const ids = scope.element.attribute("itemref")?.match(/\S+/g);
    if (!ids) continue;
    const referred = new Set<Statement>();
    for (const id of ids) {
      const target = page.elementsById(id)[0];
      if (!target) continue;
      const first = countBefore(statements, target.order, ({ element }) => element);
      for (let index = first; allowance > 0; index++, allowance--) {
        const statement = statements[index];
        if (!statement || statement.element.order > target.end) break;
        const { owner, value } = statement;
        const inNestedScope = owner && owner.element.order >= target.order && !continues(owner, scope, target);
        if (!inNestedScope && owner !== scope && value !== scope) referred.add(statement);
      }
    }
    for (const statement of referred) state(scope, statement);
  }
}

/** Pages also point itemref at a second item of the same type, meaning more about the same thing. */
function continues(other: Scope, scope: Scope, target: Element): boolean {
  return other.element === target && target.attribute("itemprop") === undefined && other.types[0] === scope.types[0];
}

function giveValuesToEmptyScopes(scopes: Scope[], page: Page): void {
  const readText = textReader();
  for (const scope of scopes) {
    const { element, properties } = scope;
    if (properties.size > 0 || !isAtMost(element, "phrase")) continue;
    scope.value = literalOf(element, element.attribute("itemprop") ?? "", page, readText);
  }
}
