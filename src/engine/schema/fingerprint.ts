import type { Element } from "../page/html/nodes.ts";
import { type Page, perPage } from "../page/html/page.ts";
import { languagesOf } from "../page/languages.ts";
import { Digest } from "../values/digest.ts";

/** A sketch of a page's structure: the smallest hashes of its kinds of element, in rising order. It holds no text. */
export type Fingerprint = number[];

const MAX_HASHES = 96;
/** The share of their kinds of element that two pages of one layout have in common, at least. */
const LEAST_RESEMBLANCE = 0.45;
const MAX_CLASS_LENGTH = 60;

function isSpace(code: number): boolean {
  return code === 0x20 || ((code < 0x20 || code > 0x7e) && /\s/.test(String.fromCharCode(code)));
}

/**
 * The digest of an element's tag, its parent's and its first class, without the digits that often number the item. Making
 * that text for each element would cost a quarter of parsing the page.
 */
function kindOf(element: Element): number {
  const parent = element.parent?.kind === "element" ? element.parent.name : "";
  const digest = new Digest().add(parent).add(" ").add(element.name).add(" ");
  const classes = element.attribute("class")?.trimStart() ?? "";
  for (let at = 0; at < Math.min(classes.length, MAX_CLASS_LENGTH); at++) {
    const code = classes.charCodeAt(at);
    if (isSpace(code)) break;
    if (code < 0x30 || code > 0x39) digest.addUnit(code);
  }
  return digest.value;
}

function sketchOf(hashes: number[]): Fingerprint {
  return [...Uint32Array.from(new Set(hashes)).sort().subarray(0, MAX_HASHES)];
}

/** Each kind of element counts once, so that the length of a list or a text does not matter. */
export const layoutOf: (page: Page) => Fingerprint = perPage(
  (page: Page): Fingerprint => sketchOf(page.elements.map(kindOf)),
);

/** From 0 to 1: the Jaccard index of two pages' kinds of element, estimated from their bottom-k sketches. */
export function resemblance(a: Fingerprint, b: Fingerprint): number {
  const [ours, theirs] = [new Set(a), new Set(b)];
  const union = sketchOf([...a, ...b]);
  return union.filter((hash) => ours.has(hash) && theirs.has(hash)).length / (union.length || 1);
}

export function sameLayout(a: Fingerprint, b: Fingerprint): boolean {
  return resemblance(a, b) >= LEAST_RESEMBLANCE;
}

/** As the page declares it, without the region; or else as its words show. */
export function languageOf(page: Page): string | undefined {
  return /^[a-z]{2,3}(?![a-z])/i.exec(page.language ?? "")?.[0].toLowerCase() ?? languagesOf(page)?.[0];
}

/** Groups pages by their structure, keeping their order. */
export function byLayout(pages: readonly Page[]): Page[][] {
  const groups: Page[][] = [];
  for (const page of pages) {
    const group = groups.find(([first]) => first && sameLayout(layoutOf(first), layoutOf(page)));
    if (group) group.push(page);
    else groups.push([page]);
  }
  return groups;
}
