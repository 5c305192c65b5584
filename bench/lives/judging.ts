import type { Json, Values } from "../../src/engine/index.ts";
import type { Site } from "./site.ts";

/** One job, and what its result should hold. */
export interface Visit {
  jobId: string;
  n: number;
  step: number;
  truth: Values;
  /** Fields that nobody had asked for at the time. They may be null, but not wrong. */
  optional: Set<string>;
  /** Fields that an override reads, rightly or not. */
  overridden: Set<string>;
}

export interface Miss {
  visit: Visit;
  field: string;
  /** Null where the value is lost. */
  value: Values[string];
}

export interface Counts {
  values: number;
  wrongAtFirst: number;
  /** Wrong once the work of its step had settled, or at the end of its life. */
  wrong: number;
  /** Null at the end of its life. */
  lost: number;
  /** Steps that ended HEALTHY although most of their pages had lost a taught field. */
  unreported: number;
}

export function noCounts(): Counts {
  return { values: 0, wrongAtFirst: 0, wrong: 0, lost: 0, unreported: 0 };
}

export function sumOf(all: Counts[]): Counts {
  const sum = noCounts();
  for (const counts of all) for (const key of Object.keys(sum) as (keyof Counts)[]) sum[key] += counts[key];
  return sum;
}

export function meetsTargets({ values, wrongAtFirst, wrong, lost, unreported }: Counts): boolean {
  return wrong + unreported === 0 && wrongAtFirst <= values / 1000 && lost <= values / 100;
}

export function summaryOf({ values, wrongAtFirst, wrong, lost, unreported }: Counts): string {
  return `${values} values: ${wrongAtFirst} wrong at first, ${wrong} wrong once settled, ${lost} lost; ${unreported} losses unreported`;
}

export function countedFields({ truth, optional, overridden }: Visit): string[] {
  return Object.keys(truth).filter((field) => !optional.has(field) && !overridden.has(field));
}

/** A column with some of its cells left empty, and none wrong, counts as lost. */
function lacksCells(value: Json | undefined, truth: Json): boolean {
  if (!Array.isArray(value) || !Array.isArray(truth)) return false;
  const differing = value.filter((cell, at) => cell !== truth[at]);
  return value.length === 0 || (differing.length > 0 && differing.every((cell) => cell === null));
}

export function missesOf(site: Site, visit: Visit, values: Values = {}): Miss[] {
  return Object.entries(visit.truth).flatMap(([field, truth]) => {
    const value = lacksCells(values[field], truth) ? null : (values[field] ?? null);
    const isOptional = visit.optional.has(field);
    const isFine =
      visit.overridden.has(field) ||
      (value === null ? truth === null || isOptional : site.isRight(visit.n, field, value, truth, isOptional));
    return isFine ? [] : { visit, field, value };
  });
}

export function isWrong({ value }: Miss): boolean {
  return value !== null;
}

/** One phrase for each field's wrong values, and one for its lost ones. */
export function describe(misses: Miss[]): string {
  const kindOf = (miss: Miss): string => `${isWrong(miss) ? "WRONG" : "lost"} ${miss.field}`;
  const phrases = [...new Set(misses.map(kindOf))].map((kind) => {
    const alike = misses.filter((miss) => kindOf(miss) === kind);
    const [{ visit, field, value }] = alike as [Miss];
    const example = value === null ? "" : `${JSON.stringify(value)} for ${JSON.stringify(visit.truth[field])}, `;
    return `${kind} ×${alike.length} (${example}page ${visit.n} of step ${visit.step})`;
  });
  return phrases.join(", ");
}
