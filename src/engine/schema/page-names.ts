import { type Page, perPage } from "../page/html/page.ts";
import { lineOf } from "../page/html/text.ts";
import { itemsOf } from "../page/structured/index.ts";
import { literalsAt } from "../page/structured/item.ts";
import { wordsOf } from "../values/words.ts";

const NAMING_PROPERTIES = ["name", "headline", "og:title"];

function spaced(text: string): string {
  return ` ${wordsOf(text).join(" ")} `;
}

const namesOf = perPage((page: Page): string[] => {
  const stated = itemsOf(page).flatMap((item) => NAMING_PROPERTIES.flatMap((name) => literalsAt(item, name)));
  const titles = page.elementsByName("title").slice(0, 1).map(lineOf);
  return [...titles, ...stated.map(({ text }) => text)].map(spaced);
});

/** Whether these words are in the page's title, or in a name that its markup states. */
export function isInPageName(text: string, page: Page): boolean {
  return namesOf(page).some((name) => name.includes(spaced(text)));
}
