import type { Raw } from "../../fields/field.ts";
import { type Page, perPage } from "../../html/page.ts";

const metaTagsOf = perPage((page: Page): { key: string; raw: Raw }[] =>
  page.elementsByName("meta").flatMap((meta) => {
    const key = (meta.attribute("property") ?? meta.attribute("name") ?? meta.attribute("itemprop"))?.toLowerCase();
    const text = meta.attribute("content")?.trim();
    return key && text ? [{ key, raw: { text, selector: `meta ${key}` } }] : [];
  }),
);

/** What the page's meta tags say under the keys that match. It has no node, as no visitor sees it. */
export function stated(page: Page, keys: RegExp): Raw[] {
  return metaTagsOf(page).flatMap(({ key, raw }) => (keys.test(key) ? [raw] : []));
}

export function statedLanguage(page: Page): Raw[] {
  const tag = page.language?.replaceAll("_", "-");
  return tag && /^[a-z]{2,3}(?:-[a-z\d]{1,8}){0,4}$/i.test(tag) ? [{ text: tag, selector: "/html/@lang" }] : [];
}

export function statedCanonicalUrl(page: Page): Raw[] {
  const link = page.elementsByName("link").find((one) => one.attribute("rel")?.toLowerCase() === "canonical");
  return link ? [{ text: link.attribute("href") ?? "", selector: "//link[@rel='canonical']/@href" }] : [];
}
