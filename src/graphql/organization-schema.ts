import type { GraphQLSchema } from "graphql";
import { BUILT_IN_SPECS, type Specs } from "../services/runtime/page-types.ts";
import { schema as base } from "./index.ts";
import { limitReplies } from "./reply-limits.ts";
import { withPageTypes } from "./typed-schema.ts";

/** A schema lives as long as its page types are cached. */
const schemas = new WeakMap<Specs, GraphQLSchema>([[BUILT_IN_SPECS, base]]);

/** The schema that an organization with these page types sees. */
export function schemaWith(specs: Specs): GraphQLSchema {
  const known = schemas.get(specs);
  if (known) return known;
  const custom = [...specs.values()].filter((spec) => typeof spec !== "string");
  const { schema, added } = withPageTypes(base, custom);
  limitReplies(added);
  schemas.set(specs, schema);
  return schema;
}
