/** The source of a pattern for any entry of the lists. Bars and line breaks part a list's entries. */
export function anyOf(...lists: string[]): string {
  return `(?:${lists.join("|").replace(/\n\s*/g, "|")})`;
}

/** Matches any of the alternatives, in either case. */
export function anyPattern(...alternatives: string[]): RegExp {
  return new RegExp(anyOf(...alternatives), "i");
}

/** Matches a whole caption that is one of the alternatives. */
export function captionPattern(...alternatives: string[]): RegExp {
  return new RegExp(`^${anyOf(...alternatives)}(?: ?\\(s\\))?[.#?]?$`, "i");
}
