import { getJobs } from "../../db/jobs.ts";
import { findOverride, lockOverride, type Override, type OverrideKey } from "../../db/overrides.ts";
import { sampleJobsWithValue } from "../../db/results.ts";
import { transact } from "../../db/transaction.ts";
import { urlPathOf } from "../../engine/extract/field-rules.ts";
import { valueAtPath } from "../../engine/fields/records.ts";
import type { Attribute } from "../../engine/schema/attribute.ts";
import { type AttributeInput, checkTogether, readAttributes } from "../runtime/attribute-input.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { badDomain, parseDomain } from "../runtime/domain-name.ts";
import { isEmpty } from "../runtime/engine-work/fallbacks.ts";
import type { UserError } from "../runtime/errors.ts";
import { specOf } from "../runtime/page-types.ts";
import type { Platform } from "../runtime/platform.ts";
import { hasHtml, visitedPages } from "../runtime/visited-pages.ts";
import { type Deletion, deleteOverride, type Place, replaceOverride } from "./overrides.ts";

/** What an attribute would do to the stored values of its field. */
export interface OverridePreview {
  stored: number;
  checked: number;
  emptied: number;
}

/** An override has one attribute for each name and path prefix. */
type Slot = Pick<Attribute, "name" | "pathPrefix">;
type FieldInput = Place & { attribute: AttributeInput };
type Merge =
  | { key?: undefined; errors: UserError[] }
  | { key: OverrideKey; before: Override | undefined; attributes: Attribute[] };

const MAX_PREVIEWED_PAGES = 200;
const MAX_PREVIEW_MS = 20_000;

function isInSlot({ name, pathPrefix }: Attribute, slot: Slot): boolean {
  return name === slot.name && (pathPrefix || "") === (slot.pathPrefix || "");
}

/** The override in force with one attribute put in, checked as a whole. */
async function merge(platform: Platform, organizationId: string, input: FieldInput): Promise<Merge> {
  const { pageType, attribute } = input;
  const domain = parseDomain(input.domain);
  if (!domain) return { errors: [badDomain(input.domain)] };
  const own = await readAttributes(platform, organizationId, [attribute], pageType);
  if (own.errors.length > 0)
    return { errors: own.errors.map((error) => ({ ...error, path: ["attribute", ...error.path.slice(2)] })) };

  const key = { organizationId, domain, pageType };
  const before = await findOverride(platform.db, key);
  const others = before?.attributes.filter((one) => !isInSlot(one, attribute)) ?? [];
  const attributes = [...others, ...own.attributes];
  const errors = await checkTogether(platform, organizationId, attributes, pageType, ["attribute"]);
  return errors.length > 0 ? { errors } : { key, before, attributes };
}

/** Sets one attribute, and leaves the others as they are at that moment. */
export async function setOverrideField(
  platform: Platform,
  caller: Caller,
  input: FieldInput & { keepForOldPages: boolean },
): Promise<{ override?: Override; errors: UserError[] }> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE");
  // Checking is too slow to hold a transaction for, so a save that another has overtaken is merged again.
  for (;;) {
    const merged = await merge(platform, organizationId, input);
    if (!merged.key) return merged;
    const { key, before, attributes } = merged;
    const override = await transact(platform.db, async (tx) => {
      const isCurrent = (await lockOverride(tx.db, key))?.versionId === before?.versionId;
      return isCurrent ? replaceOverride(tx, key, before, attributes, input) : undefined;
    });
    if (override) return { override, errors: [] };
  }
}

export function deleteOverrideField(platform: Platform, caller: Caller, input: Place & Slot): Promise<Deletion> {
  return deleteOverride(platform, caller, input, (attribute) => isInSlot(attribute, input));
}

/** Counts the stored values for which an attribute finds nothing, and writes nothing. */
export async function previewOverrideField(
  platform: Platform,
  caller: Caller,
  input: FieldInput,
): Promise<{ preview?: OverridePreview; errors: UserError[] }> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  const merged = await merge(platform, organizationId, input);
  if (!merged.key) return merged;
  const { db, workbench } = platform;
  const { attribute } = input;
  const pageType = await specOf(db, organizationId, input.pageType);
  const attributes = merged.attributes.filter(({ name }) => name === attribute.name);
  const place = { name: attribute.name, pathPrefix: attribute.pathPrefix && urlPathOf(attribute.pathPrefix) };
  const { total, jobIds } = await sampleJobsWithValue(db, merged.key, place, MAX_PREVIEWED_PAGES);
  const jobs = (await getJobs(db, organizationId, jobIds)).filter(hasHtml);

  const preview = { stored: total, checked: 0, emptied: 0 };
  const deadline = Date.now() + MAX_PREVIEW_MS;
  // In the sample's order, so that those checked in time are a random sample too.
  for (const job of jobs.sort((a, b) => jobIds.indexOf(a.id) - jobIds.indexOf(b.id))) {
    if (Date.now() > deadline) break;
    const [visited] = await visitedPages(platform, [job]);
    if (!visited) continue;
    const { values } = await workbench.run(organizationId, "test", { visited, pageType, attributes });
    preview.checked += 1;
    if (isEmpty(valueAtPath(values, attribute.name))) preview.emptied += 1;
  }
  return { preview, errors: [] };
}
