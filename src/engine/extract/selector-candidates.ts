import type { Raw, ValueField } from "../fields/field.ts";
import type { Scalar } from "../fields/kind.ts";
import { bestOf, NOTHING, type Outcome, rawOf, readRaw } from "../fields/reading.ts";
import type { Element } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import { isUnseen } from "../page/visible/hiding.ts";
import { isNeighbour } from "../page/visible/neighbours.ts";
import type { AppliedAttribute } from "../schema/applying.ts";
import type { Selector } from "../schema/attribute.ts";
import type { Candidate, Origin } from "../scoring/candidate.ts";
import type { DataRecord } from "../selectors/data-path.ts";
import { selectorMatcher } from "../selectors/selectors.ts";
import { SelectorError } from "../selectors/xpath/index.ts";
import type { SelectedCandidate, SelectorSignals } from "./selector-signals.ts";

/** Whether a person chose the selector. */
export function isChosen(origin: Origin): boolean {
  return origin === "OVERRIDE" || origin === "TAUGHT";
}

/** A selector that cannot run costs its own field, not the result. */
export function attempt<T>(run: () => T): T | SelectorError {
  try {
    return run();
  } catch (error) {
    if (error instanceof SelectorError) return error;
    throw error;
  }
}

/** More matches than this cannot be one value of the page's own item, and would be slow to vet. */
const MAX_VETTED = 200;

/**
 * Nobody checked a discovered selector against this page, which may show things that its samples did not. So it reads
 * only the page's own item, and gives nothing where it would have to pick one of several values.
 */
function vetted(field: ValueField, raws: Raw[], page: Page, inRow: boolean): Raw[] {
  if (!field.form && raws.length > MAX_VETTED) return [];
  const own = inRow ? raws : raws.filter(({ node }) => !node || !isNeighbour(node, page));
  if (field.form || own.length < 2) return own;
  const seen = own.filter(({ node }) => !node || !isUnseen(node));
  const values = seen.flatMap((raw) => readRaw(field.kind, raw, page).value ?? []) as Scalar[];
  return values.every((value) => field.kind.same(value, values[0] ?? value)) ? seen : [];
}

/** What a selector offers for a field, on the whole page or in one row. All calls share one work budget. */
export type Matcher = (row?: Element | DataRecord) => Raw[];

export function matcherFor(field: ValueField, selector: Selector, origin: Origin, page: Page): Matcher {
  let run: ReturnType<typeof selectorMatcher> | undefined;
  return (row?: Element | DataRecord): Raw[] => {
    run ??= selectorMatcher(page, selector);
    const raws = run(row ?? page.document).map((match) => ({
      ...rawOf(match),
      selector: selector.expression,
    }));
    return origin === "DISCOVERED" ? vetted(field, raws, page, row !== undefined) : raws;
  };
}

/** The account of an attribute that matched nothing. A shared selector may hold words that this page does not have. */
export function noMatchOf({ origin, selectors, from }: AppliedAttribute): Candidate {
  const isNamed = !from?.shared && !from?.isOtherLayout;
  return { ...NOTHING, origin, selector: (isNamed && selectors[0]?.expression) || null };
}

/** A column's attribute, with what was found to speak for its selectors on this page. */
export interface ColumnAttribute extends AppliedAttribute {
  trust?: SelectorSignals;
}

/** Tries a column's selectors on one row in order, until one gives a valid value. */
export function trySelectors(attribute: ColumnAttribute, read: (selector: Selector) => Outcome): SelectedCandidate {
  const { origin, selectors, from, byModel, trust } = attribute;
  const outcomes: Outcome[] = [];
  let problem: string | undefined;
  for (const selector of selectors) {
    const outcome = attempt(() => read(selector));
    if (outcome instanceof SelectorError) problem ??= outcome.message;
    else outcomes.push(outcome);
    if (outcomes.at(-1)?.status === "VALID") break;
  }
  return {
    ...(bestOf(outcomes) ?? noMatchOf(attribute)),
    origin,
    problem,
    ceiling: attribute.confidence,
    trust: trust ?? { shared: from?.shared, byModel },
  };
}
