import type { Json } from "../../values/json.ts";
import { matchAt } from "../../values/patterns.ts";
import type { Element } from "../html/nodes.ts";
import { type Page, perPage } from "../html/page.ts";
import { stringValue } from "../html/text.ts";
import { blockReader, parseJson } from "./json-block.ts";
import { readString, rewriteJson } from "./json-text.ts";

/** State that a page hands to its scripts. */
export interface Embedded {
  /** A JSON script's id, or the variable assigned to, without `window.`. */
  readonly name: string;
  /** The text that it is parsed from, which may go on past its end. */
  readonly source: string;
  /** Parsed when first read. Null where the value turns out to be code, which is never run. */
  readonly data: Json;
}

const JSON_TYPE = /^\s*(?:application|text)\/(?!ld\+)(?:[\w.-]+\+)?json\s*(?:;|$)/i;
const SCRIPT_TYPE = /^\s*(?:$|module|(?:application|text)\/(?:x-)?(?:java|ecma)script)/i;

/** An equals sign before an object or list that is not empty, or before JSON in a string. */
const ASSIGNMENT = /=\s*(?:(?=\{\s*[^\s}]|\[\s*[^\s\]])|JSON\.parse\(\s*(?=["']))/y;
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
    if (JSON_TYPE.test(type)) return [new LazyData(nameOf(script), stringValue(script), readBlock)];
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
  const assignments: { name: string; start: number }[] = [];
  // Equals signs are few in data, and `indexOf` passes over the rest many times faster than a pattern does.
  for (let at = code.indexOf("="); at >= 0; at = code.indexOf("=", at + 1)) {
    const sign = matchAt(ASSIGNMENT, code, at);
    const target = sign && matchAt(TARGET, code, at);
    const name = target?.[1] ?? target?.[2];
    if (sign && name) assignments.push({ name: withoutGlobalObject(name), start: at + sign[0].length });
  }
  return assignments.map(
    ({ name, start }, index) =>
      new LazyData(name, code.slice(start, assignments[index + MAX_ASSIGNMENTS_SPANNED]?.start), readLiteral),
  );
}

function readBlock(block: string): Json | undefined {
  return blockReader(0)(block)[0];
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

class LazyData implements Embedded {
  readonly name: string;
  readonly source: string;
  private readonly parse: (source: string) => Json | undefined;
  private parsed: Json | undefined;

  constructor(name: string, source: string, parse: (source: string) => Json | undefined) {
    this.name = name;
    this.source = source;
    this.parse = parse;
  }

  get data(): Json {
    if (this.parsed === undefined) this.parsed = this.parse(this.source) ?? null;
    return this.parsed;
  }
}
