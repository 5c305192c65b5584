import { type Locale, languageOf, regionOf } from "../values/conventions.ts";
import { parseCurrency, signAfter } from "../values/currency.ts";
import { isCurrencyCode } from "../values/currency-codes.ts";
import { type Page, perPage } from "./html/page.ts";
import { stringValue } from "./html/text.ts";
import { languagesOf, lexiconOf } from "./languages.ts";
import { runsOf } from "./visible/runs.ts";

/** Country-code domains that are sold worldwide for their spelling, and so name no country. */
const GENERIC_DOMAINS = new Set(
  "ac ad ai as cc cd co dj eu fm gg im io la ly me ms nu sc sh so su tk to tv vc ws".split(" "),
);

/** Tags that software ships with. A site abroad often keeps them, so its domain is the better witness. */
const STOCK_TAGS = new Set(["en-US", "en-GB", "de-DE", "fr-FR", "es-ES", "nl-NL", "ru-RU"]);

const CURRENCY_META = /^(?:og|product):(?:sale_)?price:currency$/;
const CURRENCY_IN_JSON = /"priceCurrency"\s*:\s*"([A-Za-z]{3})"/g;
/** In characters: a footer's line. */
const NOTE_LENGTH = 300;

export function tagOf(text: string | undefined): string | undefined {
  const tag = text?.trim().replaceAll("_", "-");
  return tag !== undefined && tag !== "und" && /^[a-z]{2,3}(?:-[a-z\d]{1,8}){0,4}$/i.test(tag) ? tag : undefined;
}

function metaContents(page: Page, key: RegExp): string[] {
  return page.elementsByName("meta").flatMap((meta) => {
    const name = meta.attribute("property") ?? meta.attribute("name") ?? meta.attribute("http-equiv") ?? "";
    return key.test(name.toLowerCase()) ? (meta.attribute("content") ?? []) : [];
  });
}

function regionOfDomain(url: string): string | undefined {
  const host = URL.parse(url)?.hostname ?? "";
  const [, commercial, domain] = /(\.com)?\.([a-z]{2})\.?$/.exec(host) ?? [];
  if (domain === undefined || (GENERIC_DOMAINS.has(domain) && commercial === undefined)) return undefined;
  return domain === "uk" ? "GB" : domain.toUpperCase();
}

/** The currency in the page's markup, unless it names several. */
function declaredCurrency(page: Page): string | undefined {
  const declared = metaContents(page, CURRENCY_META);
  for (const element of page.elementsWithAttribute("itemprop")) {
    if (element.attribute("itemprop") !== "priceCurrency") continue;
    const [child] = element.children;
    declared.push(element.attribute("content") ?? (child?.kind === "text" ? child.data : ""));
  }
  for (const script of page.elementsByName("script")) {
    if (!script.attribute("type")?.toLowerCase().includes("ld+json")) continue;
    for (const [, code = ""] of stringValue(script).matchAll(CURRENCY_IN_JSON)) declared.push(code);
  }
  const [code, rival] = new Set(declared.map((text) => text.trim().toUpperCase()).filter(isCurrencyCode));
  return rival === undefined ? code : undefined;
}

/** The currency in a sentence such as "All prices are in Canadian dollars", unless the page has several. */
function namedCurrency(page: Page, locale: Locale): string | undefined {
  const opening = lexiconOf(page).pattern("pricesAreIn");
  const notes = runsOf(page).filter(({ text }) => text.length <= NOTE_LENGTH && opening.test(text));
  const named = notes.flatMap(({ text }) => {
    const match = opening.exec(text);
    // After other words it is an offer, as in "Show prices in CAD".
    if (match === null || /\p{L} $/u.test(text.slice(0, match.index))) return [];
    const rest = text.slice(match.index + match[0].length);
    return (signAfter(rest, 0, locale) && parseCurrency(rest, locale)) ?? [];
  });
  return new Set(named).size === 1 ? named[0] : undefined;
}

/** The language, country and currency that a page states, in its markup, its text or its address. */
export const localeOf: (page: Page) => Locale = perPage((page: Page): Locale => {
  const stated = [page.language, ...metaContents(page, /^(?:og:locale|content-language)$/)];
  const tags = stated.flatMap((text) => tagOf(text) ?? []).map((language): Locale => ({ language }));
  const [first = {}] = tags;
  const tagged = tags.find((tag) => languageOf(tag) === languageOf(first) && regionOf(tag) !== undefined) ?? first;
  const domainRegion = regionOfDomain(page.url);
  const isStock = STOCK_TAGS.has(`${languageOf(tagged)}-${regionOf(tagged)}`);
  // Plugins write "en_US" into og:locale for any English site, so it does not make a bare "en" American.
  const { language } = isStock && regionOf(tagged) === "US" ? first : tagged;
  const taggedRegion = regionOf({ language });
  const region = isStock ? (domainRegion ?? taggedRegion) : (taggedRegion ?? domainRegion);
  const languages = languagesOf(page);
  const currency = declaredCurrency(page) ?? namedCurrency(page, { language, region, languages });
  return { language, region, languages, currency };
});
