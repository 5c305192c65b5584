import SchemaBuilder from "@pothos/core";
import ComplexityPlugin from "@pothos/plugin-complexity";
import RelayPlugin from "@pothos/plugin-relay";
import { GraphQLScalarType } from "graphql";
import { GraphQLDateTime, GraphQLJSON } from "graphql-scalars";
import { Refusal } from "../services/runtime/errors.ts";
import type { Context } from "./context.ts";
import { MAX_COST, MAX_DEPTH } from "./costs.ts";

export const builder = new SchemaBuilder<{
  Context: Context;
  DefaultFieldNullability: false;
  DefaultEdgesNullability: false;
  DefaultNodeNullability: false;
  Scalars: {
    ID: { Input: string; Output: string };
    DateTime: { Input: Date; Output: Date };
    Decimal: { Input: string; Output: string };
    JSON: { Input: unknown; Output: unknown };
  };
}>({
  plugins: [ComplexityPlugin, RelayPlugin],
  defaultFieldNullability: false,
  relay: {
    nodesOnConnection: true,
    edgesFieldOptions: { nullable: false, complexity: { multiplier: 1 } },
    nodeFieldOptions: { nullable: false },
    nodeQueryOptions: false,
    nodesQueryOptions: false,
  },
  complexity: {
    limit: { depth: MAX_DEPTH, complexity: MAX_COST },
    // A connection's size is counted on the field that returns it, not again on its list of nodes.
    fieldComplexity: (_args, _context, field) => (field.name === "nodes" ? { field: 1, multiplier: 1 } : 1),
    complexityError: (_kind, { depth, complexity }) =>
      new Refusal(
        "TOO_COSTLY",
        `An operation may have a depth of ${MAX_DEPTH} and a cost of ${MAX_COST}; this one has ${depth} and ${complexity}. ` +
          "Ask for fewer items or fields at a time.",
      ),
  },
});

export type Types = typeof builder.$inferSchemaTypes;
export type FieldsOf<Parent> = PothosSchemaTypes.ObjectFieldBuilder<Types, Parent>;

builder.queryType({});
builder.mutationType({});
builder.subscriptionType({
  description:
    "Events of the caller's own jobs and domains. With a cursor as `after`, what was missed is replayed first.",
});

builder.addScalarType("DateTime", GraphQLDateTime);
builder.addScalarType("JSON", GraphQLJSON);
builder.addScalarType(
  "Decimal",
  new GraphQLScalarType({ name: "Decimal", description: "An exact decimal number, as a string." }),
);
