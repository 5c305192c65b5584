import type { Override } from "../db/overrides.ts";
import * as overrides from "../db/overrides.ts";
import type { PageType } from "../engine/page-types/index.ts";
import { type AttributeInput, readAttributes } from "./attribute-input.ts";
import { type Caller, permitted } from "./caller.ts";
import { badDomain, parseDomain } from "./domain-name.ts";
import type { UserError } from "./errors.ts";
import type { Platform } from "./platform.ts";

export type { Override };

interface Place {
  domain: string;
  pageType: PageType;
}

export async function setOverride(
  platform: Platform,
  caller: Caller,
  input: Place & { attributes: AttributeInput[] },
): Promise<{ override?: Override; errors: UserError[] }> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE");
  const domain = parseDomain(input.domain);
  const { attributes, errors } = await readAttributes(platform, organizationId, input.attributes, input.pageType);
  if (!domain) return { errors: [badDomain(input.domain), ...errors] };
  if (errors.length > 0) return { errors };
  const key = { organizationId, domain, pageType: input.pageType };
  return {
    override: await platform.db.transaction().execute((tx) => overrides.replaceOverride(tx, key, attributes)),
    errors,
  };
}

export async function deleteOverride(
  { db }: Platform,
  caller: Caller,
  input: Place,
): Promise<{ deleted: boolean; errors: UserError[] }> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE");
  const domain = parseDomain(input.domain);
  if (!domain) return { deleted: false, errors: [badDomain(input.domain)] };
  const id = await db
    .transaction()
    .execute((tx) => overrides.retireOverride(tx, { organizationId, domain, pageType: input.pageType }));
  return { deleted: id !== undefined, errors: [] };
}

export function getOverrides({ db }: Platform, caller: Caller, ids: readonly string[]): Promise<Override[]> {
  return overrides.getOverrides(db, permitted(caller, "JOBS_READ"), ids);
}

export function findOverridesInForce(
  { db }: Platform,
  caller: Caller,
  domains: readonly string[],
): Promise<Override[]> {
  return overrides.findOverridesInForce(db, permitted(caller, "JOBS_READ"), domains);
}
