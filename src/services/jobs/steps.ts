import type { JobStep } from "../../db/workflow-tables.ts";
import { stepSeconds } from "../runtime/metrics.ts";

/** Does a step of a job, and adds it to `steps` with its timing and the HTTP status of its outcome, if that has one. */
export async function timed<Outcome extends object>(
  steps: JobStep[],
  name: JobStep["name"],
  work: () => Promise<Outcome>,
): Promise<Outcome> {
  const startedAt = new Date();
  const outcome = await work();
  const httpStatus = "status" in outcome && typeof outcome.status === "number" ? outcome.status : undefined;
  stepSeconds.observe({ step: name }, (Date.now() - startedAt.getTime()) / 1000);
  steps.push({ name, startedAt: startedAt.toISOString(), milliseconds: Date.now() - startedAt.getTime(), httpStatus });
  return outcome;
}
