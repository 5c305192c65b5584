/** English, with what each meaning is. `../phrases.ts` says how phrases are written. */
export const en = {
  /** The language's most frequent words, by which a page is known to be in it. Single letters in a script without spaces. */
  commonWords:
    "the | and | of | to | for | with | your | you | is | are | this | that | from | our | by | at | or | all | more | about",
};
