import type { QualityScore } from "../extract/extraction.ts";
import type { AttributeOrigin } from "../schema/attribute.ts";

/** How one field came out on one page, before any value was withheld. It holds no text of the page. */
export interface Sign {
  /** Of the attribute that should have read it, if there is one. */
  origin?: AttributeOrigin;
  /** `selector`: that attribute, or a source more trusted. `fallback`: a lesser source. */
  from: "selector" | "fallback" | "nowhere";
  /** A page of this type hardly ever lacks the field, or a person asked for it. */
  isEssential?: boolean;
  /** It was taught, but none of its selectors has been verified on the layout, which a later lesson made known. */
  isUntried?: boolean;
  /** The value's digest, for a field that two pages hardly ever share. */
  digest?: number;
  /** Of a column, the filled cells. */
  rows?: number;
  /** What the selector's value looked like. */
  look?: Look;
  /** The page itself shows that the selector reads something else than it used to. */
  hasStrayed?: boolean;
  /** The page's structured data gives another value than the selector. */
  isContested?: boolean;
  /** The page's own sources, asked without the selector, give its value too. They are asked only in doubt. */
  isConfirmed?: boolean;
}

export type Signs = [field: string, sign: Sign][];

export interface Look {
  /** The digest of the words around the value, such as its caption; empty if there are none. */
  frame: string;
  shape: string;
}

/** What the watch needs to know of one result. */
export interface Observation {
  /** Of the watch that the page was read with. */
  epoch: number;
  score: QualityScore;
  /** The site has a schema, which was never verified on a page like this one. */
  isNewLayout: boolean;
  /** The item is sold out or closed, so that it may well lack fields. */
  isWithdrawn: boolean;
  signs: Signs;
  /** The fields on which the structured data and the visible page disagree. */
  disputes: string[];
}
