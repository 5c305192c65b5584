import { IMPLAUSIBLE, INVALID, identical, type Kind, parsed, type Reading, valid } from "../../fields/kind.ts";
import { amountOrFree, count, number } from "../../fields/number-kinds.ts";
import { line, passage, telephone } from "../../fields/text-kinds.ts";
import { boolean, currency, date } from "../../fields/token-kinds.ts";
import { image, url } from "../../fields/url-kinds.ts";
import type { Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import type { FieldKind } from "./declaration.ts";

const ADDRESS = /[\p{L}\p{N}._%+'-]{1,64}@(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,24}/gu;
/** No longer text is one address or one choice with a few words around it. */
const MAX_LENGTH = 300;
const MAX_SCORE = 10;

/** A bracket after a score holds the count, as in "4.5 (87)". After a larger number it holds a year or a footnote. */
function countIn(text: string, page: Page, exact: boolean): Reading {
  const [opening = "", bracketed] = text.split(/[([]/, 2);
  if (bracketed === undefined || !/\d/.test(opening)) return count.read(text, page, exact);
  const first = count.read(opening, page, exact);
  if (first.status === "VALID" && Number(first.value) > MAX_SCORE) return first;
  return first.status !== "VALID" || /\p{L}/u.test(bracketed) ? count.read(text, page, exact) : INVALID;
}

const integer: Kind = {
  ...count,
  rule: "A whole number, with its sign, of less than 2^31.",
  textOf: number.textOf,
  read(text: string, page: Page, exact: boolean): Reading {
    const signed = number.read(text, page, exact);
    if (signed.status !== "VALID" || Number(signed.value) >= 0) return countIn(text, page, exact);
    if (!Number.isInteger(signed.value)) return INVALID;
    return Number(signed.value) < -(2 ** 31) ? IMPLAUSIBLE : signed;
  },
};

const email: Kind = {
  type: "TEXT",
  shape: "String",
  rule: "One email address.",
  textOf: (node: Node): string =>
    (node.kind === "element" && /^mailto:([^?]+)/i.exec(node.attribute("href") ?? "")?.[1]) || lineOf(node),
  read(text: string): Reading {
    const [address, ...others] = new Set(text.length > MAX_LENGTH ? [] : text.match(ADDRESS));
    return others.length > 0 ? INVALID : parsed(address);
  },
  same: (a, b): boolean => String(a).toLowerCase() === String(b).toLowerCase(),
};

/** What is left of a choice without case, spaces and the punctuation between words. A+ and A- stay apart. */
export function choiceKeyOf(text: string): string {
  const bare = text.normalize("NFKC").toLowerCase();
  return /[\p{L}\p{N}]/u.test(bare) ? bare.replace(/(?<=\p{L})[-–_/](?=\p{L})|\s|[.:;,!]$/gu, "") : "";
}

/** Words around a choice can turn its meaning, as "not furnished" does, so the whole text must be the choice. */
function choiceOf(choices: readonly string[]): Kind {
  const byKey = new Map(choices.map((choice) => [choiceKeyOf(choice), choice]));
  return {
    type: "TEXT",
    shape: "String",
    rule: `One of: ${choices.join(", ")}.`,
    read(text: string): Reading {
      const choice = text.length > MAX_LENGTH ? undefined : byKey.get(choiceKeyOf(text));
      return choice === undefined ? INVALID : valid(choice);
    },
    same: identical,
  };
}

const KINDS = {
  TEXT: line,
  LONG_TEXT: passage,
  NUMBER: number,
  INTEGER: integer,
  MONEY: amountOrFree,
  CURRENCY: currency,
  BOOLEAN: boolean,
  DATE: date,
  URL: url,
  IMAGE: image,
  PHONE: telephone,
  EMAIL: email,
};

export function kindOf(kind: Exclude<FieldKind, "RECORDS">, choices: readonly string[] = []): Kind {
  return kind === "CHOICE" ? choiceOf(choices) : KINDS[kind];
}
