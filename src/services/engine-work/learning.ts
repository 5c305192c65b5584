import type { Values } from "../../engine/extract/extraction.ts";
import { type Discovery, discover, teachFrom } from "../../engine/learn/discovery/index.ts";
import { showsItsType } from "../../engine/learn/discovery/typical.ts";
import { type Brief, graft as graftLesson } from "../../engine/learn/grafting.ts";
import { modelTeacher, type Pick } from "../../engine/learn/labels/model-teacher.ts";
import { prune } from "../../engine/learn/labels/pruning.ts";
import { type Rereading, reread } from "../../engine/monitor/index.ts";
import type { PageType } from "../../engine/page-types/index.ts";
import type { Attribute } from "../../engine/schema/attribute.ts";
import { byLayout, type Layout, layoutsOf } from "../../engine/schema/layouts.ts";
import { parse, type Visited } from "./reading.ts";

export interface Course {
  samples: Visited[];
  pageType: PageType;
  shared: boolean;
  /** The discovered attributes of the version in force. */
  inForce: Attribute[];
  layouts: Layout[];
}

export type Findings = Discovery & { sampleLayouts: Layout[] };

/** `picks` are a model's, and refer to the samples by their place. */
export function learn({ samples, picks, inForce, ...how }: Course & { picks?: Pick[] }): Findings {
  const pages = samples.map((sample) => parse(sample));
  const teachers = picks && [modelTeacher(pages, picks)];
  // Anyone can submit any page as any type, so a shared schema keeps to those that show it. A model can tell for itself.
  const typical = how.shared && !picks ? pages.filter((page) => showsItsType(page, how.pageType)) : pages;
  const discovery = discover(typical.length > 0 ? typical : pages, {
    ...how,
    inForce: inForce.length > 0 ? inForce : undefined,
    teachers,
  });
  return { ...discovery, sampleLayouts: typical.length > 0 ? discovery.layouts : [] };
}

/** Prunes the samples that a model should see: one of each layout first, then the others. */
export function outline(how: {
  samples: Visited[];
  pageType: PageType;
  limit: number;
}): { sample: number; text: string }[] {
  const pages = how.samples.map((sample) => parse(sample));
  const firsts = byLayout(pages).flatMap((group) => group.slice(0, 1));
  return [...new Set([...firsts, ...pages])]
    .slice(0, how.limit)
    .map((page) => ({ sample: pages.indexOf(page), text: prune(page, how.pageType) }));
}

export function teach(how: {
  examples: { visited: Visited; values: Values }[];
  others: Visited[];
  pageType: PageType;
  taught: Attribute[];
}): ReturnType<typeof teachFrom> & { layouts: Layout[] } {
  const examples = how.examples.map(({ visited, values }) => ({ page: parse(visited), values }));
  const taught = teachFrom(examples, { ...how, others: how.others.map((other) => parse(other)) });
  return { ...taught, layouts: layoutsOf(examples.map(({ page }) => page)) };
}

/** A page that a lesson was given, under the id of its job. */
export interface LessonPage {
  id: string;
  visited: Visited;
  /** The fields of which it is an example. */
  fields: string[];
}

/** The schema with a lesson added, and how the lesson's fields then come out on its pages. */
export function graft(how: Omit<Brief, "examples"> & { pages: LessonPage[] }): {
  attributes: Attribute[];
  rereadings: Rereading[];
} {
  const pages = how.pages.map(({ visited, ...about }) => ({ ...about, page: parse(visited) }));
  const attributes = graftLesson({ ...how, examples: pages.filter(({ fields }) => fields.length > 0) });
  return { attributes, rereadings: reread(pages, { ...how, attributes }) };
}
