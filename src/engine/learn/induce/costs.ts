/** Every cost is one of four grades, each twice the last. Finer ones chose no better selectors. */
const [SLIGHT, SOME, MUCH, FRAIL] = [0.5, 1, 2, 4];

/** What speaks against a selector. Of those that read the same labels, the cheapest is taken. */
export const COSTS = {
  /** A class may be on any number of elements; an id or a test id is meant to single one out. */
  class: SLIGHT,
  /** A name or a caption that does not speak of the field may be on something else where the field is missing. */
  unrelated: SOME,
  /** A generated name, a count from a container, or text before the value that does not look like a caption. */
  frail: FRAIL,
  /** Each step that a path takes beyond its anchor, and each element that it counts past. */
  step: SLIGHT,
  /** An element around a named one, or one with more text than a place inside it. On other pages it may hold more. */
  wrapper: MUCH,
  /** A bare tag under a named element. */
  container: SOME,
  /** A telling tag, such as h1, with no name; or text that is counted from a caption in another branch. */
  structure: MUCH,
  /** Cutting the text at a mark, which other text may hold too. A cut at words is a step. */
  cut: SOME,
  /** Cutting at words that are no caption; as much again while only one page is known to have them. */
  cutInProse: MUCH,
  /** A value in an attribute or a hidden element, or in data for machines. */
  unseen: MUCH,
  /** A value in another item's card or in a menu. */
  elsewhere: FRAIL,
  /** It also matches something else, and is right only because that comes later or is vetted out. */
  loose: FRAIL,
  /** It gives the value in other letter case, punctuation or precision. */
  inexact: FRAIL,
  /** Each character, so that the shorter of two equals wins. */
  character: 0.004,
};

/** What reading one more page's label is worth. */
export const WORTH_OF_A_PAGE = 12;
