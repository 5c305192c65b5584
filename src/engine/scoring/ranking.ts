/** How much each signal speaks for a candidate, or against it. Every candidate starts at `base`. All tables are in `weights/`. */
export type Weights = Readonly<Record<string, number>>;

/** How far each signal holds for one candidate: true or false, or a degree from 0 to 1. */
export type Signals<Table extends Weights> = { [Name in keyof Table]?: number | boolean };

export interface Ranked<Candidate> {
  candidate: Candidate;
  score: number;
}

export function pointsOf<Table extends Weights>(signals: Signals<Table>, weights: Table): number {
  let score = weights.base ?? 0;
  for (const name in signals) if (signals[name]) score += (weights[name] ?? 0) * Number(signals[name]);
  return score;
}

/** The one way in which cues choose: the candidates whose weighted signals come to more than 0, the best first. */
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

/** The best candidate, unless one that says something else comes within `margin` of it: null beats a guess. */
export function clearWinner<Candidate>(
  ranked: readonly Ranked<Candidate>[],
  margin: number,
  agree: (a: Candidate, b: Candidate) => boolean,
): Candidate | undefined {
  const [best] = ranked;
  if (!best) return undefined;
  const isRivalled = ranked.some(
    ({ candidate, score }) => score > best.score - margin && !agree(candidate, best.candidate),
  );
  return isRivalled ? undefined : best.candidate;
}
