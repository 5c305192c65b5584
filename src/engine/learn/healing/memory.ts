import { extract } from "../../extract/extract.ts";
import type { Extraction, Json } from "../../extract/extraction.ts";
import { attempt, matcherFor } from "../../extract/selector-candidates.ts";
import type { Subject } from "../../extract/subjects.ts";
import type { Raw, ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { readRaw } from "../../fields/reading.ts";
import { evidenceOn } from "../../monitor/signs.ts";
import type { Element, Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { isUnseen } from "../../page/visible/surroundings.ts";
import type { PageType } from "../../page-types/index.ts";
import type { Selector } from "../../schema/attribute.ts";
import { attributesFor, type Guide } from "../../schema/merging.ts";
import { SelectorError } from "../../selectors/xpath/index.ts";
import { locate } from "../induce/locating.ts";
import { rowsBy } from "../induce/verifier.ts";
import { seekField } from "../labels/example-values.ts";
import { nodesShowing } from "../labels/searching.ts";
import { isOutvoted, itemsOf } from "./readings.ts";

/** A value of a good page or of one of its rows, and the visible nodes that may have been its place. */
export interface Keepsake {
  page: Page;
  row?: Element;
  value: Scalar;
  nodes: Node[];
}

/** What the schema in force reads on the good pages. */
export interface Memory {
  pages: Page[];
  /** Null where the page lacks the field, or a taught one was only stood in for or its selectors disagree. */
  goodValueOf(subject: Subject, page: Page): Json;
  /** What the page's own sources give, with no schema. */
  ownValueOf(subject: Subject, page: Page): Json;
  /** What a good fetch of a failing page's URL gave, if there was one. */
  earlierValueOf(subject: Subject, page: Page): Json;
}

/** Of one page, for a column. */
const MAX_ROWS = 8;
/** How many good pages a field's looks are taken from. */
const MAX_PAGES = 6;

export function memoryOf(pages: Page[], pageType: PageType, inForce: Guide): Memory {
  const read = perPage(
    (page: Page): Extraction => extract(page, { pageType, attributes: attributesFor(inForce, page) }),
  );
  const readAlone = perPage((page: Page): Extraction => extract(page, { pageType }));
  const valueIn = ({ values }: Extraction, name: string): Json =>
    Object.hasOwn(values, name) && itemsOf(values[name]).length > 0 ? (values[name] ?? null) : null;
  const goodValueOf = (subject: Subject, page: Page): Json => {
    const { field, attribute } = subject;
    const value = valueIn(read(page), field.name);
    if (attribute?.origin !== "TAUGHT") return value;
    return evidenceOn(field.name, read(page))?.source !== "SCHEMA" || isOutvoted(subject, value, page) ? null : value;
  };
  return {
    pages,
    goodValueOf,
    ownValueOf: ({ field }: Subject, page: Page): Json => valueIn(readAlone(page), field.name),
    earlierValueOf(subject: Subject, page: Page): Json {
      const twin = pages.find(({ url }) => url === page.url);
      return twin ? goodValueOf(subject, twin) : null;
    },
  };
}

function firstMatch(field: ValueField, selector: Selector, page: Page, row?: Element): Raw | undefined {
  const matches = attempt(() => matcherFor(field, selector, "TAUGHT", page)(row));
  return matches instanceof SelectorError ? undefined : matches[0];
}

function cellsIn({ field, attribute }: Subject, page: Page): Keepsake[] {
  for (const selector of attribute?.selectors ?? []) {
    const cells = rowsBy(selector.within ?? "", page)
      .slice(0, MAX_ROWS)
      .flatMap((row) => {
        const raw = firstMatch(field, selector, page, row);
        const value = raw ? (readRaw(field.kind, raw, page).value as Scalar | null) : null;
        if (value === null) return [];
        return [
          { page, row, value, nodes: raw?.node ? [raw.node] : nodesShowing(field, value, page, [row.order, row.end]) },
        ];
      });
    if (cells.length > 0) return cells;
  }
  return [];
}

/** The node that a selector read a value from, or else every visible node that shows it. */
function nodesOf({ field, attribute }: Subject, value: Scalar, page: Page): Node[] {
  const isVisible = (node: Node): boolean => node.kind !== "attribute" && !isUnseen(node);
  for (const selector of attribute?.selectors ?? []) {
    const raw = firstMatch(field, selector, page);
    if (raw?.node && isVisible(raw.node) && readRaw(field.kind, raw, page).value === value) return [raw.node];
  }
  if (attribute?.origin !== "TAUGHT") return [locate(field, value, page) ?? []].flat();
  const [label] = seekField(field, [value], page).labels;
  const places = [...(label?.places ?? []), ...(label?.repeats ?? [])];
  return places.flatMap(({ node }) => (node.kind !== "document" && isVisible(node) ? node : []));
}

/** Where the good pages showed a field that has one value, or a column. */
export function keepsakesOf(subject: Subject, memory: Memory): Keepsake[] {
  const pages = memory.pages.filter((page) => memory.goodValueOf(subject, page) !== null);
  return pages.slice(0, MAX_PAGES).flatMap((page) => {
    const value = memory.goodValueOf(subject, page);
    if (subject.isColumn) return cellsIn(subject, page);
    return typeof value === "object" ? [] : [{ page, value, nodes: nodesOf(subject, value, page) }];
  });
}
