import { resolveNodes } from "@pothos/plugin-relay";
import { type GraphQLResolveInfo, isObjectType } from "graphql";
import { builder } from "./builder.ts";
import type { Context } from "./context.ts";
import { COST_OF_RESULT } from "./costs.ts";
import { parseGlobalId } from "./global-ids.ts";

const Node = builder.nodeInterfaceRef();

async function loadNodes(
  ids: readonly string[],
  context: Context,
  info: GraphQLResolveInfo,
): Promise<(object | null)[]> {
  context.caller();
  const wellFormed = ids.map(parseGlobalId).map((id) => {
    const type = id && info.schema.getType(id.typename);
    return isObjectType(type) && type.getInterfaces().some(({ name }) => name === "Node") ? id : null;
  });
  return (await resolveNodes(builder, context, info, wellFormed)) as (object | null)[];
}

builder.queryFields((t) => ({
  node: t.field({
    type: Node,
    nullable: true,
    args: { id: t.arg.id({ required: true }) },
    resolve: async (_root, { id }, context, info) => (await loadNodes([id], context, info))[0],
  }),
  nodes: t.field({
    description: "An unknown, foreign or malformed id gives null in its place.",
    type: [Node],
    nullable: { list: false, items: true },
    args: { ids: t.arg.idList({ required: true }) },
    complexity: ({ ids }) => ({ field: ids.length * COST_OF_RESULT, multiplier: ids.length }),
    resolve: (_root, { ids }, context, info) => loadNodes(ids, context, info),
  }),
}));
