import { parseDomain } from "../services/domain-name.ts";
import { type Domain, listDomains } from "../services/domains.ts";
import { attributesOf, listVersions, type Schema } from "../services/schemas.ts";
import { AttributeRef } from "./attribute.ts";
import { builder } from "./builder.ts";
import { connectionOf, costOfConnection } from "./connections.ts";
import { SchemaConnection, schemasInForce } from "./extraction-schema.ts";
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
      description: "Every version of the caller's private schemas and of the shared ones, in force or not.",
      type: SchemaConnection,
      args: { pageType: t.arg({ type: PageTypeEnum }), ...t.arg.connectionArgs() },
      complexity: costOfConnection,
      resolve: ({ name }, args, { platform, caller }) =>
        connectionOf<Schema>(
          args,
          (schema) => schema.id,
          (slice) => listVersions(platform, caller(), name, args.pageType ?? undefined, slice),
        ),
    }),
    attributes: t.field({
      description: "What the caller's next job would use: override, private and shared schema, merged.",
      type: [AttributeRef],
      args: { pageType: t.arg({ type: PageTypeEnum, required: true }) },
      resolve: async ({ name }, { pageType }, context) =>
        attributesOf(
          ...(await Promise.all([overrideInForce(context, name, pageType), schemasInForce(context, name, pageType)])),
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
