import type { Signals } from "../../fields/field.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import type { FittedWeights } from "../../page-types/definition.ts";
import { fileTextOf } from "../../page-types/document/text-file.ts";
import { type BuiltInType, PAGE_TYPES } from "../../page-types/index.ts";
import { layoutOf, resemblance, sameLayout } from "../../schema/fingerprint.ts";
import type { Schema } from "../../schema/schema.ts";
import { probabilitiesOf, sumOf, type Weights } from "../../scoring/scorer.ts";
import { rounded } from "../evidence.ts";
import { addressSignals } from "./address-signals.ts";
import { contentSignals } from "./content-signals.ts";
import { markupSignals } from "./markup-signals.ts";
import { signal, type TypeSignal } from "./signal.ts";
import fitted from "./weights.json" with { type: "json" };

export interface Detection {
  pageType: BuiltInType;
  /** From 0 to 1: how likely the page is to be of that type and of no other. */
  confidence: number;
}

/** A page that is not this likely to be of any one type is read as a document. */
const LEAST_CONFIDENCE = 1 / 3;
/** In log-odds, for a page that is just like a known layout. No corpus has enough domains with two types to fit it. */
const KNOWN_LAYOUT = 4;

const SIGNALS: Record<string, TypeSignal> = {
  base: signal(
    {
      DOCUMENT: 1,
      ARTICLE: -2,
      PRODUCT: -1.5,
      PRODUCT_LIST: -2,
      SERP: -3,
      LINK_LIST: -2,
      JOB_POSTING: -3.5,
      RECIPE: -3.5,
      EVENT: -3,
      LOCAL_BUSINESS: -3.5,
      BESTSELLER: -10,
    },
    () => true,
  ),
  ...markupSignals,
  ...addressSignals,
  ...contentSignals,
};

export function priorsOfType(pageType: BuiltInType): Weights {
  return Object.fromEntries(Object.entries(SIGNALS).map(([name, { priors }]) => [name, priors[pageType] ?? 0]));
}

export function typeWeightsOf(changed: FittedWeights): Weights[] {
  return PAGE_TYPES.map((pageType) => ({ ...priorsOfType(pageType), ...changed[pageType] }));
}

const WEIGHTS = typeWeightsOf(fitted);

/** The signals that hold. Each is asked once, for all types. */
export const typeSignalsOf: (page: Page) => Signals = perPage((page: Page): Signals => {
  const all = Object.entries(SIGNALS).map(([name, { test }]) => [name, test(page)] as const);
  return Object.fromEntries(all.filter(([, degree]) => degree));
});

/** From 0 to 1. A site's menus make all its pages somewhat alike, so a bare match counts for little. */
export function likenessTo(schemas: Schema[], page: Page): number {
  const layouts = schemas.flatMap((schema) => schema.layouts.map(({ fingerprint }) => fingerprint));
  const fitting = layouts.filter((layout) => sameLayout(layout, layoutOf(page)));
  return Math.max(0, ...fitting.map((layout) => resemblance(layout, layoutOf(page)) ** 3));
}

/** In the order of `PAGE_TYPES`. */
function scoresOf(page: Page): number[] {
  return WEIGHTS.map((weights) => sumOf(typeSignalsOf(page), weights));
}

/** From 0 to 1, by the page alone. */
export function likelihoodOf(pageType: string, page: Page): number {
  return probabilitiesOf(scoresOf(page), Number.NEGATIVE_INFINITY)[PAGE_TYPES.indexOf(pageType as BuiltInType)] ?? 0;
}

/** The likeliest type by its score, given in the order of `PAGE_TYPES`. */
export function chooseType(scores: number[]): Detection {
  const shares = probabilitiesOf(scores, Number.NEGATIVE_INFINITY);
  const pageType = PAGE_TYPES[shares.indexOf(Math.max(LEAST_CONFIDENCE, ...shares))] ?? "DOCUMENT";
  return { pageType, confidence: rounded(shares[PAGE_TYPES.indexOf(pageType)] ?? 0) };
}

/** Tells a page's type from its markup, its URL, what it shows and its domain's schemas, without reading it as any. */
export function detectPageType(page: Page, schemasOf: (pageType: BuiltInType) => Schema[] = () => []): Detection {
  if (fileTextOf(page) !== undefined) return { pageType: "DOCUMENT", confidence: 1 };
  const known = PAGE_TYPES.map((pageType) => KNOWN_LAYOUT * likenessTo(schemasOf(pageType), page));
  return chooseType(scoresOf(page).map((score, at) => score + (known[at] ?? 0)));
}
