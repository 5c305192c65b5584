import { findSamples } from "../../db/samples.ts";
import type { DiscoveryMethod, TeacherName } from "../../db/vocabulary.ts";
import type { Pick } from "../../engine/learn/labels/model-teacher.ts";
import type { Attribute } from "../../engine/schema/attribute.ts";
import type { Findings } from "../engine-work/learning.ts";
import type { Visited } from "../engine-work/reading.ts";
import { caseFor } from "../healing/case.ts";
import type { Platform } from "../platform.ts";
import { withPages } from "../visited-pages.ts";
import type { Lesson, Study } from "./lesson.ts";

/** What a run works on, by itself or with a model's picks: a site's latest pages, or a drift. */
export interface Subject {
  /** The pages that a model may be shown. */
  samples: Visited[];
  examine(picks?: Pick[]): Promise<Examined>;
}

export interface Examined {
  findings: Findings;
  lesson(discoveredBy: DiscoveryMethod): Lesson;
}

/** The engine picks five of these that cover their layouts. */
const CANDIDATES = 12;

function lessonOf(findings: Findings, attributes: Attribute[], discoveredBy: DiscoveryMethod): Lesson {
  const { isBetter, teachers, agreement, sampleLayouts } = findings;
  return {
    candidate: { attributes, discoveredBy },
    isBetter,
    teachers: teachers as TeacherName[],
    agreement,
    layouts: sampleLayouts,
  };
}

export async function latestPages({ db, engine }: Platform, { site, inForce }: Study): Promise<Subject> {
  const samples = (await withPages(db, await findSamples(db, site, CANDIDATES))).map(({ visited }) => visited);
  const taught = inForce.filter(({ origin }) => origin === "TAUGHT");
  const course = {
    samples,
    pageType: site.pageType,
    shared: site.organizationId === null,
    inForce: inForce.filter((one) => !taught.includes(one)),
    layouts: site.layouts,
  };
  return {
    samples,
    async examine(picks) {
      const findings = await engine.run("learn", { ...course, picks });
      const lesson = (discoveredBy: DiscoveryMethod): Lesson => ({
        ...lessonOf(findings, [...taught, ...findings.attributes], discoveredBy),
        // Discovery does not try what was taught, so it cannot vouch for that on a new layout. Only a heal can.
        ...(taught.length > 0 && { layouts: [] }),
        sampleCount: samples.length,
      });
      return { findings, lesson };
    },
  };
}

export async function drift({ db, engine }: Platform, study: Study): Promise<Subject | undefined> {
  const given = await caseFor(db, study);
  return (
    given && {
      samples: given.failing,
      async examine(picks) {
        const findings = await engine.run("heal", { ...given, picks });
        const { attributes, repaired, unrepaired, reason } = findings;
        const lesson = (discoveredBy: DiscoveryMethod): Lesson => ({
          ...lessonOf(findings, attributes, discoveredBy),
          reason,
          healing: { since: given.since, drifting: given.fields, repaired, unrepaired },
        });
        return { findings: { ...findings, unsettled: unrepaired }, lesson };
      },
    }
  );
}
