import type { Meaning } from "../../lexicon/lexicon.ts";
import { absoluteUrl, withoutAnchor } from "../../values/url.ts";
import type { Element } from "../html/nodes.ts";
import { type Page, perPageAnd } from "../html/page.ts";
import { lexiconOf } from "../languages.ts";

/** Every box around a link asks about it again, and resolving an address is dear. */
const isElsewhere = perPageAnd((href: string, page: Page): boolean => {
  if (withoutAnchor(href) === "" || /\.(?:jpe?g|png|webp|gif|avif)(?:$|\?)/i.test(href)) return false;
  const address = absoluteUrl(href, page.baseUrl);
  return address !== undefined && withoutAnchor(address) !== withoutAnchor(page.url);
});

export function leadsAway(element: Element, page: Page): boolean {
  return element.name === "a" && isElsewhere(element.attribute("href") ?? "", page);
}

/** Whether an address has a word as a folder or as the name of a parameter: /authors/ann-lee, ?company=5. */
export function isFiledUnder(word: Meaning, address: string | undefined, page: Page): boolean {
  const folders = address?.match(/(?<=^|[/?&])[^/?&=]{1,40}(?=[/=].)/g) ?? [];
  return folders.some((folder) => lexiconOf(page).is(word, folder));
}
