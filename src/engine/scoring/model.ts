import type { Degree, Found } from "../fields/field.ts";
import type { Element, Node } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import type { Siblings } from "../page/visible/siblings.ts";
import type { Json } from "../values/json.ts";
import type { Candidate, Finding, Origin } from "./candidate.ts";
import type { Description, Weights } from "./scorer.ts";

/** The candidates that have one value. */
export interface Pool {
  value: Json;
  /** The one whose spelling, source and raw text are reported comes first. */
  candidates: [Candidate, ...Candidate[]];
}

export interface ScoredPool extends Pool {
  description: Description;
  /** In log-odds against "none of these", without the schema's selectors. */
  score: number;
  /** By the page alone, without the schema's selectors. */
  pageConfidence: number;
  confidence: number;
}

/** What a signal may look at besides its candidate. */
export interface Context {
  page: Page;
  siblings: Siblings;
  /** The row, for a cell of a list. */
  row?: Element;
  /** The values of a field that stands earlier in the definition, the likeliest first. */
  valuesOf(field: string): ScoredPool[];
}

export type NodeCandidate = Candidate & { node: Node };

/** A fact that speaks for a value or against it. It is never a veto. */
export interface Signal {
  /** In log-odds: the weight before any fit. */
  prior: number;
  atNode?(candidate: NodeCandidate, context: Context): Degree;
  ofValue?(pool: Pool, context: Context, all: Pool[]): Degree;
}

export interface PageContext extends Context {
  /** How likely the page would be taken for this type if none had been named. */
  likelihoodOf(pageType: string): number;
}

/** A fact that speaks for a page's being of a type, or against it. */
export interface PageSignal {
  prior: number;
  ofPage(context: PageContext): Degree;
}

/** How one field is found on a page and weighed. */
export interface Model {
  /** Everything that might be the value, traps included. */
  find?(page: Page, context: Context): Finding[];
  /** Priors of `base`, the odds of a value with no evidence, and of the origins, where they are not the usual ones. */
  priors?: Partial<Record<"base" | Origin, number>>;
  signals?: Record<string, Signal>;
  /** Whether a value in markup is no less likely for being shown only in an unlikely place, such as a menu. */
  trustsMarkup?: boolean;
  /** The most confidence that a value can have without markup and with it, where too few labels vouch for more. */
  ceilings?: { shown: number; stated: number };
}

/** With these, JSON-LD alone gives 0.97 and the visible page alone 0.86. */
const USUAL_PRIORS = {
  base: -3,
  JSON_LD: 6.5,
  MICRODATA: 5.8,
  RDFA: 5.5,
  PAGE: 4.8,
  STATE: 4.5,
  META: 4.5,
  OPEN_GRAPH: 4.3,
  URL: 3.5,
};

/** A signal that is asked of each node that shows the value, whether a finder or a selector found it. */
export function atNode(prior: number, test: NonNullable<Signal["atNode"]>): Signal {
  return { prior, atNode: test };
}

/** A signal that is asked once of a value, with all its candidates. */
export function ofValue(prior: number, test: NonNullable<Signal["ofValue"]>): Signal {
  return { prior, ofValue: test };
}

export function ofPage(prior: number, test: PageSignal["ofPage"]): PageSignal {
  return { prior, ofPage: test };
}

/** A signal that the finder, or the reader of markup, sets on a candidate. */
export function noted(prior: number): Signal {
  return { prior };
}

/** The model of a field whose finder gives one answer or none. */
export function soleAnswer(find: (page: Page, siblings: Siblings) => Found): Model {
  return { find: (page: Page, { siblings }: Context): Finding[] => [{ items: find(page, siblings) }] };
}

export function priorsOf({ priors, signals = {} }: Model): Weights {
  const own = Object.entries(signals).map(([name, { prior }]) => [name, prior]);
  return { ...USUAL_PRIORS, ...priors, ...Object.fromEntries(own) };
}
