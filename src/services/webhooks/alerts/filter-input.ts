import type { Condition, ItemFilter } from "../../../db/alert-tables.ts";
import { hasCustomField } from "../../../db/custom-fields.ts";
import type { Db } from "../../../db/tables.ts";
import { AVAILABILITIES } from "../../../engine/values/availability.ts";
import { type InputPath, type UserError, userError } from "../../runtime/errors.ts";
import { type ItemField, isNumeric, itemTypesAmong } from "../../runtime/item-types.ts";
import { specsOf } from "../../runtime/page-types.ts";
import { isSameName } from "../../runtime/spelling.ts";
import { numberTestsOf } from "./conditions.ts";

const MAX_CONDITIONS = 20;
/** In characters of JSON. */
const MAX_VALUE = 1000;

/** Names and values as items have them. The API also writes `regularPrice`, `IN_STOCK` and amounts as strings. */
function asStored(condition: Condition, fields: readonly ItemField[]): Condition {
  const field =
    fields.find(({ name }) => name === condition.field) ?? fields.find(({ name }) => isSameName(name, condition.field));
  let { becomes } = condition;
  if (typeof becomes === "string" && field?.kind === "AVAILABILITY")
    becomes = AVAILABILITIES.find((token) => isSameName(token, `${becomes}`)) ?? becomes;
  if (typeof becomes === "string" && field && isNumeric(field) && /^-?\d+(?:\.\d+)?$/.test(becomes))
    becomes = Number(becomes);
  return { ...condition, field: field?.name ?? condition.field, becomes, currency: condition.currency?.toUpperCase() };
}

/** Why a condition could never hold. `fields` are those of its name, and none for a custom field. */
function problemsOf(condition: Condition, fields: readonly ItemField[]): [key: string, problem: string][] {
  const { field, becomes, currency } = condition;
  const tests = numberTestsOf(condition);
  const allAre = (test: (one: ItemField) => boolean): boolean => fields.length > 0 && fields.every(test);
  const moves = (way: string): boolean => tests.some(([name]) => name.startsWith(way));
  const problems: [string, string | false][] = [
    ...tests.map(([name]): [string, string | false] => [
      name,
      allAre((one) => !isNumeric(one)) && `${field} is no number.`,
    ]),
    ...tests.map(([name, given]): [string, string | false] => [
      name,
      (given < 0 && !name.startsWith("goes") && "Give a number of 0 or more.") ||
        (name === "fallsByPercent" && given > 100 && "Give a percentage from 0 to 100."),
    ]),
    ["risesBy", moves("falls") && moves("rises") && "A value cannot both fall and rise. Give two conditions."],
    ["becomes", JSON.stringify(becomes ?? null).length > MAX_VALUE && "The value may have at most 1,000 characters."],
    ["becomes", becomes != null && allAre(isNumeric) && typeof becomes !== "number" && `${field} is a number.`],
    [
      "becomes",
      becomes != null &&
        allAre(({ kind }) => kind === "AVAILABILITY") &&
        !AVAILABILITIES.some((token) => token === becomes) &&
        `Give one of ${AVAILABILITIES.join(", ")}.`,
    ],
    ["currency", !!currency && !/^[A-Z]{3}$/.test(currency) && "Give a code of three letters, such as EUR."],
    ["currency", !!currency && !fields.some((one) => one.currency) && `${field} has no currency.`],
  ];
  return problems.filter((problem): problem is [string, string] => problem[1] !== false);
}

/** Refuses what would never give an alert. */
export async function readItemFilter(
  db: Db,
  organizationId: string,
  { when, whenItem, itemTypes }: ItemFilter,
): Promise<{ filter: ItemFilter; errors: UserError[] }> {
  if ((when?.length ?? 0) > MAX_CONDITIONS)
    return { filter: {}, errors: [userError("TOO_LARGE", ["when"], `Give at most ${MAX_CONDITIONS} conditions.`)] };
  const errors: UserError[] = [];
  const refuse = (path: InputPath, message: string): number => errors.push(userError("INVALID_INPUT", path, message));
  const quoted = (name: string): string => JSON.stringify(name.slice(0, 100));

  const known = itemTypesAmong(await specsOf(db, organizationId));
  const unknown = itemTypes?.findIndex((name) => !known.has(name)) ?? -1;
  if (unknown >= 0)
    refuse(["itemTypes", unknown], `There is no such type. Use one of ${[...known.keys()].join(", ")}.`);
  const types = [...known.values()].filter(({ name }) => !itemTypes?.length || itemTypes.includes(name));
  const fields = types.flatMap((type) => type.fields).filter(({ itemType }) => !itemType);

  const conditions = (when ?? []).map((condition) => asStored(condition, fields));
  for (const [at, condition] of conditions.entries()) {
    const named = fields.filter(({ name }) => name === condition.field);
    if (named.length === 0 && !(await hasCustomField(db, organizationId, condition.field)))
      refuse(
        ["when", at, "field"],
        `${quoted(condition.field)} is no field of these items, nor a custom field of yours.`,
      );
    else for (const [key, problem] of problemsOf(condition, named)) refuse(["when", at, key], problem);
  }
  return { filter: { when: conditions, whenItem: [...new Set(whenItem)], itemTypes: [...new Set(itemTypes)] }, errors };
}
