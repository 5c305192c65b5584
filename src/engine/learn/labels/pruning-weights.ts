/** Which lines of a page a model is shown, when there is no room for all. */
export const PRUNING = {
  shown: 10, // Every line has a place while there is room.
  nearHeadline: 6,
  early: 1,
  heading: 3,
  named: 2, // Its class, its label or its own first words speak of a field.
  figure: 1, // A short text with a digit: a price, a count, a date or a code.
  sentence: 2, // Long enough for a title or a paragraph.
  menuLink: -1.5,
  picture: -1.5,
  wordless: -4,
  repeat: -2, // The same text stands earlier on the page.
  furniture: -3,
} as const;
