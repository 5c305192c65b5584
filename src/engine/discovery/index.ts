import type { Attribute } from "../attribute.ts";
import { extract } from "../extract.ts";
import type { Values } from "../extraction.ts";
import type { Page } from "../html/page.ts";
import { definitionOf, type PageType } from "../page-types/index.ts";
import { cueTeacher } from "./cue-teacher.ts";
import { freeOf } from "./inducer.ts";
import { type Teacher, teach } from "./labels.ts";
import { byLayout } from "./layouts.ts";
import { learn } from "./learning.ts";
import { locate } from "./locating.ts";
import { markupTeacher } from "./markup-teacher.ts";

const MAX_SAMPLES = 5;

function distinct(pages: Page[]): Page[] {
  const addressOf = ({ url }: Page): string | undefined => url.split("#", 1)[0];
  const seen = new Set<string | undefined>();
  return pages.filter((page) => !seen.has(addressOf(page)) && seen.add(addressOf(page)));
}

export interface Discovery {
  attributes: Attribute[];
  teachers: string[];
  isBetter: boolean;
  agreement: { before: number; after: number };
  unsettled: string[];
  layouts: number;
}

/** Learns a site's selectors from the first five distinct pages given. */
export function discover(
  pages: Page[],
  how: { pageType: PageType; shared: boolean; inForce?: Attribute[]; teachers?: Teacher[] },
): Discovery {
  const { pageType, shared, inForce = [], teachers = [] } = how;
  const definition = definitionOf(pageType);
  const chosen = distinct(pages).slice(0, MAX_SAMPLES);
  const named = { STRUCTURED_DATA: [markupTeacher], PAGE_CUES: [cueTeacher], MODEL: teachers };
  const samples = chosen.map((page) =>
    teach(
      page,
      definition,
      Object.values(named).flat(),
      chosen.filter((other) => other !== page),
    ),
  );
  const labels = samples.flatMap((sample) => sample.labels);
  const labelled = labels.flatMap(({ places }) => places.map(({ value }) => value));
  const allows = freeOf([labelled, ...chosen.map((page) => extract(page, { pageType }).values)], chosen);
  const learnt = learn(definition, { samples, allows, leastPagesForText: shared ? 2 : 1 });
  const has = (list: { name: string }[], name: string): boolean => list.some((one) => one.name === name);
  const gained = learnt.filter(({ name }) => !has(inForce, name));
  const attributes = [...inForce, ...gained.map((one): Attribute => ({ ...one, origin: "DISCOVERED" }))];
  const share = (list: Attribute[]): number =>
    (100 * labels.filter(({ field }) => has(list, field.name)).length) / (labels.length || 1);
  return {
    attributes,
    teachers: Object.entries(named)
      .filter(([, own]) => chosen.some((page) => teach(page, definition, own).labels.length > 0))
      .map(([name]) => name),
    isBetter: gained.length > 0,
    agreement: { before: share(inForce), after: share(attributes) },
    unsettled: [...(definition.table?.columns ?? []), ...definition.fields]
      .filter(({ name, extra }) => !extra && !has(attributes, name))
      .map(({ name }) => name),
    layouts: byLayout(chosen).length,
  };
}

export interface Example {
  page: Page;
  values: Values;
}

export interface Unlearnt {
  example: number;
  field: string;
  code: "VALUE_NOT_FOUND" | "INVALID_INPUT";
  message: string;
}

/** Learns selectors from the right values of some pages. So far only single values of the page type's own fields. */
export function teachFrom(
  examples: Example[],
  how: { pageType: PageType; others?: Page[]; taught?: Attribute[] },
): { attributes: Attribute[]; unlearnt: Unlearnt[] } {
  const definition = definitionOf(how.pageType);
  const unlearnt: Unlearnt[] = [];
  const samples = examples.map(({ page, values }, example) => ({
    page,
    labels: Object.entries(values).flatMap(([name, value]) => {
      const field = definition.fields.filter((one) => "kind" in one).find((one) => one.name === name);
      if (value === null) return [];
      const node = field && typeof value !== "object" && locate(field, value, page);
      if (node) return [{ field, places: [{ node, value }] }];
      unlearnt.push({ example, field: name, code: "VALUE_NOT_FOUND", message: `"${name}" was not found.` });
      return [];
    }),
  }));
  const learnt = learn(definition, { samples, allows: () => true, leastPagesForText: 1 });
  return { attributes: learnt.map((one) => ({ ...one, origin: "TAUGHT" })), unlearnt };
}
