import { GraphQLList, type GraphQLNamedType, GraphQLNonNull, GraphQLObjectType, type GraphQLOutputType } from "graphql";
import type { Values } from "../engine/extract/extraction.ts";
import { camelCase } from "../engine/page-types/custom/declaration.ts";
import {
  AVAILABILITIES,
  dataOf,
  outlineOf,
  type RecordShape,
  type Shape,
  type TypeSpec,
} from "../engine/page-types/index.ts";
import { builder } from "./builder.ts";
import { LENGTH_OF_RECORDS } from "./costs.ts";

/** `InStock` is served as `IN_STOCK`. */
builder.enumType("Availability", {
  values: Object.fromEntries(
    AVAILABILITIES.map((token) => [token.replace(/\B[A-Z]/g, "_$&").toUpperCase(), { value: token }]),
  ),
});

/** `withPageTypes` adds the members. */
export const PageData = builder.unionType("PageData", {
  description:
    "One member per page type. Dates read from a page keep their own zone, or none, so they are not DateTime.",
  types: [] as ReturnType<typeof builder.objectRef<Values>>[],
  resolveType: (data) => data.__typename as string,
});

/** The named types of a schema that is being made. */
export interface TypeTable {
  getType(name: string): GraphQLNamedType | null | undefined;
  put(type: GraphQLNamedType): void;
}

/** The object type of a page type or a record. Those of built-in types are made once, as other types share them. */
export function dataTypeOf({ name, description, fields }: RecordShape, table: TypeTable): GraphQLObjectType {
  const known = table.getType(name);
  if (known && !name.startsWith("Custom")) return known as GraphQLObjectType;
  const configs = fields.map(({ name: key, description, shape }) => [
    camelCase(key),
    {
      type: typeOf(shape, table),
      description: description || undefined,
      resolve: (data: Values) => data[key],
      extensions: typeof shape === "string" ? {} : { complexity: { field: 1, multiplier: LENGTH_OF_RECORDS } },
    },
  ]);
  const type = new GraphQLObjectType({
    name,
    description: description || undefined,
    fields: Object.fromEntries(configs),
  });
  table.put(type);
  return type;
}

function typeOf(shape: Shape, table: TypeTable): GraphQLOutputType {
  if (typeof shape === "string") return table.getType(shape) as GraphQLOutputType;
  if (!("listOf" in shape)) return dataTypeOf(shape, table);
  return new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(typeOf(shape.listOf, table))));
}

export function pageDataOf(spec: TypeSpec, values: Values): Values {
  return { ...dataOf(spec, values), __typename: outlineOf(spec).name };
}

/** Selects every field of a shape. Empty for a scalar. */
export function selectionOf(shape: Shape): string {
  if (typeof shape === "string") return "";
  if ("listOf" in shape) return selectionOf(shape.listOf);
  return `{ ${shape.fields.map((field) => `${camelCase(field.name)} ${selectionOf(field.shape)}`.trim()).join(" ")} }`;
}
