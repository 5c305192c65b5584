import { findRolledBack } from "../../db/schema-history.ts";
import { getSchemaInForce } from "../../db/schemas.ts";
import { ensureSite, findSitePair, type Site } from "../../db/sites.ts";
import type { DiscoveryMethod } from "../../db/vocabulary.ts";
import type { Pick } from "../../engine/learn/labels/model-teacher.ts";
import type { Revision } from "../../engine/learn/revision.ts";
import { fieldsReadBy } from "../../engine/monitor/health.ts";
import { isBuiltIn } from "../../engine/page-types/index.ts";
import { EMPTY_SCHEMA, expressionsIn, type Schema } from "../../engine/schema/schema.ts";
import type { Visited } from "../runtime/engine-work/reading.ts";
import { taughtSpec } from "../runtime/lessons.ts";
import { specOf } from "../runtime/page-types.ts";
import type { Platform } from "../runtime/platform.ts";
import { concernsOwnSite, hasDiscovered } from "./opening-runs.ts";
import type { RunPages } from "./run-pages.ts";

/** What the engine has made of one site's schema. */
export interface Proposal {
  /** As it was when the work began. */
  site: Site;
  before: Schema;
  revision: Revision;
  discoveredBy: DiscoveryMethod;
  /** The pages that it learnt from. */
  pages: Visited[];
  /** What a heal set out to repair. */
  drifting?: string[] | undefined;
  /** Whether a model should look at what is left. */
  wantsModel?: boolean;
}

/** The fields that a model might find. */
export function fieldsLeft({ revision, drifting }: Proposal): string[] {
  return drifting ? revision.unrepaired : revision.unsettled;
}

/**
 * Revises one site's schema. A private one leaves to the shared one what that can discover, unless `standsAlone`.
 * `base` is the shared schema, by default as it is in force. `picks` refer to the proposal's pages by their place.
 */
export async function propose(
  { db, engine }: Platform,
  site: Site,
  { history, drift, ...given }: RunPages,
  { picks, base, standsAlone = false }: { picks?: Pick[]; base?: Schema; standsAlone?: boolean } = {},
): Promise<Proposal> {
  const shared = !site.organizationId;
  const usable = (pages: Visited[]): Visited[] => pages.filter(({ shareable }) => shareable || !shared);
  const pages = usable(given.pages);
  const inForce = await getSchemaInForce(db, site);
  const before = inForce?.document ?? EMPTY_SCHEMA;
  const onlyTaught =
    !shared &&
    !standsAlone &&
    isBuiltIn(site.pageType) &&
    pages.every(({ shareable }) => shareable) &&
    !(await hasDiscovered(db, site));
  const drifting = drift && (onlyTaught ? drift.taught : fieldsReadBy(history, drift.fields, { shared }));
  const kept = expressionsIn(before);
  const withdrawn = (await findRolledBack(db, site.id)).flatMap(({ document }) => expressionsIn(document));
  const sharedSite = shared ? undefined : (await findSitePair(db, given.key)).shared;
  const pageType = await taughtSpec(db, site.organizationId, await specOf(db, site.organizationId, site.pageType));
  const revision = await engine.run("learn", {
    ...{ schema: before, pageType, shared, pages, fields: drifting, onlyTaught, picks },
    good: [...usable(given.good), ...(shared ? given.othersGood : [])],
    base: base ?? (sharedSite && (await getSchemaInForce(db, sharedSite)))?.document,
    banned: withdrawn.filter((expression) => !kept.includes(expression)),
  });
  return { site, before, revision, discoveredBy: inForce?.discoveredBy ?? "REVERSE_ENGINEERED", pages, drifting };
}

/**
 * Revises the run's site and, after a shared one, the organization's own. That also takes what the shared schema must
 * refuse for the sake of its other users, so that the organization ends up with all that it would have learnt alone.
 */
export async function proposeAll(platform: Platform, site: Site, input: RunPages): Promise<Proposal[]> {
  const { db } = platform;
  const first = await propose(platform, site, input);
  if (site.organizationId) return [first];

  const standsAlone = input.othersGood.length > 0 && first.revision.refused.length > 0;
  if (standsAlone) await ensureSite(db, input.key);
  const { own } = await findSitePair(db, input.key);
  if (!own || own.isPinned) return [first];
  const hasPrivatePages = input.pages.some(({ shareable }) => !shareable);
  const isConcerned = standsAlone || (input.drift && (await concernsOwnSite(db, own, input.drift, hasPrivatePages)));
  return isConcerned
    ? [first, await propose(platform, own, input, { standsAlone, base: first.revision.schema })]
    : [first];
}
