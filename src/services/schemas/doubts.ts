import { findOverridesInForce } from "../../db/overrides.ts";
import { findSchemasInForce } from "../../db/schemas.ts";
import { onSameSite } from "../../db/sites.ts";
import { findUnsureValues, type UnsureValue } from "../../db/workbench.ts";
import { applicable } from "../../engine/extract/field-rules.ts";
import { outlineOf } from "../../engine/page-types/index.ts";
import { attributesIn } from "../../engine/schema/schema.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { domainFilter } from "../runtime/domain-name.ts";
import { specsOf } from "../runtime/page-types.ts";
import type { Platform } from "../runtime/platform.ts";

/** One field of one site, by its newest value of low confidence. */
export interface Doubt extends UnsureValue {
  pages: number;
  expectedWrong: number;
}

export const SURE = 0.8;
export const MAX_DOUBTS = 50;

/** One answer teaches a whole site, so the field with the most values that are likely to be wrong comes first. */
export async function findDoubts(
  { db }: Platform,
  caller: Caller,
  domain: string | null | undefined,
): Promise<Doubt[]> {
  const organizationId = permitted(caller, "JOBS_READ");
  const values = await findUnsureValues(db, organizationId, domainFilter(domain), SURE);
  const specs = await specsOf(db, organizationId);
  const domains = [...new Set(values.map((one) => one.domain))];
  const schemas = await findSchemasInForce(db, organizationId, domains);
  const overrides = await findOverridesInForce(db, organizationId, domains);
  const taught = schemas.flatMap((schema) =>
    attributesIn(schema.document).flatMap(({ name, origin }) => (origin === "TAUGHT" ? [{ name, schema }] : [])),
  );

  // A value that is confirmed, or that stays null, gets no new revision, so its result keeps the old confidence.
  const isAnswered = (one: UnsureValue): boolean =>
    taught.some(
      ({ name, schema }) => name === one.field && onSameSite(schema, one) && schema.createdAt > one.createdAt,
    ) ||
    overrides.some(
      (override) =>
        onSameSite(override, one) &&
        override.createdAt > one.createdAt &&
        applicable(override.attributes, { url: one.pageUrl }).some(
          ({ name, selectors }) => name === one.field && selectors.length > 0,
        ),
    );
  function canBeTaught({ pageType, field }: UnsureValue): boolean {
    const spec = specs.get(pageType);
    const known = spec && outlineOf(spec).fields.find(({ name }) => name === field);
    return spec !== undefined && !field.includes(".") && (!known || ("kind" in known && !known.partOf));
  }

  const doubts = new Map<string, Doubt>();
  for (const one of values.filter((value) => canBeTaught(value) && !isAnswered(value))) {
    const key = `${one.domain} ${one.pageType} ${one.field}`;
    const doubt = doubts.get(key) ?? { ...one, pages: 0, expectedWrong: 0 };
    // A null is wrong only if the value that was left out is right.
    const wrong = one.status === "UNSURE" ? one.confidence : 1 - one.confidence;
    doubts.set(key, { ...doubt, pages: doubt.pages + 1, expectedWrong: doubt.expectedWrong + wrong });
  }
  return [...doubts.values()].sort((a, b) => b.expectedWrong - a.expectedWrong).slice(0, MAX_DOUBTS);
}
