const BEYOND_ASCII = /[^\t-~]/;

/** The runs of letters and digits, in lower case. */
export function wordsOf(text: string): string[] {
  // Most text is ASCII, for which the Unicode tables are several times slower.
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

/** What is left to compare when case, spacing and punctuation do not matter. */
export function lettersOf(text: string): string {
  return BEYOND_ASCII.test(text) ? wordsOf(text).join("") : text.toLowerCase().replace(/[^a-z\d]+/g, "");
}

/** The words with a space before and after each, so that a search for them finds whole words only. */
export function spacedWordsOf(text: string): string {
  return ` ${wordsOf(text).join(" ")} `;
}

export function endsInColon(text: string): boolean {
  return text.endsWith(":") || text.endsWith("：");
}
