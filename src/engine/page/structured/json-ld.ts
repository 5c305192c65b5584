// https://www.w3.org/TR/json-ld11/, as far as schema.org's context goes. No context is ever fetched.

import { decodeHTMLStrict } from "entities/decode";
import type { Json, JsonRecord } from "../../values/json.ts";
import type { Element } from "../html/nodes.ts";
import type { Page } from "../html/page.ts";
import { stringValue } from "../html/text.ts";
import { addProperty, type Item, isItem, type Literal, MAX_NAMES, type Property } from "./item.ts";
import { blockReader } from "./json-block.ts";
import { resolveIfLink, resolveLink } from "./links.ts";
import { resolveReferences } from "./references.ts";
import { isJsonLd } from "./scripts.ts";
import { shortName, typeName } from "./vocabulary.ts";

const SCHEMA_ORG = /(?:^|[/.])schema\.org(?:$|[/#\s])/i;
const TAG = /<\/?[a-z][^<>]*>/i;

/** Levels of objects and lists that are read. Real data stays under twenty. */
const MAX_DEPTH = 64;
/** A value takes two characters of a page and far more memory. One block may have half of a page's values. */
const MAX_VALUES = 200_000;

interface Context {
  baseUrl: string;
  /** Those that a @context binds to schema.org, each with its colon. */
  prefixes: string[];
  /** Whether an enclosing @context names schema.org. */
  declared?: boolean;
  /** Collects every item, outermost first. */
  items: Item[];
  /** How many more values the block may have. */
  allowance: { values: number };
}

const cutPages = new WeakSet<Page>();

/** Why the page's JSON-LD, once it has been read, was not read whole. */
export function jsonLdProblem(page: Page): string | undefined {
  if (!cutPages.has(page)) return undefined;
  return `The page's JSON-LD was read only up to ${MAX_VALUES / 2} values a block and ${MAX_VALUES} in all.`;
}

export function readJsonLd(page: Page): Item[] {
  const readBlock = blockReader();
  const items: Item[] = [];
  let valuesLeft = MAX_VALUES;

  function read(script: Element): Property[] {
    const granted = Math.min(valuesLeft, MAX_VALUES / 2);
    const context: Context = { baseUrl: page.baseUrl, prefixes: [], items, allowance: { values: granted } };
    const values = propertiesOf(readBlock(stringValue(script)), "", context, 0);
    valuesLeft -= granted - context.allowance.values;
    if (context.allowance.values === 0) cutPages.add(page);
    return values;
  }

  const roots = page.elementsByName("script").filter(isJsonLd).flatMap(read).filter(isItem);
  return resolveReferences(roots, items, page.baseUrl).filter((item) => item.types.length + item.properties.size > 0);
}

/** The values of the property `name`. Lists, sets and graphs are flattened. */
function propertiesOf(json: Json | undefined, name: string, outer: Context, depth: number): Property[] {
  if (json === undefined || json === null || depth > MAX_DEPTH || outer.allowance.values === 0) return [];
  outer.allowance.values--;
  if (typeof json === "string") return [textLiteral(json, name, outer.baseUrl)];
  if (typeof json !== "object") return [{ text: String(json), exact: true, json }];
  if (Array.isArray(json)) return json.flatMap((member) => propertiesOf(member, name, outer, depth + 1));

  const context = contextOf(json["@context"], outer);
  if (!context) return [];
  const wrapped = json["@value"] ?? json["@list"] ?? json["@set"];
  if (wrapped !== undefined) return propertiesOf(wrapped, name, context, depth + 1);

  const item = itemOf(json, context, depth);
  const graph = json["@graph"] ?? json["@included"];
  if (graph === undefined) return [item];
  const members = propertiesOf(graph, name, context, depth + 1);
  return item.properties.size > 0 ? [item, ...members] : members;
}

function itemOf(json: JsonRecord, context: Context, depth: number): Item {
  // schema.org's context makes "type" and "id" aliases of the keywords, but pages also use them as plain names.
  const aliased = json["@type"] === undefined && typeof json.type === "string" && /^[A-Z][a-z]/.test(json.type);
  const id = json["@id"] ?? (aliased ? json.id : undefined);
  const item: Item = {
    syntax: "JSON_LD",
    types: typesOf(aliased ? json.type : json["@type"], context),
    id: typeof id === "string" && id.trim() ? idOf(id, context.baseUrl) : undefined,
    properties: new Map(),
  };
  context.items.push(item);

  for (const key of Object.keys(json)) {
    if (key.startsWith("@") || (aliased && (key === "type" || (key === "id" && item.id)))) continue;
    const name = shortName(unprefixed(key.trim(), context));
    for (const value of propertiesOf(json[key], name, context, depth + 1)) addProperty(item, name, value);
  }
  return item;
}

function idOf(written: string, baseUrl: string): string {
  return written.startsWith("_:") ? written : resolveLink(decodeHTMLStrict(written), baseUrl);
}

function typesOf(json: Json | undefined, context: Context): string[] {
  const written = Array.isArray(json) ? json.slice(0, MAX_NAMES) : [json];
  return written.flatMap((type) => (typeof type === "string" && type ? typeName(unprefixed(type, context)) : []));
}

function unprefixed(name: string, { prefixes }: Context): string {
  const prefix = prefixes.find((candidate) => name.startsWith(candidate));
  return prefix ? name.slice(prefix.length) : name;
}

/** The context inside an object, or nothing if its vocabulary is foreign. A missing context is taken for schema.org. */
function contextOf(declared: Json | undefined, outer: Context): Context | undefined {
  if (!declared) return outer;
  const prefixes = [...outer.prefixes];
  let native = false;
  let foreign = false;
  for (const part of Array.isArray(declared) ? declared : [declared]) {
    const bindings = typeof part === "object" && part !== null ? Object.entries(part) : [["@vocab", part] as const];
    for (const [term, iri] of bindings) {
      if (typeof iri !== "string") continue;
      if (SCHEMA_ORG.test(iri)) {
        native = true;
        if (term !== "@vocab" && prefixes.length < MAX_NAMES) prefixes.push(`${term}:`);
      } else if (term === "@vocab" || !term.startsWith("@")) {
        // Terms added to an enclosing item's vocabulary do not replace it.
        foreign ||= term === "@vocab" || !outer.declared;
      }
    }
  }
  return foreign && !native ? undefined : { ...outer, prefixes, declared: native || outer.declared };
}

function textLiteral(written: string, name: string, baseUrl: string): Literal {
  let text = written;
  // Templates escape text for HTML although scripts are not decoded, some of them twice. Real markup keeps its entities.
  for (let pass = 0; pass < 2 && text.includes("&") && !TAG.test(text); pass++) text = decodeHTMLStrict(text);
  return { text: resolveIfLink(name, text.trim(), baseUrl), exact: false };
}
