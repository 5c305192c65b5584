import { PINNABLE_SOURCES } from "../engine/page-types/index.ts";
import type { Attribute, Rules, Selector } from "../engine/schema/attribute.ts";
import { builder } from "./builder.ts";
import { ValueTypeEnum } from "./page-type.ts";

const SelectorLanguage = builder.enumType("SelectorLanguage", {
  values: {
    XPATH: {},
    CSS: { description: "`::text` and `::attr(name)` pick the value." },
    DATA_PATH: {
      description: "A path into the page's structured or embedded data, such as NewsArticle.articleSection.",
    },
  },
});

export const SelectorRef = builder.objectRef<Selector>("Selector").implement({
  fields: (t) => ({
    language: t.expose("language", { type: SelectorLanguage }),
    expression: t.exposeString("expression"),
    within: t.exposeString("within", {
      nullable: true,
      description:
        "For a column or a field of records: what selects the records. The expression is then relative to each.",
    }),
  }),
});

const AttributeOrigin = builder.enumType("AttributeOrigin", { values: ["OVERRIDE", "TAUGHT", "DISCOVERED"] as const });

const PinnableSource = builder.enumType("PinnableSource", { values: PINNABLE_SOURCES });

const RulesRef = builder.objectRef<Rules>("Rules").implement({
  fields: (t) => ({
    min: t.exposeFloat("min", { nullable: true }),
    max: t.exposeFloat("max", { nullable: true }),
    minLength: t.exposeInt("minLength", { nullable: true }),
    maxLength: t.exposeInt("maxLength", { nullable: true }),
    pattern: t.exposeString("pattern", { nullable: true }),
  }),
});

const RulesInput = builder.inputType("RulesInput", {
  description: "What a value must keep to, or each item of a list. One that does not is INVALID.",
  fields: (t) => ({
    min: t.float(),
    max: t.float(),
    minLength: t.int(),
    maxLength: t.int(),
    pattern: t.string({ description: "In RE2's syntax. It may match anywhere in the text; anchor it with ^ and $." }),
  }),
});

export const AttributeInput = builder.inputType("AttributeInput", {
  description: "Selectors are tried in the order xpaths, css, dataPaths.",
  fields: (t) => ({
    name: t.string({ required: true, description: "For a field of records, its path, such as reviews.author." }),
    type: t.field({
      type: ValueTypeEnum,
      required: true,
      description: "With `within`, the type of one cell. A known name must keep its type.",
    }),
    xpaths: t.stringList(),
    css: t.stringList(),
    dataPaths: t.stringList(),
    within: t.string({
      description: "Selects the records: an XPath if it has a slash, else a data path beside dataPaths, else CSS.",
    }),
    rules: t.field({
      type: RulesInput,
      description: "With no selectors, they hold for whichever source gives a known field.",
    }),
    pathPrefix: t.string({
      description: "Limits the attribute to URLs whose path starts with this. The longest prefix wins.",
    }),
    source: t.field({
      type: PinnableSource,
      description: "In place of selectors: the one source that may give a known field.",
    }),
  }),
});

export const AttributeRef = builder.objectRef<Attribute>("Attribute").implement({
  fields: (t) => ({
    name: t.exposeString("name"),
    type: t.expose("type", { type: ValueTypeEnum }),
    origin: t.expose("origin", { type: AttributeOrigin }),
    rules: t.expose("rules", { type: RulesRef, nullable: true }),
    pathPrefix: t.exposeString("pathPrefix", { nullable: true }),
    source: t.expose("source", { type: PinnableSource, nullable: true }),
    selectors: t.expose("selectors", {
      type: [SelectorRef],
      description: "Tried in order; the first that gives a valid value wins.",
    }),
  }),
});
