import { Parser } from "htmlparser2";
import { absoluteUrl } from "../values/url.ts";
import { decodePage, encodingOf } from "./html/page.ts";

/** Absolute URLs without repeats, in the file's order. */
export interface Feed {
  urls: string[];
  sitemaps: string[];
  /** By URL, where a sitemap says when its pages last changed. */
  lastmods?: Record<string, string>;
  /** The file ends before its root element does. */
  isCutShort?: true;
}

interface OpenElement {
  /** From the root, as in "rss/channel/item". */
  path: string;
  attributes: Record<string, string>;
  baseUrl: string;
  text: string;
}

/** Where each format lists its entries, and which list they join. */
const ENTRIES = new Map<string, "urls" | "sitemaps">([
  ["urlset/url", "urls"],
  ["sitemapindex/sitemap", "sitemaps"],
  ["rss/channel/item", "urls"],
  ["rdf/item", "urls"],
  ["feed/entry", "urls"],
]);
const ROOTS = new Set([...ENTRIES.keys()].map((path) => path.split("/")[0]));

/** The parser's work on each tag grows with the depth. No feed comes near this. */
const MAX_DEPTH = 256;
const GREATER_THAN = 0x3e;
const WEB_ADDRESS = /^https?:\/\/\S+$/i;

/** The pages that a sitemap (XML, index or text) or an RSS or Atom feed lists; undefined for any other file. */
export function readFeed(body: Uint8Array, about: { url: string; contentType?: string }): Feed | undefined {
  const text = decodeFeed(body, about.contentType).trim();
  const feed = text.startsWith("<") ? readXml(text, about.url) : readLines(text, about.url);
  return feed && { ...feed, urls: [...new Set(feed.urls)], sitemaps: [...new Set(feed.sitemaps)] };
}

/**
 * RFC 7303, 3.2: by the byte order mark, the Content-Type or the XML declaration, and otherwise UTF-8. Nothing after the
 * first tag has a say, as an entry may quote a page with its `meta` charset.
 */
function decodeFeed(body: Uint8Array, contentType: string | undefined): string {
  const firstTag = body.subarray(0, body.indexOf(GREATER_THAN) + 1 || body.length);
  return decodePage(body, `; charset=${encodingOf(firstTag, contentType)}`);
}

function readLines(text: string, url: string): Feed | undefined {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"));
  const urls = lines.filter((line) => WEB_ADDRESS.test(line)).flatMap((line) => absoluteUrl(line, url) ?? []);
  return urls.length * 2 > lines.length ? { urls, sitemaps: [] } : undefined;
}

function readXml(text: string, url: string): Feed | undefined {
  let feed: Feed | undefined;
  let rootPrefix = "";
  /** An empty root, as in `<urlset/>`, is closed by implication too. */
  let rootStart = 0;
  /** Of the open entry. An RSS item's guid stands in for a missing link. */
  let found: { link?: string; guid?: string; lastmod?: string } = {};
  const open: OpenElement[] = [];

  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        const parent = open.at(-1);
        if (!parent) rootPrefix = name.slice(0, name.indexOf(":") + 1);
        if (!parent) rootStart = parser.startIndex;
        // An element with another prefix than the root's, such as image:loc, keeps it and so matches nothing.
        const ownName = name.startsWith(rootPrefix) ? name.slice(rootPrefix.length) : name;
        const path = parent ? `${parent.path}/${ownName}` : ownName;
        const outerBase = parent?.baseUrl ?? url;
        const baseUrl = absoluteUrl(attributes["xml:base"] ?? "", outerBase) ?? outerBase;
        open.push({ path, attributes, baseUrl, text: "" });
        if (ROOTS.has(path)) feed ??= { urls: [], sitemaps: [] };
        if (open.length > MAX_DEPTH) feed = undefined;
        if (!feed) parser.pause();
      },
      ontext(data) {
        const element = open.at(-1);
        if (element) element.text += data;
      },
      onclosetag(name, isImplied) {
        const element = open.pop();
        if (!element) return;
        if (feed && open.length === 0 && isImplied && parser.startIndex > rootStart) feed.isCutShort = true;
        const list = ENTRIES.get(element.path);
        if (list) {
          const link = found.link ?? found.guid;
          if (link) feed?.[list].push(link);
          if (feed && link && found.lastmod)
            feed.lastmods = Object.assign(feed.lastmods ?? {}, { [link]: found.lastmod });
          found = {};
        } else if (element.path === "urlset/url/lastmod") {
          found.lastmod = /^[\dT:.+Z-]{10,40}$/.exec(element.text.trim())?.[0];
        } else if (ENTRIES.has(open.at(-1)?.path ?? "")) {
          // The text of an element that was never closed may be cut short.
          const reference = referenceIn(isImplied ? { ...element, text: "" } : element);
          found[name === "guid" ? "guid" : "link"] ??= absoluteUrl(reference, element.baseUrl);
        }
      },
    },
    { xmlMode: true, lowerCaseTags: true },
  );
  parser.end(text);
  return feed;
}

/** The link to its entry's page that a child of an entry holds, or "". */
function referenceIn({ path, attributes, text }: OpenElement): string {
  const { rel = "alternate", type = "text/html", href = "", isPermaLink = "true" } = attributes;
  if (path === "feed/entry/link") return rel === "alternate" && type.includes("html") ? href : "";
  if (path.endsWith("/guid")) return isPermaLink === "true" && WEB_ADDRESS.test(text.trim()) ? text : "";
  return /\/(?:loc|link)$/.test(path) ? text : "";
}
