import type { Node } from "../page/html/nodes.ts";
import { type Page, perPageAnd } from "../page/html/page.ts";
import { lexiconOf } from "../page/languages.ts";
import { localeOf } from "../page/locale.ts";
import { currentPriceText, numberText } from "../page/visible/price-text.ts";
import { parseMinutes } from "../values/duration.ts";
import type { Json } from "../values/json.ts";
import { parseCount, parseNumber } from "../values/number.ts";
import { machineNumber } from "../values/numeral.ts";
import { type FoundPrice, findPrices, type Price, parsePrice } from "../values/price.ts";
import { parseRating } from "../values/rating.ts";
import { IMPLAUSIBLE, INVALID, identical, type Kind, parsed, type Reading, type Scalar, valid } from "./kind.ts";

const MAX_AMOUNT = 1e12;
const MAX_INT = 2 ** 31 - 1;
/** No common scale of ratings goes higher, so a larger number is a count of reviews. */
const MAX_SCALE = 100;

/** A telephone number in the place of an amount: "Call 0113 496 0000". */
const CALL = /^[^\d\p{Sc}]*(?:\+|\(?0)\d[\d ()-]{7}\P{Sc}*$/u;

function within(tolerance: number): Kind["same"] {
  return (a: Scalar, b: Scalar): boolean => Math.abs(Number(a) - Number(b)) <= tolerance;
}

export const number: Kind = {
  type: "NUMBER",
  shape: "Float",
  rule: "One number, with its sign. A range, a time or another text of several numbers is invalid.",
  textOf: numberText,
  read(text: string, page: Page, exact: boolean): Reading {
    return lexiconOf(page).is("freeOfCharge", text) ? valid(0) : parsed(parseNumber(text, localeOf(page), { exact }));
  },
  same: identical,
};

/** An amount and its currency are read from the same text, and a page shows many a price twice. */
export const shownPriceIn = perPageAnd((text: string, page: Page): Price | undefined =>
  parsePrice(text, localeOf(page)),
);

/** The amounts in a text that have a currency sign. */
export function markedPricesIn(text: string, page: Page): FoundPrice[] {
  return findPrices(text, localeOf(page)).filter(({ marked }) => marked);
}

/** Money where nothing is a real answer, as for a free event. */
export const amountOrFree: Kind = {
  type: "NUMBER",
  shape: "Decimal",
  rule: "An amount of 0 or more.",
  textOf: (node: Node): string => currentPriceText(node),
  read(text: string, page: Page, exact: boolean): Reading {
    const value = (exact ? parsePrice(text, localeOf(page), { exact }) : shownPriceIn(text, page))?.amount;
    if (value === undefined || value < 0 || /^[-−]\p{Sc}?\d/u.test(text) || CALL.test(text)) return INVALID;
    return value > MAX_AMOUNT ? IMPLAUSIBLE : valid(value);
  },
  // Markup often has a net price times the tax rate, such as 210.852001, where the page shows what is charged.
  detailOf: (value: Json): number => Number(/^\d+(?:\.\d\d?)?$/.test(`${value}`)),
  same: within(0.0051),
};

export const amount: Kind = {
  ...amountOrFree,
  rule: "An amount above 0. Sites publish 0 when they have no price, so it is implausible.",
  read(text: string, page: Page, exact: boolean): Reading {
    const reading = amountOrFree.read(text, page, exact);
    return reading.status === "VALID" && reading.value === 0 ? IMPLAUSIBLE : reading;
  },
};

export const rating: Kind = {
  type: "NUMBER",
  shape: "Float",
  rule: "Up to 5, rescaled if the page states another scale. 0 (unrated) and anything over 100 are implausible.",
  read(text: string, page: Page): Reading {
    // A mean has any number of decimals, which some languages would take for a group of thousands.
    const stated = /^\d\.\d+$/.test(text) ? { value: Number(text), best: 5 } : parseRating(text, localeOf(page));
    if (!stated) return (parseCount(text, localeOf(page)) ?? 0) > MAX_SCALE ? IMPLAUSIBLE : INVALID;
    const { value, best = 5 } = stated;
    if (value === 0 || value > Math.max(best, MAX_SCALE)) return IMPLAUSIBLE;
    return value < 0 || value > best ? INVALID : valid(Math.round((value / best) * 500) / 100);
  },
  // Pages show one decimal of what their markup gives in full.
  same: within(0.051),
};

/** A count that may pass 2^31, which GraphQL's Int cannot hold. */
export const largeCount: Kind = {
  type: "NUMBER",
  shape: "Float",
  rule: "A whole number of 0 or more.",
  read(text: string, page: Page, exact: boolean): Reading {
    const value = parseCount(text, localeOf(page), { exact });
    return value !== undefined && Number.isSafeInteger(value) && value >= 0 ? valid(value) : INVALID;
  },
  same: identical,
};

export const count: Kind = {
  ...largeCount,
  shape: "Int",
  read(text: string, page: Page, exact: boolean): Reading {
    const reading = largeCount.read(text, page, exact);
    return reading.status === "VALID" && Number(reading.value) > MAX_INT ? IMPLAUSIBLE : reading;
  },
};

export const minutes: Kind = {
  type: "NUMBER",
  shape: "Int",
  rule: "Whole minutes, above 0.",
  read(text: string, page: Page): Reading {
    const value = machineNumber(text) ?? parseMinutes(text, localeOf(page));
    if (value === undefined || value < 0) return INVALID;
    return value === 0 || value > MAX_INT ? IMPLAUSIBLE : valid(Math.ceil(value));
  },
  same: identical,
};

export function degreesUpTo(limit: number): Kind {
  return {
    type: "NUMBER",
    shape: "Float",
    rule: `Decimal degrees from -${limit} to ${limit}. Exactly 0 is a placeholder, so it is implausible.`,
    read(text: string): Reading {
      const degrees = machineNumber(text.replace(",", "."));
      if (degrees === undefined || Math.abs(degrees) > limit) return INVALID;
      return degrees === 0 ? IMPLAUSIBLE : valid(degrees);
    },
    same: within(0.0001),
  };
}
