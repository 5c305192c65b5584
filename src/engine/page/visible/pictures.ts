import type { Attr, Element } from "../html/nodes.ts";
import { childElementsOf } from "../html/walking.ts";

/** Each zoom and each lazy loader has its own attribute for an address. */
const FULL_SIZE = /^data-.*(?:zoom|large|full|hi-?res|big|master)/;
const LAZY_SOURCE = /^data-.*(?:src|original|lazy|image|url)$/;
/** One entry of a `srcset`. Its address may hold commas. */
const SRCSET_ENTRY = /([^\s,]\S*)(?:\s+([\d.]+)[wx]\s*(?:,|$)|\s*$|,\s)/g;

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
  if (!node) return [];
  return [...node.value.matchAll(SRCSET_ENTRY)].map(([, address = "", size = 0]) => ({
    node,
    address,
    size: Number(size),
  }));
}

/** Every address of an `img`. A lazy loader's or a zoom's comes first, as `src` then has a stand-in or a small copy. */
export function sourcesOf(img: Element): PictureSource[] {
  const isLoaded = ({ name, value }: Attr): boolean =>
    (FULL_SIZE.test(name) || LAZY_SOURCE.test(name)) &&
    !name.includes("srcset") &&
    value.includes("/") &&
    !/^[[{]/.test(value);
  const whole = [img.attributeNodes().filter(isLoaded), img.attributeNode("src") ?? []].flat();
  const beside = img.parent?.kind === "element" && img.parent.name === "picture" ? childElementsOf(img.parent) : [];
  return [
    ...whole.map((node) => ({ node, address: node.value, size: FULL_SIZE.test(node.name) ? SIZE.full : SIZE.shown })),
    ...[img, ...beside.filter((source) => source !== img)].flatMap(listedIn),
  ].filter(({ address }) => address !== "");
}
