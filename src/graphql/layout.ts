import type { Layout } from "../engine/schema/schema.ts";
import { redactorFor } from "../services/schemas/redacting.ts";
import type { SchemaUse, SchemaVersion } from "../services/schemas/schemas.ts";
import { AttributeRef, SelectorRef } from "./attribute.ts";
import { builder } from "./builder.ts";
import type { Context } from "./context.ts";
import { existing } from "./loaders.ts";
import { ResultRef, SchemaRef } from "./refs.ts";

type LayoutOfVersion = Layout & { schema: SchemaVersion };

const LayoutRef = builder.objectRef<LayoutOfVersion>("Layout").implement({
  description: "A group of a domain's pages with like structure, and the selectors that read them.",
  fields: (t) => ({
    key: t.exposeString("id", { description: "It stays the same through the versions of a schema." }),
    language: t.exposeString("language", { nullable: true, description: "Another language is another layout." }),
    schema: t.expose("schema", { type: SchemaRef }),
    attributes: t.expose("attributes", { type: [AttributeRef] }),
  }),
});

function layoutsOf(schema: SchemaVersion): LayoutOfVersion[] {
  return schema.document.layouts.map((layout) => ({ ...layout, schema }));
}

async function loadLayout(
  { schemaId, layoutId }: SchemaUse["layouts"][number],
  { load }: Context,
): Promise<LayoutOfVersion | undefined> {
  return layoutsOf(await existing(load.schema(schemaId))).find(({ id }) => id === layoutId);
}

const UnusedReason = builder.enumType("UnusedReason", {
  values: {
    NO_MATCH: { description: "It matched nothing on the page." },
    INVALID: { description: "What it matched is no value of the field." },
    OTHER_LAYOUT: { description: "It belongs to another layout, and nothing on this page supports its value." },
    OTHER_CONTEXT: { description: "Its value stands among other words than usual, such as behind another caption." },
    DRIFTING: { description: "The field is drifting, and nothing on this page supports its value." },
    OUTWEIGHED: { description: "Another value had better evidence." },
  },
});

const UnusedSelectorRef = builder.objectRef<SchemaUse["unused"][number]>("UnusedSelector").implement({
  fields: (t) => ({
    field: t.exposeString("field"),
    selector: t.field({
      type: SelectorRef,
      resolve: async ({ schemaId, selector }, _args, { load }) => {
        const schema = await existing(load.schema(schemaId));
        return redactorFor(schema, await load.healthOfDomain(schema.domain))(selector);
      },
    }),
    reason: t.expose("reason", { type: UnusedReason }),
    layout: t.field({
      description: "The one that the selector belongs to.",
      type: LayoutRef,
      nullable: true,
      resolve: (unused, _args, context) => loadLayout(unused, context),
    }),
  }),
});

builder.objectField(SchemaRef, "layouts", (t) =>
  t.field({ description: "The oldest first.", type: [LayoutRef], complexity: { multiplier: 3 }, resolve: layoutsOf }),
);

builder.objectFields(ResultRef, (t) => ({
  layouts: t.field({
    description: "The page's layout in each schema that knew it. Empty for a new layout, and in results of 0.1.0.",
    type: [LayoutRef],
    complexity: { multiplier: 2 },
    resolve: async ({ schemaUse }, _args, context) => {
      const found = await Promise.all(schemaUse?.layouts.map((one) => loadLayout(one, context)) ?? []);
      return found.flatMap((layout) => layout ?? []);
    },
  }),
  unusedSelectors: t.field({
    description:
      "The selectors that were tried and gave no value, with the reason. Spares that had no turn are left out.",
    type: [UnusedSelectorRef],
    resolve: ({ schemaUse }) => schemaUse?.unused ?? [],
  }),
}));
