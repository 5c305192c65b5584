import { z } from "zod";
import { VALUE_TYPES } from "./attribute.ts";
import type { Layout } from "./schema.ts";

const digests = z.array(z.number());
const pair = z.tuple([z.number(), z.number()]);

const context = z.object({
  captions: digests,
  positions: z.array(pair),
  parts: z.array(z.string()).optional(),
  isPageName: z.boolean().optional(),
  objections: z.array(z.string()).optional(),
  keptOff: z.array(digests).optional(),
});

const memory = context.extend({
  values: z.array(z.tuple([z.number()], z.number())),
  neighbours: z.array(pair),
  shapes: z.array(z.string()),
  lengths: pair,
  span: z.number(),
  frame: z.tuple([z.string(), z.string()]).optional(),
  pattern: z.number().optional(),
  titleShare: z.number(),
  pageGave: z.enum(["SAME", "LONGER", "OTHER"]).optional(),
  isOptional: z.boolean().optional(),
});

const selector = z.strictObject({
  language: z.enum(["XPATH", "CSS", "DATA_PATH"]).default("XPATH"),
  expression: z.string(),
  within: z.string().nullish(),
  context: context.optional(),
});

const attribute = z.strictObject({
  name: z.string(),
  type: z.enum(VALUE_TYPES),
  origin: z.enum(["TAUGHT", "DISCOVERED"]),
  selectors: z.array(selector),
  memory: memory.optional(),
  confidence: z.number().optional(),
  byModel: z.boolean().optional(),
});

/** For a layout that is read from a file. */
export const layoutShape: z.ZodType<Layout> = z.strictObject({
  id: z.string(),
  fingerprint: digests,
  language: z.string().optional(),
  attributes: z.array(attribute),
  constants: digests.optional(),
  posesAsType: z.boolean().optional(),
});
