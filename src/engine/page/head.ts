import type { Element } from "./html/nodes.ts";
import { type Page, perPage } from "./html/page.ts";
import { lineOf } from "./html/text.ts";
import { closest } from "./visible/lineage.ts";

const KEYS = ["property", "name", "itemprop", "http-equiv"];

/** What the head says, and where. It has no node, as no visitor sees it. */
export interface HeadText {
  text: string;
  selector: string;
}

const metaTagsOf = perPage((page: Page): { key: string; raw: HeadText }[] =>
  page.elementsByName("meta").flatMap((meta) => {
    const key = KEYS.map((name) => meta.attribute(name))
      .find(Boolean)
      ?.toLowerCase();
    const text = meta.attribute("content")?.trim();
    return key && text ? [{ key, raw: { text, selector: `meta ${key}` } }] : [];
  }),
);

/** What the page's meta tags say under the keys that match. */
export function stated(page: Page, keys: RegExp): HeadText[] {
  return metaTagsOf(page).flatMap(({ key, raw }) => (keys.test(key) ? [raw] : []));
}

export function metaText(page: Page, key: string): string | undefined {
  return metaTagsOf(page).find((tag) => tag.key === key)?.raw.text;
}

/** A drawing may have a `title` too, which is not the page's. */
export function titleElementOf(page: Page): Element | undefined {
  return page.elementsByName("title").find((title) => !closest(title, ["svg"]));
}

/** What the page calls itself in a browser's tab. */
export const tabTitleOf: (page: Page) => string | undefined = perPage((page: Page): string | undefined => {
  const title = titleElementOf(page);
  return title && lineOf(title);
});

export function statedCanonicalUrl(page: Page): HeadText[] {
  const link = page.elementsByName("link").find((one) => one.attribute("rel")?.toLowerCase() === "canonical");
  return link ? [{ text: link.attribute("href") ?? "", selector: "//link[@rel='canonical']/@href" }] : [];
}
