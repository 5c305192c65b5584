import type { ValueType } from "../engine/attribute.ts";
import { PAGE_TYPES, type PageType, templateOf, VALUE_TYPES } from "../engine/page-types/index.ts";
import { builder } from "./builder.ts";

export const PageTypeEnum = builder.enumType("PageType", { values: PAGE_TYPES });

export const ValueTypeEnum = builder.enumType("ValueType", { values: VALUE_TYPES });

const TemplateField = builder
  .objectRef<{ name: string; type: ValueType; description: string; scored: boolean }>("TemplateField")
  .implement({
    fields: (t) => ({
      name: t.exposeString("name"),
      type: t.expose("type", { type: ValueTypeEnum }),
      description: t.exposeString("description"),
      scored: t.exposeBoolean("scored", {
        description: "False for extras such as regular_price, which are returned but leave the quality score alone.",
      }),
    }),
  });

const PageTemplate = builder.objectRef<{ pageType: PageType }>("PageTemplate").implement({
  fields: (t) => ({
    pageType: t.expose("pageType", { type: PageTypeEnum }),
    fields: t.field({ type: [TemplateField], resolve: ({ pageType }) => templateOf(pageType) }),
  }),
});

builder.queryField("pageTypes", (t) =>
  t.field({
    type: [PageTemplate],
    resolve: (_root, _args, { caller }) => {
      caller();
      return PAGE_TYPES.map((pageType) => ({ pageType }));
    },
  }),
);
