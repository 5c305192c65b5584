import type { Attribute, Selector } from "../engine/attribute.ts";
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

const SelectorRef = builder.objectRef<Selector>("Selector").implement({
  fields: (t) => ({
    language: t.expose("language", { type: SelectorLanguage }),
    expression: t.exposeString("expression"),
    within: t.exposeString("within", {
      nullable: true,
      description:
        "For a column of rows: the XPath that selects one element per row. The expression is then relative to it.",
    }),
  }),
});

const AttributeOrigin = builder.enumType("AttributeOrigin", { values: ["OVERRIDE", "TAUGHT", "DISCOVERED"] as const });

export const AttributeRef = builder.objectRef<Attribute>("Attribute").implement({
  fields: (t) => ({
    name: t.exposeString("name"),
    type: t.expose("type", { type: ValueTypeEnum }),
    origin: t.expose("origin", { type: AttributeOrigin }),
    selectors: t.expose("selectors", {
      type: [SelectorRef],
      description: "Tried in order; the first that gives a valid value wins.",
    }),
  }),
});
