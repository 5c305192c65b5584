import { OPERATORS } from "../services/results/items/where.ts";
import type { ValueKind } from "../services/runtime/item-types.ts";
import { builder } from "./builder.ts";

const HELP: Record<string, string> = {
  in: "Any of these.",
  isNull: "Whether it has no value.",
  contains: "Anywhere in the text, in any case. Unlike `search` it has no index.",
};

function filter(name: string, kind: ValueKind, scalar: string, description?: string): string {
  builder.inputType(name, {
    description,
    fields: (t) => {
      const typeOf = (operator: string): unknown =>
        operator === "isNull" ? "Boolean" : operator === "in" ? [scalar] : scalar;
      const fields = OPERATORS[kind].map((operator) => [
        operator,
        t.field({ type: typeOf(operator) as "String", description: HELP[operator] }),
      ]);
      return Object.fromEntries(fields);
    },
  });
  return name;
}

const StringFilter = filter("StringFilter", "TEXT", "String", "Case matters only in URLs, ids and references.");

/** The input that filters a field of each kind. A list matches if any of its values does. */
export const FILTERS: Record<Exclude<ValueKind, "RECORDS">, string> = {
  TEXT: StringFilter,
  ID: StringFilter,
  URL: StringFilter,
  GTIN: filter("GtinFilter", "GTIN", "String", "Leading zeros make no difference."),
  AVAILABILITY: filter("AvailabilityFilter", "AVAILABILITY", "Availability"),
  MONEY: filter("DecimalFilter", "MONEY", "Decimal"),
  NUMBER: filter("FloatFilter", "NUMBER", "Float"),
  INTEGER: filter("IntFilter", "INTEGER", "Int"),
  BOOLEAN: filter("BooleanFilter", "BOOLEAN", "Boolean"),
  DATE: filter("DateFilter", "DATE", "String", "In ISO 8601. A day stands for all its times, in UTC."),
  TIME: filter("DateTimeFilter", "TIME", "DateTime"),
  JSON: filter("JsonFilter", "JSON", "JSON"),
};

export const OrderDirection = builder.enumType("OrderDirection", { values: ["ASC", "DESC"] as const });

export const ItemOrderInput = builder.inputType("ItemOrder", {
  fields: (t) => ({
    field: t.string({ required: true, description: "A name as in `where`. Items that lack it come last." }),
    direction: t.field({ type: OrderDirection, required: true, defaultValue: "ASC" }),
  }),
});
