import { tabTitleOf } from "../page/head.ts";
import { type Page, perPage } from "../page/html/page.ts";
import { itemsOf } from "../page/structured/index.ts";
import { literalsAt } from "../page/structured/item.ts";
import { spacedWordsOf } from "../values/words.ts";

const NAMING_PROPERTIES = ["name", "headline", "og:title"];

const namesOf = perPage((page: Page): string[] => {
  const stated = itemsOf(page).flatMap((item) => NAMING_PROPERTIES.flatMap((name) => literalsAt(item, name)));
  return [tabTitleOf(page) ?? "", ...stated.map(({ text }) => text)].map(spacedWordsOf);
});

/** Whether these words are in the page's title, or in a name that its markup states. */
export function isInPageName(text: string, page: Page): boolean {
  return namesOf(page).some((name) => name.includes(spacedWordsOf(text)));
}
