import { type Cell, cellsIn } from "../../extract/field-readings.ts";
import type { PageReading } from "../../extract/read-page.ts";
import { hasOtherContext, type SelectedCandidate } from "../../extract/selector-signals.ts";
import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { contains, type Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { isNeighbour } from "../../page/visible/neighbours.ts";
import { type Memory, newObjections } from "../../schema/context.ts";
import { isSelected } from "../../scoring/candidate.ts";
import type { ScoredPool } from "../../scoring/model.ts";
import { probabilitiesOf, sumOf } from "../../scoring/scorer.ts";
import { isExpected, itemsOf } from "./comparing.ts";
import { LEAST_CONFIDENCE, type PageOpinion } from "./page-opinion.ts";
import { type Passage, spanOf } from "./phrases.ts";
import { type PossibleValue, possibleValuesIn, valuesBehind } from "./possible-values.ts";
import { isOldCaption, pastSignals, RECALL_PRIORS, type RecallInput, recallSignals } from "./recall-signals.ts";
import { urlDigest } from "./remembering.ts";

/** A field that is sought again, with what is remembered of it from each layout. */
export interface SoughtField {
  field: ValueField;
  memories: Memory[];
  /** Its selectors for the pages' own layouts are suspected of reading something else. */
  isInDoubt: boolean;
}

export interface RecallOptions {
  opinion: PageOpinion;
  /** With the schema in force. */
  read(page: Page): PageReading;
  /** The schema was taught on pages that do not look like their type either. */
  posesAsType: boolean;
}

interface Scored {
  possible: PossibleValue;
  search: RecallInput;
  score: number;
}

/** How many of the best possible values are weighed in full. */
const SHORTLIST = 12;

export function pastOf({ memories }: SoughtField, page: Page): number[] | undefined {
  return memories
    .flatMap(({ values }) => values)
    .find(([url]) => url === urlDigest(page))
    ?.slice(1);
}

export function selectedIn({ isInDoubt }: SoughtField, cell: Cell | undefined): ScoredPool | undefined {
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

/** The best of them, if it is likely enough to be a label. */
function likeliest(scored: Scored[], how: RecallOptions): PossibleValue | undefined {
  const [best, ...others] = scored
    .map(({ possible, search, score }) => {
      const { field, memory, passage, notOfType } = search;
      const [{ node, value }, { page, row }] = [possible, passage];
      const objections = node ? newObjections(how.opinion.objectionsTo(field, { node, value, row }, page), memory) : [];
      // A page of another type, such as a category, may well show this URL's old value as another item's.
      const refused = objections.length || (notOfType && !memory.objections && (!node || isNeighbour(node, page)));
      return { ...possible, field, score: score + sumOf({ refused }, RECALL_PRIORS) };
    })
    .sort((a, b) => b.score - a.score);
  if (!best) return undefined;
  const isNested = ({ node }: PossibleValue): boolean =>
    !!node && !!best.node && (contains(node, best.node) || contains(best.node, node));
  const rival = others.find(
    (other) => !isExpected(best.field, itemsOf(best.value), itemsOf(other.value)) && !isNested(other),
  );
  const [confidence = 0] = probabilitiesOf([best.score, ...(rival ? [rival.score] : [])]);
  return confidence >= LEAST_CONFIDENCE ? best : undefined;
}

/**
 * Weighs all that may be a field's value in a passage. The function that is returned gives the likeliest, with or
 * without the digests of what the URL had before.
 */
export function recallIn(
  sought: SoughtField,
  passage: Passage,
  template: Set<number>,
  how: RecallOptions,
): (past?: number[]) => PossibleValue | undefined {
  const { field, memories } = sought;
  const { page, row } = passage;
  const pageValues = (cellFor(field, how.opinion.read(page), row)?.pools ?? []).slice(0, SHORTLIST);
  const selected = selectedIn(sought, cellFor(field, how.read(page), row));
  const isList = field.form === "list" || field.form === "set";
  const given = [...(selected ? [selected] : []), ...pageValues].map(({ value, candidates }): PossibleValue => {
    const node = candidates.find((one) => one.node && spanOf(one.node, value as Scalar, passage))?.node;
    return { value, node, span: node && !isList ? spanOf(node, value as Scalar, passage) : undefined };
  });
  const ownUrl = urlDigest(page);
  const ofOtherUrls = memories.flatMap(({ values }) => values).filter(([url]) => url !== ownUrl);
  const known = new Set(ofOtherUrls.flatMap((one) => one.slice(1)));
  const notOfType = !how.posesAsType && !how.opinion.isOfType(page);
  const searches = memories.map((memory): RecallInput => {
    const keepsCaption = passage.phrases.some(({ digest }) => isOldCaption(digest, memory));
    return { field, memory, passage, template, keepsCaption, known, notOfType, pageValues, selected: selected?.value };
  });
  const weigh = (possible: PossibleValue, search: RecallInput): Scored => ({
    possible,
    search,
    score: sumOf(recallSignals(possible, search), RECALL_PRIORS),
  });
  const scored = searches.flatMap((search) => {
    const isCaption = (digest: number): boolean => template.has(digest) || isOldCaption(digest, search.memory);
    return [...given, ...possibleValuesIn(passage, field, search.memory, isCaption)].map((possible) =>
      weigh(possible, search),
    );
  });

  const withPast = (past: number[]): Scored[] => {
    const items = row ? [] : itemsOf(valuesBehind(past, field, page));
    const shown = items.length > 0 ? searches : [];
    return [...scored, ...shown.map((search) => weigh({ value: isList ? items : (items[0] ?? null) }, search))].map(
      (one) => ({
        ...one,
        score: one.score + sumOf(pastSignals(one.possible, past, items, one.search), RECALL_PRIORS),
      }),
    );
  };
  return (past) => {
    const ranked = (past ? withPast(past) : scored).toSorted((a, b) => b.score - a.score);
    return likeliest(ranked.slice(0, SHORTLIST * memories.length), how);
  };
}
