import { isMarkup, isSchemaOrg } from "../../scoring/candidate.ts";
import { type Model, ofValue, type Pool, type Signal } from "../../scoring/model.ts";

export function isStated({ candidates }: Pool): boolean {
  return candidates.some(isSchemaOrg);
}

/** Whether a visitor sees the value. */
export function isShown({ candidates }: Pool): boolean {
  return candidates.some((one) => one.origin === "PAGE" || (one.node !== undefined && !isMarkup(one)));
}

/** The page's schema.org data gives another value, and not this one. */
export const againstMarkup: Signal = ofValue(-14, (pool, _context, all) => !isStated(pool) && all.some(isStated));

/** Ceilings for a field with few labels or none. Its signals are not independent, so their priors add up to too much. */
export const UNLABELLED: Model["ceilings"] = { shown: 0.9, stated: 0.98 };

/** For such a field whose markup is seldom stale. */
export const cautious: Model = { trustsMarkup: true, ceilings: UNLABELLED };
