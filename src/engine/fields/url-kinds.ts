import { LRUCache } from "lru-cache";
import type { Element, Node } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import { lineOf } from "../page/html/text.ts";
import { absoluteUrl, entriesOfSrcset } from "../values/url.ts";
import { INVALID, identical, type Kind, MISSING, parsed, type Reading, type Scalar } from "./kind.ts";

/** A lazy loader keeps the real address in a data attribute, and a stand-in in `src`. */
export const URL_ATTRIBUTES = ["href", "data-src", "data-lazy-src", "data-original", "src", "content"];
/** What image servers append to a file's name for one of its sizes. */
const SIZE_SUFFIX = /[_-](?:\d{2,4}x\d{0,4}|x\d{2,4}|small|medium|large|thumb(?:nail)?)(?:@\dx)?$/i;
/** Where a lazy loader fills in a size. Without it, the address is that of the original file. */
const WIDTH_SLOT = /_\{width\}x/;
/** A shorter file name, such as "1" or "main", does not tell one picture from another. */
const TELLING_NAME = 8;
/** The file or folder of the picture that stands in where there is none. */
const STAND_IN =
  /^(?:[^?#]*\/)?(?:placeholder\/|(?:[a-z]{1,20}[_-])?(?:placeholder|no[_-]?(?:image|img|photo|picture)|(?<![_-])(?:blank|empty|spacer|spaceball))(?:[_-](?:available|image|[\dx]{1,9}|\d{3,4}-[\da-f]{8}(?:_\w{1,9})?))?\.\w{3,4}(?:$|[?#]))/i;
/** A path that ends in a long id names a picture by itself, and its query only sets a size. */
const FILE_ID = /\/[\da-f-]{24,}$/;
const SITE_ROOT = /^(?:https?:\/\/[^/?]+)?\/?$/;
const WEB_ADDRESS = /^https?:\/\//i;
/** "aHR0c" is how "http" starts in base64. A short mark of the format may come first. */
const BASE64_ADDRESS = /^\w{0,2}(aHR0c[\w+/=-]+)$/;

export function addressIn(element: Element): string | undefined {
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

/** The name in a host, without its subdomains and its suffix: the same for a site in all its countries. */
export function siteOf(address: string): string {
  const host = /^\w+:\/\/([^/?#:]{1,253})/.exec(address)?.[1] ?? "";
  return (
    /([^.]+)(?:\.(?:com?|org|net|gov|edu|ac|ne|or))?\.[a-z]+$/.exec(host.split(".").slice(-3).join("."))?.[1] ?? host
  );
}

function carriedBy({ pathname, search, searchParams }: URL): string | undefined {
  const values = [...searchParams.values()];
  const plain = values.find((value) => WEB_ADDRESS.test(value));
  if (plain) return plain;
  const encoded = values.map((value) => BASE64_ADDRESS.exec(value)?.[1]).find(Boolean);
  if (encoded) return Buffer.from(encoded, "base64url").toString();
  const escaped = /[=*-](https?%3a(?:%2f%2f[^/]+|\/\/.+))/i.exec(pathname)?.[1];
  if (escaped) return new URLSearchParams(`to=${escaped.replace(/[+&]/g, encodeURIComponent)}`).get("to") ?? undefined;
  return /[*?](https?:\/\/.+)/.exec(pathname + search)?.[1];
}

/** Where a link ends: the address that it carries, if it is a redirect through the page's own site. */
export function targetOf(address: string, page: Page): string {
  if (!/.(?:http|aHR0c)/.test(address) || siteOf(address) !== siteOf(page.url)) return address;
  const carried = absoluteUrl(carriedBy(new URL(address)) ?? "", address);
  return carried ?? address;
}

/** Where a search result leads. */
export const destination: Kind = {
  ...url,
  rule: "An absolute http or https URL. A redirect through the page's own site gives the address that it carries.",
  read(text: string, page: Page): Reading {
    const address = absoluteUrl(text, page.baseUrl);
    return parsed(address && targetOf(address, page));
  },
};

/** What stays the same across the sizes and formats of one picture. */
function pictureOf(address: string): string {
  const { pathname, search } = new URL(address);
  const stem = pathname.replace(/\.(?:jpe?g|png|webp|gif|avif|svg)$/i, "");
  if (stem === pathname) return FILE_ID.test(pathname) ? pathname : pathname + search;
  const path = stem.replace(SIZE_SUFFIX, "");
  const file = path.slice(path.lastIndexOf("/") + 1);
  return file.length >= TELLING_NAME ? file : path;
}

/** Two galleries are compared picture by picture, so each address comes up many times. */
const pictures = new LRUCache<string, string>({ max: 200, memoMethod: (address) => pictureOf(address) });

export const image: Kind = {
  ...url,
  textOf: (node: Node): string =>
    node.kind === "attribute" && node.name.endsWith("srcset")
      ? (entriesOfSrcset(node.value)[0]?.address ?? "")
      : (node.kind === "element" && addressIn(node)) || lineOf(node),
  read(text: string, page: Page, exact: boolean): Reading {
    if (text.startsWith("data:") || STAND_IN.test(text)) return MISSING;
    // Any words would resolve as a relative URL, and a template with no picture leaves the site's root.
    return /[./]/.test(text) && !SITE_ROOT.test(text) ? url.read(text.replace(WIDTH_SLOT, ""), page, exact) : INVALID;
  },
  same: (a: Scalar, b: Scalar): boolean => a === b || pictures.memo(String(a)) === pictures.memo(String(b)),
};
