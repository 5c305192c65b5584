import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeHTMLStrict } from "entities/decode";
import type { Json } from "../../src/engine/extract/extraction.ts";
import { parsePage } from "../../src/engine/page/html/page.ts";
import { itemsOf, structuredData } from "../../src/engine/page/structured/index.ts";
import { type Item, isItem, reachableItems, type Syntax } from "../../src/engine/page/structured/item.ts";
import { readJsonLines } from "../json-lines.ts";
import type { Outcome, Suite } from "./suite.ts";

type JsonObject = { [key: string]: Json };
type Triple = [subject: string, predicate: string, object: string];

const BASE = "https://suite.example/pages/page.html";
const RDF_TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type";
/** A processor's note of the vocab attributes it met, which says nothing about any item. */
const USES_VOCABULARY = "http://www.w3.org/ns/rdfa#usesVocabulary";

function casesOf<Case>(folder: string): Case[] {
  return readJsonLines<Case>(join(folder, "cases.jsonl"));
}

function outcomeOf(id: string, faults: string[]): Outcome {
  return faults.length === 0 ? { id, status: "passed" } : { id, status: "failed", reason: faults.join("; ") };
}

const isObject = (json: Json | undefined): json is JsonObject =>
  typeof json === "object" && json !== null && !Array.isArray(json);
const listOf = (json: Json | undefined): Json[] =>
  [json].flat().filter((value) => value !== undefined && value !== null);
const shorten = (name: string): string =>
  name.replace(/^https?:\/\/(?:www\.|rdf\.)?(?:schema|data-vocabulary)\.org\/#?(?=[^#])/, "");
const squeeze = (text: string): string => text.replace(/\s+/g, "");

function dataOf(html: string, url: string, syntax: Syntax): JsonObject[] {
  return structuredData(parsePage(html, { url }))
    .filter(isObject)
    .filter((item) => item["@syntax"] === syntax);
}

/** Equal up to white space, relative URLs, and a single value for a list of one. Order counts. */
function differences(expected: Json | undefined, actual: Json | undefined, base: string, path: string): string[] {
  const [wanted, found] = [listOf(expected), listOf(actual)];
  const mismatch = [
    `${path}: expected ${JSON.stringify(expected)?.slice(0, 90)}, got ${JSON.stringify(actual)?.slice(0, 90)}`,
  ];
  if (wanted.length !== found.length) return mismatch;
  return wanted.flatMap((one, index) => {
    const other = found[index];
    if (isObject(one) && isObject(other)) {
      const keys = [...new Set([...Object.keys(one), ...Object.keys(other)])].filter((key) => key !== "@syntax");
      return keys.flatMap((key) => differences(one[key], other[key], base, `${path}.${key}`));
    }
    if (typeof one !== "string" || typeof other !== "string") return one === other ? [] : mismatch;
    return squeeze(one) === squeeze(other) || (URL.canParse(one, base) && new URL(one, base).href === other)
      ? []
      : mismatch;
  });
}

function fromJsonLd(json: Json, key = ""): Json {
  if (typeof json === "string") return key === "@type" ? shorten(json) : decodeHTMLStrict(json);
  if (Array.isArray(json)) return json.map((member) => fromJsonLd(member, key));
  if (!isObject(json)) return json;
  const entries = Object.entries(json).filter(([name]) => name !== "@context");
  return Object.fromEntries(entries.map(([name, value]) => [name, fromJsonLd(value, name)]));
}

function fromMicrodata(json: Json): Json {
  if (Array.isArray(json)) return json.map(fromMicrodata);
  if (!isObject(json)) return json;
  // extruct's own reading of an Action's form field, which microdata does not define: the field's value is its text.
  if ("valueName" in json) return "";
  const properties = Object.entries(isObject(json.properties) ? json.properties : {});
  return {
    "@type": listOf(json.type).map((type) => shorten(String(type))),
    "@id": json.id ?? null,
    "@value": json.value || null,
    ...Object.fromEntries(properties.map(([name, value]) => [shorten(name), fromMicrodata(value)])),
  };
}

interface ExtructCase {
  id: string;
  syntax: string;
  base: string | null;
  input: string;
  expect: Json[];
}

function extructDifferences({ syntax, base, expect }: ExtructCase, html: string): string[] {
  const url = base ?? BASE;
  if (syntax === "json-ld") return differences(fromJsonLd(expect), dataOf(html, url, "JSON_LD"), url, "$");
  if (syntax !== "opengraph") return differences(fromMicrodata(expect), dataOf(html, url, "MICRODATA"), url, "$");

  const [{ namespace, properties }] = expect as [{ namespace: JsonObject; properties: [string, string][] }];
  const [actual = {}] = dataOf(html, url, "OPEN_GRAPH");
  // extruct reads fb: only where a page declares that prefix; the engine always does.
  const ours = Object.keys(actual).filter((key) => key.includes(":") && ("fb" in namespace || !key.startsWith("fb:")));
  return [...new Set([...properties.map(([key]) => key), ...ours])].flatMap((key) => {
    const values = properties.flatMap(([name, value]) => (name === key ? value : []));
    return differences(values, actual[key], url, key);
  });
}

function runExtruct(folder: string): Outcome[] {
  return casesOf<ExtructCase>(folder).map((test): Outcome => {
    if (test.syntax === "rdfa") {
      return {
        id: test.id,
        status: "inapplicable",
        reason: "not run: RDFa is judged by w3c-rdfa-html5",
      };
    }
    return outcomeOf(test.id, extructDifferences(test, readFileSync(join(folder, test.input), "utf8")));
  });
}

function triplesOf(roots: Item[]): Triple[] {
  const items = reachableItems(roots);
  const nameOf = (item: Item): string => item.id ?? `_:${items.indexOf(item)}`;
  return items.flatMap((item) => [
    ...item.types.map((type): Triple => [nameOf(item), RDF_TYPE, type]),
    ...[...item.properties].flatMap(([name, values]) =>
      values.map((value): Triple => [nameOf(item), name, isItem(value) ? nameOf(value) : value.text]),
    ),
  ]);
}

/** The triples as sorted lines, each blank node named by what is said of it. */
function canonical(triples: Triple[]): string[] {
  function nameOf(node: string): string {
    if (!node.startsWith("_:")) return squeeze(node.startsWith("http") ? decodeURI(node) : node);
    const said = triples.filter(([subject]) => subject === node).map(([, name, value]) => `${name} ${nameOf(value)}`);
    return `[${said.sort().join("; ")}]`;
  }
  return triples.map(([subject, name, value]) => `${nameOf(subject)} ${name} ${nameOf(value)}`).sort();
}

interface RdfaCase {
  id: string;
  base: string;
  input: string;
  tags: string[];
  expect: { triples: [string, string, string | { value: string }][] };
}

/** Items keep no datatypes or languages, so literals are compared by their text. */
function rdfaDifferences({ base, expect }: RdfaCase, html: string): string[] {
  const wanted = expect.triples
    .filter(([, name]) => name !== USES_VOCABULARY)
    .map(([subject, name, object]): Triple => {
      const value = typeof object === "string" ? object : object.value;
      return [subject, shorten(name), name === RDF_TYPE ? shorten(value) : value];
    });
  const found = triplesOf(itemsOf(parsePage(html, { url: base })).filter((item) => item.syntax === "RDFA"));
  const [expected, actual] = [canonical(wanted).join("\n"), canonical(found).join("\n")];
  return expected === actual ? [] : [`expected\n${expected}\ngot\n${actual}`];
}

function runRdfaLite(folder: string): Outcome[] {
  return casesOf<RdfaCase>(folder)
    .filter(({ tags }) => tags.includes("lite"))
    .map((test) => outcomeOf(test.id, rdfaDifferences(test, readFileSync(join(folder, test.input), "utf8"))));
}

/** What the items say, as "Type.property=value" for each literal. */
function factsOf(html: string, syntax: Syntax): Set<string> {
  const items = reachableItems(itemsOf(parsePage(html, { url: BASE })).filter((item) => item.syntax === syntax));
  return new Set(
    items.flatMap(({ types, properties }) =>
      [...properties].flatMap(([name, values]) =>
        values.flatMap((value) => {
          if (isItem(value)) return [];
          const text = URL.canParse(value.text, BASE) ? new URL(squeeze(value.text), BASE).href : value.text;
          return `${types[0] ?? ""}.${name}=${text}`;
        }),
      ),
    ),
  );
}

interface Example {
  id: string;
  html: { jsonld?: string; microdata?: string; rdfa?: string };
}

/** The facts of an example, for each syntax that it is written in. */
function readingsOf({ html }: Example): Map<Syntax, Set<string>> {
  const sources = [
    ["JSON_LD", html.jsonld],
    ["MICRODATA", html.microdata],
    ["RDFA", html.rdfa],
  ] as const;
  return new Map(sources.flatMap(([syntax, source]) => (source ? [[syntax, factsOf(source, syntax)] as const] : [])));
}

function agreement(readings: Map<Syntax, Set<string>>[], one: Syntax, other: Syntax): string {
  let [examples, identical, shared, stated] = [0, 0, 0, 0];
  for (const reading of readings) {
    const [ours, theirs] = [reading.get(one), reading.get(other)];
    if (!ours || !theirs) continue;
    const common = [...ours].filter((fact) => theirs.has(fact)).length;
    examples++;
    if (common > 0 && common === ours.size && common === theirs.size) identical++;
    shared += 2 * common;
    stated += ours.size + theirs.size;
  }
  const share = ((100 * shared) / stated).toFixed(1);
  return `${one} and ${other} share ${share}% of their values; ${identical} of ${examples} examples are identical`;
}

/**
 * The examples were written by hand in each syntax and differ in detail, so agreement is only printed.
 * An example passes when every one of its syntaxes gives values.
 */
function runExamples(folder: string): Outcome[] {
  const examples = casesOf<Example>(folder).map((example) => ({ id: example.id, reading: readingsOf(example) }));
  const readings = examples.map(({ reading }) => reading);
  for (const [one, other] of [
    ["JSON_LD", "MICRODATA"],
    ["JSON_LD", "RDFA"],
    ["MICRODATA", "RDFA"],
  ] as const) {
    console.log(`     schemaorg-examples: ${agreement(readings, one, other)}`);
  }
  return examples.map(({ id, reading }) =>
    outcomeOf(
      id,
      [...reading].flatMap(([syntax, facts]) => (facts.size > 0 ? [] : `no values from ${syntax}`)),
    ),
  );
}

export const structuredSuites: Suite[] = [
  { name: "extruct", run: runExtruct },
  { name: "w3c-rdfa-html5", run: runRdfaLite },
  { name: "schemaorg-examples", run: runExamples },
];
