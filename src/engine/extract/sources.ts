import type { Field, Raw, ValueField } from "../fields/field.ts";
import type { Scalar } from "../fields/kind.ts";
import { isOwn } from "../fields/occurrences.ts";
import { bestOf, NOTHING, type Outcome, readField, readRaw } from "../fields/reading.ts";
import type { Element, Node } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import { itemsOf } from "../page/structured/index.ts";
import { mainItems, mainLists } from "../page/structured/main-item.ts";
import { isUnseen } from "../page/visible/surroundings.ts";
import type { Definition, Statement } from "../page-types/definition.ts";
import type { Attribute, Selector } from "../schema/attribute.ts";
import { selectorMatcher } from "../selectors/selectors.ts";
import { SelectorError } from "../selectors/xpath/index.ts";
import type { Source } from "./extraction.ts";

/** The sources, the most trusted first. Open Graph is last because it is written for social previews. */
const ORDER = ["OVERRIDE", "TAUGHT", "JSON_LD", "MICRODATA", "RDFA", "DISCOVERED", "PAGE", "OPEN_GRAPH"] as const;

export type Origin = (typeof ORDER)[number];

/** What one source made of one field. */
export interface Finding extends Outcome {
  origin: Origin;
  problem?: string;
}

export function byTrust(a: { origin: Origin }, b: { origin: Origin }): number {
  return ORDER.indexOf(a.origin) - ORDER.indexOf(b.origin);
}

export function sourceOf(origin: Origin): Source {
  return origin === "TAUGHT" || origin === "DISCOVERED" ? "SCHEMA" : origin;
}

/** Whether a person chose the selector. */
export function isChosen(origin: Origin): boolean {
  return origin === "OVERRIDE" || origin === "TAUGHT";
}

export interface Markup {
  origin: Origin;
  statement: Statement;
}

/** What the page's structured data says of its main item. */
export function markupOf(page: Page, definition: Definition): Markup[] {
  const items = (definition.table ? mainLists : mainItems)(page, definition.itemTypes);
  const markup = items.map((item) => ({ origin: item.syntax, statement: definition.fromItem(item, page) }));
  const tags = itemsOf(page).find((item) => item.syntax === "OPEN_GRAPH");
  const preview = tags && definition.fromOpenGraph?.(tags, page);
  return preview ? [...markup, { origin: "OPEN_GRAPH", statement: preview }] : markup;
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
  const isAllowed = (node: Node): boolean => (inRow ? (field.admits?.(node, page) ?? true) : isOwn(field, node, page));
  const own = raws.filter(({ node }) => !node || isAllowed(node));
  if (field.form || own.length < 2) return own;
  const seen = own.filter(({ node }) => !node || !isUnseen(node));
  const values = seen.flatMap((raw) => readRaw(field.kind, raw, page).value ?? []) as Scalar[];
  return values.every((value) => field.kind.same(value, values[0] ?? value)) ? seen : [];
}

/** What a selector offers for a field, on the whole page or in one row. All calls share one work budget. */
export type Matcher = (row?: Element) => Raw[];

export function matcherFor(field: ValueField, selector: Selector, origin: Origin, page: Page): Matcher {
  let run: ReturnType<typeof selectorMatcher> | undefined;
  return (row?: Element): Raw[] => {
    run ??= selectorMatcher(page, selector);
    const raws = run(row ?? page.document).map((match) => ({
      ...(typeof match === "string" ? { text: match } : { node: match }),
      selector: selector.expression,
    }));
    return origin === "DISCOVERED" ? vetted(field, raws, page, row !== undefined) : raws;
  };
}

/** Tries selectors in order, until one gives a valid value. */
export function trySelectors(
  { origin, selectors }: Pick<Attribute, "origin" | "selectors">,
  read: (selector: Selector) => Outcome,
): Finding {
  const outcomes: Outcome[] = [];
  let problem: string | undefined;
  for (const selector of selectors) {
    const outcome = attempt(() => read(selector));
    if (outcome instanceof SelectorError) problem ??= outcome.message;
    else outcomes.push(outcome);
    if (outcomes.at(-1)?.status === "VALID") break;
  }
  return { ...(bestOf(outcomes) ?? { ...NOTHING, selector: selectors[0]?.expression ?? null }), origin, problem };
}

/** What each piece of markup that speaks of a field makes of it. */
export function markupFindings(field: Field, markup: Markup[], page: Page): Finding[] {
  return markup.flatMap(({ origin, statement }) => {
    const found = Object.hasOwn(statement, field.name) ? statement[field.name] : undefined;
    return found?.length ? [{ ...readField(field, found, page), origin }] : [];
  });
}
