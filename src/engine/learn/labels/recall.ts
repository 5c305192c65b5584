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
import { isExpected, itemsOf } from "./comparing.ts";
import { offersIn, type PossibleValue, valuesBehind } from "./offers.ts";
import { LEAST_CONFIDENCE, type PageOpinion } from "./page-opinion.ts";
import { type Passage, spanOf } from "./phrases.ts";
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

export function pastOf({ memories }: Sought, page: Page): number[] | undefined {
  return memories
    .flatMap(({ values }) => values)
    .find(([url]) => url === urlDigest(page))
    ?.slice(1);
}

export function selectedIn({ isInDoubt }: Sought, cell: Cell | undefined): ScoredPool | undefined {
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
export function recall(
  sought: Sought,
  passage: Passage,
  template: Set<number>,
  past: number[] | undefined,
  how: Recollection,
): PossibleValue | undefined {
  const { field, memories } = sought;
  const { page, row } = passage;
  const pageValues = (cellFor(field, how.opinion.read(page), row)?.pools ?? []).slice(0, SHORTLIST);
  const selected = selectedIn(sought, cellFor(field, how.read(page), row));
  const isList = field.form === "list" || field.form === "set";
  const pastItems = past && !row ? itemsOf(valuesBehind(past, field, page)) : [];
  const given: PossibleValue[] = [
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
      showsPast: pastItems.length > 0,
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
  const isNested = ({ node }: PossibleValue): boolean =>
    !!node && !!best.node && (contains(node, best.node) || contains(best.node, node));
  const rival = others.find(
    (other) => !isExpected(field, itemsOf(best.value), itemsOf(other.value)) && !isNested(other),
  );
  const [confidence = 0] = probabilitiesOf([best.score, ...(rival ? [rival.score] : [])]);
  return confidence >= LEAST_CONFIDENCE ? best : undefined;
}
