import type { Attribute } from "../attribute.ts";
import { extract } from "../extract.ts";
import type { Page } from "../html/page.ts";
import { definitionOf, type PageType } from "../page-types/index.ts";
import { cueTeacher } from "./cue-teacher.ts";
import { freeOf } from "./inducer.ts";
import { teach } from "./labels.ts";
import { learn } from "./learning.ts";
import { markupTeacher } from "./markup-teacher.ts";

const MAX_SAMPLES = 5;

function distinct(pages: Page[]): Page[] {
  const addressOf = ({ url }: Page): string | undefined => url.split("#", 1)[0];
  const seen = new Set<string | undefined>();
  return pages.filter((page) => !seen.has(addressOf(page)) && seen.add(addressOf(page)));
}

/**
 * Learns a site's selectors from the first five distinct pages given. For a `shared` schema, text goes into a
 * selector only if two of the pages have it.
 */
export function discover(pages: Page[], how: { pageType: PageType; shared: boolean }): { attributes: Attribute[] } {
  const { pageType, shared } = how;
  const definition = definitionOf(pageType);
  const chosen = distinct(pages).slice(0, MAX_SAMPLES);
  const samples = chosen.map((page) =>
    teach(
      page,
      definition,
      [markupTeacher, cueTeacher],
      chosen.filter((other) => other !== page),
    ),
  );
  const labelled = samples.flatMap(({ labels }) => labels.flatMap(({ places }) => places.map(({ value }) => value)));
  const allows = freeOf([labelled, ...chosen.map((page) => extract(page, { pageType }).values)], chosen);
  const attributes = learn(definition, { samples, allows, leastPagesForText: shared ? 2 : 1 });
  return { attributes: attributes.map((attribute) => ({ ...attribute, origin: "DISCOVERED" })) };
}
