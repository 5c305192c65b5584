import type { Slice } from "../../db/paging.ts";
import type { Reextraction } from "../../db/reextractions.ts";
import * as reextractions from "../../db/reextractions.ts";
import { transact } from "../../db/transaction.ts";
import type { AskedType } from "../../engine/page-types/index.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { badDomain, parseDomain } from "../runtime/domain-name.ts";
import { type UserError, userError } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";

export type { Reextraction };

export async function requestReextraction(
  { db }: Platform,
  caller: Caller,
  input: { domain: string; pageType: AskedType; since?: Date | null; until?: Date | null },
): Promise<{ reextraction?: Reextraction; errors: UserError[] }> {
  const organizationId = permitted(caller, "JOBS_SUBMIT");
  const domain = parseDomain(input.domain);
  if (!domain) return { errors: [badDomain(input.domain)] };
  const { pageType, since = null, until = null } = input;
  if (since && until && since >= until)
    return { errors: [userError("INVALID_INPUT", ["until"], "until must be later than since.")] };
  const scope = { organizationId, domain, pageType, since, until, jobIds: null, schemaId: null, isRequested: true };
  return { reextraction: await transact(db, (tx) => reextractions.startReextraction(tx, scope)), errors: [] };
}

export function getReextractions({ db }: Platform, caller: Caller, ids: readonly string[]): Promise<Reextraction[]> {
  return reextractions.getReextractions(db, permitted(caller, "JOBS_READ"), ids);
}

export function listReextractions({ db }: Platform, caller: Caller, slice: Slice): Promise<Reextraction[]> {
  return reextractions.listReextractions(db, permitted(caller, "JOBS_READ"), slice);
}
