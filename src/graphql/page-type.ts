import type { EnumRef, InputFieldRef } from "@pothos/core";
import { type AskedType, PAGE_TYPES, type PageType, VALUE_TYPES } from "../engine/page-types/index.ts";
import { DEFAULT_MIN_CONFIDENCE } from "../services/runtime/confidence.ts";
import { builder, type Types } from "./builder.ts";

export const AskedTypeEnum = builder.enumType("PageType", {
  values: {
    ...Object.fromEntries(PAGE_TYPES.map((pageType) => [pageType, {}])),
    AUTO: { description: "Let Selvage tell the type of each page." },
  },
}) as EnumRef<Types, AskedType>;

/** The same enum, for where AUTO cannot stand. `withNamedTypes` keeps it out of such inputs. */
export const PageTypeEnum = AskedTypeEnum as EnumRef<Types, PageType>;

/** The options of an input that takes AUTO. */
export const TAKES_AUTO = { type: AskedTypeEnum, extensions: { takesAuto: true } };

/** The input fields that name a domain and a page type. */
export function siteInputFields(t: PothosSchemaTypes.InputFieldBuilder<Types, "InputObject">): {
  domain: InputFieldRef<Types, string>;
  pageType: InputFieldRef<Types, PageType>;
} {
  return {
    domain: t.string({ required: true, description: "A host name or any URL on it." }),
    pageType: t.field({ type: PageTypeEnum, required: true, defaultValue: "PRODUCT" }),
  };
}

export const ValueTypeEnum = builder.enumType("ValueType", { values: VALUE_TYPES });

/** What a submission's extractor and a workflow's have in common. */
export const extractorFields = (t: PothosSchemaTypes.InputFieldBuilder<Types, "InputObject">) => ({
  pageType: t.field({ ...TAKES_AUTO, required: true, defaultValue: "PRODUCT" }),
  minConfidence: t.float({
    description: "From 0 to 1. A value with less confidence is null, and its evidence has it.",
    required: true,
    defaultValue: DEFAULT_MIN_CONFIDENCE,
  }),
});
