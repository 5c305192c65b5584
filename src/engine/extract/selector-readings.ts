import type { ValueField } from "../fields/field.ts";
import { bestOf, NOTHING } from "../fields/reading.ts";
import type { Element, Node } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import type { AppliedAttribute } from "../schema/applying.ts";
import type { Selector } from "../schema/attribute.ts";
import { shapeOf } from "../schema/text-shape.ts";
import { readCandidate } from "../scoring/candidate.ts";
import type { DataRecord } from "../selectors/data-path.ts";
import { selectRecords } from "../selectors/selectors.ts";
import { SelectorError } from "../selectors/xpath/index.ts";
import type { Json } from "../values/json.ts";
import { withoutAdditions } from "./additions.ts";
import { attempt, type ColumnAttribute, matcherFor, noMatchOf } from "./selector-candidates.ts";
import { contextSignals } from "./selector-context.ts";
import { hasOtherContext, type SelectedCandidate, type SelectorSignals, supportOf } from "./selector-signals.ts";
import { constantDigest } from "./site-signals.ts";

/** A field whose selectors have been giving wrong values. */
export interface Drifting {
  field: string;
  /** Each such page has given itself away by the value's context, so a page that does not is cleared. */
  showsOnPage: boolean;
  /** The digest of the one wrong value, if they have all been the same. */
  constant?: number;
}

export interface SelectorReading {
  selector: Selector;
  candidate: SelectedCandidate;
}

/** What came of trying an attribute on a page. */
export interface AttributeReading {
  attribute: AppliedAttribute;
  /** In their order, up to the first that gave a value with nothing against it. */
  tried: SelectorReading[];
  /** The one with most support of those that gave a value. */
  best?: SelectorReading;
}

export interface Surroundings {
  page: Page;
  drifting: Drifting | undefined;
  objectionsTo(place: { node: Node; value: Json }): string[];
}

/** How many rows say whether a column's selector holds. */
const JUDGED_ROWS = 7;
/** In log-odds: a cell that only a selector reads needs more support than this to be given. */
const LEAST_COLUMN_SUPPORT = 3;

function trustIn(
  { origin, from, byModel, selectors }: AppliedAttribute,
  { sameCaption, samePosition, declared, ...against }: SelectorSignals,
  selector: Selector,
  drifting: Drifting | undefined,
): SelectorSignals {
  const isCleared = drifting?.showsOnPage && selector.context?.positions.length && !hasOtherContext(against);
  return {
    [origin]: true,
    shared: from?.shared,
    byModel,
    ...(from?.isOtherLayout && {
      otherLayout: true,
      sameCaption,
      samePosition,
      declared: declared && selector === selectors[0],
    }),
    ...against,
    drifting: drifting !== undefined && !isCleared,
  };
}

/** What one selector reads on the page or in a row. Throws a `SelectorError` if it cannot be run. */
function readWith(
  field: ValueField,
  attribute: AppliedAttribute,
  selector: Selector,
  about: Surroundings,
  record?: Element | DataRecord,
): SelectedCandidate {
  const { origin, memory } = attribute;
  const { page } = about;
  const row = record?.kind === "data" ? undefined : record;
  const rows = record || !selector.within ? [record] : selectRecords(page, selector);
  const raws = rows.flatMap(matcherFor(field, selector, origin, page));
  const isLine = origin === "TAUGHT" && field.kind.verbatim && !field.kind.textOf && !field.form;
  const candidate = readCandidate(
    field,
    isLine ? raws.map((raw) => withoutAdditions(raw, selector, page)) : raws,
    origin,
    page,
  );
  if (candidate.status !== "VALID") return candidate;
  const objectionsAt = (node: Node): string[] => about.objectionsTo({ node, value: candidate.value });
  const isRefused = (): boolean => !!candidate.node && objectionsAt(candidate.node).length > 0;
  if (origin === "OVERRIDE") return { ...candidate, isContested: isRefused() };
  const constant = about.drifting?.constant;
  const drifting = !constant || constant === constantDigest(field, candidate.value) ? about.drifting : undefined;
  const signals = contextSignals(selector, { page, row, node: candidate.node, objectionsAt });
  const isText = origin === "TAUGHT" && field.kind.verbatim && !field.kind.isProse && !field.form;
  const shapes = isText && attribute.from?.isOtherLayout ? (memory?.shapes ?? []) : [];
  if (shapes.length > 0 && !shapes.includes(shapeOf(String(candidate.value)))) signals.refused = true;
  return {
    ...candidate,
    trust: trustIn(attribute, signals, selector, drifting),
    isContested: origin === "TAUGHT" && !selector.context?.positions.length && isRefused(),
    ceiling: attribute.confidence,
    overrulesPage: memory?.pageGave === "OTHER",
  };
}

/** A column's selector is judged by a middling one of its first cells. One row may be an odd one. */
function readColumn(
  field: ValueField,
  attribute: AppliedAttribute,
  selector: Selector,
  about: Surroundings,
): SelectedCandidate {
  const rows = selector.within ? selectRecords(about.page, selector) : [undefined];
  const cells = rows
    .slice(0, JUDGED_ROWS)
    .map((row) => readWith(field, attribute, selector, about, row))
    .filter(({ status }) => status === "VALID")
    .sort((a, b) => supportOf(b.trust ?? {}) - supportOf(a.trust ?? {}));
  return cells[Math.floor((cells.length - 1) / 2)] ?? { ...NOTHING, origin: attribute.origin };
}

/** Tries an attribute's selectors in order. A later one has its turn where an earlier one's value is in doubt. */
export function readAttribute(
  field: ValueField,
  attribute: AppliedAttribute,
  isColumn: boolean,
  about: Surroundings,
): AttributeReading {
  const { origin } = attribute;
  const tried: SelectorReading[] = [];
  // Nothing can speak against it, and its rows are about to be read anyway.
  if (isColumn && origin === "OVERRIDE") return { attribute, tried };
  for (const selector of attribute.selectors) {
    const read = attempt(() => (isColumn ? readColumn : readWith)(field, attribute, selector, about));
    const candidate: SelectedCandidate =
      read instanceof SelectorError ? { ...NOTHING, origin, problem: read.message } : read;
    tried.push({ selector, candidate });
    const { otherLayout, sameCaption, samePosition, declared } = candidate.trust ?? {};
    const isSupported = !hasOtherContext(candidate.trust) && (!otherLayout || sameCaption || samePosition || declared);
    if (candidate.status === "VALID" && (isSupported || origin === "OVERRIDE")) break;
  }
  const [best] = tried
    .filter(({ candidate }) => candidate.status === "VALID")
    .sort((a, b) => supportOf(b.candidate.trust ?? {}) - supportOf(a.candidate.trust ?? {}));
  return { attribute, tried, best };
}

/** The attribute's candidate: its value if the selector has any support, or else the account of its failure. */
export function candidateIn({ attribute, tried, best }: AttributeReading): SelectedCandidate {
  const { origin, from } = attribute;
  const problem = from?.shared ? undefined : tried.find(({ candidate }) => candidate.problem)?.candidate.problem;
  if (best && (origin === "OVERRIDE" || supportOf(best.candidate.trust ?? {}) > 0))
    return { ...best.candidate, problem };
  const failure = best || from?.isOtherLayout ? undefined : bestOf(tried.map(({ candidate }) => candidate));
  return { ...(failure ?? noMatchOf(attribute)), problem };
}

/** A column's attribute with only those selectors that hold on the page. Any other would decide what the rows are. */
export function columnIn({ attribute, tried, best }: AttributeReading): ColumnAttribute {
  const fails = ({ candidate: { trust } }: SelectorReading): boolean =>
    !!trust && supportOf(trust) <= LEAST_COLUMN_SUPPORT;
  const failed = tried.filter(fails).map(({ selector }) => selector);
  const isDoubted = attribute.from?.isOtherLayout || failed.length > 0;
  const holds = (selector: Selector): boolean =>
    !failed.includes(selector) && (!isDoubted || selector === best?.selector);
  return { ...attribute, selectors: attribute.selectors.filter(holds), trust: best?.candidate.trust };
}
