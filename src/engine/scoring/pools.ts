import type { Signals, ValueField } from "../fields/field.ts";
import { sameValue } from "../fields/reading.ts";
import { contains } from "../page/html/nodes.ts";
import { byOrigin, type Candidate, isMarkup, isSchemaOrg, isSelected, type Origin } from "./candidate.ts";
import type { Context, Model, NodeCandidate, Pool, ScoredPool, Signal } from "./model.ts";
import { probabilitiesOf, probabilityOf, scoreOf, sumOf, type Weights } from "./scorer.ts";

export interface WeighedModel {
  model: Model;
  weights: Weights;
}

/** The valid candidates, grouped by value. */
export function poolsOf(field: ValueField, candidates: Candidate[]): Pool[] {
  const pools: Pool[] = [];
  for (const candidate of candidates.filter(({ status }) => status === "VALID").sort(byOrigin)) {
    const pool = pools.find(({ value }) => sameValue(field, value, candidate.value));
    if (pool) pool.candidates.push(candidate);
    else pools.push({ value: candidate.value, candidates: [candidate] });
  }
  return pools;
}

/** Whether sources that differ contradict each other. Two descriptions or two sets of pictures can both be right. */
export function hasOneAnswer(field: ValueField): boolean {
  return !field.kind.isProse && field.form !== "set" && field.form !== "list";
}

/** A model's signals, by what they are asked of. */
interface Tests {
  atNode: [name: string, test: NonNullable<Signal["atNode"]>][];
  ofValue: [name: string, test: NonNullable<Signal["ofValue"]>][];
}

const knownTests = new WeakMap<Model, Tests>();

function testsOf(model: Model): Tests {
  const known = knownTests.get(model);
  if (known) return known;
  const tests: Tests = { atNode: [], ofValue: [] };
  for (const [name, { atNode, ofValue }] of Object.entries(model.signals ?? {})) {
    if (atNode) tests.atNode.push([name, atNode]);
    if (ofValue) tests.ofValue.push([name, ofValue]);
  }
  knownTests.set(model, tests);
  return tests;
}

/** A selector is no source of its own. The node that it points at is judged as any other on the page. */
function candidateSignals(candidate: Candidate, model: Model, context: Context): Signals {
  const signals: Signals = {};
  const isOwnSource = !isSelected(candidate);
  if (isOwnSource) signals[candidate.origin] = true;
  if (candidate.node && (candidate.origin === "PAGE" || !isOwnSource)) {
    for (const [name, test] of testsOf(model).atNode) {
      const degree = test(candidate as NodeCandidate, context);
      if (degree) signals[name] = degree;
    }
  }
  return isOwnSource ? Object.assign(signals, candidate.signals) : signals;
}

function valueSignals(pool: Pool, all: Pool[], model: Model, context: Context): Signals {
  const signals: Signals = { base: true };
  for (const [name, test] of testsOf(model).ofValue) {
    const degree = test(pool, context, all);
    if (degree) signals[name] = degree;
  }
  return signals;
}

function isAtSamePlace({ node }: Candidate, { node: other }: Candidate): boolean {
  return node !== undefined && other !== undefined && (contains(node, other) || contains(other, node));
}

/** Whether a candidate is evidence. A selector's is only where it shows the value at a place that no finder did. */
function counts(candidate: Candidate, { candidates }: Pool): boolean {
  const isFound = (other: Candidate): boolean => other.origin === "PAGE" && isAtSamePlace(candidate, other);
  return !isSelected(candidate) || (candidate.node !== undefined && !candidates.some(isFound));
}

/** Puts first the candidate whose spelling is reported: a person's, else the most detailed, else the best of the first origin. */
function putReportedFirst(field: ValueField, candidates: Candidate[], sums: Map<Candidate, number>): void {
  const isTaught = ({ origin }: Candidate): number => Number(origin === "OVERRIDE" || origin === "TAUGHT");
  const detail = ({ value }: Candidate): number => field.kind.detailOf?.(value) ?? 0;
  const sum = (candidate: Candidate): number => sums.get(candidate) ?? 0;
  candidates.sort((a, b) => isTaught(b) - isTaught(a) || detail(b) - detail(a) || byOrigin(a, b) || sum(b) - sum(a));
}

/** Its confidence is left open, as that depends on its rivals. */
function scorePool(
  field: ValueField,
  pool: Pool,
  all: Pool[],
  { model, weights }: WeighedModel,
  context: Context,
): ScoredPool {
  const { candidates } = pool;
  const sources = new Map<Origin, Signals[]>();
  const sums = new Map<Candidate, number>();
  for (const candidate of candidates.filter((one) => counts(one, pool))) {
    const origin = isSelected(candidate) ? "PAGE" : candidate.origin;
    const signals = candidateSignals(candidate, model, context);
    if (!sources.get(origin)?.push(signals)) sources.set(origin, [signals]);
    if (candidates.length > 1) sums.set(candidate, sumOf(signals, weights));
  }
  // A source counts with its best candidate, so with an empty one it counts for nothing at worst.
  if (model.trustsMarkup && candidates.some(isSchemaOrg)) for (const source of sources.values()) source.push({});
  const description = [[valueSignals(pool, all, model, context)], ...sources.values()];
  putReportedFirst(field, candidates, sums);
  const score = scoreOf(description, weights);
  return { value: candidates[0].value, candidates, description, score, pageConfidence: 0, confidence: 0 };
}

/** A field's possible values with their probabilities by the page alone, the likeliest first. */
export function scorePools(
  field: ValueField,
  candidates: Candidate[],
  weighed: WeighedModel,
  context: Context,
): ScoredPool[] {
  const all = poolsOf(field, candidates);
  const scored = all.map((pool) => scorePool(field, pool, all, weighed, context));
  const scores = scored.map(({ score }) => score);
  const probabilities = hasOneAnswer(field) ? probabilitiesOf(scores) : scores.map(probabilityOf);
  scored.forEach((pool, at) => {
    const ceiling = weighed.model.ceilings?.[pool.candidates.some(isMarkup) ? "stated" : "shown"] ?? 1;
    pool.pageConfidence = Math.min(probabilities[at] ?? 0, ceiling);
    pool.confidence = pool.pageConfidence;
  });
  return scored.sort((a, b) => b.score - a.score);
}
