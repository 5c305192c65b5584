// Rewrites the JSON that pages hold as strict JSON, in one pass and without ever completing a value.
import { matchAt } from "../../values/patterns.ts";

/** "faulty" is JSON with its authors' mistakes. "script" is a JavaScript literal, where nothing is guessed. */
export type Dialect = "faulty" | "script";

export interface Rewritten {
  /** Missing when the text is code rather than data. */
  json?: string;
  /** Where the value ended in the text. */
  end: number;
}

interface Container {
  closer: "}" | "]";
  /** How many tokens had been written when its last whole member ended. */
  whole: number;
  /** A list that is a property's value. Half of a list of offers or ingredients is a wrong value. */
  indivisible: boolean;
}

const SPACE = /\s+|\/\/[^\n\r]*|\/\*.*?(?:\*\/|$)|<!--.*?(?:-->|$)/sy;
const PLAIN_STRING = /"[ !#-[\]-\uffff]*"/y;
const WORD = /void 0|[^\s"',:{}[\]/]+/y;
/** An unquoted value runs to the next member, so that 1,299.00 is not read as 1. */
const LOOSE_VALUE = /(?:[^,{}[\]"\n\r/]|,(?=\d)|\/(?![/*])){1,1000}/y;
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i;
const LONG_INTEGER = /^-?\d{16,}$/;
const CONSTANTS = new Map([
  ...["true", "True", "!0"].map((word) => [word, "true"] as const),
  ...["false", "False", "!1"].map((word) => [word, "false"] as const),
  ...["null", "None", "undefined", "void 0", "NaN"].map((word) => [word, "null"] as const),
]);

// What follows the quote that really ends a value. Any other quote is one that its author did not escape.
const AFTER_MEMBER =
  /[\s,;]*(?:\}|$|(?:"[^"]{0,500}"|'[^']{0,500}')\s*:|"[\w@:]{0,100}(?:"\s*)?$)|\s*,\s*[\w@$]{1,100}\s*:|[\s,]+(?:\/[/*]|<!--)/y;
const AFTER_ELEMENT = /\s*(?:[,\]]|$)|\s+(?:"|\/[/*])/y;

const ESCAPE = /\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gis;
const ESCAPED: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", "\n": "" };

/** Rewrites the object or list that opens at `start`. Of one that is cut off, only the whole members are kept. */
export function rewriteJson(text: string, start: number, dialect: Dialect): Rewritten {
  const tokens: string[] = [];
  const open: Container[] = [];
  let at = start;
  while (at < text.length) {
    const char = text.charAt(at);
    const container = open.at(-1);
    const previous = tokens.at(-1);
    const isKey = container?.closer === "}" && previous !== ":";
    let endsValue = false;

    if (char === "{" || char === "[") {
      const indivisible = char === "[" && previous === ":" && tokens.at(-2) !== '"@graph"';
      open.push({ closer: char === "{" ? "}" : "]", whole: tokens.push(char), indivisible });
      at++;
    } else if (char === "}" || char === "]") {
      if (previous === ",") tokens.pop();
      tokens.push(char);
      open.pop();
      at++;
      if (open.length === 0) return { json: tokens.join(""), end: at };
      endsValue = true;
    } else if (char === ":" || char === "," || char === ";") {
      if (char === ":") tokens.push(char);
      else if (previous !== "," && previous !== "{" && previous !== "[") tokens.push(",");
      at++;
    } else if (char === '"' || char === "'") {
      const follower = container?.closer === "}" ? AFTER_MEMBER : AFTER_ELEMENT;
      const string = rewriteString(text, at, dialect === "faulty" && !isKey ? follower : undefined);
      if (!string) break;
      tokens.push(string.json);
      at = string.end;
      endsValue = !isKey;
    } else {
      const space = matchAt(SPACE, text, at)?.[0];
      if (space) {
        at += space.length;
        continue;
      }
      const word = matchAt(dialect === "faulty" && previous === ":" ? LOOSE_VALUE : WORD, text, at)?.[0] ?? char;
      const token = isKey ? JSON.stringify(word) : scalarOf(word.trim(), dialect);
      at += word.length;
      if (token === undefined) return { end: at };
      tokens.push(token);
      // With nothing but a comma after it, 12 may be the start of 12,50.
      endsValue = !isKey && !matchAt(/[\s,]*$/y, text, at);
    }
    const parent = open.at(-1);
    if (endsValue && parent) parent.whole = tokens.length;
  }
  return { json: dialect === "faulty" ? closeWholeMembers(tokens, open) : undefined, end: text.length };
}

function closeWholeMembers(tokens: string[], open: Container[]): string {
  const firstLost = open.findIndex((container) => container.indivisible);
  const kept = firstLost < 0 ? open : open.slice(0, firstLost);
  const closers = kept.map((container) => container.closer).reverse();
  return tokens.slice(0, kept.at(-1)?.whole).join("") + closers.join("");
}

function scalarOf(word: string, dialect: Dialect): string | undefined {
  // A double holds 15 digits, and a longer id must not be rounded to another.
  if (NUMBER.test(word)) return LONG_INTEGER.test(word) ? `"${word}"` : word;
  return CONSTANTS.get(word) ?? (dialect === "faulty" ? JSON.stringify(word) : undefined);
}

/** Most strings are strict as they stand. */
function rewriteString(text: string, start: number, follower?: RegExp): Required<Rewritten> | undefined {
  const strict = matchAt(PLAIN_STRING, text, start)?.[0];
  const end = start + (strict?.length ?? 0);
  if (strict && (!follower || matchAt(follower, text, end))) return { json: strict, end };
  const string = readString(text, start, follower);
  return string && { json: JSON.stringify(string.value), end: string.end };
}

/** The string whose quote is at `start`, or nothing if it never ends. With `follower`, it ends only before that. */
export function readString(text: string, start: number, follower?: RegExp): { value: string; end: number } | undefined {
  const quote = text[start];
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === quote && (!follower || matchAt(follower, text, at + 1))) {
      return { value: text.slice(start + 1, at).replace(ESCAPE, unescaped), end: at + 1 };
    }
  }
  return undefined;
}

function unescaped(_escape: string, unit?: string, byte?: string, char = ""): string {
  const code = unit ?? byte;
  return code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPED[char] ?? char);
}
