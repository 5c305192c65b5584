import { isDeepStrictEqual } from "node:util";
import { findHealthOfUsers } from "../../db/health.ts";
import type { Override } from "../../db/overrides.ts";
import * as overrides from "../../db/overrides.ts";
import { type Transaction, transact } from "../../db/transaction.ts";
import { noteChange } from "../../engine/monitor/record.ts";
import type { PageType } from "../../engine/page-types/index.ts";
import type { Attribute, Selector } from "../../engine/schema/attribute.ts";
import { type AttributeInput, readAttributes } from "../runtime/attribute-input.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { badDomain, parseDomain } from "../runtime/domain-name.ts";
import type { UserError } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";
import { fallbacksAfter } from "./fallbacks.ts";
import { updateHealth } from "./health-records.ts";

export type { Override };

export interface Place {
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
  const override = await transact(platform.db, async (tx) =>
    replaceOverride(tx, key, await overrides.lockOverride(tx.db, key), attributes),
  );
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
  const key = { organizationId, domain, pageType: input.pageType };
  return transact(db, async (tx) => {
    const before = await overrides.lockOverride(tx.db, key);
    await replaceOverride(tx, key, before, []);
    return { deleted: before !== undefined, errors: [] };
  });
}

/**
 * Puts attributes, or none, in place of the locked override, and has health start afresh on the fields that change.
 * With `keepForOldPages`, those fields keep their earlier attributes as fallbacks; without, they lose any that they had.
 */
export async function replaceOverride(
  tx: Transaction,
  key: overrides.OverrideKey,
  before: Override | undefined,
  attributes: Attribute[],
  { keepForOldPages = false } = {},
): Promise<Override | undefined> {
  if (before) await overrides.retireOverride(tx.db, before.versionId);
  const selectorsOf = (all: Attribute[], field: string): Selector[] =>
    all.flatMap(({ name, selectors }) => (name === field ? selectors : []));
  const earlier = before?.attributes ?? [];
  const changed = [...earlier, ...attributes]
    .map(({ name }) => name)
    .filter((field) => !isDeepStrictEqual(selectorsOf(earlier, field), selectorsOf(attributes, field)));
  for (const record of await findHealthOfUsers(tx.db, key)) {
    await updateHealth(tx, record, (history) => noteChange(history, changed));
  }
  if (attributes.length === 0) return undefined;
  const fallbacks = fallbacksAfter(before, attributes, keepForOldPages);
  return overrides.insertOverride(tx.db, key, { attributes, fallbacks }, before?.id);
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
