import { markedPricesIn } from "../../../fields/number-kinds.ts";
import { dateIn } from "../../../fields/token-kinds.ts";
import type { Page } from "../../../page/html/page.ts";
import { hasPostalCode, hasStreet, isPlace } from "../../facts/places.ts";
import { PHONE } from "../../local-business/contact.ts";

const YEAR = /(?<!\d)(?:1[5-9]|20)\d\d(?!\d)/;
const WEB_ADDRESS =
  /(?<![@\w.-])(?:https?:\/\/\S+|www\.[\w.-]{1,250}\w(?:\/\S*)?|(?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,6}(?:\/\S*)?(?![\w@]))/i;
const EMAIL = /[\w.%+'-]{1,64}@(?:[\w-]{1,63}\.){1,8}[a-z]{2,24}/i;
const VAGUE_DATE = /^(?:\p{L}+\.?,? |(?:\d\d?[/.-]){1,2})?\d{4}$/u;
const RANGE_JOINT = /^ ?[-–—] ?$/;
/** In characters. */
const MAX_DATE = 40;

function amountIn(text: string, page: Page): string | undefined {
  const [first, second] = markedPricesIn(text, page);
  const last = first && second && RANGE_JOINT.test(text.slice(first.end, second.start)) ? second : first;
  return first && text.slice(first.start, last?.end);
}

/** A month, a year or "03/07/2009" on a page of no known country is a date too, though no DATE field can hold it. */
function datePartOf(text: string, page: Page): string | undefined {
  const isDate = (part: string): boolean =>
    part.length <= MAX_DATE && (dateIn(part, page) !== undefined || (YEAR.test(part) && VAGUE_DATE.test(part)));
  const part = [...text.split(/ ?[();|] ?/, 6), text].find(isDate);
  return part && withoutOtherWords(part, page);
}

/** Drops the words at either end without which the text is the same date. */
function withoutOtherWords(text: string, page: Page): string {
  const date = dateIn(text, page);
  const shorter = [text.replace(/^\P{Nd}\S* /u, ""), text.replace(/ \P{Nd}+$/u, "")];
  const same = date && shorter.find((one) => one !== text && dateIn(one, page) === date);
  return same ? withoutOtherWords(same, page) : text;
}

/** For each form, the part of a text that has it. */
const FORMS = {
  amount: amountIn,
  date: datePartOf,
  email: (text: string): string | undefined => EMAIL.exec(text)?.[0],
  url: (text: string): string | undefined => WEB_ADDRESS.exec(text)?.[0],
  phone: (text: string): string | undefined => {
    const number = PHONE.exec(text)?.[0];
    return number && /^(?:\D*\d){7,15}$/.test(number) && !/^97[89]/.test(number) ? number : undefined;
  },
  address: (text: string, page: Page): string | undefined =>
    hasStreet(text, page) || hasPostalCode(text) ? text : undefined,
  place: (text: string, page: Page): string | undefined => (isPlace(text, page) ? text : undefined),
};

/** What a value looks like, whatever its field's kind: a price may well be declared as TEXT. */
export type Form = keyof typeof FORMS;

export function isForm(name: string | undefined): name is Form {
  return name !== undefined && Object.hasOwn(FORMS, name);
}

export function partInForm(form: Form, text: string, page: Page): string | undefined {
  const needsDigits = form !== "email" && form !== "url" && form !== "place";
  return needsDigits && !/\p{Nd}/u.test(text) ? undefined : FORMS[form](text, page);
}

/** The first form that makes up most of a text. Too many texts pass for an address or a place to tell those so. */
export function formOf(text: string, page: Page): Form | undefined {
  return (["amount", "date", "email", "url", "phone"] as const).find(
    (form) => (partInForm(form, text, page)?.length ?? 0) > text.length * 0.6,
  );
}
