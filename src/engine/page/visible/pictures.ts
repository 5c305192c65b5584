import { entriesOfSrcset } from "../../values/url.ts";
import type { Attr, Element } from "../html/nodes.ts";
import { siblingsOf } from "../html/walking.ts";

/** Each lazy loader and each zoom has its own attribute for an address. */
const LAZY_SOURCE = /^data-(?:.*(?:src|original)|lazy)$/;
const FULL_SIZE = /^data-.*(?:zoom|large|full|hi-?res|big|master)/;
const OTHER_SOURCE = /^data-.*(?:image|url)$/;
/** These hold another picture than the one shown, or several. */
const NO_SOURCE = /hover|fallback|low|blur|placeholder|srcset/;
export const PICTURE_FILE = /\.(?:jpe?g|png|webp|avif)(?:$|[?#])/i;
const MAX_SOURCES = 8;

/** How much an address is known to show. A width in pixels ranks between the two. */
export const SIZE = { shown: 0, full: Number.POSITIVE_INFINITY };

export interface PictureSource {
  /** The attribute that has the address, perhaps among others. */
  node: Attr;
  address: string;
  size: number;
}

function listedIn(holder: Element): PictureSource[] {
  const node = holder.attributeNode("data-srcset") ?? holder.attributeNode("srcset");
  return node ? entriesOfSrcset(node.value).map((entry) => ({ node, ...entry })) : [];
}

/** A caption or a link to the product can stand under a like name. */
function holdsAddress({ name, value }: Attr): boolean {
  if (NO_SOURCE.test(name) || /^[[{]/.test(value)) return false;
  return PICTURE_FILE.test(value) || (value.includes("/") && !/\s/.test(value) && !name.endsWith("url"));
}

/** Every address of an `img`, the likeliest first. Where a lazy loader has one, `src` has a stand-in. */
export function sourcesOf(img: Element): PictureSource[] {
  const whole = (node: Attr): PictureSource => ({
    node,
    address: node.value,
    size: FULL_SIZE.test(node.name) ? SIZE.full : SIZE.shown,
  });
  const named = (...names: RegExp[]): Attr[] =>
    img.attributeNodes().filter((node) => names.some((name) => name.test(node.name)) && holdsAddress(node));
  const sources = siblingsOf(img, "previousSibling", MAX_SOURCES).filter(({ name }) => name === "source");
  return [
    ...[named(LAZY_SOURCE), img.attributeNode("src") ?? []].flat().map(whole),
    ...[img, ...sources.reverse()].flatMap(listedIn),
    ...named(FULL_SIZE, OTHER_SOURCE).map(whole),
  ].filter(({ address }) => address !== "");
}
