import { findOrganizationsUsing } from "../../db/domains.ts";
import { findHealthOfUsers, type HealthKey, type HealthRecord } from "../../db/health.ts";
import { getSamples } from "../../db/samples.ts";
import type { StoredVersion } from "../../db/schemas.ts";
import { findSitePair } from "../../db/sites.ts";
import * as upgrades from "../../db/upgrades.ts";
import { assess } from "../../engine/monitor/assess.ts";
import { noteShownWords } from "../../engine/monitor/record.ts";
import { upgradeWatch } from "../../engine/monitor/upgrade.ts";
import type { Selector } from "../../engine/schema/attribute.ts";
import { allAttributes, type Schema } from "../../engine/schema/schema.ts";
import { type OldSchema, upgradeSchema } from "../../engine/schema/upgrade.ts";
import { specOf } from "../runtime/page-types.ts";
import type { Platform } from "../runtime/platform.ts";
import { visitedPages } from "../runtime/visited-pages.ts";
import { digestsIn } from "./redacting.ts";

const PAGES_PER_VERSION = 4;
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
  const shared = versions.filter(({ organizationId }) => !organizationId);
  const sharedSelectors = discoveredIn(shared);
  const records = await findHealthOfUsers(db, { ...place, organizationId: null });
  // Whoever has had a domain to itself gave the shared schema all of its pages.
  const isSoleUser = records.length === 1 && (await findOrganizationsUsing(db, place.domain)).length <= 1;

  for (const record of records.filter(({ needsUpgrade }) => needsUpgrade)) {
    const own = versions.filter(({ organizationId }) => organizationId === record.organizationId);
    const shown = isSoleUser ? sharedSelectors.flatMap(digestsIn) : await wordsOnPages(platform, record, shared, own);
    // 0.1.0 began a heal of a private schema from a copy of the shared one.
    const copies = discoveredIn(own).filter((one) =>
      sharedSelectors.some(({ expression }) => expression === one.expression),
    );
    const borrowed = [...new Set(copies.flatMap(digestsIn))].filter((word) => !shown.includes(word));
    const history = noteShownWords(upgradeWatch(record.history), shown);
    await upgrades.saveUpgradedHistory(db, record, history, borrowed);
    await addMemories(platform, { ...record, history }, own);
  }
}

/** 0.1.0 healed from stored pages alone. What they show of a private schema's fields must now outlive them. */
async function addMemories(platform: Platform, record: HealthRecord, own: StoredVersion[]): Promise<void> {
  const { db, engine, log } = platform;
  const { organizationId, domain, history } = record;
  const site = (await findSitePair(db, record)).own;
  const version = own.find(({ id }) => id === site?.schemaId);
  if (!version) return;
  const pageType = await specOf(db, organizationId, record.pageType);
  const good = await visitedPages(platform, await getSamples(db, record, assess(history).good));
  const document = await engine
    .run("remember", { schema: version.document, pageType, good })
    .catch((error: unknown) => {
      log.warn({ err: error, domain }, "This domain's taught fields are remembered only from their next heal");
      return version.document;
    });
  await upgrades.saveUpgradedVersion(db, version.id, document);
}

/** A stored version with no layout was verified on no page, whereas a schema file with none holds on any. */
function upgradedDocument({ attributes, layouts }: OldSchema): Schema {
  return upgradeSchema({ attributes, layouts: layouts.length > 0 ? layouts : [OF_NO_PAGE] });
}

function discoveredIn(versions: StoredVersion[]): Selector[] {
  const attributes = versions.flatMap(({ document }) => allAttributes(document));
  return attributes.flatMap(({ origin, selectors }) => (origin === "DISCOVERED" ? selectors : []));
}

async function wordsOnPages(
  platform: Platform,
  key: HealthKey,
  shared: StoredVersion[],
  own: StoredVersion[],
): Promise<number[]> {
  const { db, engine, log } = platform;
  if (shared.length === 0) return [];
  const versionIds = [...shared, ...own].map(({ id }) => id);
  const jobs = await upgrades.findJobsReadWith(db, key, versionIds, PAGES_PER_VERSION);
  const pages = await visitedPages(platform, jobs);
  return engine.run("findWords", { pages, schemas: shared.map(({ document }) => document) }).catch((error: unknown) => {
    log.warn({ err: error, domain: key.domain }, "Shared selectors stay redacted until this domain's next pages");
    return [];
  });
}
