import type { Field, Signals } from "../fields/field.ts";
import { sameValue } from "../fields/reading.ts";
import { contains } from "../page/html/nodes.ts";
import { byOrigin, type Candidate, isMarkup, isSchemaOrg, isSelected, type Origin } from "./candidate.ts";
import type { Context, Model, NodeCandidate, Pool, ScoredPool } from "./model.ts";
import { probabilitiesOf, probabilityOf, scoreOf, sumOf, type Weights } from "./scorer.ts";

/** The valid candidates, grouped by value. */
export function poolsOf(field: Field, candidates: Candidate[]): Pool[] {
  const pools: Pool[] = [];
  for (const candidate of candidates.filter(({ status }) => status === "VALID").sort(byOrigin)) {
    const pool = pools.find(({ value }) => sameValue(field, value, candidate.value));
    if (pool) pool.candidates.push(candidate);
    else pools.push({ value: candidate.value, candidates: [candidate] });
  }
  return pools;
}

/** Whether sources that differ contradict each other. Two descriptions or two sets of pictures can both be right. */
export function hasOneAnswer(field: Field): boolean {
  return "kind" in field && !field.kind.isProse && field.form !== "set" && field.form !== "list";
}

function nodeSignals(candidate: Candidate, { signals }: Model, context: Context): Signals {
  const found: Signals = {};
  if (!candidate.node) return found;
  for (const name in signals) {
    const degree = signals[name]?.atNode?.(candidate as NodeCandidate, context);
    if (degree) found[name] = degree;
  }
  return found;
}

function valueSignals(pool: Pool, all: Pool[], { signals }: Model, context: Context): Signals {
  const found: Signals = { base: true };
  for (const name in signals) {
    const degree = signals[name]?.ofValue?.(pool, context, all);
    if (degree) found[name] = degree;
  }
  return found;
}

function isAtSamePlace({ node }: Candidate, { node: other }: Candidate): boolean {
  return node !== undefined && other !== undefined && (contains(node, other) || contains(other, node));
}

/** A selector is no source of its own. The node that it points at is judged as any other on the page. */
function signalsByOrigin({ candidates }: Pool, model: Model, context: Context): Map<Origin, Map<Candidate, Signals>> {
  const sources = new Map<Origin, Map<Candidate, Signals>>();
  const add = (origin: Origin, candidate: Candidate, signals: Signals): void =>
    void sources.set(origin, (sources.get(origin) ?? new Map()).set(candidate, signals));
  for (const candidate of candidates) {
    const { origin, signals, node } = candidate;
    if (!isSelected(candidate)) {
      add(origin, candidate, {
        [origin]: true,
        ...(origin === "PAGE" && nodeSignals(candidate, model, context)),
        ...signals,
      });
    } else if (node && !candidates.some((other) => other.origin === "PAGE" && isAtSamePlace(candidate, other))) {
      add("PAGE", candidate, nodeSignals(candidate, model, context));
    }
  }
  return sources;
}

/** Puts first the candidate whose spelling is reported: a person's, else the most detailed, else the best of the first origin. */
function reported(field: Field, { candidates }: Pool, sums: Map<Candidate, number>): Pool {
  const isTaught = ({ origin }: Candidate): number => Number(origin === "OVERRIDE" || origin === "TAUGHT");
  const detail = ({ value }: Candidate): number => ("kind" in field && field.kind.detailOf?.(value)) || 0;
  const sum = (candidate: Candidate): number => sums.get(candidate) ?? 0;
  candidates.sort((a, b) => isTaught(b) - isTaught(a) || detail(b) - detail(a) || byOrigin(a, b) || sum(b) - sum(a));
  return { value: candidates[0].value, candidates };
}

/** A field's possible values with their probabilities by the page alone, the likeliest first. */
export function scorePools(
  field: Field,
  candidates: Candidate[],
  { model, weights }: { model: Model; weights: Weights },
  context: Context,
): ScoredPool[] {
  const all = poolsOf(field, candidates);
  const scored = all.map((pool) => {
    const sources = [...signalsByOrigin(pool, model, context).values()];
    // A source counts with its best candidate, so with an empty one it counts for nothing at worst.
    const least = model.trustsMarkup && pool.candidates.some(isSchemaOrg) ? [{}] : [];
    const description = [
      [valueSignals(pool, all, model, context)],
      ...sources.map((source) => [...source.values(), ...least]),
    ];
    const sums = new Map(sources.flatMap((source) => [...source].map(([one, its]) => [one, sumOf(its, weights)])));
    return { ...reported(field, pool, sums), description, score: scoreOf(description, weights) };
  });
  const scores = scored.map(({ score }) => score);
  const probabilities = hasOneAnswer(field) ? probabilitiesOf(scores) : scores.map(probabilityOf);
  const capped = ({ candidates: own }: Pool, at: number): number =>
    Math.min(probabilities[at] ?? 0, model.ceilings?.[own.some(isMarkup) ? "stated" : "shown"] ?? 1);
  return scored
    .map((pool, at) => ({ ...pool, pageConfidence: capped(pool, at), confidence: capped(pool, at) }))
    .sort((a, b) => b.score - a.score);
}
