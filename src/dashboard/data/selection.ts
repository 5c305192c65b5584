// Which items are shown and in what order, as the address has it: ?type=Product&price.lt=20&sort=price

import { useSearchParams } from "react-router";
import type { ItemOrder } from "../../sdk/index.ts";
import { useAddress } from "../parts/address.ts";
import type { ItemField, ItemType } from "./item-types.ts";

export interface Filter {
  /** Its name in the address. */
  parameter: string;
  field: ItemField;
  operator: string;
  value: string;
}

export interface Selection {
  type: string;
  where: object;
  orderBy: ItemOrder | undefined;
}

export function useFilters(type: ItemType): Filter[] {
  const [parameters] = useSearchParams();
  return [...parameters].flatMap(([parameter, value]) => {
    const [name, operator] = parameter.split(".");
    const field = type.fields.find((one) => one.name === name);
    return field && operator ? { parameter, field, operator, value } : [];
  });
}

function conditionOf({ field, operator, value }: Filter): object {
  if (operator === "isNot") return { not: conditionOf({ field, operator: "eq", value, parameter: "" }) };
  const isBoolean = operator === "isNull" || field.kind === "BOOLEAN";
  return { [field.name]: { [operator]: isBoolean ? value === "true" : value } };
}

export function useSelection(type: ItemType): Selection {
  const { get } = useAddress();
  const [search, domain, workflowId, state, sort] = ["search", "domain", "workflowId", "state", "sort"].map(get);
  const and = [
    search && { search },
    domain && { domain: { eq: domain } },
    workflowId && { workflowId: { eq: workflowId } },
    state && { gone: state === "gone" },
    ...useFilters(type).map(conditionOf),
  ];
  return {
    type: type.name,
    where: { and: and.filter(Boolean) },
    orderBy: sort ? { field: sort, direction: get("descending") ? "DESC" : "ASC" } : undefined,
  };
}
