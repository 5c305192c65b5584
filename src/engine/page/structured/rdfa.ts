// RDFa Lite (https://www.w3.org/TR/rdfa-lite/), with the parts of RDFa Core that pages mix in: about, content and rel.
// The steps are those of https://www.w3.org/TR/rdfa-core/#s_sequence
import type { Element } from "../html/nodes.ts";
import type { Page } from "../html/page.ts";
import { addProperty, type Item, isItem, type Literal, MAX_NAMES, type Property, topLevelItems } from "./item.ts";
import { resolveLink } from "./links.ts";
import { attributeLiteral, inDocumentOrder, innermost, namesIn, textReader } from "./markup.ts";
import { openGraphKeys } from "./open-graph.ts";
import { expandName, expandPrefixed, type Naming, namingAt } from "./rdfa-names.ts";
import { shortName, typeName } from "./vocabulary.ts";

const COPY = "http://www.w3.org/ns/rdfa#copy";
const PATTERN = "http://www.w3.org/ns/rdfa#Pattern";
const RELATION = /:(?!\/\/)|license|describedby/i;

/** Every item may copy every pattern, so the copied values are limited, per page. */
const MAX_COPIED_VALUES = 100_000;

/** What an element hands down to those inside it. */
interface Context {
  naming: Naming;
  subject: Item;
  /** The relations of a `rel` without a target, which the next resources inside it complete. */
  pending?: { from: Item; names: string[] };
}

export function readRdfa(page: Page): Item[] {
  const stating = [
    ...page.elementsWithAttribute("typeof"),
    ...page.elementsWithAttribute("property").filter((element) => !isOpenGraph(element)),
    ...page.elementsWithAttribute("rel").filter((element) => relationsOf(element).length > 0),
  ];
  if (stating.length === 0) return [];

  const graph = new Graph(page);
  const root: Context = { naming: {}, subject: graph.document };
  const open: (Context & { element: Element })[] = [];
  const framing = ["vocab", "prefix", "about", "resource"].map((name) => page.elementsWithAttribute(name));
  for (const element of inDocumentOrder(stating, page.elementsByName("html"), ...framing)) {
    open.push({ ...graph.read(element, innermost(open, element) ?? root), element });
  }
  const patterns = copyPatterns(graph.items);
  const items = graph.items.filter((item) => !patterns.has(item) && !isBare(item));
  replaceBareResources(items);
  return topLevelItems(items);
}

function isOpenGraph(element: Element): boolean {
  return element.name === "meta" && openGraphKeys(element).length > 0;
}

/** Other words in rel, and whole URLs, are HTML's link types, such as nofollow: they describe nothing. */
function relationsOf(element: Element): string[] {
  const rel = element.attribute("rel");
  return rel && RELATION.test(rel) ? namesIn(rel).filter((name) => RELATION.test(name)) : [];
}

class Graph {
  readonly items: Item[] = [];
  readonly document: Item;
  readonly #named = new Map<string, Item>();
  readonly #baseUrl: string;
  readonly #readText = textReader();

  constructor(page: Page) {
    this.#baseUrl = page.baseUrl;
    this.document = this.#resource(resolveLink("", page.baseUrl));
  }

  read(element: Element, outer: Context): Context {
    const naming = namingAt(element, outer.naming);
    const properties = expandAll(namesIn(element.attribute("property")), naming).map(shortName);
    const relations = expandAll(relationsOf(element), { outer: naming }).map(shortName);
    const typed = element.attribute("typeof") !== undefined;
    const content = attributeLiteral(element, "content") ?? attributeLiteral(element, "datetime");
    const about = this.#resourceIn(element, "about", naming) ?? (element.name === "html" ? this.document : undefined);
    const target =
      this.#resourceIn(element, "resource", naming) ??
      this.#resourceIn(element, "href") ??
      this.#resourceIn(element, "src");

    // Steps 5 and 6: the element either leads from a subject to an object, or names a subject.
    const leads = relations.length > 0 || (element.attribute("property") !== undefined && !content);
    const isPage = element.name === "head" || element.name === "body";
    const own = typed && !about ? (target ?? (isPage ? outer.subject : this.#resource())) : undefined;
    const named = leads ? about : (about ?? target ?? own);
    const subject = named ?? outer.subject;
    const object = target ?? own;

    const described = about ?? own;
    if (typed && described) {
      const types = expandAll(namesIn(element.attribute("typeof")), naming).map(typeName);
      described.types = [...new Set([...described.types, ...types])].slice(0, MAX_NAMES);
      described.element ??= element;
    }

    const states = named !== undefined || properties.length + relations.length > 0;
    if (states && outer.pending) {
      for (const name of outer.pending.names) addProperty(outer.pending.from, name, subject);
      if (subject === outer.subject) outer.pending = undefined;
    }
    if (properties.length > 0) {
      const value = content ?? (relations.length > 0 ? own : object) ?? this.#readText(element);
      if (value) for (const name of properties) addProperty(subject, name, located(value, element));
    }

    if (relations.length === 0) return { naming, subject: own ?? subject, pending: states ? undefined : outer.pending };
    if (!object) return { naming, subject: this.#resource(), pending: { from: subject, names: relations } };
    for (const name of relations) addProperty(subject, name, located(object, element));
    return { naming, subject: object };
  }

  /** `naming` is given for the attributes that may hold a prefixed name. */
  #resourceIn(element: Element, attribute: string, naming?: Naming): Item | undefined {
    const written = element.attribute(attribute)?.trim();
    if (written === undefined) return undefined;
    if (!naming) return this.#resource(resolveLink(written, this.#baseUrl));
    const name = written.replace(/^\[(.*)\]$/, "$1");
    if (name.startsWith("_:")) return this.#resource(name);
    return this.#resource(expandPrefixed(name, naming) ?? resolveLink(name, this.#baseUrl));
  }

  #resource(name?: string): Item {
    const known = name === undefined ? undefined : this.#named.get(name);
    if (known) return known;
    const item: Item = {
      syntax: "RDFA",
      types: [],
      id: name?.startsWith("_:") ? undefined : name,
      properties: new Map(),
    };
    if (name !== undefined) this.#named.set(name, item);
    this.items.push(item);
    return item;
  }
}

function expandAll(names: string[], naming: Naming): string[] {
  return names.flatMap((name) => expandName(name, naming) ?? []);
}

/** A resource that is only linked to has no element of its own, so it takes the first link's. */
function located(value: Property, element: Element): Property {
  if (isItem(value)) value.element ??= element;
  return value;
}

function isBare(item: Item): boolean {
  return item.types.length === 0 && item.properties.size === 0;
}

/** A link is a URL, as it is in the other syntaxes, unless the page describes its target. */
function replaceBareResources(items: Item[]): void {
  const links = new Map<Item, Literal>();
  function replace(value: Property, name: string): Property {
    if (!isItem(value) || value.id === undefined || !(isBare(value) || name === "url")) return value;
    const link = links.get(value) ?? { text: value.id, exact: true, element: value.element };
    links.set(value, link);
    return link;
  }
  for (const { properties } of items) {
    for (const [name, values] of properties)
      properties.set(
        name,
        values.map((value) => replace(value, name)),
      );
  }
}

/** https://www.w3.org/TR/html-rdfa/#property-copying. Gives the patterns that were used, which are then no items. */
function copyPatterns(items: Item[]): Set<Item> {
  const used = new Set<Item>();
  let allowance = MAX_COPIED_VALUES;
  for (const item of items) {
    if (!item.properties.has(COPY) || item.types.includes(PATTERN)) continue;
    const patterns = new Set(item.properties.get(COPY));
    item.properties.delete(COPY);
    for (const pattern of patterns) {
      if (!isItem(pattern) || !pattern.types.includes(PATTERN)) continue;
      used.add(pattern);
      for (const [name, values] of pattern.properties) {
        allowance -= values.length;
        if (allowance < 0) return used;
        for (const value of values) {
          if (name === COPY) patterns.add(value);
          else addProperty(item, name, value);
        }
      }
    }
  }
  return used;
}
