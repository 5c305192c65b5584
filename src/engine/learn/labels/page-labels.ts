import { type Cell, cellsIn } from "../../extract/field-readings.ts";
import { type PageReading, readPage } from "../../extract/read-page.ts";
import { constantDigest, shouldVary } from "../../extract/site-signals.ts";
import { rawsIn, type ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { readRaw } from "../../fields/reading.ts";
import type { Element, Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { headlineOf, isChrome, isUnseen } from "../../page/visible/surroundings.ts";
import type { ListField } from "../../page-types/definition.ts";
import { definitionOf } from "../../page-types/index.ts";
import { type Candidate, isMarkup } from "../../scoring/candidate.ts";
import { type Label, LEAST_PAGES, MAX_TAUGHT, type Place, rowAround } from "../induce/label.ts";
import { isInHeadline, isNamedFor } from "../induce/locating.ts";
import { LEAST_CONFIDENCE, type PageOpinion } from "./page-opinion.ts";
import { locate, nodesShowing } from "./searching.ts";

/** Of a list's items or a table's rows. */
const MAX_ITEMS = 300;

/** Digests of the values that all these pages have, for the fields in which items differ. None if they are too few. */
export function constantsOn(pages: Page[], opinion: PageOpinion): number[] {
  const nameOf = (page: Page): string =>
    [page.elementsByName("title")[0], headlineOf(page)].map((one) => one && lineOf(one)).join();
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
  if (!field.form) return node ? [{ node, value: value as Scalar }] : [];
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
  // A part, such as a currency, is read from its whole. A seller may happen to be the maker, on one organization's pages.
  const located = field.partOf || places ? [] : locatedPlaces(field, stated ?? best.candidates[0], page, row);
  const sound = located.filter(
    (place) =>
      isSound(place) &&
      (!how.shared ||
        row ||
        field.kind.isProse ||
        isNamedFor(field, place.node, page) ||
        isInHeadline(place.node, page)),
  );
  if (!places)
    return sound.length > 0
      ? [{ field, row, places: sound, source: "STRUCTURED_DATA", confidence, isStated: true }]
      : [];
  const repeats = others.flatMap((some) => some.slice(0, 1)).filter(isSound);
  return [{ field, row, places, repeats, source: "PAGE_CUES", confidence, ...(stated && { isStated: true }) }];
}

/** Rows that only the markup gave are found by the cells that tell them apart. */
function rowsIn(
  reading: PageReading,
  { record: { fields: columns }, identity }: ListField,
  page: Page,
): (Element | undefined)[] {
  const known = cellsIn(reading, identity[0] ?? "").map(({ row }) => row);
  if (known.some(Boolean)) return known.slice(0, MAX_ITEMS);
  const landmarkOf = (at: number): Node | undefined => {
    const nodes = identity.flatMap((name) => {
      const [column, value] = [columns.find((one) => one.name === name), cellsIn(reading, name)[at]?.pools[0]?.value];
      return column && value ? nodesShowing(column, value as Scalar, page) : [];
    });
    return nodes.find((node) => !isChrome(node, page) && !isUnseen(node));
  };
  const landmarks = known.slice(0, MAX_TAUGHT).map((_row, at) => landmarkOf(at));
  return new Set(landmarks.filter(Boolean)).size < 2 ? [] : landmarks.map((own) => own && rowAround(own, landmarks));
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
  const rows = list ? rowsIn(reading, list, page) : [];
  const labelsOf = (field: ValueField): Label[] =>
    cellsIn(reading, field.name).flatMap((cell) => labelOf(field, cell, page, how));
  const cellLabels = (column: ValueField): Label[] =>
    cellsIn(reading, column.name).flatMap((cell, at) =>
      rows[at] ? labelOf(column, { ...cell, row: rows[at] }, page, how) : [],
    );
  return [
    ...fields.flatMap((field) => ("kind" in field ? labelsOf(field) : [])),
    ...(list?.record.fields ?? []).flatMap(cellLabels),
  ];
}
