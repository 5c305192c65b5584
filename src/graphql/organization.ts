import {
  createOrganization,
  type Organization,
  organizationOf,
  setModelAccess,
} from "../services/accounts/organizations.ts";
import type { Caller } from "../services/runtime/caller.ts";
import { PermissionEnum } from "./api-key.ts";
import { builder } from "./builder.ts";
import { payloadType } from "./payloads.ts";

export const OrganizationRef = builder.objectRef<Organization>("Organization");

builder.node(OrganizationRef, {
  id: { resolve: (organization) => organization.id },
  loadOne: (id, { platform, caller }) => (id === caller().organizationId ? organizationOf(platform, caller()) : null),
  fields: (t) => ({
    name: t.exposeString("name"),
    sendsPrivatePagesToModel: t.exposeBoolean("sendsPrivatePagesToModel", {
      description: "Whether its uploads and the pages fetched with its credentials may be sent to Claude.",
    }),
  }),
});

const Viewer = builder.objectRef<Caller>("Viewer").implement({
  fields: (t) => ({
    organization: t.field({
      type: OrganizationRef,
      resolve: (caller, _args, { platform }) => organizationOf(platform, caller),
    }),
    permissions: t.expose("permissions", { type: [PermissionEnum] }),
    isOperator: t.exposeBoolean("isOperator"),
    isModelOn: t.boolean({
      description: "Whether this server has a key for Claude.",
      resolve: (_caller, _args, { platform }) => platform.model !== undefined,
    }),
  }),
});

builder.queryField("viewer", (t) => t.field({ type: Viewer, resolve: (_root, _args, { caller }) => caller() }));

const CreateOrganizationInput = builder.inputType("CreateOrganizationInput", {
  fields: (t) => ({ name: t.string({ required: true }) }),
});

const CreateOrganizationPayload = payloadType<{ organization?: Organization; secret?: string }>(
  "CreateOrganizationPayload",
  (t) => ({
    organization: t.expose("organization", { type: OrganizationRef, nullable: true }),
    secret: t.exposeString("secret", {
      nullable: true,
      description: "The secret of its first key, which has every Permission.",
    }),
  }),
);

builder.mutationField("createOrganization", (t) =>
  t.field({
    description: "Needs the operator's key.",
    type: CreateOrganizationPayload,
    args: { input: t.arg({ type: CreateOrganizationInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) => createOrganization(platform, caller(), input),
  }),
);

const SetModelAccessInput = builder.inputType("SetModelAccessInput", {
  fields: (t) => ({ sendsPrivatePagesToModel: t.boolean({ required: true }) }),
});

const SetModelAccessPayload = payloadType<{ organization?: Organization }>("SetModelAccessPayload", (t) => ({
  organization: t.expose("organization", { type: OrganizationRef, nullable: true }),
}));

builder.mutationField("setModelAccess", (t) =>
  t.field({
    description: "Allows or forbids sending uploads and pages fetched with credentials to Claude. It starts forbidden.",
    type: SetModelAccessPayload,
    args: { input: t.arg({ type: SetModelAccessInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) => setModelAccess(platform, caller(), input),
  }),
);
