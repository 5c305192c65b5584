import type { Json } from "../extraction.ts";
import { lettersOf, wordsOf } from "../fields/words.ts";
import type { Element } from "../html/nodes.ts";
import type { Page } from "../html/page.ts";
import { leadIn } from "../visible/occurrences.ts";
import { headlineOf } from "../visible/surroundings.ts";
import { literal } from "../xpath/index.ts";
import type { Label } from "./labels.ts";
import { mentions } from "./locating.ts";
import { type Path, pathsTo } from "./paths.ts";

/** In characters: what a person can still read at a glance. */
const MAX_LENGTH = 240;
/** In letters. A shorter value counts only as a whole word, or the brand "Pro" would be found in "product". */
const LONG_VALUE = 6;

/** Cuts off the label that shares a node with the value. */
function after(lead: string, path: Path): Path {
  const mark = /[:：#(]$/.exec(lead)?.[0];
  const xpath = `substring-after(${path.xpath},${literal(mark ?? lead)})`;
  return { ...path, xpath, texts: mark ? path.texts : [...path.texts, lead] };
}

/** The XPaths that might read a label's value. */
export function induce({ field, places: [first], row }: Label, page: Page): Path[] {
  const lead = first && leadIn(field.kind, first.node, first.value, page);
  if (!first || lead === undefined) return [];
  const prefers = (name: string): boolean => mentions(field, name);
  const paths = pathsTo(first.node, { row, headline: headlineOf(page), isList: field.form !== undefined, prefers });
  return paths.map((path) => (lead ? after(lead, path) : path)).filter(({ xpath }) => xpath.length <= MAX_LENGTH);
}

/** The XPaths that might select a row and its like. */
export function induceRows(row: Element): Path[] {
  const prefers = (name: string): boolean => /item|card|result|product|entry|post|tile/i.test(name);
  return pathsTo(row, { isList: true, prefers }).filter(({ anchor }) => anchor !== "label");
}

function stringsIn(value: Json): string[] {
  if (value === null || typeof value !== "object") return typeof value === "string" ? [value] : [];
  return Object.values(value).flatMap(stringsIn);
}

/**
 * Tells whether a path is free of its pages' own data: their values and the last part of their URLs. Such a path
 * would not hold on other pages, and in a shared schema it would leak. Numbers cannot: no anchor has a digit.
 */
export function freeOf(values: Json[], pages: Page[]): (path: Path) => boolean {
  const slugs = pages.map(
    ({ url }) =>
      url
        .split(/[?#]/, 1)[0]
        ?.split("/")
        .findLast(Boolean)
        ?.replace(/\.\w+$/, "") ?? "",
  );
  const data = [...values.flatMap(stringsIn), ...slugs].filter((text) => text.length <= MAX_LENGTH);
  const secrets = [...new Set(data.map(lettersOf))].filter((letters) => letters.length > 1);
  const holdsData = (text: string): boolean => {
    const letters = lettersOf(text);
    const words = wordsOf(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"));
    return secrets.some((one) =>
      one.length >= LONG_VALUE ? letters.includes(one) : letters === one || words.includes(one),
    );
  };
  return ({ names, texts }: Path): boolean =>
    !texts.some((text) => /\p{Nd}/u.test(text)) && ![...names, ...texts].some(holdsData);
}
