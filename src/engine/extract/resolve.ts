import { type Field, pinnedSourceOf, type RecordsField, type ValueField } from "../fields/field.ts";
import type { Node } from "../page/html/nodes.ts";
import type { Definition, FittedWeights } from "../page-types/definition.ts";
import { type Candidate, candidateOf, readCandidate, sourceOf } from "../scoring/candidate.ts";
import { type Context, type Model, priorsOf, type ScoredPool } from "../scoring/model.ts";
import { scorePools, type WeighedModel } from "../scoring/pools.ts";
import type { Weights } from "../scoring/scorer.ts";
import type { Values } from "../values/json.ts";
import { withSelectors } from "./selector-signals.ts";

/** All that a page offers for a field, or a row for a cell. */
export interface ResolvedField {
  field: Field;
  /** The failures too. */
  candidates: Candidate[];
  /** The values that it may have, the likeliest first. */
  pools: ScoredPool[];
  /** In their place, for a field of records. */
  records?: ResolvedTable;
}

export interface ResolvedRow {
  node?: Node;
  cells: ResolvedField[];
}

export interface ResolvedTable {
  /** What is known of each field of the records, apart from its cells. */
  columns: ResolvedField[];
  rows: ResolvedRow[];
}

/** What a page, or one of its records, offers for its fields. */
export interface Offers {
  candidatesFor(field: ValueField, context: Context): Candidate[];
  recordsFor(field: RecordsField, context: Context): ResolvedTable;
  modelOf(field: ValueField): WeighedModel;
}

export type { WeighedModel };

const NO_MODEL: Model = {};
const lastWeighed = new WeakMap<Model, { fitted: Weights | undefined; weighed: WeighedModel }>();

/** A model with its priors, and in their place whatever weights were fitted. */
export function weighed(model: Model, fitted: Weights | undefined): WeighedModel {
  const last = lastWeighed.get(model);
  if (last && last.fitted === fitted) return last.weighed;
  const own = { model, weights: { ...priorsOf(model), ...fitted } };
  lastWeighed.set(model, { fitted, weighed: own });
  return own;
}

/** Looks up a field's model. A custom field has none of its own. */
export function modelsOf({ models = {} }: Definition, fitted: FittedWeights): (field: Field) => WeighedModel {
  return ({ name }: Field): WeighedModel => {
    const model = Object.hasOwn(models, name) ? models[name] : undefined;
    return model ? weighed(model, fitted[name]) : weighed(NO_MODEL, undefined);
  };
}

export function foundCandidates(field: ValueField, model: Model, context: Context): Candidate[] {
  const findings = model.find?.(context.page, context) ?? [];
  return findings
    .map((finding) => candidateOf(field, finding, context.page))
    .filter(({ status }) => status !== "MISSING");
}

/** What the text of an earlier field says of a part of it, as "€5" does of the currency. */
function partsOf(field: ValueField, { page, valuesOf }: Context): Candidate[] {
  if (!field.partOf) return [];
  const whole = valuesOf(field.partOf).find(({ confidence }) => confidence >= 0.5);
  const wholes = (field.kind.isProse ? whole?.candidates.slice(0, 1) : whole?.candidates) ?? [];
  return wholes
    .map(({ raw, selector, origin }) =>
      readCandidate(field, [{ text: raw ?? "", selector: selector ?? undefined }], origin, page),
    )
    .filter(({ status }) => status === "VALID");
}

/** A value that was only read from an earlier field's text is no surer than that field. */
function withinWhole(field: ValueField, pool: ScoredPool, parts: Candidate[], { valuesOf }: Context): ScoredPool {
  const [whole] = field.partOf && pool.candidates.every((one) => parts.includes(one)) ? valuesOf(field.partOf) : [];
  return whole ? { ...pool, confidence: Math.min(pool.confidence, whole.confidence) } : pool;
}

/** A field's own rule is absolute: a value that makes no sense beside the earlier fields' is implausible. */
function checked(field: ValueField, candidates: Candidate[], earlier: Values): Candidate[] {
  return candidates.map((candidate) =>
    candidate.status === "VALID" && field.fits?.(candidate.value, earlier) === false
      ? { ...candidate, status: "IMPLAUSIBLE", value: null }
      : candidate,
  );
}

/** An override is absolute: only its own value counts, or only those of the source that it names. */
function poolsOf(field: ValueField, candidates: Candidate[], model: WeighedModel, context: Context): ScoredPool[] {
  const override = candidates.find(({ origin }) => origin === "OVERRIDE");
  const pinned = pinnedSourceOf(field);
  const eligible = override ? [override] : candidates.filter(({ origin }) => !pinned || sourceOf(origin) === pinned);
  const pools = withSelectors(field, scorePools(field, eligible, model, context), model.model);
  const isAbsolute = override !== undefined || (pinned !== undefined && pinned !== "PAGE" && pinned !== "SCHEMA");
  return isAbsolute ? pools.slice(0, 1).map((pool) => ({ ...pool, confidence: 1 })) : pools;
}

/** Weighs the candidates of each field of a page, or of each cell of a row, in the fields' order. */
export function resolveFields(
  fields: Field[],
  { candidatesFor, recordsFor, modelOf }: Offers,
  about: Omit<Context, "valuesOf">,
): ResolvedField[] {
  const resolved = new Map<string, ScoredPool[]>();
  const earlier: Values = Object.create(null);
  const context: Context = { valuesOf: (name: string): ScoredPool[] => resolved.get(name) ?? [], ...about };
  return fields.map((field) => {
    if ("record" in field) return { field, candidates: [], pools: [], records: recordsFor(field, context) };
    const own = candidatesFor(field, context);
    const parts = partsOf(field, context);
    const candidates = checked(field, [...own, ...parts], earlier);
    const weighedPools = candidates.length > 0 ? poolsOf(field, candidates, modelOf(field), context) : [];
    const pools = weighedPools.map((pool) => withinWhole(field, pool, parts, context));
    resolved.set(field.name, pools);
    if (pools[0] && pools[0].confidence >= 0.5) earlier[field.name] = pools[0].value;
    return { field, candidates, pools };
  });
}
