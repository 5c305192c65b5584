import { isDeepStrictEqual } from "node:util";
import { findHealthOfUsers } from "../../db/health.ts";
import type { Override } from "../../db/overrides.ts";
import * as overrides from "../../db/overrides.ts";
import { type Transaction, transact } from "../../db/transaction.ts";
import { noteChange } from "../../engine/monitor/record.ts";
import type { PageType } from "../../engine/page-types/index.ts";
import type { Attribute } from "../../engine/schema/attribute.ts";
import { type AttributeInput, readAttributes } from "../runtime/attribute-input.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { badDomain, parseDomain } from "../runtime/domain-name.ts";
import type { UserError } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";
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

export interface Deletion {
  deleted: boolean;
  errors: UserError[];
}

/** Deletes some of an override's attributes, or by default all of it. */
export async function deleteOverride(
  { db }: Platform,
  caller: Caller,
  input: Place,
  isDeleted: (attribute: Attribute) => boolean = () => true,
): Promise<Deletion> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE");
  const domain = parseDomain(input.domain);
  if (!domain) return { deleted: false, errors: [badDomain(input.domain)] };
  const key = { organizationId, domain, pageType: input.pageType };
  return transact(db, async (tx) => {
    const before = await overrides.lockOverride(tx.db, key);
    if (!before?.attributes.some(isDeleted)) return { deleted: false, errors: [] };
    const left = before.attributes.filter((one) => !isDeleted(one));
    await replaceOverride(tx, key, before, left);
    return { deleted: true, errors: [] };
  });
}

function namesIn(attributes: Attribute[]): string[] {
  return [...new Set(attributes.map(({ name }) => name))];
}

function named(attributes: Attribute[], field: string): Attribute[] {
  return attributes.filter(({ name }) => name === field);
}

/** The names whose attributes differ. They are compared as they will be stored, since JSON has no undefined. */
function changedFields(stored: Attribute[], given: Attribute[]): string[] {
  const next: Attribute[] = JSON.parse(JSON.stringify(given));
  return namesIn([...stored, ...next]).filter((field) => !isDeepStrictEqual(named(stored, field), named(next, field)));
}

/**
 * Puts attributes, or none, in place of the locked override, and has health start afresh on the fields that change.
 * With `keepForOldPages`, those fields keep their earlier attributes as fallbacks, the newest first; without, they lose any that they had.
 */
export async function replaceOverride(
  tx: Transaction,
  key: overrides.OverrideKey,
  before: Override | undefined,
  attributes: Attribute[],
  { keepForOldPages = false } = {},
): Promise<Override | undefined> {
  if (before) await overrides.retireOverride(tx.db, before.versionId);
  const earlier = before?.attributes ?? [];
  // A rule by itself leaves a field to the schema, whose history of it still holds.
  const selecting = (all: Attribute[]): Attribute[] => all.filter(({ selectors }) => selectors.length > 0);
  const reselected = changedFields(selecting(earlier), selecting(attributes));
  for (const record of await findHealthOfUsers(tx.db, key))
    await updateHealth(tx, record, (history) => noteChange(history, reselected));
  if (attributes.length === 0) return undefined;
  const changed = changedFields(earlier, attributes);
  const until = new Date().toISOString();
  const fallbacks = namesIn(attributes).flatMap((field) => {
    const had = before?.fallbacks.filter((fallback) => fallback.field === field) ?? [];
    if (!changed.includes(field)) return had;
    return keepForOldPages ? [{ field, attributes: named(earlier, field), until }, ...had] : [];
  });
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
