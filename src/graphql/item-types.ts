import type { Item } from "../services/results/items/reading.ts";
import { type ItemType, isNumeric, itemTypesOf } from "../services/runtime/item-types.ts";
// The field of `Items` for one type of item, and its types: those of `Items.ofType`, with typed data and inputs.

import {
  assertObjectType,
  type GraphQLEnumType,
  type GraphQLFieldConfig,
  type GraphQLFieldConfigMap,
  GraphQLInt,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  type GraphQLOutputType,
  GraphQLString,
  getNamedType,
} from "graphql";
import { camelCase } from "../engine/page-types/custom/declaration.ts";
import type { TypeSpec } from "../engine/page-types/index.ts";
import { isSortable } from "../services/results/items/field-names.ts";
import { dataOfItem } from "../services/results/items/views.ts";
import { publicId } from "../services/runtime/public-ids.ts";
import type { Context } from "./context.ts";
import { COST_OF_RESULT } from "./costs.ts";
import { fieldEnumOf, type Named, orderOf, whereOf } from "./item-inputs.ts";
import { costOfSearch, PAGE_SIZES } from "./item-pages.ts";
import { fieldNameOf, selected } from "./items.ts";

type Fields = GraphQLFieldConfigMap<never, Context>;
type Field = GraphQLFieldConfig<never, Context>;

const listOf = (type: GraphQLOutputType): GraphQLOutputType =>
  new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(type as GraphQLObjectType)));

/** A type with the fields of a fixed one, some of them changed. */
function like(named: Named, fixed: string, name: string, change: (fields: Fields) => Fields): GraphQLObjectType {
  const { fields, description } = assertObjectType(named(fixed)).toConfig();
  return new GraphQLObjectType({ name, description, fields: { ...fields, ...(change(fields) as typeof fields) } });
}

function itemOf(named: Named, page: GraphQLObjectType, type: ItemType): GraphQLObjectType {
  const data = type.heldIn ? getNamedType(page.getFields()[camelCase(type.heldIn)]?.type) : page;
  const item = like(named, "Item", `${type.name}Item`, ({ id }) => ({
    id: { ...(id as Field), resolve: (own: Item) => publicId("Item", own.id) },
    data: {
      description: "The latest values.",
      type: new GraphQLNonNull(data as GraphQLObjectType),
      extensions: { complexity: COST_OF_RESULT },
      resolve: (own: Item) => dataOfItem(own, type),
    },
  }));
  return Object.assign(item, { description: type.description || undefined });
}

function connectionOf(
  named: Named,
  page: GraphQLObjectType,
  type: ItemType,
  sortable: GraphQLEnumType,
): GraphQLObjectType {
  const item = itemOf(named, page, type);
  const edge = like(named, "ItemEdge", `${type.name}ItemEdge`, ({ node }) => ({
    node: { ...node, type: new GraphQLNonNull(item) },
  }));
  const numeric = fieldEnumOf(`${type.name}NumberField`, type, isNumeric);
  return like(named, "ItemConnection", `${type.name}ItemConnection`, ({ nodes, edges, groups }) => {
    const { by, of, ...paging } = groups?.args ?? {};
    const args = {
      by: { ...by, type: new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(sortable))) },
      ...(numeric && { of: { ...of, type: numeric } }),
      ...paging,
    };
    return {
      nodes: { ...nodes, type: listOf(item) },
      edges: { ...edges, type: listOf(edge) },
      groups: { ...(groups as Field), args },
    };
  });
}

/** `page` is the type of the page's data, such as Product. */
export function itemFields(
  spec: TypeSpec,
  page: GraphQLObjectType,
  named: Named,
): GraphQLFieldConfigMap<unknown, Context> {
  const fields = itemTypesOf(spec).map((type): [string, GraphQLFieldConfig<unknown, Context>] => {
    const sortable = fieldEnumOf(`${type.name}Field`, type, isSortable) as GraphQLEnumType;
    return [
      fieldNameOf(type),
      {
        description: "By default the newest item is first.",
        type: new GraphQLNonNull(connectionOf(named, page, type, sortable)),
        args: {
          where: { type: whereOf(type, named) },
          orderBy: { type: orderOf(type, sortable, named) },
          first: { type: GraphQLInt, description: PAGE_SIZES },
          after: { type: GraphQLString },
        },
        extensions: { complexity: costOfSearch },
        resolve: (_items, given, context) => selected(type, given, context),
      },
    ];
  });
  return Object.fromEntries(fields);
}
