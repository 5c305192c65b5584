import type { Page } from "../../page/html/page.ts";
import { titlesOf } from "../facts/document-title.ts";
import type { Fact } from "../facts/facts.ts";
import * as WORDS from "./words.ts";

const CAPTIONS = [
  WORDS.TITLE_CAPTION,
  WORDS.COMPANY_CAPTION,
  WORDS.LOCATION_CAPTION,
  WORDS.SALARY_CAPTION,
  WORDS.TYPE_CAPTION,
  WORDS.POSTED_CAPTION,
];
const OTHER_VALUE = /: |^https?:|^www\.|\S@\S|\d \p{L}+ ago|^[\d\W]+$/u;

export function mayBeName(text: string): boolean {
  const isOther = [WORDS.FURNITURE, WORDS.ONLY_EMPLOYMENT, ...CAPTIONS].some((pattern) => pattern.test(text));
  return !isOther && (!OTHER_VALUE.test(text) || /^\P{ASCII}+$/u.test(text));
}

export function isProse(text: string): boolean {
  const words = text.split(" ");
  return (
    words.length > 9 || words.filter((word) => /^\p{Ll}{3}/u.test(word)).length > Math.max(1, words.length / 2 - 1)
  );
}

export function followsIn({ key, text, phrases }: Fact, page: Page): boolean {
  return (
    titlesOf(page).some((title) => title.includes(` in ${key}`)) ||
    phrases.some(({ line }) => line?.text.endsWith(` in ${text}`))
  );
}
