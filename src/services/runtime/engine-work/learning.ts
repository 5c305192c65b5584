import type { Values } from "../../../engine/extract/extraction.ts";
import { modelTeacher, type Pick } from "../../../engine/learn/labels/model-teacher.ts";
import { prune } from "../../../engine/learn/labels/pruning.ts";
import { learn as learnFromPages } from "../../../engine/learn/learn.ts";
import { withMemories } from "../../../engine/learn/memories.ts";
import type { Revision } from "../../../engine/learn/revision.ts";
import { type Teaching, teach as teachByExamples } from "../../../engine/learn/teach.ts";
import type { SiteLessons } from "../../../engine/page-types/custom/declaration.ts";
import { lessonsFrom } from "../../../engine/page-types/custom/finding/lessons.ts";
import type { TypeSpec } from "../../../engine/page-types/index.ts";
import { byLayout } from "../../../engine/schema/fingerprint.ts";
import type { Schema } from "../../../engine/schema/schema.ts";
import { wordsShown } from "../../../engine/schema/words.ts";
import { parse, type Visited } from "./reading.ts";

export interface LearnInput {
  schema: Schema;
  /** For a private schema, the shared one beside it. */
  base?: Schema;
  pageType: TypeSpec;
  shared: boolean;
  pages: Visited[];
  good: Visited[];
  /** Those that drift, in a heal. */
  fields?: string[];
  banned: string[];
  onlyTaught: boolean;
  /** A model's. They refer to `pages` by their place. */
  picks?: Pick[];
}

export function learn({ schema, picks, ...how }: LearnInput): Revision {
  const pages = how.pages.map((page) => parse(page));
  const good = how.good.map((page) => parse(page));
  return learnFromPages(schema, { ...how, pages, good, teachers: picks && [modelTeacher(pages, picks)] });
}

export function teach(how: {
  schema: Schema;
  pageType: TypeSpec;
  examples: { visited: Visited; values: Values }[];
  others: Visited[];
}): Teaching & { lessons?: SiteLessons } {
  const { schema, pageType } = how;
  const examples = how.examples.map(({ visited, values }) => ({ page: parse(visited), values }));
  const teaching = teachByExamples(schema, { pageType, examples, others: how.others.map((other) => parse(other)) });
  if (typeof pageType === "string") return teaching;
  const fields = pageType.fields.filter(({ name }) => teaching.learnt.includes(name));
  return { ...teaching, lessons: lessonsFrom({ ...pageType, fields }, examples) };
}

export function remember({ schema, pageType, good }: { schema: Schema; pageType: TypeSpec; good: Visited[] }): Schema {
  return withMemories(
    schema,
    pageType,
    good.map((page) => parse(page)),
  );
}

/** Prunes the samples that a model should see: one of each layout first, then the others. */
export function outline(how: {
  samples: Visited[];
  pageType: TypeSpec;
  limit: number;
}): { sample: number; text: string }[] {
  const pages = how.samples.map((sample) => parse(sample));
  const firsts = byLayout(pages).flatMap((group) => group.slice(0, 1));
  return [...new Set([...firsts, ...pages])]
    .slice(0, how.limit)
    .map((page) => ({ sample: pages.indexOf(page), text: prune(page, how.pageType) }));
}

/** The digests of the words in these schemas' selectors that the pages have. */
export function findWords({ pages, schemas }: { pages: Visited[]; schemas: Schema[] }): number[] {
  return pages.flatMap((page) => wordsShown(parse(page), schemas));
}
