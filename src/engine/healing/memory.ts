import { seekField } from "../discovery/example-teacher.ts";
import { extract } from "../extract.ts";
import type { Extraction, Json } from "../extraction.ts";
import type { Scalar } from "../fields/kind.ts";
import { readRaw } from "../fields/reading.ts";
import type { Element, Node } from "../html/nodes.ts";
import { type Page, perPage } from "../html/page.ts";
import { attributesFor, type Guide } from "../merging.ts";
import type { PageType } from "../page-types/index.ts";
import { runSelector, selectRows } from "../selectors.ts";
import { attempt } from "../sources.ts";
import type { Subject } from "../subjects.ts";
import { SelectorError } from "../xpath/index.ts";
import { itemsOf } from "./readings.ts";

/** A value of a good page or of one of its rows, and the node that showed it. */
export interface Keepsake {
  page: Page;
  row?: Element;
  value: Scalar;
  node: Node;
}

/** What the schema in force reads on the good pages. */
export interface Memory {
  pages: Page[];
  /** Null where the page lacks the field, or a taught one was only stood in for. */
  valueOf(subject: Subject, page: Page): Json;
  /** What the page's own sources give, with no schema. */
  ownValueOf(subject: Subject, page: Page): Json;
  /** The good fetch of the same URL. */
  twinOf(page: Page): Page | undefined;
}

/** Of one page, for a column. */
const MAX_ROWS = 8;

export function memoryOf(pages: Page[], pageType: PageType, inForce: Guide): Memory {
  const read = perPage(
    (page: Page): Extraction => extract(page, { pageType, attributes: attributesFor(inForce, page) }),
  );
  const readAlone = perPage((page: Page): Extraction => extract(page, { pageType }));
  const valueIn = ({ values }: Extraction, name: string): Json =>
    Object.hasOwn(values, name) && itemsOf(values[name]).length > 0 ? (values[name] ?? null) : null;
  return {
    pages,
    valueOf({ field: { name }, attribute }: Subject, page: Page): Json {
      const source = read(page).evidence.find(({ field }) => field === name)?.source;
      return attribute?.origin === "TAUGHT" && source !== "SCHEMA" ? null : valueIn(read(page), name);
    },
    ownValueOf: ({ field }: Subject, page: Page): Json => valueIn(readAlone(page), field.name),
    twinOf: (page: Page): Page | undefined => pages.find(({ url }) => url === page.url),
  };
}

function selectedIn({ field, attribute }: Subject, page: Page): Keepsake[] {
  for (const selector of attribute?.selectors ?? []) {
    const found = attempt(() =>
      (selector.within ? selectRows(page, selector.within).slice(0, MAX_ROWS) : [undefined]).flatMap((row) => {
        const [match] = runSelector(page, selector, row);
        const isText = typeof match === "string";
        const value = match ? readRaw(field.kind, isText ? { text: match } : { node: match }, page).value : null;
        return match && value !== null
          ? [{ page, row, value: value as Scalar, node: isText ? page.document : match }]
          : [];
      }),
    );
    if (!(found instanceof SelectorError) && found.length > 0) return found;
  }
  return [];
}

/** Where the good pages showed a field. A value that was computed, or taken from markup, is sought in the page. */
export function keepsakesOf(subject: Subject, memory: Memory): Keepsake[] {
  return memory.pages.flatMap((page) => {
    const value = memory.valueOf(subject, page);
    if (value === null) return [];
    const selected = selectedIn(subject, page);
    if (subject.isColumn) return selected;
    if (Array.isArray(value)) return [];
    const shown = selected.filter((one) => one.value === value && one.node.kind !== "document");
    if (shown.length > 0) return shown;
    const [place] = seekField(subject.field, [value as Scalar], page).labels[0]?.places ?? [];
    return [{ page, value: value as Scalar, node: place?.node ?? page.document }];
  });
}
