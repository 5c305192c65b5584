import type { GraphQLFieldConfigMap, GraphQLNamedType, GraphQLObjectType } from "graphql";
import type { PageType, TypeSpec } from "../engine/page-types/index.ts";
import type { Context } from "./context.ts";

/** What the generated fields and types of one page type are made from. */
export interface TypeKit {
  pageType: PageType;
  spec: TypeSpec;
  /** Such as Product. Its fields resolve from `dataOf(spec, values)`. */
  data: GraphQLObjectType;
  /** A type of the fixed schema, or of a record. */
  named(name: string): GraphQLNamedType;
}

export type FieldMaker = (kit: TypeKit) => GraphQLFieldConfigMap<unknown, Context>;
