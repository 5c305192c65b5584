// Reads and applies a robots.txt, by RFC 9309, section 2.2.
import { PRODUCT_TOKEN } from "./http-client.ts";

export interface Robots {
  allows(url: string): boolean;
  crawlDelayMs: number;
  sitemaps: string[];
}

interface Rule {
  allows: boolean;
  /** The texts between its wildcards. */
  parts: string[];
  /** It ends in `$`. */
  isAnchored: boolean;
  length: number;
}

interface Group {
  rules: Rule[];
  crawlDelaySeconds?: number;
}

const MAX_CRAWL_DELAY_MS = 30_000;
const OUR_AGENT = PRODUCT_TOKEN.toLowerCase();

/** The rules of `origin` for Selvage. They say nothing of other origins' URLs, which are allowed. */
export function readRobots(origin: string, text: string): Robots {
  const groups = groupsIn(text);
  // 2.2.1: a group of our own replaces the general one, even if it has no rules.
  const { rules = [], crawlDelaySeconds = 0 } = groups.get(OUR_AGENT) ?? groups.get("*") ?? {};
  // 2.2.2: the longest rule that matches decides, and Allow wins a tie.
  rules.sort((a, b) => b.length - a.length || Number(b.allows) - Number(a.allows));
  return {
    allows(text) {
      const url = new URL(text);
      if (url.origin !== new URL(origin).origin || url.pathname === "/robots.txt") return true;
      const paths = spellingsOf(url);
      return rules.find((rule) => paths.some((path) => matches(rule, path)))?.allows ?? true;
    },
    sitemaps: [...text.matchAll(/^[ \t]*sitemap[ \t]*:[ \t]*([^\s#]+)/gim)]
      .flatMap(([, url = ""]) => URL.parse(url, origin)?.href ?? [])
      .filter((url) => /^https?:/.test(url)),
    crawlDelayMs: Math.min(Math.max(Math.round(crawlDelaySeconds * 1000), 0), MAX_CRAWL_DELAY_MS),
  };
}

/** What the file says to us and to `*`, each merged over all the groups that name it. */
function groupsIn(text: string): Map<string, Group> {
  const groups = new Map<string, Group>();
  const addressed = new Set<Group>();
  let hasRules = false;
  for (const line of text.split(/[\r\n]/)) {
    const [key = "", value = ""] =
      /^([^#:]*):([^#]*)/
        .exec(line)
        ?.slice(1)
        .map((part) => part.trim()) ?? [];
    const record = key.toLowerCase();
    if (record === "user-agent") {
      // 2.2.4: only a rule ends a group's list of agents. Sitemap, Crawl-delay and other records do not.
      if (hasRules) addressed.clear();
      hasRules = false;
      const agent = /^(?:\*(?!\S)|[\w-]+)/.exec(value)?.[0].toLowerCase();
      if (agent !== "*" && agent !== OUR_AGENT) continue;
      const group = groups.get(agent) ?? { rules: [] };
      groups.set(agent, group);
      addressed.add(group);
    } else if (record === "allow" || record === "disallow") {
      hasRules = true;
      if (value) for (const group of addressed) group.rules.push(ruleOf(value, record === "allow"));
    } else if (record === "crawl-delay" && Number.isFinite(Number(value))) {
      for (const group of addressed) group.crawlDelaySeconds ??= Number(value);
    }
  }
  return groups;
}

function ruleOf(pattern: string, allows: boolean): Rule {
  const isAnchored = pattern.endsWith("$");
  const parts = (isAnchored ? pattern.slice(0, -1) : pattern).split("*").map(normalized);
  return { allows, parts, isAnchored, length: parts.join("*").length + Number(isAnchored) };
}

/**
 * One spelling for a rule and a URL, which may each write `[` or `%5B`, `é` or `%C3%A9`, `~` or `%7E`. The signs that
 * give a URL its structure stay as written, since escaping one of those changes its meaning.
 */
function normalized(text: string): string {
  return text.replace(/%[\da-f]{2}|[^\w.~/?&=+;%-]/giu, (written) => {
    const hex = (written.startsWith("%") ? written.slice(1) : Buffer.from(written).toString("hex")).toUpperCase();
    const character = Buffer.from(hex, "hex").toString("latin1");
    return /^[\w.~-]$/.test(character) ? character : hex.replace(/../g, "%$&");
  });
}

/** Within a query a slash is only data: section 2.2.2 has `?baz=https://foo.bar` equal to `?baz=https%3A%2F%2Ffoo.bar`. */
function spellingsOf({ href, origin, pathname }: URL): string[] {
  const path = normalized(pathname);
  // `search` would drop a question mark with nothing after it.
  const query = normalized(/^[^?#]*(\?[^#]*)/.exec(href.slice(origin.length))?.[1] ?? "");
  return [...new Set([query, query.replaceAll("/", "%2F"), query.replaceAll("%2F", "/")])].map((one) => path + one);
}

/** Takes each part at its first place, which never backtracks as a regular expression would. */
function matches({ parts, isAnchored }: Rule, path: string): boolean {
  let end = 0;
  for (const [index, part] of parts.entries()) {
    const isLast = isAnchored && index === parts.length - 1;
    const start = isLast ? path.length - part.length : index === 0 ? 0 : path.indexOf(part, end);
    if (start < end || (index === 0 && start > 0) || !path.startsWith(part, start)) return false;
    end = start + part.length;
  }
  return true;
}
