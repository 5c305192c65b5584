import type { JobStep } from "../../db/workflow-tables.ts";
import { stepSeconds } from "../runtime/metrics.ts";

/** Does a step of a job, and adds it to `steps` with its timing, and its outcome's HTTP status and problem. */
export async function timed<Outcome extends object>(
  steps: JobStep[],
  name: JobStep["name"],
  work: () => Promise<Outcome>,
): Promise<Outcome> {
  const startedAt = new Date();
  const outcome = await work();
  const httpStatus = "status" in outcome && typeof outcome.status === "number" ? outcome.status : undefined;
  const problem = "message" in outcome ? String(outcome.message) : undefined;
  const isCutShort = "isCutShort" in outcome || undefined;
  const milliseconds = Date.now() - startedAt.getTime();
  stepSeconds.observe({ step: name }, milliseconds / 1000);
  steps.push({ name, startedAt: startedAt.toISOString(), milliseconds, httpStatus, problem, isCutShort });
  return outcome;
}
