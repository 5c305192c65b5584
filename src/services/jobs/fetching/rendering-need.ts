import type { Job } from "../../../db/jobs.ts";
import { findRenderedLayouts, noteRendering } from "../../../db/rendered-layouts.ts";
import type { WorkflowVersion } from "../../../db/workflows.ts";
import { specOf } from "../../runtime/page-types.ts";
import type { Platform } from "../../runtime/platform.ts";

/** After so many renderings that added nothing, a layout's pages are left as they come, but for empty shells. */
const MAX_VAIN_TRIES = 3;

export interface RenderingNeed {
  /** Remembers for the page's layout whether this rendering of it has more. */
  note(html: string): Promise<void>;
}

/** Undefined where the fetched page will do as it is. */
export async function findRenderingNeed(
  { db, engine }: Platform,
  job: Job,
  version: WorkflowVersion,
  fetched: { body: Uint8Array; contentType?: string | undefined },
): Promise<RenderingNeed | undefined> {
  const site = { workflowVersionId: version.id, domain: job.host };
  const layouts = await findRenderedLayouts(db, site);
  const url = job.targetUrl;
  const pageType =
    job.pageType && job.pageType !== "AUTO" ? await specOf(db, job.organizationId, job.pageType) : undefined;
  const request = { ...fetched, url, pageType, layouts: layouts.map(({ fingerprint }) => fingerprint) };
  // What the engine cannot read fails with its cause when it is extracted.
  const plain = await engine.run("inspect", request).catch(() => undefined);
  if (!plain) return undefined;

  const layout = layouts[plain.known];
  const canLoadMore = plain.hasMoreRows && (version.settings.fetch.actions?.length ?? 0) > 0;
  const isWorthATry = plain.isIncomplete && (layout?.tries ?? 0) < MAX_VAIN_TRIES;
  if (!layout?.hasHelped && !plain.isShell && !canLoadMore && !isWorthATry) return undefined;
  return {
    async note(html) {
      if (layout?.hasHelped) return;
      const about = { url, contentType: "text/html; charset=utf-8", pageType: plain.pageType, layouts: [] };
      const rendered = await engine.run("inspect", { body: Buffer.from(html), ...about }).catch(() => plain);
      const hasHelped = rendered.valueCount > plain.valueCount || rendered.textLength > 2 * plain.textLength;
      await noteRendering(db, site, { id: layout?.id, fingerprint: plain.fingerprint, hasHelped });
    },
  };
}
