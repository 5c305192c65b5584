import { rawsIn, type ValueField } from "../fields/field.ts";
import type { Page } from "../page/html/page.ts";
import { itemsOf } from "../page/structured/index.ts";
import { mainItems, mainLists } from "../page/structured/main-item.ts";
import type { Definition, Statement } from "../page-types/definition.ts";
import { type Candidate, type Origin, readCandidate } from "../scoring/candidate.ts";
import { hasOneAnswer } from "../scoring/pools.ts";

export interface Markup {
  origin: Origin;
  statement: Statement;
}

/** What the page's structured data says of its main item. */
export function markupOf(page: Page, definition: Definition): Markup[] {
  const items = (definition.list ? mainLists : mainItems)(page, definition.itemTypes);
  const markup = items.map((item) => ({ origin: item.syntax, statement: definition.fromItem(item, page) }));
  const tags = itemsOf(page).find((item) => item.syntax === "OPEN_GRAPH");
  const preview = tags && definition.fromOpenGraph?.(tags, page);
  return preview ? [...markup, { origin: "OPEN_GRAPH", statement: preview }] : markup;
}

/** One candidate for each piece of markup that speaks of the field. Alternatives that have signals are one each. */
export function markupCandidates(field: ValueField, markup: Markup[], page: Page): Candidate[] {
  return markup.flatMap(({ origin, statement }) => {
    const found = Object.hasOwn(statement, field.name) ? statement[field.name] : undefined;
    if (!found?.length) return [];
    const areRivals = hasOneAnswer(field) && rawsIn(found).every(({ signals }) => signals);
    return (areRivals ? found.map((one) => [one]) : [found]).map((some) => readCandidate(field, some, origin, page));
  });
}
