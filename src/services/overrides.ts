import { findHealthOfUsers } from "../db/health.ts";
import type { Override } from "../db/overrides.ts";
import * as overrides from "../db/overrides.ts";
import { type Transaction, transact } from "../db/transaction.ts";
import { noteVersion } from "../engine/monitor/index.ts";
import type { PageType } from "../engine/page-types/index.ts";
import type { Attribute } from "../engine/schema/attribute.ts";
import { type AttributeInput, readAttributes } from "./attribute-input.ts";
import { type Caller, permitted } from "./caller.ts";
import { badDomain, parseDomain } from "./domain-name.ts";
import type { UserError } from "./errors.ts";
import { updateHealth } from "./healing/health.ts";
import { changesBetween } from "./learning/lesson.ts";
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
  const override = await transact(platform.db, async (tx) => {
    const id = await retire(tx, key, attributes);
    return overrides.insertOverride(tx.db, key, attributes, id);
  });
  return { override, errors };
}

export async function deleteOverride(
  { db }: Platform,
  caller: Caller,
  input: Place,
): Promise<{ deleted: boolean; errors: UserError[] }> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE");
  const domain = parseDomain(input.domain);
  if (!domain) return { deleted: false, errors: [badDomain(input.domain)] };
  const id = await transact(db, (tx) => retire(tx, { organizationId, domain, pageType: input.pageType }, []));
  return { deleted: id !== undefined, errors: [] };
}

/** Takes the override in force away, and has the watch start afresh on its fields and those of its successor. */
async function retire(
  tx: Transaction,
  key: overrides.OverrideKey,
  successor: readonly Attribute[],
): Promise<string | undefined> {
  const retired = await overrides.retireOverride(tx.db, key);
  const changed = changesBetween(retired?.attributes ?? [], successor).map(({ field }) => field);
  for (const record of await findHealthOfUsers(tx.db, key)) {
    await updateHealth(tx, record, (watch) => noteVersion(watch, { changed, unrepaired: [] }));
  }
  return retired?.id;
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
