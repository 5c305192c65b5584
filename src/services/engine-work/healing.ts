import { heal as healPages } from "../../engine/learn/healing/index.ts";
import { modelTeacher, type Pick } from "../../engine/learn/labels/model-teacher.ts";
import type { PageType } from "../../engine/page-types/index.ts";
import type { Guide } from "../../engine/schema/merging.ts";
import type { Findings } from "./learning.ts";
import { parse, type Visited } from "./reading.ts";

export interface Case {
  failing: Visited[];
  good: Visited[];
  fields: string[];
  pageType: PageType;
  shared: boolean;
  inForce: Guide;
  banned: string[];
}

/** `picks` are a model's, and refer to the failing pages by their place. */
export function heal({ picks, ...given }: Case & { picks?: Pick[] }): Findings & ReturnType<typeof healPages> {
  const failing = given.failing.map((visited) => parse(visited));
  const good = given.good.map((visited) => parse(visited));
  const healed = healPages({ ...given, failing, good, teachers: picks && [modelTeacher(failing, picks)] });
  const isVerified = healed.isBetter || healed.unrepaired.length === 0;
  return { ...healed, sampleLayouts: isVerified ? healed.layouts : [] };
}
