import type { Organization } from "../services/accounts/organizations.ts";
import { type Storage, setRetention, storageOf } from "../services/accounts/retention.ts";
import { builder } from "./builder.ts";
import { COST_OF_ENGINE_WORK } from "./costs.ts";
import { OrganizationRef } from "./organization.ts";
import { payloadType } from "./payloads.ts";

const StorageRef = builder.objectRef<Storage>("Storage").implement({
  description: "Bytes are as stored, after compression.",
  fields: (t) => ({
    jobs: t.exposeFloat("jobs"),
    results: t.exposeFloat("results", { description: "With their revisions." }),
    resultBytes: t.exposeFloat("resultBytes"),
    pages: t.exposeFloat("pages", { description: "An unchanged page is stored once." }),
    pageBytes: t.exposeFloat("pageBytes"),
  }),
});

builder.queryField("storage", (t) =>
  t.field({
    type: StorageRef,
    complexity: COST_OF_ENGINE_WORK,
    resolve: (_root, _args, { platform, caller }) => storageOf(platform, caller()),
  }),
);

builder.objectFields(OrganizationRef, (t) => ({
  pageDays: t.exposeInt("pageDays", {
    nullable: true,
    description: "How long a finished job keeps its page. Null is for ever.",
  }),
  resultDays: t.exposeInt("resultDays", {
    nullable: true,
    description: "How long a finished job is kept, with its results. Null is for ever.",
  }),
}));

const SetRetentionInput = builder.inputType("SetRetentionInput", {
  description: "Null keeps for ever; what is left out stays as it is.",
  fields: (t) => ({ pageDays: t.int(), resultDays: t.int() }),
});

const SetRetentionPayload = payloadType<{ organization?: Organization }>("SetRetentionPayload", (t) => ({
  organization: t.expose("organization", { type: OrganizationRef, nullable: true }),
}));

builder.mutationField("setRetention", (t) =>
  t.field({
    description: "What is already older is deleted within minutes.",
    type: SetRetentionPayload,
    args: { input: t.arg({ type: SetRetentionInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) => setRetention(platform, caller(), input),
  }),
);
