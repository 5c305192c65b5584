// A shared selector may hold words of the pages that it was learnt from, such as a caption that names a customer. An
// organization reads only those that have been on its own pages.

import { findHealth, type HealthRecord } from "../../db/health.ts";
import type { SchemaVersion } from "../../db/schemas.ts";
import { onSameSite, type SiteKey } from "../../db/sites.ts";
import type { Db } from "../../db/tables.ts";
import type { RunReport } from "../../db/vocabulary.ts";
import type { Selector } from "../../engine/schema/attribute.ts";
import { masked, wordsIn } from "../../engine/schema/words.ts";
import { digestOf } from "../../engine/values/digest.ts";

export type Redact = (selector: Selector) => Selector;

export function digestsIn(selector: Selector): number[] {
  return wordsIn(selector).map(digestOf);
}

/** How a site's selectors read to the organization that has these health records. */
export function redactorFor(site: SiteKey, records: readonly HealthRecord[]): Redact {
  const record = records.find((one) => onSameSite(one, site));
  const shown = new Set(record?.history.shownWords);
  if (!site.organizationId) return (selector) => masked(selector, shown);
  const hidden = record?.borrowedWords.filter((word) => !shown.has(word)) ?? [];
  if (hidden.length === 0) return (selector) => selector;
  return (selector) => masked(selector, new Set(digestsIn(selector).filter((word) => !hidden.includes(word))));
}

export async function redactRows<Row extends SiteKey>(
  db: Db,
  organizationId: string,
  rows: Row[],
  change: (row: Row, redact: Redact) => Row,
): Promise<Row[]> {
  const domains = rows.map(({ domain }) => domain);
  const records = domains.length > 0 ? await findHealth(db, organizationId, domains) : [];
  return rows.map((row) => change(row, redactorFor(row, records)));
}

export function redactVersions(db: Db, organizationId: string, versions: SchemaVersion[]): Promise<SchemaVersion[]> {
  return redactRows(db, organizationId, versions, (version, redact) => {
    const layouts = version.document.layouts.map((layout) => ({
      ...layout,
      attributes: layout.attributes.map((attribute) => ({ ...attribute, selectors: attribute.selectors.map(redact) })),
    }));
    return { ...version, document: { layouts } };
  });
}

export function redactedReport(report: RunReport, redact: Redact): RunReport {
  const changes = report.changes.map(({ field, before, after }) => ({
    field,
    before: before.map(redact),
    after: after.map(redact),
  }));
  return { ...report, changes };
}
