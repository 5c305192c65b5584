import type { SiteKey } from "../../db/sites.ts";
import type { Watch } from "../../engine/monitor/index.ts";

/**
 * Those of the fields that an organization reads by this site's schema. The others it has overridden or, if the schema
 * is shared, taught: a change of the schema does not mend their drift, and a shared run must not learn their names.
 */
export function fieldsReadBy({ organizationId }: SiteKey, { histories }: Watch, fields: readonly string[]): string[] {
  const elsewhere = histories.filter(({ origin }) => origin === "OVERRIDE" || (origin === "TAUGHT" && !organizationId));
  return fields.filter((field) => !elsewhere.some(({ name }) => name === field));
}
