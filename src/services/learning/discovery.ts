import { findSamples } from "../../db/samples.ts";
import type { DiscoveryMethod, TeacherName } from "../../db/tables.ts";
import type { Course, Findings } from "../engine-work/learning.ts";
import type { Platform } from "../platform.ts";
import { withPages } from "../visited-pages.ts";
import { type Lesson, performRun, type Study } from "./runs.ts";

/** The engine picks five of these that cover their layouts. */
const CANDIDATES = 12;

export async function courseFor({ db }: Platform, { site, inForce }: Study): Promise<Course> {
  const samples = await withPages(db, await findSamples(db, site, CANDIDATES));
  return {
    samples: samples.map(({ visited }) => visited),
    pageType: site.pageType,
    shared: site.organizationId === null,
    inForce: inForce.filter(({ origin }) => origin === "DISCOVERED"),
  };
}

/** Discovery leaves what a person taught as it is. */
export function lessonFrom(findings: Findings, { inForce }: Study, discoveredBy: DiscoveryMethod): Lesson {
  const { attributes, isBetter, teachers, agreement } = findings;
  const taught = inForce.filter(({ origin }) => origin === "TAUGHT");
  return {
    draft: isBetter ? { attributes: [...taught, ...attributes], discoveredBy } : undefined,
    report: { teachers: teachers as TeacherName[], fieldsFound: attributes.map(({ name }) => name), agreement },
    layouts: findings.sampleLayouts,
  };
}

/** Learns or refines a site's schema from its latest pages, with no model. */
export function runDiscovery(platform: Platform, runId: string): Promise<void> {
  return performRun(platform, runId, async (study) => {
    const course = await courseFor(platform, study);
    const findings = await platform.engine.run("learn", course);
    return {
      ...lessonFrom(findings, study, study.discoveredBy),
      sampleCount: course.samples.length,
      wantsModel: platform.model !== undefined && study.run.trigger === "FIRST_PAGES" && findings.unsettled.length > 0,
    };
  });
}
