import type { ModelCall } from "../../db/model-calls.ts";
import * as modelCalls from "../../db/model-calls.ts";
import type { Slice } from "../../db/paging.ts";
import * as runs from "../../db/schema-runs.ts";
import type { SiteKey } from "../../db/sites.ts";
import type { PageType } from "../../engine/page-types/index.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import type { Platform } from "../runtime/platform.ts";
import { redactedReport, redactRows } from "./redacting.ts";

export type { FieldChange } from "../../db/vocabulary.ts";
export type SchemaRun = runs.SchemaRun & SiteKey;
export type { ModelCall };

export async function listRuns(
  { db }: Platform,
  caller: Caller,
  domain: string,
  pageType: PageType | undefined,
  slice: Slice,
): Promise<SchemaRun[]> {
  const organizationId = permitted(caller, "JOBS_READ");
  const found = await runs.listRuns(db, organizationId, domain, pageType, slice);
  return redactRows(db, organizationId, found, (run, redact) => ({
    ...run,
    report: run.report && redactedReport(run.report, redact),
  }));
}

export function getModelCalls({ db }: Platform, caller: Caller, runIds: readonly string[]): Promise<ModelCall[]> {
  permitted(caller, "JOBS_READ");
  return modelCalls.getModelCalls(db, runIds);
}
