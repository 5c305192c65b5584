import type { Page } from "../page/html/page.ts";
import type { PageType } from "../page-types/index.ts";
import type { Attribute } from "../schema/attribute.ts";
import { layoutsOf } from "../schema/layouts.ts";
import { fits } from "../schema/merging.ts";
import { FIRST_GOOD, learnLook, MAX_GOOD, placeOf, visitOf } from "./noting.ts";
import type { Sign, Signs } from "./observation.ts";
import { readWatched } from "./reading.ts";
import { symptomOf } from "./symptoms.ts";
import { tallied } from "./tally.ts";
import { draftOf, newWatch, urlsIn, type Watch } from "./watch.ts";

/** How the fields that were just taught come out on the page of a result. */
export interface Rereading {
  id: string;
  url: string;
  isExample: boolean;
  signs: Signs;
}

/** Reads a lesson's pages, where they have the examples' layouts. `fields` are those of which a page is an example. */
export function reread(
  pages: { id: string; page: Page; fields: string[] }[],
  { pageType, lesson, attributes }: { pageType: PageType; lesson: Attribute[]; attributes: Attribute[] },
): Rereading[] {
  const examples = pages.flatMap(({ page, fields }) => (fields.length > 0 ? page : []));
  const schema = { id: "", attributes, layouts: layoutsOf(examples) };
  const afresh = { pageType, override: [], schemas: [schema], watch: newWatch() };
  return pages
    .filter(({ page }) => fits(schema, page))
    .map(({ id, page }) => ({
      id,
      url: page.url,
      isExample: examples.includes(page),
      signs: readWatched(page, afresh).observation.signs.filter(([field]) => lesson.some(({ name }) => name === field)),
    }));
}

/**
 * Begins the histories of taught fields with the pages of their lesson, or else whatever came next would be their
 * habit. Nobody vouches for a page that is no example, so a value that looks unlike the examples' is left out.
 */
export function noteLesson(before: Watch, pages: Rereading[]): Watch {
  const watch = draftOf(before);
  const taught = pages.flatMap(({ isExample, signs }) => (isExample ? signs : []));
  const isFamiliar = (name: string, { look }: Sign): boolean =>
    !look || taught.some(([other, sign]) => other === name && sign.look?.frame === look.frame);
  const hasTwin = (name: string, { digest }: Sign): boolean =>
    digest !== undefined &&
    pages.filter(({ signs }) => signs.some(([other, sign]) => other === name && sign.digest === digest)).length > 1;
  for (const { id, signs } of pages) {
    const entry = watch.recent.find((one) => one.id === id);
    for (const [name, sign] of signs) {
      const place = placeOf(name, watch);
      const history = watch.histories[place];
      if (!history || !isFamiliar(name, sign)) continue;
      Object.assign(history, { origin: sign.origin, isEssential: sign.isEssential });
      const symptom = symptomOf(sign, history) ?? (hasTwin(name, sign) ? "constant" : undefined);
      if (entry) entry.notes[place] = [symptom ?? ""];
      else history.symptoms = tallied(history.symptoms, symptom);
      if (sign.look) learnLook(history, sign.look);
    }
    if (entry) entry.notes = Array.from(entry.notes, (note) => note ?? null);
  }
  // A heal remembers a field from the good pages, and these may be the only ones that have it.
  const examples = pages
    .filter(({ isExample }) => isExample)
    .slice(0, FIRST_GOOD)
    .map(visitOf);
  const others = watch.good.filter(({ url }) => !urlsIn(examples).has(url));
  return { ...watch, good: [...examples, ...others].slice(0, MAX_GOOD) };
}
