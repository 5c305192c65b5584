// A shared selector may hold words of the pages that it was learnt from, such as a caption that names a customer. An
// organization reads only those that have been on its own pages.

import { findHealth } from "../../db/health.ts";
import type { SchemaVersion } from "../../db/schemas.ts";
import { onSameSite, type SiteKey } from "../../db/sites.ts";
import type { Db } from "../../db/tables.ts";
import type { RunReport } from "../../db/vocabulary.ts";
import type { Selector } from "../../engine/schema/attribute.ts";
import { masked } from "../../engine/schema/words.ts";

export type Redact = (selector: Selector) => Selector;

/** Applies `change` to each of the rows that belongs to a shared site. */
export async function redactShared<Row extends SiteKey>(
  db: Db,
  organizationId: string,
  rows: Row[],
  change: (row: Row, redact: Redact) => Row,
): Promise<Row[]> {
  const domains = rows.flatMap((row) => (row.organizationId ? [] : row.domain));
  const records = domains.length > 0 ? await findHealth(db, organizationId, domains) : [];
  return rows.map((row) => {
    if (row.organizationId) return row;
    const shown = new Set(records.find((record) => onSameSite(record, row))?.history.shownWords);
    return change(row, (selector) => masked(selector, shown));
  });
}

export function redactVersions(db: Db, organizationId: string, versions: SchemaVersion[]): Promise<SchemaVersion[]> {
  return redactShared(db, organizationId, versions, (version, redact) => {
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
