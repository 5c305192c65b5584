import { findOrganizationsUsing } from "../../db/domains.ts";
import { findHealthOfUsers, type HealthKey } from "../../db/health.ts";
import { findSamples } from "../../db/samples.ts";
import type { Db } from "../../db/tables.ts";
import * as upgrades from "../../db/upgrades.ts";
import { noteShownWords } from "../../engine/monitor/record.ts";
import { upgradeWatch } from "../../engine/monitor/upgrade.ts";
import type { Selector } from "../../engine/schema/attribute.ts";
import { attributesIn, type Schema } from "../../engine/schema/schema.ts";
import { type OldSchema, upgradeSchema } from "../../engine/schema/upgrade.ts";
import { masked, wordsIn } from "../../engine/schema/words.ts";
import { digestOf } from "../../engine/values/digest.ts";
import type { Platform } from "../platform.ts";
import { withPages } from "../visited-pages.ts";
import { redactedReport } from "./redacting.ts";

const PAGES_SEARCHED = 12;
const OF_NO_PAGE = [0];

/** Converts the schemas and health records that 0.1.0 stored, a domain at a time. A start that is cut short resumes. */
export async function upgradeStoredSchemas(platform: Platform): Promise<void> {
  const places = await upgrades.findPlacesToUpgrade(platform.db);
  if (places.length > 0) platform.log.info(`Upgrading the schemas and health of ${places.length} sites`);
  for (const place of places) await platform.db.transaction().execute((tx) => upgrade({ ...platform, db: tx }, place));
}

async function upgrade(platform: Platform, place: upgrades.Place): Promise<void> {
  const { db } = platform;
  const versions = (await upgrades.lockVersionsToUpgrade(db, place)).map((version) => ({
    ...version,
    document: upgradedDocument(version.document as unknown as OldSchema),
  }));
  for (const { id, document } of versions) await upgrades.saveUpgradedVersion(db, id, document);
  const shared = versions.filter(({ organizationId }) => !organizationId).map(({ document }) => document);
  const records = await findHealthOfUsers(db, { ...place, organizationId: null });
  const isSoleUser = records.length === 1 && (await findOrganizationsUsing(db, place.domain)).length <= 1;

  for (const record of records.filter(({ needsUpgrade }) => needsUpgrade)) {
    // Whoever has had a domain to itself gave the shared schema all of its pages.
    const shown = isSoleUser
      ? selectorsIn(shared).flatMap(wordsIn).map(digestOf)
      : await wordsOnPages(platform, record, shared);
    await upgrades.saveUpgradedHistory(db, record, noteShownWords(upgradeWatch(record.history), shown));
    const own = versions.filter(({ organizationId }) => organizationId === record.organizationId);
    if (!isSoleUser) await dropUnshownCopies(db, own, selectorsIn(shared), new Set(shown));
  }
}

/** A stored version with no layout was verified on no page, whereas a schema file with none holds on any. */
function upgradedDocument({ attributes, layouts }: OldSchema): Schema {
  return upgradeSchema({ attributes, layouts: layouts.length > 0 ? layouts : [OF_NO_PAGE] });
}

function selectorsIn(schemas: Schema[]): Selector[] {
  return schemas.flatMap(attributesIn).flatMap(({ selectors }) => selectors);
}

async function wordsOnPages({ db, engine, log }: Platform, key: HealthKey, schemas: Schema[]): Promise<number[]> {
  if (schemas.length === 0) return [];
  const pages = (await withPages(db, await findSamples(db, key, PAGES_SEARCHED))).map(({ visited }) => visited);
  return engine.run("findWords", { pages, schemas }).catch((error: unknown) => {
    log.warn({ err: error, domain: key.domain }, "Shared selectors stay redacted until this domain's next pages");
    return [];
  });
}

/**
 * 0.1.0 copied shared selectors into a private schema when it healed that. A copy with words that the organization's
 * pages do not have reads nothing there, and the shared schema keeps the original.
 */
async function dropUnshownCopies(
  db: Db,
  versions: { id: string; siteId: string; document: Schema }[],
  shared: Selector[],
  shown: ReadonlySet<number>,
): Promise<void> {
  const isUnshownCopy = (selector: Selector): boolean =>
    shared.some(({ expression }) => expression === selector.expression) &&
    wordsIn(selector).some((word) => !shown.has(digestOf(word)));
  for (const { id, document } of versions) {
    const layouts = document.layouts.map((layout) => ({
      ...layout,
      attributes: layout.attributes.flatMap((attribute) => {
        const selectors = attribute.selectors.filter((one) => attribute.origin === "TAUGHT" || !isUnshownCopy(one));
        return selectors.length === 0 && attribute.selectors.length > 0 ? [] : { ...attribute, selectors };
      }),
    }));
    await upgrades.saveUpgradedVersion(db, id, { layouts });
  }
  const redact = (selector: Selector): Selector => (isUnshownCopy(selector) ? masked(selector, shown) : selector);
  if (versions[0]) await upgrades.rewriteReports(db, versions[0].siteId, (report) => redactedReport(report, redact));
}
