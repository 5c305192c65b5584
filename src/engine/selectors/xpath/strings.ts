import type { Budget } from "./budget.ts";

const SURROGATE = /[\ud800-\udfff]/;
const UNFOLDED_SPACE = /[ \t\r\n]{2,}|[\t\r\n]/g;
/** V8 searches in linear time for needles up to about this long. */
const SHORT_NEEDLE = 250;

/** XPath counts code points, where JavaScript counts UTF-16 units. */
export function lengthOf(text: string, budget: Budget): number {
  return SURROGATE.test(text) ? charactersOf(text, budget).length : text.length;
}

export function indexOf(text: string, needle: string, budget: Budget): number {
  if (needle.length > SHORT_NEEDLE && text.length > needle.length) {
    budget.spend(Math.floor(((text.length - needle.length) * needle.length) / SHORT_NEEDLE));
  }
  return text.indexOf(needle);
}

export function substringBefore(text: string, needle: string, budget: Budget): string {
  return text.slice(0, Math.max(0, indexOf(text, needle, budget)));
}

export function substringAfter(text: string, needle: string, budget: Budget): string {
  const at = indexOf(text, needle, budget);
  return at < 0 ? "" : text.slice(at + needle.length);
}

/** §4.2: the characters whose position p, from 1, has round(start) <= p < round(start) + round(length). */
export function substring(text: string, start: number, length: number | undefined, budget: Budget): string {
  const from = Math.max(Math.round(start), 1) - 1;
  const to = length === undefined ? text.length : Math.round(start) + Math.round(length) - 1;
  if (!(from < to)) return "";
  return SURROGATE.test(text) ? charactersOf(text, budget).slice(from, to).join("") : text.slice(from, to);
}

/** XPath's white space leaves out the no-break space, so `trim` will not do. */
export function normalizeSpace(text: string, budget: Budget): string {
  const folded = budget.spendOnText(text).replace(UNFOLDED_SPACE, " ");
  return folded.slice(folded.startsWith(" ") ? 1 : 0, folded.endsWith(" ") ? -1 : undefined);
}

export function translate(text: string, from: string, to: string, budget: Budget): string {
  const targets = charactersOf(to, budget);
  const replacements = new Map<string, string>();
  for (const [at, character] of charactersOf(from, budget).entries()) {
    if (!replacements.has(character)) replacements.set(character, targets[at] ?? "");
  }
  return charactersOf(text, budget)
    .map((character) => replacements.get(character) ?? character)
    .join("");
}

function charactersOf(text: string, budget: Budget): string[] {
  budget.spend(text.length);
  return [...text];
}
