import { hasCustomField } from "../../db/custom-fields.ts";
import type { Db } from "../../db/tables.ts";
import type { Workflow } from "../../db/workflows.ts";
import { templateOf } from "../../engine/page-types/index.ts";
import { type UserError, userError } from "../runtime/errors.ts";
import { specOf, specsOf } from "../runtime/page-types.ts";
import { isSameName } from "../runtime/spelling.ts";

const MAX_CHANGED_FIELDS = 20;

/** Refuses a name that no result would have, since a webhook on it would never fire. */
export async function checkChangedFields(
  db: Db,
  organizationId: string,
  fields: readonly string[],
  workflow: Workflow | undefined,
): Promise<UserError[]> {
  if (fields.length > MAX_CHANGED_FIELDS)
    return [userError("TOO_LARGE", ["changedFields"], `Name at most ${MAX_CHANGED_FIELDS} fields.`)];
  const pageType = workflow?.settings.pageType === "AUTO" ? null : workflow?.settings.pageType;
  const specs = pageType ? [await specOf(db, organizationId, pageType)] : (await specsOf(db, organizationId)).values();
  const known = [...specs].flatMap((type) => templateOf(type)).map(({ name }) => name);

  const errors: UserError[] = [];
  for (const [index, field] of fields.entries()) {
    if (known.includes(field) || (await hasCustomField(db, organizationId, field))) continue;
    const meant = known.find((name) => isSameName(name, field));
    const advice = meant
      ? `Write it as in Result.values: ${meant}.`
      : "Give a name as in Result.values. Define a custom field before its webhook.";
    const message = `${JSON.stringify(field.slice(0, 100))} is no field of ${pageType ?? "any page type"}, nor a custom field of yours. ${advice}`;
    errors.push(userError("INVALID_INPUT", ["changedFields", index], message));
  }
  return errors;
}
