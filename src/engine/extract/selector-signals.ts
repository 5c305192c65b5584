import type { Signals, ValueField } from "../fields/field.ts";
import { type Candidate, isSchemaOrg, isSelected } from "../scoring/candidate.ts";
import type { Model, ScoredPool } from "../scoring/model.ts";
import { hasOneAnswer } from "../scoring/pools.ts";
import { probabilitiesOf, probabilityOf, sumOf } from "../scoring/scorer.ts";

/** In log-odds: what a selector adds to the page's own opinion of the value that it reads. It never takes any away. */
const PRIORS = {
  TAUGHT: 11,
  DISCOVERED: 6,
  /** Other organizations' pages may differ from this one's in ways that no layout shows. */
  shared: -2,
  byModel: 2,
  /** The names that it holds on to may be on anything there. Only then do the next three count. */
  otherLayout: -10,
  sameCaption: 4,
  samePosition: 3,
  /** It goes by a name with which the site says what an element holds, such as an `itemprop`. A spare does not count. */
  declared: 4,
  otherCaption: -4,
  /** The remembered caption is on the page, before something else. */
  captionElsewhere: -6,
  /** It stands among the same tags as before, but at another place, as when two classes swap. */
  otherPosition: -10,
  /** The page's own signals speak against its node: it is struck through, a fee or another item's. Or it is a text of another shape. */
  refused: -9,
  keptOff: -20,
  drifting: -10,
  /**
   * The page alone gives another value. It counts against a selector that is in doubt, against a discovered one where
   * the markup has that value, and always against a shared one, which it cancels.
   */
  contradicted: -4,
};

export type SelectorSignals = Partial<Record<keyof typeof PRIORS, boolean>>;

/** What a selector read, and what speaks for the selector. */
export interface SelectedCandidate extends Candidate {
  trust?: SelectorSignals;
  /** A person taught it in place of what the page's own sources give, so their answer says nothing against it. */
  overrulesPage?: boolean;
  /** The confidence of the labels that a discovered selector was learnt from. */
  ceiling?: number;
  /** The page's signals speak against a person's selector that has no context to say whether they always did. */
  isContested?: boolean;
}

/** The page alone is never surer than this that a selector's value is wrong, or a person could not correct it. */
const LEAST_LIKELY = 0.001;

export function supportOf(trust: SelectorSignals): number {
  return Math.max(0, sumOf(trust as Signals, PRIORS));
}

/** Whether the value stands in other surroundings than those that the selector was learnt in. */
export function hasOtherContext({ otherCaption, otherPosition, refused, keptOff }: SelectorSignals = {}): boolean {
  return Boolean(otherCaption || otherPosition || refused || keptOff);
}

/** Whether the selector is on its own layout, with nothing against it. */
export function isUndoubted({ trust = {} }: SelectedCandidate): boolean {
  return !trust.otherLayout && !trust.drifting && !hasOtherContext(trust);
}

/** Whether a person or a model vouches for the value, whatever type the page seems to be of. */
export function isVouchedFor(candidate: SelectedCandidate): boolean {
  return (candidate.origin === "TAUGHT" || candidate.trust?.byModel === true) && isUndoubted(candidate);
}

function isOnlySelected({ candidates }: ScoredPool): boolean {
  return candidates.every(isSelected);
}

/** The value that the page would give if there were no selectors, if it is not this one. */
export function rivalOf(pool: ScoredPool | undefined, pools: ScoredPool[]): ScoredPool | undefined {
  const least = pool && !isOnlySelected(pool) ? Math.max(0, pool.score) : 0;
  return pools.find((other) => other.score > least && !isOnlySelected(other));
}

function supportsOf(pools: ScoredPool[]): number[] {
  const isTaught = pools.some(({ candidates }) =>
    candidates.some((one) => one.origin === "TAUGHT" && isUndoubted(one)),
  );
  return pools.map((pool) => {
    const supports = pool.candidates.map((candidate: SelectedCandidate) => {
      const { origin, trust, overrulesPage } = candidate;
      if (origin !== "TAUGHT" && (origin !== "DISCOVERED" || isTaught)) return 0;
      const rival = rivalOf(pool, pools);
      const isOutranked = origin === "DISCOVERED" && (trust?.shared || rival?.candidates.some(isSchemaOrg));
      const yields = isOutranked || !(overrulesPage || trust?.declared || isUndoubted(candidate));
      return supportOf({ [origin]: true, ...trust, contradicted: yields && rival !== undefined });
    });
    return Math.max(...supports);
  });
}

/** The values with the selectors' support added, the likeliest first. */
export function withSelectors(field: ValueField, pools: ScoredPool[], { ceilings }: Model): ScoredPool[] {
  if (!pools.some(({ candidates }) => candidates.some(isSelected))) return pools;
  const supports = supportsOf(pools);
  const isLeftOut = (pool: ScoredPool, at: number): boolean =>
    !supports[at] && isOnlySelected(pool) && pool.candidates[0].origin !== "OVERRIDE";
  if (!supports.some(Boolean) && !pools.some(isLeftOut)) return pools;
  const logOf = (probability: number): number => Math.log(Math.max(LEAST_LIKELY, probability));
  // A value that only a selector with no support has read takes nothing from the page's own.
  const scores = pools.map((pool, at) =>
    supports[at] ? logOf(pool.pageConfidence) + supports[at] : Math.log(isLeftOut(pool, at) ? 0 : pool.pageConfidence),
  );
  const none = pools.reduce((rest, { pageConfidence }) => rest - pageConfidence, 1);
  const confidences = hasOneAnswer(field)
    ? probabilitiesOf(scores, logOf(none))
    : pools.map(({ pageConfidence }, at) => probabilityOf((scores[at] ?? 0) - logOf(1 - pageConfidence)));
  // A discovered selector repeats what the site's pages said, mistakes included.
  const ceilingOf = ({ candidates, pageConfidence }: ScoredPool): number => {
    const learnt = candidates.flatMap((one: SelectedCandidate) =>
      one.origin === "DISCOVERED" ? (one.ceiling ?? 1) : [],
    );
    if (learnt.length === 0 || candidates.some(({ origin }) => origin === "TAUGHT")) return 1;
    return Math.max(pageConfidence, Math.min(Math.max(...learnt), ceilings?.shown ?? 1));
  };
  return pools
    .map((pool, at) => ({ ...pool, confidence: Math.min(confidences[at] ?? 0, ceilingOf(pool)) }))
    .sort((a, b) => b.confidence - a.confidence);
}
