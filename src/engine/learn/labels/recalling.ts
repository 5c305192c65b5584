import { type Cell, cellsIn } from "../../extract/field-readings.ts";
import type { PageReading } from "../../extract/read-page.ts";
import { hasOtherContext, type SelectedCandidate } from "../../extract/selector-signals.ts";
import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { contains, type Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { isNeighbour } from "../../page/visible/neighbours.ts";
import type { Memory } from "../../schema/context.ts";
import { isSelected } from "../../scoring/candidate.ts";
import type { ScoredPool } from "../../scoring/model.ts";
import { probabilitiesOf, sumOf } from "../../scoring/scorer.ts";
import { type Label, MAX_TAUGHT } from "../induce/label.ts";
import { isExpected, itemsOf } from "./comparing.ts";
import { columnSearch, seekTable } from "./example-table.ts";
import { seekField } from "./example-values.ts";
import { type Offer, offersIn, valuesBehind } from "./offers.ts";
import { LEAST_CONFIDENCE, type PageOpinion } from "./page-opinion.ts";
import { type Passage, passageOf, spanOf, templateOf } from "./phrases.ts";
import { isOldCaption, RECALL_PRIORS, recallSignals, type Search } from "./recall-signals.ts";
import { urlDigest } from "./remembering.ts";

/** A field that is sought again, with what is remembered of it from each layout. */
export interface Sought {
  field: ValueField;
  memories: Memory[];
  /** Its selectors for the pages' own layouts are suspected of reading something else. */
  isInDoubt: boolean;
}

export interface Recollection {
  opinion: PageOpinion;
  /** With the schema in force. */
  read(page: Page): PageReading;
  /** The schema was taught on pages that do not look like their type either. */
  posesAsType: boolean;
}

/** How many of the best offers are weighed in full. */
const SHORTLIST = 12;

function pastOf({ memories }: Sought, page: Page): number[] | undefined {
  return memories
    .flatMap(({ values }) => values)
    .find(([url]) => url === urlDigest(page))
    ?.slice(1);
}

function selectedIn({ isInDoubt }: Sought, cell: Cell | undefined): ScoredPool | undefined {
  const best = cell?.pools[0];
  const isSound = best?.candidates.some(
    (one: SelectedCandidate) =>
      isSelected(one) && !hasOtherContext(one.trust) && (!isInDoubt || one.trust?.otherLayout),
  );
  return best && isSound && best.confidence >= LEAST_CONFIDENCE ? best : undefined;
}

function cellFor({ name }: ValueField, reading: PageReading, row: Element | undefined): Cell | undefined {
  return cellsIn(reading, name).find(
    (cell) => !row || (cell.row && (contains(cell.row, row) || contains(row, cell.row))),
  );
}

/** The likeliest value of a field in a passage, if it is likely enough to be a label. */
function recall(
  sought: Sought,
  passage: Passage,
  template: Set<number>,
  past: number[] | undefined,
  how: Recollection,
): Offer | undefined {
  const { field, memories } = sought;
  const { page, row } = passage;
  const pageValues = (cellFor(field, how.opinion.read(page), row)?.pools ?? []).slice(0, 3);
  const selected = selectedIn(sought, cellFor(field, how.read(page), row));
  const isList = field.form === "list" || field.form === "set";
  const pastItems = past && !row ? itemsOf(valuesBehind(past, field, page)) : [];
  const given: Offer[] = [
    ...[...(selected ? [selected] : []), ...pageValues].map(({ value, candidates }) => {
      const node = candidates.find((one) => one.node && spanOf(one.node, value as Scalar, passage))?.node;
      return { value, node, span: node && !isList ? spanOf(node, value as Scalar, passage) : undefined };
    }),
    ...(pastItems.length > 0 ? [{ value: isList ? pastItems : (pastItems[0] ?? null) }] : []),
  ];
  const known = new Set(memories.flatMap(({ values }) => values.flatMap((one) => one.slice(1))));
  const notOfType = !how.posesAsType && !how.opinion.isOfType(page);
  const scored = memories.flatMap((memory) => {
    const keepsCaption = passage.phrases.some(({ digest }) => isOldCaption(digest, memory));
    const search: Search = {
      field,
      memory,
      passage,
      template,
      keepsCaption,
      past,
      known,
      pageValues,
      selected: selected?.value,
    };
    const offers = offersIn(passage, field, memory, (digest) => template.has(digest) || isOldCaption(digest, memory));
    return [...given, ...offers].map((offer) => ({
      offer,
      memory,
      score: sumOf({ ...recallSignals(offer, search), notOfType }, RECALL_PRIORS),
    }));
  });
  const [best, ...others] = scored
    .sort((a, b) => b.score - a.score)
    .slice(0, SHORTLIST * memories.length)
    .map(({ offer, memory, score }) => {
      const { node, value } = offer;
      const refused =
        node &&
        !memory.isRefused &&
        (how.opinion.refuses(field, { node, value, row }, page) || (notOfType && isNeighbour(node, page)));
      return { ...offer, score: score + sumOf({ refused }, RECALL_PRIORS) };
    })
    .sort((a, b) => b.score - a.score);
  if (!best) return undefined;
  const isNested = ({ node }: Offer): boolean =>
    !!node && !!best.node && (contains(node, best.node) || contains(best.node, node));
  const rival = others.find(
    (other) => !isExpected(field, itemsOf(best.value), itemsOf(other.value)) && !isNested(other),
  );
  const [confidence = 0] = probabilitiesOf([best.score, ...(rival ? [rival.score] : [])]);
  return confidence >= LEAST_CONFIDENCE ? best : undefined;
}

function asRecalled(labels: Label[]): Label[] {
  return labels.filter(({ places }) => places.length > 0).map((label) => ({ ...label, source: "MEMORY" }));
}

function templateIn(passages: Passage[]): Set<number> {
  return passages.length > 1 ? templateOf(passages) : new Set();
}

/** For each page, the label of a field that is found again by what is remembered of it. */
export function recallField(sought: Sought, pages: Page[], how: Recollection): Label[][] {
  const passages = pages.map((page) => passageOf(page));
  const template = templateIn(passages);
  return passages.map((passage) => {
    const found = recall(sought, passage, template, pastOf(sought, passage.page), how);
    return found ? asRecalled(seekField(sought.field, itemsOf(found.value), passage.page).labels) : [];
  });
}

/** The page's own rows come before an earlier fetch's, as a list gains and loses rows. */
function rowsFor(columns: Sought[], page: Page, how: Recollection): Element[] {
  const rowsOf = (cells: { row?: Element }[]): Element[] => [...new Set(cells.flatMap(({ row }) => row ?? []))];
  const selected = columns
    .map((one) => cellsIn(how.read(page), one.field.name))
    .filter((cells, at) => cells.some((cell) => selectedIn(columns[at] as Sought, cell)));
  const shown =
    how.opinion.read(page).tables[0]?.rows.flatMap(({ node }) => (node?.kind === "element" ? node : [])) ?? [];
  const isCorrected = columns.every(({ memories }) => memories[0]?.pageGave === "OTHER");
  const sure = [...selected.map(rowsOf), isCorrected ? [] : shown].find(({ length }) => length > 1);
  if (sure) return sure;
  const past = columns.map((one) => [one.field, valuesBehind(pastOf(one, page) ?? [], one.field, page)] as const);
  const recalled = rowsOf(
    [...seekTable(new Map(past.filter(([, cells]) => cells.length > 0)), page).values()].flatMap(
      ({ labels }) => labels,
    ),
  );
  return recalled.length > 1 ? recalled : shown;
}

/** The labels of the columns that are found again on a page. They share their rows. */
export function recallTable(columns: Sought[], page: Page, how: Recollection): Label[] {
  const rows = columns.length > 0 ? rowsFor(columns, page, how).slice(0, MAX_TAUGHT) : [];
  const passages = rows.map((row) => passageOf(page, row));
  const template = templateIn(passages);
  return columns.flatMap((column) => {
    const past = pastOf(column, page);
    const cells = passages.map((passage, at) => {
      const old = past?.[at];
      return (recall(column, passage, template, old === undefined ? undefined : [old], how)?.value ??
        null) as Scalar | null;
    });
    return asRecalled(columnSearch(column.field, cells, rows, page).labels);
  });
}
