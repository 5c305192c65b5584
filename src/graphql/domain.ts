import { parseDomain } from "../services/runtime/domain-name.ts";
import { type Domain, listDomains } from "../services/schemas/domains.ts";
import { attributesOf, listVersions, type SchemaVersion } from "../services/schemas/schemas.ts";
import { AttributeRef } from "./attribute.ts";
import { builder } from "./builder.ts";
import { connectionOf, costOfConnection } from "./connections.ts";
import { SchemaConnection, SchemaScope, schemasInForce } from "./extraction-schema.ts";
import { OverrideRef, overrideInForce } from "./override.ts";
import { PageTypeEnum } from "./page-type.ts";
import { DomainRef, SchemaRef } from "./refs.ts";

builder.node(DomainRef, {
  id: { resolve: (domain) => domain.name },
  loadWithoutCache: (name, { load }) => load.domain(name),
  fields: (t) => ({
    name: t.exposeString("name"),
    schema: t.field({
      description: "The caller's private schema if it has one, else the shared one.",
      type: SchemaRef,
      nullable: true,
      args: { pageType: t.arg({ type: PageTypeEnum, required: true }) },
      resolve: async ({ name }, { pageType }, context) => (await schemasInForce(context, name, pageType))[0],
    }),
    override: t.field({
      type: OverrideRef,
      nullable: true,
      args: { pageType: t.arg({ type: PageTypeEnum, required: true }) },
      resolve: ({ name }, { pageType }, context) => overrideInForce(context, name, pageType),
    }),
    versions: t.field({
      description:
        "The private and shared versions, in force or not. Without `scope`, a shared one that came with a private one is listed as its `publishedWith`.",
      type: SchemaConnection,
      args: { pageType: t.arg({ type: PageTypeEnum }), scope: t.arg({ type: SchemaScope }), ...t.arg.connectionArgs() },
      complexity: costOfConnection,
      resolve: ({ name }, args, { platform, caller }) =>
        connectionOf<SchemaVersion>(
          args,
          (schema) => schema.id,
          (slice) =>
            listVersions(
              platform,
              caller(),
              {
                domain: name,
                pageType: args.pageType ?? undefined,
                isShared: args.scope ? args.scope === "SHARED" : undefined,
              },
              slice,
            ),
        ),
    }),
    attributes: t.field({
      description: "What the caller's next job would use: override, private and shared schema, merged.",
      type: [AttributeRef],
      args: { pageType: t.arg({ type: PageTypeEnum, required: true }) },
      resolve: async ({ name }, { pageType }, context) =>
        attributesOf(
          ...(await Promise.all([schemasInForce(context, name, pageType), overrideInForce(context, name, pageType)])),
        ),
    }),
  }),
});

builder.queryFields((t) => ({
  domain: t.field({
    description:
      "Takes a host name or any URL on it. Null unless the caller uses the domain or it has a shared schema.",
    type: DomainRef,
    nullable: true,
    args: { name: t.arg.string({ required: true }) },
    resolve: (_root, { name }, { load }) => load.domain(parseDomain(name) ?? ""),
  }),
  domains: t.connection(
    {
      description: "The domains that the caller's organization has run jobs on.",
      type: DomainRef,
      complexity: costOfConnection,
      resolve: (_root, args, { platform, caller }) =>
        connectionOf<Domain & { id: string }>(
          args,
          (domain) => domain.id,
          (slice) => listDomains(platform, caller(), slice),
        ),
    },
    { name: "DomainConnection" },
    { name: "DomainEdge" },
  ),
}));
