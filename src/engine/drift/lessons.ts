import { learnLook, placeOf } from "./noting.ts";
import type { Sign, Signs } from "./observation.ts";
import { symptomOf } from "./symptoms.ts";
import { tallied } from "./tally.ts";
import { draftOf, type Watch } from "./watch.ts";

/** How the fields that were just taught come out on the page of a result. */
export interface Rereading {
  id: string;
  isExample: boolean;
  signs: Signs;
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
  for (const { id, signs } of pages) {
    const entry = watch.recent.find((one) => one.id === id);
    for (const [name, sign] of signs) {
      const place = placeOf(name, watch);
      const history = watch.histories[place];
      if (!history || !isFamiliar(name, sign)) continue;
      Object.assign(history, { origin: sign.origin, isEssential: sign.isEssential });
      const symptom = symptomOf(sign, history);
      if (entry) entry.notes[place] = [symptom ?? ""];
      else history.symptoms = tallied(history.symptoms, symptom);
      if (sign.look) learnLook(history, sign.look);
    }
    if (entry) entry.notes = Array.from(entry.notes, (note) => note ?? null);
  }
  return watch;
}
