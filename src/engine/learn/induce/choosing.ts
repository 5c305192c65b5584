import type { ValueField } from "../../fields/field.ts";
import type { Path } from "./anchors.ts";
import { COSTS, WORTH_OF_A_PAGE } from "./costs.ts";
import { LEAST_PAGES } from "./label.ts";
import { mentions } from "./locating.ts";
import type { Case, Trial } from "./verifier.ts";

/** A path and how it did, at the cost of both. */
export type TriedPath = Path & Trial;

/** For one layout of a site. */
const MAX_SELECTORS = 3;
/** Any teacher makes an odd wrong label in a long table. */
const MAX_WRONG_CELLS = 0.04;

function pagesIn(cases: Iterable<Case>): number {
  return new Set([...cases].map(({ sample }) => sample)).size;
}

function inLayoutOf({ sample }: Case, cases: Iterable<Case>): Case[] {
  return [...cases].filter((other) => other.sample.layout === sample.layout);
}

function isUnconfirmed(cases: Case[]): boolean {
  return cases.every(({ label }) => label?.source === "MEMORY" || (label?.source === "PAGE_CUES" && !label.isStated));
}

function namesField(field: ValueField, { names, texts, anchor, xpath }: Path): boolean {
  return [...names, ...texts, anchor === "data" ? xpath : ""].some((words) => mentions(field, words));
}

/**
 * Whether a selector has only the page's own word, and an anchor that says nothing of the field. That will not do on one page,
 * nor for a number or a state, of which any page has several: the page's finder would choose better among them.
 */
export function isGuess(field: ValueField, candidate: TriedPath): boolean {
  const confirmed = [...candidate.right.keys()];
  if (confirmed[0]?.row || !isUnconfirmed(confirmed) || candidate.anchor === "structure") return false;
  const isCommon = field.kind.type === "NUMBER" || !field.kind.verbatim || field.partOf !== undefined;
  return (isCommon || confirmed.length === 1) && !namesField(field, candidate);
}

/** Whether a selector gave a wrong value, other than where one page's own reading stands against its layout's pages. */
export function isContradicted({ right, wrong }: Trial): boolean {
  const [odd] = wrong;
  if (!odd) return false;
  if (odd.row) return wrong.size > right.size * MAX_WRONG_CELLS;
  const isLoneCue = wrong.size === 1 && isUnconfirmed([odd]);
  return !isLoneCue || inLayoutOf(odd, right.keys()).length < LEAST_PAGES;
}

/**
 * Whether there is enough for a selector that no person vouches for. It reads nothing in a layout where no label
 * confirms it, and what the finder says on only one page of a layout may be the finder's mistake.
 */
export function isConfirmed({ right, filled }: Trial, cases: Case[]): boolean {
  const confirmed = [...right.keys()];
  if (![...filled.keys()].every((one) => inLayoutOf(one, confirmed).length > 0)) return false;
  const [first] = confirmed;
  if (!first) return false;
  return !isUnconfirmed(confirmed) || pagesIn(confirmed) > 1 || pagesIn(inLayoutOf(first, cases)) === 1;
}

/** Whether the text in a selector was found on enough pages. */
export function hasCommonText({ texts, filled }: TriedPath, leastPages: number): boolean {
  return texts.length === 0 || pagesIn(filled.keys()) >= leastPages;
}

function hitsOf({ right }: Trial, isOpen: (one: Case) => boolean = () => true): number {
  return [...right].reduce((sum, [one, share]) => sum + (isOpen(one) ? share : 0), 0);
}

/**
 * Adds to the selectors already `chosen` until every label is read, each time the one that reads most of the rest at
 * the least cost. Selectors run in order, so one may be wrong where an earlier one answers, as the regular price is
 * on a page with a sale price.
 */
export function cover(candidates: TriedPath[], chosen: TriedPath[], labels: number, pages: number): TriedPath[] {
  const taken = [...chosen];
  const isOpen = (one: Case): boolean => !taken.some(({ filled }) => filled.has(one));
  const worth = (WORTH_OF_A_PAGE * Math.max(pages, 1)) / Math.max(labels, 1);
  while (taken.length < chosen.length + Math.max(MAX_SELECTORS, pages)) {
    const [best] = candidates
      .map((one) => ({ one, hits: hitsOf(one, isOpen), wrong: new Set([...one.wrong].filter(isOpen)) }))
      .filter(({ one, hits, wrong }) => hits > 0 && !isContradicted({ ...one, wrong }))
      .map(({ one, hits, wrong }) => ({ one, merit: (hits - wrong.size) * worth - one.cost }))
      .sort((a, b) => b.merit - a.merit);
    if (!best) break;
    taken.push(best.one);
  }
  return taken;
}

/**
 * Adds selectors on other anchors that read just what the first one does. A spare runs where the others find nothing,
 * which is often because the page lacks the field, so it must be firm.
 */
export function withSpares(field: ValueField, taken: TriedPath[], candidates: TriedPath[]): TriedPath[] {
  const all = [...taken];
  const live = (): TriedPath[] => all.filter(({ right }) => right.size > 0);
  const [best] = live();
  if (!best) return all;
  for (const spare of candidates.toSorted((a, b) => a.cost - b.cost)) {
    // A spare runs only where the best finds nothing. If it finds something there unconfirmed, it reads the wrong element.
    const isEqual =
      hitsOf(spare) >= hitsOf(best) &&
      [...spare.wrong].every((one) => best.wrong.has(one) && !one.label?.isStated && one.label?.source !== "EXAMPLE") &&
      [...spare.filled.keys()].every((one) => best.filled.has(one) || spare.right.has(one));
    const isNew = live().every(
      ({ anchor, names }) => anchor !== spare.anchor && !names.some((name) => spare.names.includes(name)),
    );
    // A captioned value is often one of several optional ones, and only a name can tell it from the others.
    const isApt = best.anchor !== "caption" || namesField(field, spare);
    if (isEqual && isNew && isApt && spare.cost < COSTS.frail + COSTS.step && live().length < MAX_SELECTORS)
      all.push(spare);
  }
  return all;
}
