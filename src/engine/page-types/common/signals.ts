import type { Candidate } from "../../scoring/candidate.ts";
import { type Model, ofValue, type Pool, type Signal } from "../../scoring/model.ts";

function isStated({ candidates }: Pool): boolean {
  return candidates.some(
    ({ origin }: Candidate) => origin === "JSON_LD" || origin === "MICRODATA" || origin === "RDFA",
  );
}

/** The page's schema.org data gives another value, and not this one. */
export const againstMarkup: Signal = ofValue(-8, (pool, _context, all) => !isStated(pool) && all.some(isStated));

/** For a field whose markup is seldom stale: it outweighs the page's showing the same value in an unlikely place. */
export const SOUND_MARKUP = { JSON_LD: 10.5, MICRODATA: 10, RDFA: 9.5 };

/** Priors add up signals that are not independent, and so claim too much where no labels correct them. */
export const UNLABELLED: Model["ceilings"] = { shown: 0.9, stated: 0.98 };
