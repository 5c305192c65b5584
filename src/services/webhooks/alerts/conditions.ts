import { isDeepStrictEqual } from "node:util";
import type { Alert, Condition, ItemFilter, RaisedAlert } from "../../../db/alert-tables.ts";
import type { FieldChange } from "../../../db/item-tables.ts";
import type { Json } from "../../../engine/extract/extraction.ts";
import { stockKind } from "../../../engine/page-types/product/availability.ts";

/** What floating point loses of a difference between amounts. */
const ROUNDING = 1e-9;

export const NUMBER_TESTS = {
  fallsBy: (old, now, amount) => now < old && old - now >= amount - ROUNDING,
  fallsByPercent: (old, now, percent) => now < old && (100 * (old - now)) / Math.abs(old) >= percent - ROUNDING,
  risesBy: (old, now, amount) => now > old && now - old >= amount - ROUNDING,
  risesByPercent: (old, now, percent) => now > old && (100 * (now - old)) / Math.abs(old) >= percent - ROUNDING,
  goesBelow: (old, now, limit) => old >= limit && now < limit,
  goesAbove: (old, now, limit) => old <= limit && now > limit,
} satisfies Record<string, (old: number, now: number, given: number) => boolean>;

export function numberTestsOf(condition: Condition): [name: keyof typeof NUMBER_TESTS, given: number][] {
  const names = Object.keys(NUMBER_TESTS) as (keyof typeof NUMBER_TESTS)[];
  return names.flatMap((name) => (typeof condition[name] === "number" ? [[name, condition[name]]] : []));
}

/** Whoever waits for "in stock" also wants to hear of "only 2 left", and "sold out" is out of stock. */
function isValue(field: string, value: Json, wanted: unknown): boolean {
  if (field === "availability" && (wanted === "InStock" || wanted === "OutOfStock"))
    return typeof value === "string" && stockKind.same(value, wanted);
  return isDeepStrictEqual(value, wanted);
}

function holds(condition: Condition, { field, old, new: now, newCurrency }: FieldChange): boolean {
  const { becomes, currency } = condition;
  if (condition.field !== field || (currency && currency !== newCurrency)) return false;
  if (becomes != null && (isValue(field, old, becomes) || !isValue(field, now, becomes))) return false;
  return numberTestsOf(condition).every(
    ([name, given]) => typeof old === "number" && typeof now === "number" && NUMBER_TESTS[name](old, now, given),
  );
}

/** The alert with the changes that a filter asks for, if it asks for any. However many conditions hold, it is one alert. */
export function filtered({ alert, asVariant, isAsProduct }: RaisedAlert, filter: ItemFilter): Alert | undefined {
  const [when, whenItem, itemTypes] = [filter.when ?? [], filter.whenItem ?? [], filter.itemTypes ?? []];
  if (itemTypes.length > 0 && !itemTypes.includes(alert.itemType)) return undefined;
  const hearsOf = (type: string): boolean => itemTypes.length === 0 || itemTypes.includes(type);
  const changes = alert.changes.filter(({ field }) => !(hearsOf("ProductVariant") && asVariant.includes(field)));
  const isKindAsked = whenItem.includes(alert.kind) || when.length + whenItem.length === 0;
  const isNews = alert.kind === "CHANGED" ? changes.length > 0 : !(hearsOf("Product") && isAsProduct);
  if (isKindAsked && isNews) return { ...alert, changes };
  const met = changes.filter((change) => when.some((condition) => holds(condition, change)));
  return met.length > 0 ? { ...alert, changes: met } : undefined;
}
