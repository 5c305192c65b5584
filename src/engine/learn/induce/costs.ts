/** What speaks against a selector. Of those that read the same labels, the cheapest is taken. */
export const COSTS = {
  /** A class may be on any number of elements; an id or a test id is meant to single one out. */
  class: 0.4,
  /** A name that does not speak of the field may be on something else where the field is missing. */
  unrelatedName: 1,
  /** A generated, numbered or presentational name. */
  frailName: 3.5,
  /** A colour, a size or a width. */
  styling: 4,
  /** A folder or a parameter in a link's address. */
  address: 2,
  /** A container before an element's own name, which makes the path longer. */
  scope: 0.5,
  /** An element around a named one, or one with more text than a place inside it. On other pages it may hold more. */
  wrapper: 2,
  /** A bare tag under a named element, and each level between the two. */
  container: 1,
  level: 0.3,
  /** A telling tag, such as h1, with no name. */
  structure: 1.8,
  /** A label that does not speak of the field. */
  unrelatedLabel: 1.2,
  /** Text before the value that does not look like a label. */
  mereText: 4,
  /** A label that is not beside the value's branch, so that the path counts what follows it. */
  distantLabel: 1.5,
  /** Counting from a container: one optional element before the value shifts it. */
  position: 4,
  /** Counting from the root to a list, whose place changes with whatever stands above it. */
  rowsFromRoot: 14,
  /** Each element that is counted past. */
  skipped: 0.5,
  /** Cutting the text at words, and at a mark, which other text may hold too. */
  cutAtWords: 0.5,
  cutAtMark: 1,
  /** Cutting at words that are no label; as much again while only one page is known to have them. */
  cutInProse: 2,
  /** Each character around the value in its node. */
  frame: 0.015,
  /** A value in an attribute or a hidden element, or in data for machines. */
  unseen: 2,
  data: 2.5,
  /** A value in another item's card. */
  disowned: 3,
  /** Each point by which a place falls short of the likeliest place of the same value. */
  lesserPlace: 0.5,
  /** It also matches something else, and is right only because that comes later or is vetted out. */
  loose: 3,
  /** It gives the value in other letter case, punctuation or precision. */
  inexact: 3,
  /** Each character, so that the shorter of two equals wins. */
  character: 0.004,
};

/** What reading one more page's label is worth. */
export const WORTH_OF_A_PAGE = 12;
/** A spare runs where the others find nothing, which is often because the page lacks the field. It must be firm. */
export const MAX_SPARE_COST = 4.5;
