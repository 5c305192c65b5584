import { discoverSchema, type RequestedDiscovery } from "../services/schemas/requested-discovery.ts";
import { builder } from "./builder.ts";
import { COST_OF_ENGINE_WORK } from "./costs.ts";
import { PageTypeEnum } from "./page-type.ts";
import { payloadType } from "./payloads.ts";
import { SchemaRunRef } from "./schema-run.ts";

const DiscoverSchemaInput = builder.inputType("DiscoverSchemaInput", {
  fields: (t) => ({ domain: t.string({ required: true }), pageType: t.field({ type: PageTypeEnum, required: true }) }),
});

const DiscoverSchemaPayload = payloadType<RequestedDiscovery>("DiscoverSchemaPayload", (t) => ({
  runs: t.expose("runs", {
    type: [SchemaRunRef],
    complexity: { multiplier: 2 },
    description: "The runs that were opened: of the private schema, the shared one or both.",
  }),
}));

builder.mutationField("discoverSchema", (t) =>
  t.field({
    description:
      "Starts a new discovery from the stored pages, with Claude if it is on. Only a better schema is published.",
    type: DiscoverSchemaPayload,
    complexity: COST_OF_ENGINE_WORK,
    args: { input: t.arg({ type: DiscoverSchemaInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) => discoverSchema(platform, caller(), input),
  }),
);
