import { schemaFieldsOf } from "../extract/schema-fields.ts";
import type { Page } from "../page/html/page.ts";
import type { TypeSpec } from "../page-types/index.ts";
import type { Attribute } from "../schema/attribute.ts";
import { attributesIn, type Layout, layoutFor, type Schema } from "../schema/schema.ts";
import { pageOpinionOn } from "./labels/page-opinion.ts";
import { memoryOf } from "./labels/remembering.ts";
import { readerOf } from "./revise.ts";

/** Gives a schema that remembers nothing, as those of 0.1.0 do, the memories of pages that it reads rightly. */
export function withMemories(schema: Schema, pageType: TypeSpec, good: Page[]): Schema {
  const [opinion, read] = [pageOpinionOn(pageType), readerOf(pageType, schema)];
  const fields = schemaFieldsOf(pageType, attributesIn(schema)).map(({ field }) => field);
  const remembering = (attribute: Attribute, layout: Layout): Attribute => {
    const field = fields.find(({ name }) => name === attribute.name);
    const pages = good.filter((page) => layoutFor(schema, page) === layout);
    return { ...attribute, memory: attribute.memory ?? (field && memoryOf(field, { pages, read }, opinion)) };
  };
  const layouts = schema.layouts.map((layout) => ({
    ...layout,
    attributes: layout.attributes.map((attribute) => remembering(attribute, layout)),
  }));
  return { layouts };
}
