import type { Element, Node } from "../html/nodes.ts";
import type { Page } from "../html/page.ts";
import { lineOf } from "../html/text.ts";
import { absoluteUrl } from "../values/url.ts";
import { INVALID, identical, type Kind, MISSING, parsed, type Reading, type Scalar } from "./kind.ts";

/** A lazy loader keeps the real address in a data attribute, and a stand-in in `src`. */
export const URL_ATTRIBUTES = ["href", "data-src", "data-lazy-src", "data-original", "src", "content"];
/** What image servers append to a file's name for one of its sizes. */
const SIZE_SUFFIX = /[_-](?:\d{2,4}x\d{0,4}|x\d{2,4}|small|medium|large|thumb(?:nail)?)(?:@\dx)?$/i;
/** A shorter file name, such as "1" or "main", does not tell one picture from another. */
const TELLING_NAME = 8;

function addressIn(element: Element): string | undefined {
  return URL_ATTRIBUTES.map((name) => element.attribute(name)).find(Boolean);
}

export const url: Kind = {
  type: "URL",
  shape: "String",
  rule: "An absolute http or https URL.",
  textOf: (node: Node): string => (node.kind === "element" && addressIn(node)) || lineOf(node),
  read: (text: string, page: Page): Reading => parsed(absoluteUrl(text, page.baseUrl)),
  same: identical,
};

/** What stays the same across the sizes and formats of one picture. */
function pictureOf(address: Scalar): string {
  const { pathname, search } = new URL(String(address));
  const stem = pathname.replace(/\.(?:jpe?g|png|webp|gif|avif|svg)$/i, "");
  if (stem === pathname) return pathname + search;
  const path = stem.replace(SIZE_SUFFIX, "");
  const file = path.slice(path.lastIndexOf("/") + 1);
  return file.length >= TELLING_NAME ? file : path;
}

export const image: Kind = {
  ...url,
  read(text: string, page: Page, exact: boolean): Reading {
    if (text.startsWith("data:")) return MISSING;
    // Any words would resolve as a relative URL.
    return /[./]/.test(text) ? url.read(text, page, exact) : INVALID;
  },
  same: (a: Scalar, b: Scalar): boolean => a === b || pictureOf(a) === pictureOf(b),
};
