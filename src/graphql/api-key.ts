import { createApiKey } from "../services/api-keys.ts";
import { PERMISSIONS } from "../services/caller.ts";
import type { UserError } from "../services/errors.ts";
import { builder } from "./builder.ts";
import { UserErrorRef } from "./user-error.ts";

export const PermissionEnum = builder.enumType("Permission", { values: PERMISSIONS });

const CreateApiKeyInput = builder.inputType("CreateApiKeyInput", {
  fields: (t) => ({
    name: t.string({ required: true }),
    permissions: t.field({ type: [PermissionEnum], required: true }),
  }),
});

const CreateApiKeyPayload = builder
  .objectRef<{ secret?: string; errors: UserError[] }>("CreateApiKeyPayload")
  .implement({
    fields: (t) => ({
      secret: t.exposeString("secret", { nullable: true, description: "Shown this once." }),
      errors: t.expose("errors", { type: [UserErrorRef] }),
    }),
  });

builder.mutationField("createApiKey", (t) =>
  t.field({
    description: "Makes a key of the caller's organization, with no permission that the caller lacks.",
    type: CreateApiKeyPayload,
    args: { input: t.arg({ type: CreateApiKeyInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) => createApiKey(platform, caller(), input),
  }),
);
