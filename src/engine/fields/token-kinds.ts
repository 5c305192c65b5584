import type { Node } from "../page/html/nodes.ts";
import { type Page, perPageAnd } from "../page/html/page.ts";
import { lineOf } from "../page/html/text.ts";
import { lexiconOf } from "../page/languages.ts";
import { localeOf } from "../page/locale.ts";
import { CROSS_MARK } from "../page/visible/struck.ts";
import { parseAvailability } from "../values/availability.ts";
import { parseCurrency } from "../values/currency.ts";
import { parseDate } from "../values/date.ts";
import type { Json } from "../values/json.ts";
import {
  IMPLAUSIBLE,
  INVALID,
  identical,
  type Kind,
  MISSING,
  parsed,
  type Reading,
  type Scalar,
  valid,
} from "./kind.ts";
import { shownPriceIn } from "./number-kinds.ts";

/** The zero or the limit of some clock: Unix time (in any zone), .NET, SQL Server, spreadsheets, a date picker. */
const PLACEHOLDER_DATE = /^(?:1970-01-01|1969-12-31|000[01]-|1753-01-01|1899-12-3|1900-01-01|2099-12-31|[29]999-)/;
const ZONED = /T.*(?:Z|[+-]\d\d:?\d\d)$/;

export const currency: Kind = {
  type: "TEXT",
  shape: "String",
  rule: "An ISO 4217 code. A sign that several currencies share counts only where the page settles it.",
  read(text: string, page: Page): Reading {
    const code = shownPriceIn(text, page)?.currency ?? parseCurrency(text, localeOf(page));
    if (code !== undefined) return valid(code);
    // A bare amount or a shared sign breaks no rule: it just does not say.
    return /[\p{Nd}\p{Sc}]/u.test(text) ? MISSING : INVALID;
  },
  same: identical,
};

export const availability: Kind = {
  type: "TEXT",
  shape: "Availability",
  rule: "A schema.org token, such as InStock.",
  read: perPageAnd((text: string, page: Page): Reading => parsed(parseAvailability(text, localeOf(page)))),
  same: identical,
};

/** Finders, signals and the kind all read the same texts. */
export const dateIn = perPageAnd((text: string, page: Page): string | undefined => parseDate(text, localeOf(page)));

export const date: Kind = {
  type: "DATE",
  shape: "String",
  rule: "ISO 8601, with the page's own zone or none. A placeholder such as 1970-01-01 is implausible.",
  textOf: (node: Node): string => (node.kind === "element" && node.attribute("datetime")) || lineOf(node),
  read(text: string, page: Page): Reading {
    const value = dateIn(text, page);
    return PLACEHOLDER_DATE.test(value ?? text) ? IMPLAUSIBLE : parsed(value);
  },
  detailOf: (value: Json): number => Number(String(value).includes("T")) + Number(ZONED.test(String(value))),
  same(a: Scalar, b: Scalar): boolean {
    const [one, other] = [String(a), String(b)];
    if (one.slice(0, 10) === other.slice(0, 10)) return true;
    return ZONED.test(one) && ZONED.test(other) && Date.parse(one) === Date.parse(other);
  },
};

export const boolean: Kind = {
  type: "BOOLEAN",
  shape: "Boolean",
  rule: "True or false.",
  read(text: string, page: Page): Reading {
    const token = text.replace(/^https?:\/\/schema\.org\//i, "");
    if (/^(?:true|1|[✓✔✅]\ufe0f?)$/i.test(token) || lexiconOf(page).is("answerYes", token)) return valid(true);
    const isCross = token.length <= 2 && CROSS_MARK.test(token);
    return isCross || /^(?:false|0)$/i.test(token) || lexiconOf(page).is("answerNo", token) ? valid(false) : INVALID;
  },
  same: identical,
};
