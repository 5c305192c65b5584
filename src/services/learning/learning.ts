import type { Platform } from "../platform.ts";
import { samplesForModel } from "./consulting.ts";
import { performRun } from "./runs.ts";
import { drift, latestPages } from "./subjects.ts";

/** Discovers, refines or heals a site's schema with no model. Only what a first discovery or a heal leaves goes to one. */
export function runLearning(platform: Platform, runId: string): Promise<void> {
  return performRun(platform, runId, async (study) => {
    const { trigger } = study.run;
    const subject = await (trigger === "DRIFT" ? drift : latestPages)(platform, study);
    if (!subject) return undefined;
    const { findings, lesson } = await subject.examine();
    const canAsk = (await samplesForModel(platform, study.site, subject.samples)).length > 0;
    const wantsModel = canAsk && trigger !== "MORE_PAGES" && findings.unsettled.length > 0;
    return { ...lesson(study.discoveredBy), wantsModel };
  });
}
