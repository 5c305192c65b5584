import { decodeHTML } from "entities/decode";
import { jsonrepair } from "jsonrepair";
import type { Json } from "../../values/json.ts";
import { detach } from "../html/text.ts";
import { rewriteJson } from "./json-text.ts";

/** jsonrepair takes quadratic time at worst, so it is given at most this many characters of one page. */
const MAX_REPAIRED_LENGTH = 50_000;

/** Values written one after another in a block that is not JSON. */
const MAX_VALUES = 100;

const LONG_INTEGER = /[:,[]\s*-?\d{16}/;
const ENCODED_QUOTES = /^[^"&]*&(?:quot|#0*34|#x22);/;
/** The next object or list of objects, or a comment that may hide a brace. A CDATA wrapper's "[" opens no list. */
const OPENING = /\/\*.*?(?:\*\/|(?!.))|^[ \t]*\/\/(?![ \t]*<!)[^\n]*|(\{|(?<!CDATA)\[(?=\s*[{[]))/gms;

/** Strict JSON, with integers too long for a double kept as strings. Undefined for anything else. */
export function parseJson(text: string | undefined): Json | undefined {
  if (text === undefined) return undefined;
  try {
    // V8 keeps a text that fails to parse until a full collection.
    const value: Json = JSON.parse(detach(text));
    if (typeof value !== "object" || !LONG_INTEGER.test(text)) return value;
    return JSON.parse(rewriteJson(text, 0, "script").json ?? text);
  } catch {
    return undefined;
  }
}

/** Makes a reader for one page's script blocks. It gives the values in a block, mending what can be mended. */
export function blockReader(repairedLength: number = MAX_REPAIRED_LENGTH): (block: string) => Json[] {
  let allowance = repairedLength;

  function repair(json: string | undefined): Json | undefined {
    if (json === undefined || json.length > allowance) return undefined;
    allowance -= json.length;
    try {
      return parseJson(jsonrepair(json));
    } catch {
      return undefined;
    }
  }

  return (block) => {
    const whole = parseJson(block);
    if (whole !== undefined) return [whole];

    const text = ENCODED_QUOTES.test(block) ? decodeHTML(block) : block;
    const values: Json[] = [];
    const opening = new RegExp(OPENING);
    for (let match = opening.exec(text); match && values.length < MAX_VALUES; match = opening.exec(text)) {
      if (!match[1]) continue;
      const { json, end } = rewriteJson(text, match.index, "faulty");
      values.push(parseJson(json) ?? repair(json) ?? null);
      opening.lastIndex = end;
      // After a brace too many, the rest is loose members: an item there has lost its owner.
      if (/^[\s,\]}]*"/.test(text.slice(end))) break;
    }
    return values;
  };
}
