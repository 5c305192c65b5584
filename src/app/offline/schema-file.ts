import { z } from "zod";
import { checkAttributes } from "../../engine/extract/attribute-check.ts";
import { extract } from "../../engine/extract/extract.ts";
import type { Extraction } from "../../engine/extract/extraction.ts";
import { newWatch, readWatched } from "../../engine/monitor/index.ts";
import type { Page } from "../../engine/page/html/page.ts";
import { PAGE_TYPES, type PageType } from "../../engine/page-types/index.ts";
import { type Attribute, PINNABLE_SOURCES, VALUE_TYPES } from "../../engine/schema/attribute.ts";
import type { Layout } from "../../engine/schema/layouts.ts";
import { readJsonFile } from "./json-file.ts";

export interface SchemaFile {
  pageType: PageType;
  attributes: Attribute[];
  /** Those that it was learnt on. With none, its selectors are trusted on any page. */
  layouts: Layout[];
}

const selector = z.strictObject({
  language: z.enum(["XPATH", "CSS", "DATA_PATH"]).default("XPATH"),
  expression: z.string(),
  within: z.string().nullish(),
});

const limit = z.number().nullish();
const rules = z.strictObject({
  min: limit,
  max: limit,
  minLength: limit,
  maxLength: limit,
  pattern: z.string().nullish(),
});

const attribute = z.strictObject({
  name: z.string(),
  type: z.enum(VALUE_TYPES),
  origin: z.enum(["OVERRIDE", "TAUGHT", "DISCOVERED"]).default("OVERRIDE"),
  selectors: z.array(selector).default([]),
  rules: rules.nullish(),
  pathPrefix: z.string().nullish(),
  source: z.enum(PINNABLE_SOURCES).nullish(),
});

/** On one line, as a number to a line would bury the attributes. */
const layout = z
  .string()
  .regex(/^-?\d+(?: -?\d+)*$/, "A layout is written by selvage discover.")
  .transform((hashes) => hashes.split(" ").map(Number));

/** Shaped like the API's ExtractionSchema, whose other fields are ignored. */
const schemaFile = z.object({
  pageType: z.enum(PAGE_TYPES).optional(),
  attributes: z.array(attribute),
  layouts: z.array(layout).default([]),
});

export function schemaFileText({ layouts, ...schema }: SchemaFile): string {
  return JSON.stringify({ ...schema, layouts: layouts.map((hashes) => hashes.join(" ")) }, null, 2);
}

/** Reads a page as a server with no history of the site would. */
export function extractWith(
  { pageType, attributes, layouts }: SchemaFile,
  page: Page,
  minConfidence?: number,
): Extraction {
  if (layouts.length === 0) return extract(page, { pageType, attributes, minConfidence });
  const override = attributes.filter(({ origin }) => origin === "OVERRIDE");
  const learnt = { id: "", attributes: attributes.filter((one) => !override.includes(one)), layouts };
  const read = readWatched(page, { pageType, override, schemas: [learnt], watch: newWatch() });
  return minConfidence === undefined
    ? read.extraction
    : extract(page, { pageType, attributes: read.attributes, minConfidence });
}

export async function readSchemaFile(path: string, askedFor: PageType | undefined): Promise<SchemaFile> {
  const { pageType = askedFor ?? "PRODUCT", attributes, layouts } = await readJsonFile(path, schemaFile);
  if (askedFor && askedFor !== pageType) throw new Error(`${path} is a schema for ${pageType}, not for ${askedFor}.`);
  const problems = checkAttributes(attributes, pageType);
  if (problems.length > 0)
    throw new Error(problems.map(({ index, message }) => `${path} attributes.${index}: ${message}`).join("\n"));
  return { pageType, attributes, layouts };
}
