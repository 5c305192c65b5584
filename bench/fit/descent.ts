import { probabilitiesOf, type Weights } from "../../src/engine/scoring/scorer.ts";
import type { Example } from "./examples.ts";

/** In log-odds: the standard deviation of a weight around its prior. */
const SPREAD = 1;
/** The share of labels that are taken to be wrong, so that one of them cannot pull a weight far. */
const LABEL_NOISE = 0.005;
const STEPS = 150;
const FIRST_STEP = 0.15;
/** Adam's usual rates of decay (Kingma and Ba, 2015). */
const [MOMENTUM, SMOOTHING] = [0.9, 0.999];

/** The signals that hold, as places in the vector of weights with their degrees. */
type Terms = [place: number, degree: number][];

function sumOf(terms: Terms, weights: number[]): number {
  return terms.reduce((sum, [place, degree]) => sum + (weights[place] ?? 0) * degree, 0);
}

/** The terms of each source's best candidate, as the scorer takes them. */
function activeTerms(sources: Terms[][], weights: number[]): Terms {
  return sources.flatMap((source) => source.reduce((a, b) => (sumOf(b, weights) > sumOf(a, weights) ? b : a)));
}

/**
 * The weights that make the right values likeliest, under a Gaussian prior around the stated ones. A weight keeps its
 * prior's sign: a delivery caption never speaks for a price, whatever a few pages say. It draws no random number.
 * `none` is the score of "none of these".
 */
export function fitWeights(examples: Example[], priors: Weights, none = 0): Weights {
  const names = Object.keys(priors);
  const start = Object.values(priors);
  const choices = examples.map(({ weight, rivals }) => ({
    weight,
    rights: rivals.map(({ isRight }) => isRight),
    rivals: rivals.map(({ description }) =>
      description.map((source) =>
        source.map(
          (signals): Terms =>
            Object.entries(signals).flatMap(([name, degree]) =>
              degree ? [[names.indexOf(name), Number(degree)]] : [],
            ),
        ),
      ),
    ),
  }));

  const gradientAt = (weights: number[]): number[] => {
    const gradient = weights.map((weight, place) => (weight - (start[place] ?? 0)) / SPREAD ** 2);
    for (const { weight, rights, rivals } of choices) {
      const terms = rivals.map((sources) => activeTerms(sources, weights));
      const shares = probabilitiesOf(
        terms.map((one) => sumOf(one, weights)),
        none,
      );
      const massOf = (isRight: boolean): number =>
        shares.reduce((sum, share, at) => (rights[at] === isRight ? sum + share : sum), 0);
      const right = Math.max(1e-12, rights.includes(true) ? massOf(true) : 1 - massOf(false));
      const trust = right / (right + LABEL_NOISE);
      for (const [at, share] of shares.entries()) {
        const error = weight * trust * (share - (rights[at] ? share / right : 0));
        for (const [place, degree] of terms[at] ?? []) gradient[place] = (gradient[place] ?? 0) + error * degree;
      }
    }
    return gradient;
  };

  let weights = start;
  let [mean, square] = [start.map(() => 0), start.map(() => 0)];
  for (let step = 1; step <= STEPS; step++) {
    const gradient = gradientAt(weights);
    mean = gradient.map((slope, place) => MOMENTUM * (mean[place] ?? 0) + (1 - MOMENTUM) * slope);
    square = gradient.map((slope, place) => SMOOTHING * (square[place] ?? 0) + (1 - SMOOTHING) * slope ** 2);
    const rate = (FIRST_STEP * (1 - step / STEPS) * Math.sqrt(1 - SMOOTHING ** step)) / (1 - MOMENTUM ** step);
    weights = weights.map((weight, place) => {
      const next = weight - (rate * (mean[place] ?? 0)) / (Math.sqrt(square[place] ?? 0) + 1e-8);
      return next * (start[place] ?? 0) < 0 ? 0 : next;
    });
  }
  const fitted = names.map((name, place): [string, number] => [name, Math.round((weights[place] ?? 0) * 100) / 100]);
  return Object.fromEntries(fitted.filter(([name, weight]) => weight !== priors[name]));
}
