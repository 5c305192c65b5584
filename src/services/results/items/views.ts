// An item as its readers get it.

import type { Item, Source } from "../../../db/item-tables.ts";
import type { Values } from "../../../engine/extract/extraction.ts";
import { typed } from "../../../engine/page-types/shapes.ts";
import { type ItemType, itemTypesAmong } from "../../runtime/item-types.ts";
import type { Specs } from "../../runtime/page-types.ts";

export type ValueSource = Pick<Source, "at" | "url" | "jobId"> & { field: string; confidence: number | null };

/** In the order of its type's fields, with null for those that it lacks. */
export function valuesOfItem({ type, values }: Item, specs: Specs): Values {
  const fields = itemTypesAmong(specs).get(type)?.fields ?? [];
  return { ...Object.fromEntries(fields.map(({ name }) => [name, null])), ...values };
}

/** For the GraphQL type of its page or record. */
export function dataOfItem({ values }: Item, { definitions }: ItemType): Values {
  return typed(definitions, values);
}

export function valueSourcesOf({ sources }: Item): ValueSource[] {
  return sources.flatMap(({ at, url, jobId, confidence: all }) =>
    Object.entries(all).map(([field, confidence]) => ({ field, at, url, jobId, confidence })),
  );
}
