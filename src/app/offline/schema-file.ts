import { z } from "zod";
import { type Attribute, PINNABLE_SOURCES, VALUE_TYPES } from "../../engine/attribute.ts";
import { checkAttributes } from "../../engine/attribute-check.ts";
import { PAGE_TYPES, type PageType } from "../../engine/page-types/index.ts";
import { readJsonFile } from "./json-file.ts";

export interface SchemaFile {
  pageType: PageType;
  attributes: Attribute[];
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

/** Shaped like the API's ExtractionSchema, whose other fields are ignored. */
const schemaFile = z.object({ pageType: z.enum(PAGE_TYPES).optional(), attributes: z.array(attribute) });

export async function readSchemaFile(path: string, askedFor: PageType | undefined): Promise<SchemaFile> {
  const { pageType = askedFor ?? "PRODUCT", attributes } = await readJsonFile(path, schemaFile);
  if (askedFor && askedFor !== pageType) throw new Error(`${path} is a schema for ${pageType}, not for ${askedFor}.`);
  const problems = checkAttributes(attributes, pageType);
  if (problems.length > 0)
    throw new Error(problems.map(({ index, message }) => `${path} attributes.${index}: ${message}`).join("\n"));
  return { pageType, attributes };
}
