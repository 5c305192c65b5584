import { type Locale, languageOf, regionOf } from "../values/conventions.ts";
import { parseCurrency, signAfter } from "../values/currency.ts";
import { isCurrencyCode } from "../values/currency-codes.ts";
import { stated } from "./head.ts";
import type { Element } from "./html/nodes.ts";
import { type Page, perPage } from "./html/page.ts";
import { stringValue } from "./html/text.ts";
import { languagesOf, lexiconOf } from "./languages.ts";
import { isJsonLd } from "./structured/scripts.ts";
import { closest } from "./visible/lineage.ts";
import { namesOf } from "./visible/names.ts";
import { runsOf } from "./visible/runs.ts";

/** Country-code domains that are sold worldwide for their spelling, and so name no country. */
const GENERIC_DOMAINS = new Set(
  "ac ad ai as cc cd co dj eu fm gg im io la ly me ms nu sc sh so su tk to tv vc ws".split(" "),
);

/** Tags that software ships with. A site abroad often keeps them, so its domain is the better witness. */
const STOCK_TAGS = new Set(["en-US", "en-GB", "de-DE", "fr-FR", "es-ES", "nl-NL", "ru-RU"]);

const CURRENCY_META = /^(?:og|product):(?:sale_)?price:currency$/;
const CURRENCY_IN_JSON = /"priceCurrency"\s*:\s*"([A-Za-z]{3})"/g;
const CURRENCY_IN_SCRIPT = /urrency(?:_?[cC]ode)?\\?["']?\s?[:=]\s?(?:\{"active":)?\\?["']([A-Z]{3})\b/g;
const PICKER_NAME = /currenc|country/i;
/** Only the other countries that write "$". Most pairs of letters in an address mean something else. */
const COUNTRY_SECTION = /^(?:(?:en|es|fr|zh)[-_])?(au|ca|cl|hk|mx|nz|sg|tw)$/i;
/** In characters: a footer's line. */
const NOTE_LENGTH = 300;

export function tagOf(text: string | undefined): string | undefined {
  const tag = text?.trim().replaceAll("_", "-");
  return tag !== undefined && tag !== "und" && /^[a-z]{2,3}(?:-[a-z\d]{1,8}){0,4}$/i.test(tag) ? tag : undefined;
}

/** The country whose shop an international site keeps under a folder or a host of its own, as in "/en-au/". */
function regionOfSection({ hostname, pathname }: URL, language: string | undefined): string | undefined {
  const sections = [pathname.split("/")[1], hostname.split(".").slice(0, -2)[0]];
  const countries = sections.map((section) => COUNTRY_SECTION.exec(section ?? "")?.[1]?.toLowerCase());
  return countries.find((country) => country !== undefined && country !== language)?.toUpperCase();
}

function regionOfAddress(address: string, language: string | undefined): string | undefined {
  const url = URL.parse(address);
  const [, commercial, domain] = /(\.com)?\.([a-z]{2})\.?$/.exec(url?.hostname ?? "") ?? [];
  if (domain === undefined || (GENERIC_DOMAINS.has(domain) && commercial === undefined))
    return url ? regionOfSection(url, language) : undefined;
  return domain === "uk" ? "GB" : domain.toUpperCase();
}

function soleCurrency(texts: string[]): string | undefined {
  const [code, rival] = new Set(texts.map((text) => text.trim().toUpperCase()).filter(isCurrencyCode));
  return rival === undefined ? code : undefined;
}

function codesIn(scripts: readonly Element[], pattern: RegExp): string[] {
  return scripts.flatMap((script) => [...stringValue(script).matchAll(pattern)].map(([, code = ""]) => code));
}

/** The currency in the page's markup, unless it names several. */
function declaredCurrency(page: Page): string | undefined {
  const declared = stated(page, CURRENCY_META).map(({ text }) => text);
  for (const element of page.elementsWithAttribute("itemprop")) {
    if (element.attribute("itemprop") !== "priceCurrency") continue;
    const [child] = element.children;
    declared.push(element.attribute("content") ?? (child?.kind === "text" ? child.data : ""));
  }
  const blocks = page.elementsByName("script").filter(isJsonLd);
  return soleCurrency([...declared, ...codesIn(blocks, CURRENCY_IN_JSON)]);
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
  return soleCurrency(named);
}

/** The currency that a menu of currencies or countries has selected. */
function pickedCurrency(page: Page): string | undefined {
  const isInPicker = (option: Element): boolean => {
    const menu = closest(option, ["select"]);
    return menu !== undefined && PICKER_NAME.test(`${menu.attribute("name")} ${namesOf(menu)}`);
  };
  const picked = page.elementsWithAttribute("selected").filter(isInPicker);
  return soleCurrency(picked.flatMap((option) => stringValue(option).match(/\b[A-Z]{3}\b/g) ?? []));
}

/** A page's language tags. Where they are the English ones that a theme came with, or missing, its words tell instead. */
function tagsOf(page: Page): Locale[] {
  const declared = [page.language, ...stated(page, /^(?:og:locale|content-language)$/).map(({ text }) => text)];
  const tags = declared.flatMap((text) => tagOf(text) ?? []);
  const [written = "en"] = languagesOf(page) ?? [];
  const own = written === "en" ? tags : [...tags.filter((tag) => !/^en(?:-US|-GB)?$/i.test(tag)), written];
  return own.map((language) => ({ language }));
}

/** The language, country and currency that a page states, in its markup, its text or its address. */
export const localeOf: (page: Page) => Locale = perPage((page: Page): Locale => {
  const tags = tagsOf(page);
  const [first = {}] = tags;
  const tagged = tags.find((tag) => languageOf(tag) === languageOf(first) && regionOf(tag) !== undefined) ?? first;
  const domainRegion = regionOfAddress(page.url, languageOf(first));
  const isStock = STOCK_TAGS.has(`${languageOf(tagged)}-${regionOf(tagged)}`);
  // Plugins write "en_US" into og:locale for any English site, so it does not make a bare "en" American.
  const { language } = isStock && regionOf(tagged) === "US" ? first : tagged;
  const taggedRegion = regionOf({ language });
  const region = isStock ? (domainRegion ?? taggedRegion) : (taggedRegion ?? domainRegion);
  const languages = languagesOf(page);
  // Scripts may count in another currency than the page shows, so they speak only where nothing names a country.
  const scripts = (region ?? "US") === "US" ? page.elementsByName("script") : [];
  const currency =
    declaredCurrency(page) ??
    namedCurrency(page, { language, region, languages }) ??
    pickedCurrency(page) ??
    soleCurrency(codesIn(scripts, CURRENCY_IN_SCRIPT));
  return { language, region, languages, currency };
});
