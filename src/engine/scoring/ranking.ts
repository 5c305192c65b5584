import type { Weights } from "./scorer.ts";

// For choices that are no field's value, such as an article's box or a list's series of rows. Each starts at `base`.

/** How far each signal holds for one candidate: true or false, or a degree from 0 to 1. */
export type Signals<Table extends Weights> = { [Name in keyof Table]?: number | boolean };

export interface Ranked<Candidate> {
  candidate: Candidate;
  score: number;
}

export function pointsOf<Table extends Weights>(signals: Signals<Table>, weights: Table): number {
  let score = weights.base ?? 0;
  // The tables of list types share their signals, and each weighs only some.
  for (const name in signals) if (signals[name]) score += (weights[name] ?? 0) * Number(signals[name]);
  return score;
}

/** The candidates whose weighted signals come to more than 0, the best first. */
export function rank<Candidate, Table extends Weights>(
  candidates: readonly Candidate[],
  weights: Table,
  signalsOf: (candidate: Candidate) => Signals<Table>,
): Ranked<Candidate>[] {
  return candidates
    .map((candidate) => ({ candidate, score: pointsOf(signalsOf(candidate), weights) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}
