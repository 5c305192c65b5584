import type { PageType } from "../engine/page-types/index.ts";
import { deleteOverride, type Override, setOverride } from "../services/schemas/overrides.ts";
import { AttributeInput, AttributeRef } from "./attribute.ts";
import { builder } from "./builder.ts";
import type { Context } from "./context.ts";
import { COST_OF_ENGINE_WORK } from "./costs.ts";
import { PageTypeEnum, siteInputFields } from "./page-type.ts";
import { payloadType } from "./payloads.ts";
import { DomainRef } from "./refs.ts";

export const OverrideRef = builder.objectRef<Override>("Override");

export async function overrideInForce(
  { load }: Context,
  domain: string,
  pageType: PageType,
): Promise<Override | undefined> {
  return (await load.overridesOfDomain(domain)).find((override) => override.pageType === pageType);
}

builder.node(OverrideRef, {
  description:
    "An organization's own attributes. A known name replaces the schema's attribute; a new name adds a field.",
  id: { resolve: (override) => override.id },
  loadWithoutCache: (id, { load }) => load.override(id),
  fields: (t) => ({
    domain: t.field({ type: DomainRef, resolve: (override) => ({ name: override.domain }) }),
    pageType: t.expose("pageType", { type: PageTypeEnum }),
    attributes: t.expose("attributes", { type: [AttributeRef] }),
    updatedAt: t.expose("createdAt", { type: "DateTime" }),
  }),
});

const SetOverrideInput = builder.inputType("SetOverrideInput", {
  fields: (t) => ({ ...siteInputFields(t), attributes: t.field({ type: [AttributeInput], required: true }) }),
});

export const SetOverridePayload = payloadType<{ override?: Override }>("SetOverridePayload", (t) => ({
  override: t.expose("override", { type: OverrideRef, nullable: true }),
}));

const DeleteOverrideInput = builder.inputType("DeleteOverrideInput", { fields: siteInputFields });

export const DeleteOverridePayload = payloadType<{ deleted: boolean }>("DeleteOverridePayload", (t) => ({
  deleted: t.exposeBoolean("deleted", { description: "False if there was none." }),
}));

builder.mutationFields((t) => ({
  setOverride: t.field({
    description: "Replaces the organization's override for one domain and page type.",
    type: SetOverridePayload,
    args: { input: t.arg({ type: SetOverrideInput, required: true }) },
    complexity: COST_OF_ENGINE_WORK,
    resolve: (_root, { input }, { platform, caller }) => setOverride(platform, caller(), input),
  }),
  deleteOverride: t.field({
    type: DeleteOverridePayload,
    args: { input: t.arg({ type: DeleteOverrideInput, required: true }) },
    resolve: (_root, { input }, { platform, caller }) => deleteOverride(platform, caller(), input),
  }),
}));
