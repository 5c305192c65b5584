// An alert's conditions in words.

import type { ChangeConditionInput, ItemChangeKind } from "../../sdk/index.ts";
import { pluralOf } from "../data/item-types.ts";
import { brief } from "../parts/json.ts";
import { capitalized, inWords, money } from "../parts/words.ts";

export const NUMBER_TESTS = {
  fallsByPercent: "falls by at least",
  fallsBy: "falls by at least",
  goesBelow: "goes below",
  risesByPercent: "rises by at least",
  risesBy: "rises by at least",
  goesAbove: "goes above",
};
export type NumberTest = keyof typeof NUMBER_TESTS;

export const ITEM_CHANGES: Record<ItemChangeKind, string> = {
  NEW: "is new",
  GONE: "is gone",
  BACK: "is back",
  CHANGED: "changes in any way",
};

export interface Conditions {
  itemTypes: string[];
  when: ChangeConditionInput[];
  whenItem: ItemChangeKind[];
}

export function isPercent(test: string): boolean {
  return test.endsWith("Percent");
}

function describeValue(field: string, value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return `“${field === "availability" ? inWords(brief(value)) : brief(value)}”`;
}

function describeCondition(condition: ChangeConditionInput): string {
  const { field, becomes, currency } = condition;
  const tests = Object.entries(NUMBER_TESTS).flatMap(([test, words]) => {
    const given = condition[test as NumberTest];
    return typeof given === "number" ? `${words} ${isPercent(test) ? `${given}%` : money(given, currency)}` : [];
  });
  const showsCurrency = tests.some((test) => !test.endsWith("%"));
  if (becomes !== null && becomes !== undefined) tests.push(`becomes ${describeValue(field, becomes)}`);
  return `the ${inWords(field)}${currency && !showsCurrency ? ` in ${currency}` : ""} ${tests.join(" and ") || "changes"}`;
}

export function describeAlert({ itemTypes, when, whenItem }: Conditions): string {
  const subject = capitalized(itemTypes.map(pluralOf).join(" and ") || "all items");
  const cases = [...when.map(describeCondition), ...whenItem.map((kind) => `one ${ITEM_CHANGES[kind]}`)];
  return `${subject}: when ${cases.join(", or ") || "anything changes"}`;
}
