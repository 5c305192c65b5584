import type { Raw } from "../../fields/field.ts";
import type { Meaning } from "../../lexicon/lexicon.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { tagOf } from "../../page/locale.ts";
import { lettersOf } from "../../values/words.ts";

/** In characters. */
const MAX_TITLE = 300;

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

export function metaText(page: Page, key: string): string | undefined {
  return metaTagsOf(page).find((tag) => tag.key === key)?.raw.text;
}

/** What the page calls itself in a browser's tab. */
export const tabTitleOf: (page: Page) => string | undefined = perPage((page: Page): string | undefined => {
  const [title] = page.elementsByName("title");
  return title && lineOf(title);
});

/** What it calls itself there and in a social preview. */
export const ownTitlesOf: (page: Page) => string[] = perPage((page: Page): string[] =>
  [tabTitleOf(page), metaText(page, "og:title")].flatMap(
    (title) => title?.slice(0, MAX_TITLE).replace(/\s+/g, " ") || [],
  ),
);

const siteNamesOf = perPage((page: Page): Set<string> => {
  const labels = URL.parse(page.url)?.hostname.split(".") ?? [];
  const hosts = labels.slice(0, -1).flatMap((label, at) => [label, labels.slice(at).join("")]);
  const names = [...hosts, metaText(page, "og:site_name") ?? ""].map(lettersOf).filter(Boolean);
  return new Set(names.flatMap((name) => [name, `the${name}`]));
});

/** Whether a text is the site's own name, as its address or its social preview gives it. */
export function isSiteName(text: string, page: Page): boolean {
  return siteNamesOf(page).has(lettersOf(text));
}

/** Whether a text heads a part of the site, as "Job details" and "Acme Careers" do. */
export function isSiteHeading(text: string, page: Page): boolean {
  const [, name = "", last = ""] = /^(.+) (\S+)$/.exec(text) ?? [];
  return [text, ...(isSiteName(name, page) ? [last] : [])].some((one) => lexiconOf(page).is("siteHeading", one));
}

/** Whether an address has a word as a folder or as the name of a parameter: /authors/ann-lee, ?company=5. */
export function isFiledUnder(word: Meaning, address: string | undefined, page: Page): boolean {
  const folders = address?.match(/(?<=^|[/?&])[^/?&=]{1,40}(?=[/=].)/g) ?? [];
  return folders.some((folder) => lexiconOf(page).is(word, folder));
}

export function statedLanguage(page: Page): Raw[] {
  const text = tagOf(page.language);
  return text ? [{ text, selector: "/html/@lang" }] : [];
}

export function statedCanonicalUrl(page: Page): Raw[] {
  const link = page.elementsByName("link").find((one) => one.attribute("rel")?.toLowerCase() === "canonical");
  return link ? [{ text: link.attribute("href") ?? "", selector: "//link[@rel='canonical']/@href" }] : [];
}
