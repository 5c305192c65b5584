import { z } from "zod";
import { checkAttributes } from "../../engine/extract/attribute-check.ts";
import { extract } from "../../engine/extract/extract.ts";
import type { Extraction } from "../../engine/extract/extraction.ts";
import type { Page } from "../../engine/page/html/page.ts";
import { isBuiltIn, nameOf, PAGE_TYPES, type TypeSpec } from "../../engine/page-types/index.ts";
import {
  type Attribute,
  isSameSelector,
  PINNABLE_SOURCES,
  type Selector,
  VALUE_TYPES,
} from "../../engine/schema/attribute.ts";
import { attributesIn, type Layout, type Schema } from "../../engine/schema/schema.ts";
import { layoutShape } from "../../engine/schema/shape.ts";
import { upgradeSchema } from "../../engine/schema/upgrade.ts";
import { definitionShape } from "./definition-file.ts";
import { readJsonFile } from "./json-file.ts";

export interface SchemaFile {
  pageType: TypeSpec;
  /** Those that hold on any page. */
  attributes: Attribute[];
  /** Those that hold on the layouts that they were learnt on. */
  schemas: Schema[];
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

/** How 0.1.0 wrote a layout. */
const fingerprint = z
  .string()
  .regex(/^-?\d+(?: -?\d+)*$/)
  .transform((hashes) => hashes.split(" ").map(Number));

const layout = z.union([fingerprint, layoutShape], "A layout is written by selvage discover.");

/** Shaped like the API's ExtractionSchema, whose other fields are ignored. */
const schemaFile = z.object({
  pageType: z
    .union([z.enum(PAGE_TYPES), z.templateLiteral(["CUSTOM_", z.string()])], `Give one of ${PAGE_TYPES.join(", ")}.`)
    .optional(),
  /** Of a custom type. */
  definition: definitionShape.optional(),
  attributes: z.array(attribute),
  layouts: z.array(layout).default([]),
});

/** Each layout is on one line, as a number to a line would bury the attributes. */
export function schemaFileText(spec: TypeSpec, schema: Schema): string {
  const about = { pageType: nameOf(spec), ...(typeof spec === "object" && { definition: spec }) };
  const head = JSON.stringify({ ...about, attributes: attributesIn(schema) }, null, 2).slice(0, -"\n}".length);
  const layouts = schema.layouts.map((one) => `    ${JSON.stringify(one)}`).join(",\n");
  return `${head},\n  "layouts": [\n${layouts}\n  ]\n}`;
}

/** Reads a page as a server with no history of the site would. */
export function extractWith(
  { pageType, attributes, schemas }: SchemaFile,
  page: Page,
  minConfidence?: number,
): Extraction {
  return extract(page, {
    pageType,
    attributes,
    minConfidence,
    schemas: schemas.map((one) => ({ ...one, id: "", shared: false })),
  });
}

/** The file's `attributes` are there to be edited: a selector taken from them is gone, and a new one holds on every layout. */
function edited(layouts: Layout[], attributes: Attribute[]): Schema {
  const learnt = (layout: Layout, name: string): Attribute | undefined =>
    layout.attributes.find((one) => one.name === name);
  const isAmong = (selectors: Selector[], selector: Selector): boolean =>
    selectors.some((one) => isSameSelector(one, selector));
  const attributesOf = (layout: Layout): Attribute[] =>
    attributes.flatMap((attribute) => {
      const everywhere = layouts.flatMap((one) => learnt(one, attribute.name)?.selectors ?? []);
      const own = learnt(layout, attribute.name);
      const selectors = [
        ...attribute.selectors.filter((one) => !isAmong(everywhere, one)),
        ...(own?.selectors.filter((one) => isAmong(attribute.selectors, one)) ?? []),
      ];
      return selectors.length > 0 || attribute.selectors.length === 0 ? { ...own, ...attribute, selectors } : [];
    });
  return { layouts: layouts.map((layout) => ({ ...layout, attributes: attributesOf(layout) })) };
}

export async function readSchemaFile(path: string, askedFor: TypeSpec | undefined): Promise<SchemaFile> {
  const { pageType: name, definition, attributes, layouts } = await readJsonFile(path, schemaFile);
  const pageType = askedFor ?? definition ?? (name && isBuiltIn(name) ? name : "PRODUCT");
  if (name && name !== nameOf(pageType)) {
    const advice = askedFor || definition ? `not for ${nameOf(pageType)}` : "so it needs that type's --definition";
    throw new Error(`${path} is a schema for ${name}, ${advice}.`);
  }
  const problems = checkAttributes(attributes, pageType);
  if (problems.length > 0)
    throw new Error(problems.map(({ index, message }) => `${path} attributes.${index}: ${message}`).join("\n"));
  if (layouts.length === 0) return { pageType, attributes, schemas: [] };
  const learnt = attributes.filter(({ origin }) => origin !== "OVERRIDE");
  const schema = layouts.every(Array.isArray)
    ? upgradeSchema({ attributes: learnt, layouts })
    : edited(
        layouts.flatMap((one) => (Array.isArray(one) ? [] : one)),
        learnt,
      );
  return { pageType, attributes: attributes.filter((one) => !learnt.includes(one)), schemas: [schema] };
}
