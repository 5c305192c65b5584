// Replies that list many things, as JSON Lines.

import type { Json, Values } from "../../engine/extract/extraction.ts";
import { PART_LENGTH } from "./paging.ts";

/** In characters, and in items. */
const MAX_TEXT = 300;
const MAX_LIST = 5;

export const SHORTENING_NOTE = `Null fields are left out. A text over ${MAX_TEXT} characters and a list of over ${MAX_LIST} are \
cut, and end with "…".`;

function shortenedValue(value: Json): Json {
  if (typeof value === "string") {
    const isCut = value.length > MAX_TEXT && !URL.canParse(value);
    return isCut ? `${value.slice(0, MAX_TEXT).replace(/[\ud800-\udbff]$/, "")}…` : value;
  }
  if (!Array.isArray(value)) return value && typeof value === "object" ? shortened(value) : value;
  return [...value.slice(0, MAX_LIST).map(shortenedValue), ...(value.length > MAX_LIST ? ["…"] : [])];
}

export function shortened(values: Values): Values {
  const given = Object.entries(values).filter(([, value]) => value !== null);
  return Object.fromEntries(given.map(([name, value]) => [name, shortenedValue(value)]));
}

/** The first lines that fit one part, and one at least. */
export function linesThatFit(lines: readonly object[]): string[] {
  let length = 0;
  return lines
    .map((line) => JSON.stringify(line))
    .filter((line, at) => {
      length += line.length + 1;
      return at === 0 || length <= PART_LENGTH;
    });
}
