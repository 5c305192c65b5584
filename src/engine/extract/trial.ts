import { elementPathOf } from "../page/html/element-path.ts";
import type { Page } from "../page/html/page.ts";
import type { TypeSpec } from "../page-types/index.ts";
import type { Attribute, Selector } from "../schema/attribute.ts";
import { selectorMatcher, selectRecords, withinLanguageOf } from "../selectors/selectors.ts";
import { type TracedStep, traceXPath } from "../selectors/xpath/index.ts";
import { extract } from "./extract.ts";
import type { Extraction } from "./extraction.ts";
import { qualityScoreOf } from "./quality-score.ts";
import { attempt } from "./selector-candidates.ts";

/** How one selector fared on a page. */
export interface SelectorTrace {
  field: string;
  selector: Selector;
  /** How many rows `within` selected. */
  rows: number | null;
  matches: number;
  /** Where the first matches are, as `elementPathOf` writes it. */
  elements: string[];
  /** Of an XPath that matched nothing, or of its `within` if that did not. */
  steps: TracedStep[];
  /** The first step that left no node. */
  lostAt: string | null;
  problem: string | null;
}

export interface Trial extends Extraction {
  traces: SelectorTrace[];
}

const MAX_TRACED_ELEMENTS = 100;

function trace(selector: Selector, page: Page): Pick<SelectorTrace, "rows" | "matches" | "elements" | "steps"> {
  const { language, expression, within } = selector;
  const contexts = within ? selectRecords(page, selector) : [page.document];
  const rows = within ? contexts.length : null;
  const matcher = selectorMatcher(page, selector);
  const found = contexts.flatMap((context) => matcher(context));
  const matches = found.length;
  const nodes = found.filter((match) => typeof match !== "string");
  const elements = nodes.slice(0, MAX_TRACED_ELEMENTS).map(elementPathOf);
  if (within && rows === 0)
    return { rows, matches, elements, steps: withinLanguageOf(selector) === "XPATH" ? traceXPath(page, within) : [] };
  const [first] = contexts;
  return {
    rows,
    matches,
    elements,
    steps: matches === 0 && language === "XPATH" && first?.kind !== "data" ? traceXPath(page, expression, first) : [],
  };
}

/** What a job would give for these attributes' fields alone, scored over them, with an account of each selector. */
export function tryAttributes(page: Page, pageType: TypeSpec, attributes: Attribute[]): Trial {
  const all = extract(page, { pageType, attributes });
  const names = new Set(attributes.flatMap(({ name }) => [name, ...name.split(".", 1)]));
  const evidence = all.evidence.filter(({ field }) => names.has(field));
  const traces = attributes.flatMap(({ name, selectors }) =>
    selectors.map((selector): SelectorTrace => {
      // A selector that is known to fail would only spend its work budget again.
      const known = selectors.length === 1 ? evidence.find(({ field }) => field === name)?.problem : undefined;
      const traced = known === undefined ? attempt(() => trace(selector, page)) : { message: known };
      const own = { field: name, selector, lostAt: null, problem: null };
      if ("message" in traced)
        return { ...own, rows: null, matches: 0, elements: [], steps: [], problem: traced.message };
      return { ...own, ...traced, lostAt: traced.steps.find(({ count }) => count === 0)?.step ?? null };
    }),
  );
  return {
    values: Object.fromEntries(Object.entries(all.values).filter(([name]) => names.has(name))),
    evidence,
    qualityScore: qualityScoreOf(evidence.filter(({ row }) => row === null).map(({ status }) => status)),
    pageTypeConfidence: all.pageTypeConfidence,
    traces,
  };
}
