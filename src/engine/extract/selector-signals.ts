import type { Field } from "../fields/field.ts";
import type { ScoredPool } from "../scoring/model.ts";
import { hasOneAnswer } from "../scoring/pools.ts";
import { probabilitiesOf, probabilityOf } from "../scoring/scorer.ts";

/** In log-odds: what a selector adds to the page's own opinion of the value that it reads. */
const SUPPORT = { TAUGHT: 11, DISCOVERED: 4 };

/** The page alone is never surer than this that a selector's value is wrong, or a person could not correct it. */
const LEAST_LIKELY = 0.001;

function supportOf({ candidates }: ScoredPool): number {
  return Math.max(
    ...candidates.map(({ origin }) => (origin === "TAUGHT" || origin === "DISCOVERED" ? SUPPORT[origin] : 0)),
  );
}

/** The values with the selectors' support added, the likeliest first. */
export function withSelectors(field: Field, pools: ScoredPool[]): ScoredPool[] {
  const supports = pools.map(supportOf);
  if (!supports.some(Boolean)) return pools;
  const logOf = (probability: number): number => Math.log(Math.max(LEAST_LIKELY, probability));
  const scores = pools.map(({ pageConfidence }, at) =>
    supports[at] ? logOf(pageConfidence) + supports[at] : Math.log(pageConfidence),
  );
  const none = pools.reduce((rest, { pageConfidence }) => rest - pageConfidence, 1);
  const confidences = hasOneAnswer(field)
    ? probabilitiesOf(scores, logOf(none))
    : pools.map(({ pageConfidence }, at) => probabilityOf((scores[at] ?? 0) - logOf(1 - pageConfidence)));
  return pools
    .map((pool, at) => ({ ...pool, confidence: confidences[at] ?? 0 }))
    .sort((a, b) => b.confidence - a.confidence);
}
