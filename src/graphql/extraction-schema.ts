import type { PageType } from "../engine/page-types/index.ts";
import { parseDomain } from "../services/runtime/domain-name.ts";
import { attributesOf, listSchemas, type SchemaVersion } from "../services/schemas/schemas.ts";
import { AttributeRef } from "./attribute.ts";
import { builder } from "./builder.ts";
import { connectionOf, costOfConnection } from "./connections.ts";
import type { Context } from "./context.ts";
import { existing } from "./loaders.ts";
import { PageTypeEnum } from "./page-type.ts";
import { DomainRef, SchemaRef } from "./refs.ts";

export const SchemaScope = builder.enumType("SchemaScope", { values: ["SHARED", "PRIVATE"] as const });

export function scopeOf(site: { organizationId: string | null }): "PRIVATE" | "SHARED" {
  return site.organizationId ? "PRIVATE" : "SHARED";
}

const DiscoveryMethod = builder.enumType("DiscoveryMethod", {
  values: {
    LLM: {},
    LLM_MULTI_SAMPLE: {},
    MANUAL: { description: "Taught from a person's examples." },
    REVERSE_ENGINEERED: { description: "Derived from the page itself, with no model." },
  },
});

/** The caller's private schema first, then the shared one. */
export async function schemasInForce({ load }: Context, domain: string, pageType: PageType): Promise<SchemaVersion[]> {
  return (await load.schemasOfDomain(domain)).filter((schema) => schema.pageType === pageType);
}

builder.node(SchemaRef, {
  description:
    "One immutable version of the selectors for a domain and page type. In a shared one, words that have not been on the caller's own pages read as …",
  id: { resolve: (schema) => schema.id },
  loadWithoutCache: (id, { load }) => load.schema(id),
  fields: (t) => ({
    domain: t.field({ type: DomainRef, resolve: (schema) => ({ name: schema.domain }) }),
    pageType: t.expose("pageType", { type: PageTypeEnum }),
    scope: t.field({ type: SchemaScope, resolve: scopeOf }),
    version: t.exposeInt("version", { description: "Counts the versions of its scope." }),
    number: t.int({
      description: "Its place in the caller's `Domain.versions` of this page type, which counts each change once.",
      resolve: async ({ id }, _args, { load }) => (await existing(load.numberOfSchema(id))).number,
    }),
    publishedWith: t.field({
      description: "For a private version, the shared one that was published for the same change of the site.",
      type: SchemaRef,
      nullable: true,
      resolve: ({ publishedWithId }, _args, { load }) => (publishedWithId ? load.schema(publishedWithId) : null),
    }),
    discoveredBy: t.expose("discoveredBy", { type: DiscoveryMethod }),
    attributes: t.field({
      description: "Those of all its layouts together.",
      type: [AttributeRef],
      resolve: (schema) => attributesOf([schema]),
    }),
    isInForce: t.exposeBoolean("isInForce"),
    isPinned: t.exposeBoolean("isPinned"),
    rolledBackAt: t.expose("rolledBackAt", { type: "DateTime", nullable: true }),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
  }),
});

export const SchemaConnection = builder.connectionObject(
  { type: SchemaRef, name: "ExtractionSchemaConnection" },
  { name: "ExtractionSchemaEdge" },
);

builder.queryFields((t) => ({
  schema: t.field({
    description: "The caller's private schema if it has one, else the shared one. Null until one is discovered.",
    type: SchemaRef,
    nullable: true,
    args: { domain: t.arg.string({ required: true }), pageType: t.arg({ type: PageTypeEnum, required: true }) },
    resolve: async (_root, { domain, pageType }, context) =>
      (await schemasInForce(context, parseDomain(domain) ?? "", pageType))[0],
  }),
  schemas: t.field({
    description:
      "The versions in force: the caller's private schemas, and the shared ones with no sign of who uses them.",
    type: SchemaConnection,
    args: { domain: t.arg.string(), pageType: t.arg({ type: PageTypeEnum }), ...t.arg.connectionArgs() },
    complexity: costOfConnection,
    resolve: (_root, args, { platform, caller }) =>
      connectionOf<SchemaVersion>(
        args,
        (schema) => schema.id,
        (slice) => listSchemas(platform, caller(), args, slice),
      ),
  }),
}));
