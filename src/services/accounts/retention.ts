import { type Organization, updateOrganization } from "../../db/organizations.ts";
import { measureStorage, type Storage } from "../../db/retention.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { type UserError, userError } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";

export type { Storage };

const MAX_DAYS = 36_500;

export function storageOf({ db }: Platform, caller: Caller): Promise<Storage> {
  return measureStorage(db, permitted(caller, "JOBS_READ"));
}

/** Null keeps for ever; what is left out stays as it is. */
export async function setRetention(
  { db }: Platform,
  caller: Caller,
  days: { pageDays?: number | null; resultDays?: number | null },
): Promise<{ organization?: Organization; errors: UserError[] }> {
  const organizationId = permitted(caller, "ORG_MANAGE");
  const errors = Object.entries(days)
    .filter(([, count]) => typeof count === "number" && (count < 1 || count > MAX_DAYS))
    .map(([name]) => userError("INVALID_INPUT", [name], `Give from 1 to ${MAX_DAYS} days, or null to keep for ever.`));
  return errors.length > 0 ? { errors } : { organization: await updateOrganization(db, organizationId, days), errors };
}
