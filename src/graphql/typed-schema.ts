import {
  assertEnumType,
  assertObjectType,
  assertUnionType,
  GraphQLEnumType,
  type GraphQLFieldConfigMap,
  type GraphQLNamedType,
  GraphQLObjectType,
  type GraphQLSchema,
  GraphQLUnionType,
} from "graphql";
import { dataShapeOf, nameOf, outlineOf, type TypeDeclaration, type TypeSpec } from "../engine/page-types/index.ts";
import type { Context } from "./context.ts";
import { itemFields } from "./item-types.ts";
import { dataTypeOf } from "./page-data.ts";
import { namesReaching, Overlay, typesIn } from "./schema-overlay.ts";

const changingIn = new WeakMap<GraphQLSchema, Set<string>>();

function overlayOn(base: GraphQLSchema): Overlay {
  const changing = changingIn.get(base) ?? namesReaching(base, ["PageType", "PageData", "Items"]);
  changingIn.set(base, changing);
  return new Overlay(base, changing);
}

/** What one page type brings into a schema. */
interface Parts {
  data: GraphQLObjectType;
  /** Those that `Items` gains. */
  fields: GraphQLFieldConfigMap<unknown, Context>;
  types: GraphQLNamedType[];
}

function partsOf(spec: TypeSpec, base: GraphQLSchema, overlay: Overlay): Parts {
  const types = new Set<GraphQLNamedType>();
  const put = (type: GraphQLNamedType): void => {
    types.add(type);
    overlay.put(type);
  };
  const getType = (name: string): GraphQLNamedType => overlay.getType(name) as GraphQLNamedType;
  const data = dataTypeOf(dataShapeOf(spec), { getType, put });
  const fields = itemFields(spec, data, getType);
  const collect = (owner: GraphQLNamedType): void => {
    for (const type of typesIn(owner)) {
      if (type === overlay.getType(type.name) || type === base.getType(type.name) || types.has(type)) continue;
      put(type);
      collect(type);
    }
  };
  collect(new GraphQLObjectType({ name: "Items", fields }));
  return { data, fields, types: [...types] };
}

/** A schema with more page types, and the GraphQL types that are new in it. Built-in and custom ones come this way. */
export function withPageTypes(
  base: GraphQLSchema,
  specs: readonly TypeSpec[],
): { schema: Overlay; added: GraphQLNamedType[] } {
  const schema = overlayOn(base);
  const names = assertEnumType(base.getType("PageType")).toConfig();
  const values = specs.flatMap((spec) =>
    typeof spec === "string" ? [] : [[nameOf(spec), { description: outlineOf(spec).description || undefined }]],
  );
  schema.put(
    serializingAnyName(new GraphQLEnumType({ ...names, values: { ...names.values, ...Object.fromEntries(values) } })),
  );

  // These are put first and filled later, as generated types may refer to them.
  const parts: Parts[] = [];
  const union = assertUnionType(base.getType("PageData")).toConfig();
  const members = (): GraphQLObjectType[] => [...union.types.map(schema.own), ...parts.map(({ data }) => data)];
  schema.put(new GraphQLUnionType({ ...union, types: members }));
  const items = assertObjectType(schema.getType("Items"));
  const inherited = items.getFields;
  const added = (): GraphQLObjectType =>
    new GraphQLObjectType({ name: "Items", fields: Object.assign({}, ...parts.map(({ fields }) => fields)) });
  let all: ReturnType<typeof inherited> | undefined;
  items.getFields = () => (all ??= Object.assign(Object.create(null), inherited(), added().getFields()));
  for (const spec of specs) parts.push(partsOf(spec, base, schema));
  return { schema, added: parts.flatMap(({ types }) => types) };
}

/** A reply may name a type that is newer than its operation's schema, as that of `definePageType` does. */
export function serializingAnyName(type: GraphQLEnumType): GraphQLEnumType {
  return Object.assign(type, { serialize: String });
}

/** A name that this type would add to the schema, and that it would then have twice. */
export function findTakenName(
  schema: GraphQLSchema,
  declaration: TypeDeclaration,
  others: readonly TypeDeclaration[],
): string | undefined {
  const base = schema instanceof Overlay ? schema.base : schema;
  const namesOf = (one: TypeDeclaration): string[] => withPageTypes(base, [one]).added.map(({ name }) => name);
  // All of a type's names start with its own.
  const rivals = others.filter(({ name }) => name.startsWith(declaration.name) || declaration.name.startsWith(name));
  const taken = new Set(rivals.flatMap(namesOf));
  return namesOf(declaration).find((name) => base.getType(name) || taken.has(name) || !taken.add(name));
}

/**
 * The schema on which a subscription runs. It keeps the types that its operation was written for, and gives the data of
 * one that is defined later as a member of PageData with no field but `__typename`.
 */
export function withLaterTypes(schema: GraphQLSchema): GraphQLSchema {
  const later = new Map<string, GraphQLObjectType>();
  const lasting = new Overlay(schema, new Set());
  lasting.getType = (name) => {
    if (!schema.getType(name) && !later.has(name)) later.set(name, new GraphQLObjectType({ name, fields: {} }));
    return schema.getType(name) ?? later.get(name);
  };
  lasting.isSubType = (abstract, type) =>
    later.has(type.name) ? abstract.name === "PageData" : schema.isSubType(abstract, type);
  return lasting;
}
