import { type Lexicon, lexiconFor } from "../lexicon/lexicon.ts";
import type { Node } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import { visibleText } from "../page/html/text.ts";
import { lexiconOf } from "../page/languages.ts";
import { withoutClosingControls } from "../page/visible/controls.ts";
import { lettersOf } from "../values/words.ts";
import { IMPLAUSIBLE, INVALID, type Kind, MISSING, type Reading, type Scalar, valid } from "./kind.ts";

/** What a template prints when it has nothing to print. */
const PLACEHOLDER =
  /^(?:null|undefined|none|nan|n\/a|\[\]|\[object \w+\]|\{\{.*\}\}|\{[a-z_.]*\}|\$\{.*\}|<%.*%>|%+[a-z_]+%+|\$[a-z_]+|[-–—_.]+)$/i;
const ADDRESS = /^(?:[a-z]+:)?\/\//i;
/** What a spreadsheet makes of a long number. */
const ROUNDED_CODE = /^\d(?:[.,]\d+)?E\+\d\d$/;
/** A shortened text still counts as the same while it keeps this share of the whole. */
const LEAST_SHARE = 0.6;

/** Whether a text only fills a required box of a form, as "UNAVAILABLE" does in an address. */
export function isFiller(text: string, lexicon: Lexicon = lexiconFor()): boolean {
  return PLACEHOLDER.test(text) || /^(?:0+|x{4,}|tb[acd])$/i.test(text) || lexicon.is("noEntry", text);
}

function sameLetters(a: Scalar, b: Scalar): boolean {
  return a === b || lettersOf(String(a)) === lettersOf(String(b));
}

function readLine(text: string, maxLength: number): Reading {
  const line = text.replace(/\s+/g, " ").trim();
  if (line === "") return MISSING;
  return line.length > maxLength || PLACEHOLDER.test(line) ? IMPLAUSIBLE : valid(line);
}

function lineUpTo(maxLength: number): Kind {
  return {
    type: "TEXT",
    shape: "String",
    rule: `One line of at most ${maxLength} characters.`,
    verbatim: true,
    fromHtml: true,
    read: (text: string): Reading => readLine(text, maxLength),
    same: sameLetters,
  };
}

export const line: Kind = lineUpTo(1000);

/** The name of a person, a company or a brand. */
export const name: Kind = {
  ...lineUpTo(200),
  rule: "A name of at most 200 characters, and not a URL.",
  read: (text: string, page: Page): Reading =>
    ADDRESS.test(text) || isFiller(text.trim(), lexiconOf(page)) ? IMPLAUSIBLE : readLine(text, 200),
};

/** An identifier, such as a SKU. */
export const code: Kind = {
  ...lineUpTo(64),
  read: (text: string, page: Page): Reading =>
    ADDRESS.test(text) || ROUNDED_CODE.test(text) || isFiller(text.trim(), lexiconOf(page))
      ? IMPLAUSIBLE
      : readLine(text, 64),
};

export const gtin: Kind = {
  ...code,
  rule: "8, 12, 13 or 14 digits, the last of them the right check digit.",
  read(text: string): Reading {
    const digits = text.replace(/[\s-]/g, "");
    if (!/^(?:\d{8}|\d{12,14})$/.test(digits)) return INVALID;
    if (Number(digits) === 0) return IMPLAUSIBLE;
    // GS1 weighs the digits 1 and 3 in turn, from the right.
    const sum = [...digits].reverse().reduce((total, digit, at) => total + Number(digit) * (at % 2 ? 3 : 1), 0);
    return sum % 10 === 0 ? valid(digits) : INVALID;
  },
  same: (a: Scalar, b: Scalar): boolean => Number(a) === Number(b),
};

export const telephone: Kind = {
  ...code,
  rule: "As the page writes it, with 5 to 20 digits.",
  read(text: string): Reading {
    const digits = text.replace(/\D/g, "");
    if (digits.length < 5 || digits.length > 20) return INVALID;
    // Sites mask the end of a number until a visitor asks for it.
    const isMasked = /\d[ )-]*(?:[x*•]{2}|\.{3}|…)/i.test(text);
    return isMasked || Number(digits) === 0 ? IMPLAUSIBLE : readLine(text.replace(/^tel:/i, ""), 64);
  },
};

export const longText: Kind = {
  type: "TEXT",
  shape: "String",
  rule: "Plain text that keeps its paragraph breaks.",
  verbatim: true,
  fromHtml: true,
  isProse: true,
  textOf: visibleText,
  read(text: string): Reading {
    const plain = text
      .replace(/[^\S\n]+/g, " ")
      .replace(/ ?\n ?/g, "\n")
      .replace(/\n{3,}/g, "\n\n")
      .trim();
    if (plain === "") return MISSING;
    return PLACEHOLDER.test(plain) ? IMPLAUSIBLE : valid(plain);
  },
  same(a: Scalar, b: Scalar): boolean {
    if (a === b) return true;
    const [one, other] = [lettersOf(String(a)), lettersOf(String(b))];
    const [short, long] = one.length < other.length ? [one, other] : [other, one];
    return short.length >= long.length * LEAST_SHARE && long.includes(short);
  },
};

/** What a page says of its item. The box that holds it often ends with buttons. */
export const passage: Kind = {
  ...longText,
  textOf: (node: Node): string => withoutClosingControls(visibleText(node), node),
};

/** For a field of the caller's own, of which nothing is known but that it is text. */
export const anyText: Kind = {
  ...longText,
  rule: "Any text.",
  fromHtml: false,
  isProse: false,
  read: valid,
  same: sameLetters,
};
