import type { Extraction, Json, Page } from "../../src/engine/index.ts";
import type { Case } from "../accuracy/corpus.ts";
import { judge, ratesOf, type Verdict } from "../accuracy/judging.ts";
import { UNAIDED } from "../accuracy/sets.ts";
import { cellGuesses } from "./cells.ts";
import { isRight } from "./examples.ts";
import type { Plan } from "./plans.ts";
import type { Unpriced } from "./unpriced.ts";

/** A page as it was read with weights that never saw its site. */
export interface Outcome {
  set: string;
  one: Case;
  extraction: Extraction;
}

/** By a name such as "zyte-products price F1". Higher is better. */
export type Figures = Record<string, number>;

const SURE = 0.9;
export const BANDS = [0.1, 0.3, 0.5, 0.7, 0.9, 0.97, 1.001];

/** The likeliest value, however unsure. */
function guessOf({ values, evidence }: Extraction, field: string): { value: Json; confidence: number } {
  const own = evidence.find((one) => one.field === field && one.row === null);
  return { value: values[field] ?? own?.value ?? null, confidence: own?.confidence ?? 0 };
}

function line(name: string, field: string, verdicts: Verdict[]): ReturnType<typeof ratesOf> {
  const rates = ratesOf(field, verdicts);
  const shown = `P ${rates.precision.toFixed(3)}  R ${rates.recall.toFixed(3)}  F1 ${rates.f1.toFixed(3)}`;
  console.log(`${name.padEnd(22)} ${field.padEnd(16)} n=${`${verdicts.length}`.padEnd(4)} ${shown}`);
  return rates;
}

function setFigures(set: string, outcomes: Outcome[]): Figures {
  const figures = (UNAIDED[set] ?? []).map((field) => {
    const verdicts = outcomes.flatMap(({ one, extraction }) => judge(one, extraction.values, field) ?? []);
    return [`${set} ${field} F1`, line(set, field, verdicts).f1];
  });
  return Object.fromEntries(figures);
}

function sureFigures(field: string, outcomes: Outcome[]): Figures {
  const verdicts = outcomes.flatMap(({ one, extraction }) => {
    const { value, confidence } = guessOf(extraction, field);
    return one.doubtful?.includes(field)
      ? []
      : (judge(one, { [field]: confidence >= SURE ? value : null }, field) ?? []);
  });
  const { precision, recall } = line(`confidence >= ${SURE}`, field, verdicts);
  return { [`sure ${field} P`]: precision, [`sure ${field} R`]: recall };
}

function printCalibration(field: string, outcomes: Outcome[], isColumn = false): void {
  const guesses = outcomes.flatMap(({ one, extraction }) => {
    if (isColumn) return cellGuesses(one, extraction, field);
    const { value, confidence } = guessOf(extraction, field);
    const right = value === null ? undefined : isRight(one, field, value);
    return right === undefined ? [] : [{ confidence, right }];
  });
  const cells = BANDS.map((top, at) => {
    const band = guesses.filter(({ confidence }) => confidence >= (BANDS[at - 1] ?? 0) && confidence < top);
    return `${band.filter(({ right }) => right).length}/${band.length}`.padStart(11);
  });
  console.log(`${field.padEnd(16)}${cells.join("")}`);
}

/** Prints precision, recall and calibration, and gives the figures that CI holds. */
export function report(plan: Plan, own: Outcome[], others: Outcome[]): Figures {
  const inSet = (set: string): Outcome[] => own.filter((outcome) => outcome.set === set);
  const figures: Figures = Object.assign(
    {},
    ...plan.sets.map((set) => setFigures(set, inSet(set))),
    ...plan.fields.map((field) => sureFigures(field, plan.sure?.flatMap(inSet) ?? own)),
  );
  if (others.length > 0) {
    const shareOf = (some: Outcome[], holds: (one: Extraction) => boolean): number =>
      some.filter(({ extraction }) => holds(extraction)).length / some.length;
    figures["other pages with no price"] = shareOf(others, ({ values }) => values.price === null);
    figures["other pages taken for others"] = shareOf(others, ({ pageTypeConfidence }) => pageTypeConfidence < 0.5);
    figures["own pages taken for the type"] = shareOf(own, ({ pageTypeConfidence }) => pageTypeConfidence >= 0.5);
    for (const [name, share] of Object.entries(figures).slice(-3))
      console.log(`${name.padEnd(39)} ${share.toFixed(3)}`);
  }
  console.log(`${"right/all under".padEnd(16)}${BANDS.map((top) => top.toFixed(2).padStart(11)).join("")}`);
  for (const field of plan.fields) printCalibration(field, own);
  for (const column of plan.columns ?? []) printCalibration(column, own, true);
  return Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, Number(figure.toFixed(3))]));
}

/** Prints and gives the shares of the pages without their price that give no other amount for it, and no sure one. */
export function reportUnpriced(pages: Unpriced[], read: (page: Page, one: Case) => Extraction): Figures {
  const confidences = pages.map(({ one, page, mayBeOwn }) => {
    const { value, confidence } = guessOf(read(page, one), "price");
    return value === null || mayBeOwn(value) ? 0 : confidence;
  });
  const shareUnder = (least: number, name: string): Figures => {
    const count = confidences.filter((confidence) => confidence < least).length;
    console.log(`${name.padEnd(39)} ${count} of ${pages.length}`);
    return { [name]: Number((count / pages.length).toFixed(3)) };
  };
  return {
    ...shareUnder(0.5, "unpriced pages with no price"),
    ...shareUnder(SURE, "unpriced pages with no sure price"),
  };
}

/** Each page whose value is wrong, missing or under the mark of being sure. */
export function printErrors(fields: string[], own: Outcome[], others: Outcome[]): void {
  const brief = (value: Json | undefined): string => JSON.stringify(value ?? null).slice(0, 90);
  for (const field of fields) {
    for (const { set, one, extraction } of own) {
      const { value, confidence } = guessOf(extraction, field);
      const verdict = judge(one, extraction.values, field);
      if (!verdict || verdict.wrong + verdict.missed <= verdict.right / 10 || one.doubtful?.includes(field)) continue;
      console.log(`  ${set} ${one.id} ${field}: want ${brief(verdict.label)}, got ${brief(value)} at ${confidence}`);
    }
  }
  for (const { set, one, extraction } of [...own, ...others]) {
    const isWrong = plausible(extraction) === others.some((other) => other.one === one);
    if (others.length > 0 && isWrong && (!plausible(extraction) || extraction.values.price !== null))
      console.log(`  ${set} ${one.id} type: ${extraction.pageTypeConfidence}, price ${extraction.values.price}`);
  }
}

function plausible({ pageTypeConfidence }: Extraction): boolean {
  return pageTypeConfidence >= 0.5;
}
