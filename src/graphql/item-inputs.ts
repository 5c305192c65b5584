// The inputs that are made for one type of item.

import {
  GraphQLBoolean,
  GraphQLEnumType,
  type GraphQLInputFieldConfigMap,
  GraphQLInputObjectType,
  type GraphQLInputType,
  GraphQLList,
  type GraphQLNamedType,
  GraphQLNonNull,
  GraphQLString,
} from "graphql";
import { filterableFieldsOf, type NamedField, namedFieldsOf } from "../services/results/items/field-names.ts";
import type { ItemField, ItemType } from "../services/runtime/item-types.ts";
import { FILTERS } from "./item-filters.ts";

/** Finds a type of the schema that is being made. */
export type Named = (name: string) => GraphQLNamedType;

function filterOf({ name, field }: NamedField, owner: string, named: Named): GraphQLInputType {
  if (field.name === "_gone") return GraphQLBoolean;
  if (field.kind !== "RECORDS") return named(FILTERS[field.kind]) as GraphQLInputType;
  const own = owner + name.replace(/^./, (letter) => letter.toUpperCase());
  const some = whereInput(`${own}Match`, own, namedFieldsOf(field.fields, []), {}, named);
  return new GraphQLInputObjectType({
    name: `${own}Filter`,
    fields: { some: { type: some, description: "One record meets all of this." }, isNull: { type: GraphQLBoolean } },
  });
}

function whereInput(
  name: string,
  owner: string,
  fields: readonly NamedField[],
  more: GraphQLInputFieldConfigMap,
  named: Named,
): GraphQLInputObjectType {
  const filters = fields.map((one) => [one.name, { type: filterOf(one, owner, named) }]);
  const where: GraphQLInputObjectType = new GraphQLInputObjectType({
    name,
    fields: () => {
      const several = { type: new GraphQLList(new GraphQLNonNull(where)) };
      return { ...Object.fromEntries(filters), ...more, and: several, or: several, not: { type: where } };
    },
  });
  return where;
}

export function whereOf(type: ItemType, named: Named): GraphQLInputObjectType {
  const more = {
    search: { type: GraphQLString, description: "Has all these words, in any field, case and accent." },
    changedSince: { type: named("DateTime") as GraphQLInputType },
  };
  return whereInput(`${type.name}Where`, type.name, filterableFieldsOf(type), more, named);
}

/** reviewCount is REVIEW_COUNT. Undefined if no field fits, as an enum cannot be empty. */
export function fieldEnumOf(
  name: string,
  type: ItemType,
  fits: (field: ItemField) => boolean,
): GraphQLEnumType | undefined {
  const values = filterableFieldsOf(type)
    .filter(({ field }) => fits(field))
    .map((one) => [one.name.replace(/\B[A-Z]/g, "_$&").toUpperCase(), { value: one.name }]);
  return values.length > 0 ? new GraphQLEnumType({ name, values: Object.fromEntries(values) }) : undefined;
}

export function orderOf(type: ItemType, fields: GraphQLEnumType, named: Named): GraphQLInputObjectType {
  return new GraphQLInputObjectType({
    name: `${type.name}Order`,
    fields: {
      field: { type: new GraphQLNonNull(fields), description: "Items that lack it come last." },
      direction: { type: new GraphQLNonNull(named("OrderDirection") as GraphQLInputType), defaultValue: "ASC" },
    },
  });
}
