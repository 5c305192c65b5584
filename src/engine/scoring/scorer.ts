import type { Signals } from "../fields/field.ts";

/** In log-odds, by the signal's name. */
export type Weights = Readonly<Record<string, number>>;

/**
 * All that is known of one value: for each independent source, the signals of each of its candidates. The sources add
 * up, and each counts with its best candidate, so a page that repeats an amount is no surer of it.
 */
export type Description = Signals[][];

export function sumOf(signals: Signals, weights: Weights): number {
  let sum = 0;
  for (const name in signals) {
    const weight = weights[name];
    if (weight === undefined) throw new Error(`The signal "${name}" has no weight.`);
    const degree = signals[name];
    if (degree) sum += degree === true ? weight : weight * degree;
  }
  return sum;
}

export function scoreOf(description: Description, weights: Weights): number {
  const bestOf = (source: Signals[]): number =>
    source.reduce((best, signals) => Math.max(best, sumOf(signals, weights)), Number.NEGATIVE_INFINITY);
  return description.reduce((score, source) => score + bestOf(source), 0);
}

export function probabilityOf(score: number): number {
  return 1 / (1 + Math.exp(-score));
}

/** The probability of each of several rivals. "None of these" is one more, with a score of 0 unless another is given. */
export function probabilitiesOf(scores: number[], none = 0): number[] {
  const top = Math.max(none, ...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, one) => sum + one, Math.exp(none - top));
  return odds.map((one) => one / total);
}

/** A signal's degree: 0 for a measure up to `from`, 1 from `full` on, and in proportion between them. */
export function degreeBetween(measure: number, from: number, full: number): number {
  return Math.min(1, Math.max(0, (measure - from) / (full - from)));
}
