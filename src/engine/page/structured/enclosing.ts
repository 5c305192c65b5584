import type { Json } from "../../values/json.ts";
import { parseJson } from "./json-block.ts";
import { rewriteJson } from "./json-text.ts";

function isEscaped(code: string, at: number): boolean {
  let start = at;
  while (code[start - 1] === "\\") start--;
  return (at - start) % 2 === 1;
}

/** The first bracket from a place outside any string that is not paired on the way, backwards or forwards. Else -1. */
function unpairedFrom(code: string, from: number, step: 1 | -1, reach: number): number {
  let depth = 0;
  for (let at = from; at >= 0 && at < code.length && Math.abs(at - from) <= reach; at += step) {
    const char = code[at];
    if (char === '"') {
      do at = step > 0 ? code.indexOf('"', at + 1) : at > 0 ? code.lastIndexOf('"', at - 1) : -1;
      while (at >= 0 && isEscaped(code, at));
      if (at < 0) break;
    } else if (char === "{" || char === "[") depth += step;
    else if (char === "}" || char === "]") depth -= step;
    if (depth < 0) return at;
  }
  return -1;
}

/**
 * The object or list around a place in a script, such as that of a key, with nothing else of the script parsed. It may
 * reach so many characters to either side. Undefined where it is code.
 */
export function literalAround(code: string, at: number, reach: number): Json | undefined {
  const start = unpairedFrom(code, at - 1, -1, reach);
  const end = start < 0 ? -1 : unpairedFrom(code, at, 1, reach);
  if (end < 0) return undefined;
  const text = code.slice(start, end + 1);
  return parseJson(text) ?? parseJson(rewriteJson(text, 0, "script").json);
}
