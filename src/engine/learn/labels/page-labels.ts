import { type Cell, cellsIn } from "../../extract/field-readings.ts";
import { readPage } from "../../extract/read-page.ts";
import { constantDigest, shouldVary } from "../../extract/site-signals.ts";
import { rawsIn, type ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { readRaw } from "../../fields/reading.ts";
import { titleElementOf } from "../../page/head.ts";
import type { Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { headlineOf } from "../../page/visible/headline.ts";
import { definitionOf } from "../../page-types/index.ts";
import { type Candidate, isMarkup } from "../../scoring/candidate.ts";
import { type Label, LEAST_PAGES, MAX_TAUGHT, type Place } from "../induce/label.ts";
import { isInHeadline, isNamedFor } from "../induce/locating.ts";
import { LEAST_CONFIDENCE, type PageOpinion } from "./page-opinion.ts";
import { locate, placeInRun } from "./searching.ts";

/** Of a list's items or a table's rows. */
const MAX_ITEMS = 300;

/** Digests of the values that all these pages have, for the fields in which items differ. None if they are too few. */
export function constantsOn(pages: Page[], opinion: PageOpinion): number[] {
  const nameOf = (page: Page): string =>
    [titleElementOf(page), headlineOf(page)].map((one) => one && lineOf(one)).join();
  if (new Set(pages.map(nameOf)).size < LEAST_PAGES) return [];
  const [first = [], ...others] = pages.map((page) =>
    opinion
      .read(page)
      .fields.flatMap(({ field, pools }) =>
        shouldVary(field) ? pools.map(({ value }) => constantDigest(field, value)) : [],
      ),
  );
  return first.filter((digest) => others.every((digests) => digests.includes(digest)));
}

function shownPlaces(field: ValueField, { found, node, value }: Candidate, page: Page): Place[] {
  if (!field.form) return node ? [placeInRun(field, { node, value: value as Scalar }, page)] : [];
  return rawsIn(found ?? [])
    .slice(0, MAX_ITEMS)
    .flatMap((raw) => {
      const item = readRaw(field.kind, raw, page).value as Scalar | null;
      return item === null ? [] : [{ node: raw.node ?? page.document, value: item }];
    });
}

/** Where the page shows a value that only its markup or its scripts gave. */
function locatedPlaces(field: ValueField, { value }: Candidate, page: Page, row?: Element): Place[] {
  const items = (field.form === "joined" ? String(value).split(", ") : [value].flat()) as Scalar[];
  return items.slice(0, MAX_TAUGHT).flatMap((item) => {
    const node = locate(field, item, page, row);
    return node ? [{ node, value: item }] : [];
  });
}

function labelOf(field: ValueField, { pools: [best], row }: Cell, page: Page, how: Labelling): Label[] {
  if (!best || best.pageConfidence < LEAST_CONFIDENCE) return [];
  if (field.distinctive && how.constants.includes(constantDigest(field, best.value))) return [];
  const shown = best.candidates.filter(({ origin }) => origin === "PAGE").map((one) => shownPlaces(field, one, page));
  const confidence = best.pageConfidence;
  const stated = best.candidates.find(isMarkup);
  const [places, ...others] = shown.filter(({ length }) => length > 0);
  const isSound = (place: Place): boolean => how.opinion.objectionsTo(field, { ...place, row }, page).length === 0;
  if (places) {
    const repeats = others.flatMap((some) => some.slice(0, 1)).filter(isSound);
    return [{ field, row, places, repeats, source: "PAGE_CUES", confidence, isStated: stated !== undefined }];
  }
  // A part, such as a currency, is read from its whole.
  if (field.partOf) return [];
  // A seller may happen to be the maker on one organization's pages, so a shared schema needs a place that names the field.
  const needsName = how.shared && !row && !field.kind.isProse;
  const located = locatedPlaces(field, stated ?? best.candidates[0], page, row)
    .filter(({ node }) => !needsName || isNamedFor(field, node, page) || isInHeadline(node, page))
    .filter(isSound);
  return located.length > 0
    ? [{ field, row, places: located, source: "STRUCTURED_DATA", confidence, isStated: true }]
    : [];
}

interface Labelling {
  opinion: PageOpinion;
  /** The site's other sample pages. */
  siblings: Page[];
  constants: number[];
  shared: boolean;
}

/** Labels a page with the values that it is sure of by itself, from its markup and what it shows. */
export function pageLabels(page: Page, how: Labelling): Label[] {
  const { opinion, siblings } = how;
  if (!opinion.isOfType(page)) return [];
  const { fields, list } = definitionOf(opinion.pageType);
  const reading = siblings.length > 0 ? readPage(page, { pageType: opinion.pageType, siblings }) : opinion.read(page);
  const ofPage = fields.flatMap((field) =>
    "kind" in field ? cellsIn(reading, field.name).map((cell) => ({ field, cell })) : [],
  );
  const ofRows = (list?.record.fields ?? []).flatMap((field) =>
    cellsIn(reading, field.name)
      .slice(0, MAX_ITEMS)
      .flatMap((cell) => (cell.row ? { field, cell } : [])),
  );
  return [...ofPage, ...ofRows].flatMap(({ field, cell }) => labelOf(field, cell, page, how));
}
