import { domainsOf, type JobWithPage } from "../../../db/jobs.ts";
import { findOverridesInForce, getOverrideVersions, type Override } from "../../../db/overrides.ts";
import type { Result } from "../../../db/results.ts";
import type { Db } from "../../../db/tables.ts";
import { getVersionsOf, getWorkflows, type WorkflowVersion } from "../../../db/workflows.ts";
import { askedTypeOf } from "../creating.ts";

/** What an organization has set for the reading of one page. */
export interface ReadSettings {
  override: Override | undefined;
  workflow: WorkflowVersion | undefined;
}

export type SettingsFor = (job: JobWithPage) => ReadSettings;

/** For a job's first result: the override in force, and the workflow as it was when the job was submitted. */
export async function settingsOfJobs(
  db: Db,
  organizationId: string,
  jobs: readonly JobWithPage[],
): Promise<SettingsFor> {
  const overrides = await findOverridesInForce(db, organizationId, domainsOf(jobs));
  const versions = await getVersionsOf(db, jobs);
  return (job) => ({
    override: overrides.find(({ domain, pageType }) => domain === job.domain && pageType === job.pageType),
    workflow: versions.find(({ id }) => id === job.workflowVersionId),
  });
}

/** For a re-extraction that a new schema started, which is no reason to apply later settings to earlier results. */
export async function settingsOfResults(
  db: Db,
  jobs: readonly JobWithPage[],
  results: readonly Result[],
): Promise<SettingsFor> {
  const resultOf = (job: JobWithPage): Result | undefined => results.find(({ jobId }) => jobId === job.id);
  const versionIdOf = (job: JobWithPage): string | null => resultOf(job)?.workflowVersionId ?? job.workflowVersionId;
  const overrides = await getOverrideVersions(
    db,
    results.flatMap((result) => result.overrideVersionId ?? []),
  );
  const versions = await getVersionsOf(
    db,
    jobs.map((job) => ({ workflowVersionId: versionIdOf(job) })),
  );
  return (job) => ({
    override: overrides.find(({ versionId }) => versionId === resultOf(job)?.overrideVersionId),
    workflow: versions.find(({ id }) => id === versionIdOf(job)),
  });
}

/** For a requested re-extraction. A workflow that is deleted, or now of another page type, counts as it last applied. */
export async function settingsInForce(
  db: Db,
  organizationId: string,
  jobs: readonly JobWithPage[],
  results: readonly Result[],
): Promise<SettingsFor> {
  const workflows = await getWorkflows(
    db,
    organizationId,
    jobs.flatMap((job) => job.workflowId ?? []),
  );
  const asTheyAreNow = jobs.map((job) => {
    const asked = job.detectedConfidence === null ? job.pageType : "AUTO";
    const current = workflows.find(({ id, settings }) => id === job.workflowId && askedTypeOf(settings) === asked);
    const used = results.find(({ jobId }) => jobId === job.id)?.workflowVersionId ?? job.workflowVersionId;
    return { ...job, workflowVersionId: current?.versionId ?? used };
  });
  const settingsFor = await settingsOfJobs(db, organizationId, asTheyAreNow);
  return (job) => settingsFor({ ...(asTheyAreNow.find(({ id }) => id === job.id) ?? job), pageType: job.pageType });
}
