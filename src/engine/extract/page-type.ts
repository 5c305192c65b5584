import type { Signals } from "../fields/field.ts";
import type { Definition, FittedWeights } from "../page-types/definition.ts";
import type { Context, PageContext, ScoredPool } from "../scoring/model.ts";
import { type Description, probabilityOf, scoreOf } from "../scoring/scorer.ts";
import { likelihoodOf } from "./detect/index.ts";
import type { ResolvedField } from "./resolve.ts";
import { isVouchedFor } from "./selector-signals.ts";

/** How likely a page is to be of the type that it was read as. */
export interface TypeReading {
  description: Description;
  confidence: number;
}

/** The name of the type's own weights among those of its fields. No field has a space in its name. */
export const PAGE_TYPE = "page type";

export function weighPageType(
  { typeSignals }: Definition,
  fields: ResolvedField[],
  fitted: FittedWeights,
  about: Omit<Context, "valuesOf">,
): TypeReading {
  const valuesOf = (name: string): ScoredPool[] => fields.find(({ field }) => field.name === name)?.pools ?? [];
  const context: PageContext = { valuesOf, likelihoodOf: (type) => likelihoodOf(type, about.page), ...about };
  const signals: Signals = {};
  const weights: Record<string, number> = {};
  for (const [name, { prior, ofPage }] of Object.entries(typeSignals)) {
    weights[name] = fitted[PAGE_TYPE]?.[name] ?? prior;
    signals[name] = ofPage(context);
  }
  const description = [[signals]];
  return { description, confidence: probabilityOf(scoreOf(description, weights)) };
}

/** A product's price is right only if the page is a product's, so it is no surer than that. What a person chose is. */
export function withinPageType(resolved: ResolvedField, { confidence }: TypeReading): ResolvedField {
  const { presumesType, showsType } = resolved.field;
  if (!presumesType && !showsType) return resolved;
  const bounded = (own: number): number => (presumesType ? own * confidence : Math.min(own, confidence));
  const within = (pool: ScoredPool): ScoredPool =>
    pool.candidates[0].origin === "OVERRIDE" || pool.candidates.some(isVouchedFor)
      ? { ...pool, pageConfidence: bounded(pool.pageConfidence) }
      : { ...pool, confidence: bounded(pool.confidence), pageConfidence: bounded(pool.pageConfidence) };
  return { ...resolved, pools: resolved.pools.map(within) };
}
