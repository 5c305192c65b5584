import { boxAround, type Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { languagesOf, lexiconOf } from "../../page/languages.ts";
import { linesOf } from "../../page/visible/lines.ts";
import type { Phrase } from "./phrases.ts";

/** The states and provinces of the United States, Canada and Australia, where addresses leave the country out. */
const STATE_CODES =
  "A[BKLRZ]|ACT|BC|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ABDEINOST]|N[BCDEHJLMSVY]|NSW|O[HKNR]|P[AR]|QC|QLD|RI|S[CDK]|T[NX]|UT|V[AT]|VIC|W[AIVY]";
const IN_STATE = new RegExp(
  `^[\\p{L}.' /-]{2,40}(?:, ?| )(?:${STATE_CODES})(?:,? \\d{5}(?:-\\d{4})?)?(?:,? USA?)?$|^(?:USA? ?- ?)?(?:${STATE_CODES}) ?- ?\\p{Lu}\\p{Ll}`,
  "u",
);
const POSTAL_CODE = new RegExp(
  [
    `\\b(?:${STATE_CODES}),? \\d{4,5}\\b`,
    String.raw`\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]\d[A-Z] \d[A-Z]\d\b`,
    String.raw`(?:^|, )(?:[A-Z]{1,2}-)?(?:\d{4,5}|\d{3} \d\d|\d\d-\d{3}|\d{4,5}-\d{3}|\d{4} ?[A-Z]{2}),? \p{Lu}\p{Ll}|〒`,
  ].join("|"),
  "u",
);
const MAP = /\/\/maps\.|\/maps\b|\/\/mapy\.|streetmap|mapquest|^geo:/i;

const MAX_ADDRESS_LINES = 3;
/** In characters. */
const MAX_ADDRESS_LINE = 80;

const regionsByLanguage = new Map<string, Set<string>>();

function regionsIn(language: string): Set<string> {
  const known = regionsByLanguage.get(language);
  if (known) return known;
  const names = new Intl.DisplayNames([language], { type: "region", fallback: "none" });
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const countries = letters.flatMap((first) => letters.flatMap((second) => names.of(first + second) ?? []));
  const regions = new Set(countries.map((name) => name.toLowerCase()));
  regionsByLanguage.set(language, regions);
  return regions;
}

export function isCountry(name: string, page: Page): boolean {
  return ["en", ...(languagesOf(page) ?? [])].some((code) => regionsIn(code).has(name.toLowerCase()));
}

export function hasPostalCode(text: string): boolean {
  return POSTAL_CODE.test(text);
}

export function hasStreet(text: string, page: Page): boolean {
  return /\d/.test(text) && lexiconOf(page).has("streetAddress", text);
}

export function isMap(href: string | undefined): boolean {
  return href !== undefined && MAP.test(href);
}

/** Whether a text has the form of a place: "Austin, TX", "Lyon, France", "10115 Berlin". */
export function isPlace(text: string, page: Page): boolean {
  if (/:| [|·•/] /.test(text)) return false;
  if (IN_STATE.test(text) || hasPostalCode(text)) return true;
  const last = text
    .slice(text.lastIndexOf(",") + 1)
    .replace(/ \(.*| \d{5}$/, "")
    .trim()
    .toLowerCase();
  return lexiconOf(page).is("regions", last) || isCountry(last, page);
}

/** A place with the lines under it that complete its address. */
export function withAddressLines({ text, node, line }: Phrase, page: Page): { text: string; node: Node } {
  if (!line?.text.endsWith(text) && !line?.text.endsWith(`${text},`)) return { text, node };
  const parts = [text];
  let last = line;
  for (const next of linesOf(page).slice(line.index + 1, line.index + 1 + MAX_ADDRESS_LINES)) {
    const isNew = hasStreet(next.text, page) ? !parts.some((part) => hasStreet(part, page)) : isPlace(next.text, page);
    const isTown = next.block === line.block && /^[\p{L} ,-]{3,30}$/u.test(next.text) && !parts.some(hasPostalCode);
    if (next.text.length > MAX_ADDRESS_LINE || next.text.includes(":") || !(isNew || isTown)) break;
    parts.push(next.text.replace(/,$/, ""));
    last = next;
  }
  return { text: parts.join(", "), node: last === line ? node : (boxAround(node, last.runs[0].node) ?? node) };
}
