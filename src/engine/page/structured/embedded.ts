import type { Json } from "../../values/json.ts";
import type { Element } from "../html/nodes.ts";
import { type Page, perPage } from "../html/page.ts";
import { stringValue } from "../html/text.ts";
import { blockReader, parseJson } from "./json-block.ts";
import { readString, rewriteJson } from "./json-text.ts";

/** State that a page hands to its scripts. */
export interface Embedded {
  /** A JSON script's id, or the variable assigned to, without `window.`. */
  readonly name: string;
  /** Parsed when first read. Null where the value turns out to be code, which is never run. */
  readonly data: Json;
}

const JSON_TYPE = /^\s*(?:application|text)\/(?!ld\+)(?:[\w.-]+\+)?json\s*(?:;|$)/i;
const SCRIPT_TYPE = /^\s*(?:$|module|(?:application|text)\/(?:x-)?(?:java|ecma)script)/i;

/** An equals sign before an object or list that is not empty, or before JSON in a string. */
const ASSIGNMENT = /=\s*(?:(?=\{\s*[^\s}]|\[\s*[^\s\]])|JSON\.parse\(\s*(?=["']))/g;
/** Read backwards from the equals sign. */
const TARGET = /(?<=(?:([\w$.]{1,100})|window\[["']([\w$-]{1,100})["']\])\s{0,20})=/y;
const GLOBAL_OBJECT = /^(?:window|self|globalThis)\./;
/** After a literal, these make it an operand rather than the value. */
const OPERATOR = /^[ \t]*[.[(+?]/;

/** A literal is read past this many apparent assignments at most, so reading all of them takes linear time. */
const MAX_ASSIGNMENTS_SPANNED = 16;

/** The JSON scripts of a page and the literals that its inline scripts assign, in document order. */
export const embeddedData: (page: Page) => Embedded[] = perPage((page) =>
  page.elementsByName("script").flatMap((script) => {
    const type = script.attribute("type") ?? "";
    if (JSON_TYPE.test(type)) return [lazily(nameOf(script), () => blockReader(0)(stringValue(script))[0])];
    return SCRIPT_TYPE.test(type) ? assignmentsIn(stringValue(script)) : [];
  }),
);

export function withoutGlobalObject(name: string): string {
  return name.replace(GLOBAL_OBJECT, "");
}

function nameOf(script: Element): string {
  return (
    script.attribute("id") || (script.attributeNodes().find(({ name }) => name.startsWith("data-"))?.name ?? "json")
  );
}

function assignmentsIn(code: string): Embedded[] {
  const assignments = [...code.matchAll(ASSIGNMENT)].flatMap((match) => {
    TARGET.lastIndex = match.index;
    const target = TARGET.exec(code);
    const name = target?.[1] ?? target?.[2];
    return name ? [{ name: withoutGlobalObject(name), start: match.index + match[0].length }] : [];
  });
  return assignments.map(({ name, start }, index) =>
    lazily(name, () => readLiteral(code.slice(start, assignments[index + MAX_ASSIGNMENTS_SPANNED]?.start))),
  );
}

function readLiteral(code: string): Json | undefined {
  const isString = code.startsWith('"') || code.startsWith("'");
  if (isString) {
    const string = readString(code, 0);
    return string && parseJson(string.value);
  }
  const { json, end } = rewriteJson(code, 0, "script");
  return OPERATOR.test(code.slice(end)) ? undefined : parseJson(json);
}

function lazily(name: string, parse: () => Json | undefined): Embedded {
  let data: Json | undefined;
  return {
    name,
    get data(): Json {
      if (data === undefined) data = parse() ?? null;
      return data;
    },
  };
}
