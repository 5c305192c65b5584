import {
  type ApiKey,
  createApiKey,
  expireApiKey,
  type KeyOutcome,
  listApiKeys,
  revokeApiKey,
} from "../services/accounts/api-keys.ts";
import { PERMISSIONS } from "../services/runtime/caller.ts";
import { builder } from "./builder.ts";
import { connectionOf, costOfConnection } from "./connections.ts";
import { localId } from "./global-ids.ts";
import { payloadType } from "./payloads.ts";

export const PermissionEnum = builder.enumType("Permission", { values: PERMISSIONS });

const Role = builder.enumType("Role", {
  description: "A preset of permissions.",
  values: {
    OWNER: { description: "Every permission." },
    EDITOR: { description: "Every permission but ORG_MANAGE." },
    VIEWER: { description: "JOBS_READ and WORKFLOWS_READ." },
  },
});

const ApiKeyRef = builder.objectRef<ApiKey>("ApiKey");

builder.node(ApiKeyRef, {
  id: { resolve: (key) => key.id },
  loadWithoutCache: (id, { load }) => load.apiKey(id),
  fields: (t) => ({
    name: t.exposeString("name"),
    permissions: t.expose("permissions", { type: [PermissionEnum] }),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
    lastUsedAt: t.expose("lastUsedAt", { type: "DateTime", nullable: true, description: "To within a minute." }),
    expiresAt: t.expose("expiresAt", { type: "DateTime", nullable: true }),
    revokedAt: t.expose("revokedAt", { type: "DateTime", nullable: true }),
  }),
});

builder.queryField("apiKeys", (t) =>
  t.connection(
    {
      description: "The keys of the caller's organization, expired and revoked ones too.",
      type: ApiKeyRef,
      complexity: costOfConnection,
      resolve: (_root, args, { platform, caller }) =>
        connectionOf<ApiKey>(
          args,
          (key) => key.id,
          (slice) => listApiKeys(platform, caller(), slice),
        ),
    },
    { name: "ApiKeyConnection" },
    { name: "ApiKeyEdge" },
  ),
);

const CreateApiKeyInput = builder.inputType("CreateApiKeyInput", {
  fields: (t) => ({
    name: t.string({ required: true }),
    permissions: t.field({ type: [PermissionEnum], description: "Added to those of the role." }),
    role: t.field({ type: Role }),
    expiresAt: t.field({ type: "DateTime", description: "At the latest when the caller's own key expires." }),
  }),
});

const CreateApiKeyPayload = payloadType<KeyOutcome>("CreateApiKeyPayload", (t) => ({
  apiKey: t.expose("apiKey", { type: ApiKeyRef, nullable: true }),
  secret: t.exposeString("secret", { nullable: true, description: "Shown this once." }),
}));

const ApiKeyPayload = payloadType<KeyOutcome>("ApiKeyPayload", (t) => ({
  apiKey: t.expose("apiKey", { type: ApiKeyRef, nullable: true }),
}));

const RevokeApiKeyInput = builder.inputType("RevokeApiKeyInput", { fields: (t) => ({ id: t.id({ required: true }) }) });

const ExpireApiKeyInput = builder.inputType("ExpireApiKeyInput", {
  fields: (t) => ({ id: t.id({ required: true }), at: t.field({ type: "DateTime", required: true }) }),
});

builder.mutationFields((t) => ({
  createApiKey: t.field({
    description: "Makes a key of the caller's organization, with no permission that the caller lacks.",
    type: CreateApiKeyPayload,
    args: { input: t.arg({ type: CreateApiKeyInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) => createApiKey(platform, caller(), input),
  }),
  revokeApiKey: t.field({
    description: "Ends a key now, with its open subscriptions.",
    type: ApiKeyPayload,
    args: { input: t.arg({ type: RevokeApiKeyInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) => revokeApiKey(platform, caller(), localId("ApiKey", input.id)),
  }),
  expireApiKey: t.field({
    description: "Ends a key at a time, or at its earlier expiry.",
    type: ApiKeyPayload,
    args: { input: t.arg({ type: ExpireApiKeyInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) =>
      expireApiKey(platform, caller(), localId("ApiKey", input.id), input.at),
  }),
}));
