import type { Degree } from "../../fields/field.ts";
import type { Page } from "../../page/html/page.ts";
import type { BuiltInType } from "../../page-types/index.ts";

/** A fact about a page that speaks for some types and against others. */
export interface TypeSignal {
  /** In log-odds. It says nothing of a type that is not named. */
  priors: Partial<Record<BuiltInType, number>>;
  test(page: Page): Degree;
}

export function signal(priors: TypeSignal["priors"], test: TypeSignal["test"]): TypeSignal {
  return { priors, test };
}

/** From 0 to 1, which it reaches at `many`. The first few count most. */
export function amountOf(count: number, many: number): number {
  return Math.min(1, Math.log1p(count) / Math.log1p(many));
}
