import { type Page, perPage } from "../../page/html/page.ts";
import type { Line } from "../../page/visible/lines.ts";
import { lineageOf } from "../../page/visible/surroundings.ts";
import { captionPattern } from "../common/patterns.ts";
import { sectionsUnder } from "../common/sections.ts";

const ITEMS = [
  "jobs|positions|vacancies|openings|roles|searches|recipes|posts|events|places|businesses|restaurants|listings",
  "stellen(?:angebote|anzeigen)?|rezepte|veranstaltungen|offres|recettes|événements|ofertas|empleos|vagas|recetas",
  "receitas|eventos|offerte|ricette|eventi|vacatures|recepten|oferty|nabídky|příležitosti|вакансии|рецепты",
].join("|");
const OTHERS = captionPattern(
  `(?:similar|related|recommended|more|other|featured|latest|recent|upcoming|nearby) (?:\\S+ )?(?:${ITEMS})(?: .*)?`,
  `(?:ähnliche|weitere|podobn[ée]|další|autres|otr[ao]s|outr[ao]s|altr[ei]|vergelijkbare|похожие) (?:\\S+ )?(?:${ITEMS}).*`,
  `(?:${ITEMS}) (?:similaires|similares|simili|relacionad[ao]s)`,
  "(?:people|users|others) also .*|you (?:may|might) also .*",
);

const linesAboutOthers = perPage((page: Page): Set<Line | undefined> => {
  // A link with these words leads to the other items, and does not head them.
  const sections = sectionsUnder(page, OTHERS).filter(
    ({ heading }) => !lineageOf(heading.runs[0].node).some(({ name }) => name === "a" || name === "button"),
  );
  return new Set(sections.flatMap(({ lines }) => lines));
});

/** Whether a text stands under a heading such as "Similar jobs". */
export function isAboutOthers({ line }: { line?: Line }, page: Page): boolean {
  return linesAboutOthers(page).has(line);
}
