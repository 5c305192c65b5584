import { stated } from "../../../page/head.ts";
import { type Page, perPage } from "../../../page/html/page.ts";
import { lineOf } from "../../../page/html/text.ts";
import { embeddedData } from "../../../page/structured/embedded.ts";
import { structuredData } from "../../../page/structured/index.ts";
import { isSiteName, ownTitlesOf } from "../../../page/titles.ts";
import { headlineOf } from "../../../page/visible/headline.ts";
import type { Finding } from "../../../scoring/candidate.ts";
import { isRecord, type Json, type JsonRecord } from "../../../values/json.ts";
import { wordsOf } from "../../../values/words.ts";

/** A value under a key, in the page's markup, `meta` tags or scripts. */
export interface Entry {
  key: string;
  json: Json;
  origin: NonNullable<Finding["origin"]>;
  path: string;
  /** Whether the record around it is the page's own item or another, where that can be told. */
  owner?: "own" | "other";
  /** It is in one of several records of a list. */
  isListed: boolean;
}

type Surroundings = Omit<Entry, "key" | "json">;

const MAX_ENTRIES = 20_000;
/** In characters. A longer script is a program or a catalogue. */
const MAX_SCRIPT = 1_500_000;
const NAME_KEYS = ["name", "title", "headline"];
const PAIR_KEYS = ["name", "label", "key", "title", "propertyID"];
const VALUE_KEYS = ["@value", "value", "ratingValue", "amount", "name", "text", "label", "url"];
const ADDRESS_KEYS = ["streetAddress", "addressLocality", "addressRegion", "postalCode"];
const ABOUT_OTHERS =
  /^reviews?$|similar|related|recommend|nearby|breadcrumb|itemListElement|^(?:publisher|seller|agent|provider)$|i18n|translation|messages|filters?$/i;

function textUnder(record: JsonRecord, keys: string[]): string | undefined {
  return keys.map((key) => record[key]).find((json) => typeof json === "string");
}

const titleWordsOf = perPage((page: Page): Set<string> => {
  const headline = headlineOf(page);
  return new Set(wordsOf([...ownTitlesOf(page), headline ? lineOf(headline) : ""].join(" ")));
});

/** A record is the page's own if the page's address has its id or the page's title its name. */
function ownerOf(record: JsonRecord, page: Page): Entry["owner"] {
  const ids = Object.entries(record).flatMap(([key, json]) =>
    /^_?id$|[a-z]I[dD]$|_id$/.test(key) && typeof json !== "object" ? String(json) : [],
  );
  if (ids.some((id) => id.length > 4 && /\d/.test(id) && page.url.includes(id))) return "own";
  const name = textUnder(record, NAME_KEYS)?.slice(0, 300);
  if (!name) return undefined;
  const words = wordsOf(name);
  const isTitle = words.filter((word) => titleWordsOf(page).has(word)).length > words.length * 0.7;
  return isTitle && !isSiteName(name, page) ? "own" : "other";
}

function collect(roots: [Json, Surroundings][], page: Page): Entry[] {
  const entries: Entry[] = [];
  const queue = [...roots];
  for (const [json, around] of queue) {
    if (entries.length + queue.length > MAX_ENTRIES) break;
    if (Array.isArray(json)) {
      const isListed = around.isListed || json.length > 1;
      for (const item of json.slice(0, 100)) {
        const key = isRecord(item) && "value" in item && textUnder(item, PAIR_KEYS);
        if (key) entries.push({ ...around, key, json: item.value ?? null });
        else if (typeof item === "object") queue.push([item, { ...around, isListed }]);
      }
    }
    if (!isRecord(json)) continue;
    const own = ownerOf(json, page);
    const { origin } = around;
    const [owner, isListed] = [own ?? around.owner, around.isListed && own !== "own"];
    for (const [key, inner] of Object.entries(json)) {
      if (key.startsWith("@") || inner === null) continue;
      const path = `${around.path}.${key}`;
      entries.push({ key, json: inner, origin, path, owner, isListed });
      if (typeof inner !== "object") continue;
      const isPair = isRecord(inner) && "value" in inner && textUnder(inner, PAIR_KEYS);
      queue.push([
        isPair ? [inner] : inner,
        { origin, path, owner: ABOUT_OTHERS.test(key) ? "other" : owner, isListed },
      ]);
    }
  }
  return entries;
}

export const entriesOn: (page: Page) => Entry[] = perPage((page: Page): Entry[] => {
  const items = structuredData(page)
    .filter(isRecord)
    .filter((item) => item["@syntax"] !== "OPEN_GRAPH");
  const scripts = embeddedData(page).filter(({ source }) => source.length <= MAX_SCRIPT);
  const tags = stated(page, /./).map(({ text = "", selector = "" }): Entry => {
    const key = selector.replace(/^meta (?:[^:.]*[:.])?/, "");
    return { key, json: text, origin: "META", path: selector, isListed: false };
  });
  return [
    ...collect(
      items.map((item) => [
        item,
        { origin: item["@syntax"] as Entry["origin"], path: String(item["@type"] ?? ""), isListed: false },
      ]),
      page,
    ),
    ...tags,
    ...collect(
      scripts.map(({ name, data }) => [data, { origin: "STATE", path: name, isListed: false }]),
      page,
    ),
  ];
});

/** The texts that a value stands for: a record's name or amount, and a list's items. */
export function textsOf(json: Json | undefined, depth = 0): string[] {
  if (json === null || json === undefined || depth > 2) return [];
  if (Array.isArray(json)) return json.slice(0, 100).flatMap((item) => textsOf(item, depth + 1));
  if (!isRecord(json)) return [String(json)];
  const address = ADDRESS_KEYS.flatMap((key) => textsOf(json[key], depth + 1));
  if (address.length > 0)
    return [
      address
        .map((part) => part.replace(/[, ]+$/, ""))
        .filter(Boolean)
        .join(", "),
    ];
  return textsOf(json[VALUE_KEYS.find((key) => key in json) ?? "address"], depth + 1);
}
