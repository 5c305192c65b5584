import { listReextractions, type Reextraction, requestReextraction } from "../services/schemas/reextractions.ts";
import { builder } from "./builder.ts";
import { connectionOf, costOfConnection } from "./connections.ts";
import { AskedTypeEnum, siteInputFields, TAKES_AUTO } from "./page-type.ts";
import { payloadType } from "./payloads.ts";
import { DomainRef } from "./refs.ts";

const ReextractionRef = builder.objectRef<Reextraction>("Reextraction");

builder.node(ReextractionRef, {
  description: "Stored pages being extracted again, on request or because a schema was published.",
  id: { resolve: (reextraction) => reextraction.id },
  loadWithoutCache: (id, { load }) => load.reextraction(id),
  fields: (t) => ({
    domain: t.field({ type: DomainRef, resolve: ({ domain }) => ({ name: domain }) }),
    pageType: t.expose("pageType", { type: AskedTypeEnum }),
    isRequested: t.exposeBoolean("isRequested"),
    total: t.exposeInt("total"),
    done: t.exposeInt("done"),
    revised: t.exposeInt("revised", { description: "How many of those done got a new revision." }),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
    finishedAt: t.expose("finishedAt", { type: "DateTime", nullable: true }),
  }),
});

builder.queryField("reextractions", (t) =>
  t.connection(
    {
      type: ReextractionRef,
      complexity: costOfConnection,
      resolve: (_root, args, { platform, caller }) =>
        connectionOf<Reextraction>(
          args,
          (reextraction) => reextraction.id,
          (slice) => listReextractions(platform, caller(), slice),
        ),
    },
    { name: "ReextractionConnection" },
    { name: "ReextractionEdge" },
  ),
);

const ReextractInput = builder.inputType("ReextractInput", {
  fields: (t) => ({
    ...siteInputFields(t),
    pageType: t.field({
      ...TAKES_AUTO,
      description: "AUTO takes the pages that were submitted with it, and tells their types anew.",
      required: true,
      defaultValue: "PRODUCT",
    }),
    since: t.field({ type: "DateTime", description: "Pages fetched or uploaded at or after this time." }),
    until: t.field({ type: "DateTime", description: "Pages fetched or uploaded before this time." }),
  }),
});

const ReextractPayload = payloadType<{ reextraction?: Reextraction }>("ReextractPayload", (t) => ({
  reextraction: t.expose("reextraction", { type: ReextractionRef, nullable: true }),
}));

builder.mutationField("reextract", (t) =>
  t.field({
    description:
      "Extracts stored pages again in the background, with the schemas, override and workflow extractors now in force. Fetches nothing.",
    type: ReextractPayload,
    args: { input: t.arg({ type: ReextractInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) => requestReextraction(platform, caller(), input),
  }),
);
