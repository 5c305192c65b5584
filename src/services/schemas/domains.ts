import * as domains from "../../db/domains.ts";
import type { Slice } from "../../db/paging.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { parseDomain } from "../runtime/domain-name.ts";
import type { Platform } from "../runtime/platform.ts";

export interface Domain {
  name: string;
}

/** A domain exists for a caller that uses it, and for everyone once it has a shared schema. */
export function findDomains({ db }: Platform, caller: Caller, names: readonly string[]): Promise<Domain[]> {
  const wellFormed = names.filter((name) => parseDomain(name) !== undefined && !name.includes("\0"));
  return domains.findDomains(db, permitted(caller, "JOBS_READ"), wellFormed);
}

export function listDomains({ db }: Platform, caller: Caller, slice: Slice): Promise<(Domain & { id: string })[]> {
  return domains.listDomains(db, permitted(caller, "JOBS_READ"), slice);
}
