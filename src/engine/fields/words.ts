/** The runs of letters and digits, in lower case. */
export function wordsOf(text: string): string[] {
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

/** What is left to compare when case, spacing and punctuation do not matter. */
export function lettersOf(text: string): string {
  return wordsOf(text).join("");
}
