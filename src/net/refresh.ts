import { decodeBuffer } from "encoding-sniffer";
import { Parser } from "htmlparser2";
import type { HttpResponse } from "./http-client.ts";
import { httpUrl } from "./redirect.ts";

/** A later refresh reloads a page that has been read, or ends an idle session. It does not say that the page has moved. */
const MAX_DELAY_SECONDS = 10;
const SEARCH_BYTES = 64 * 1024;

/** A browser that runs scripts obeys no refresh in these. Many shops send the others to "Please enable JavaScript". */
const INERT = new Set(["noscript", "template", "noframes", "iframe"]);

/** The delay and the URL, by the HTML Standard's "shared declarative refresh steps". */
const REFRESH = /^\s*([\d.]+)(?:[\s;,]+(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.*)))?/is;

/** The other web page to which a `Refresh` header or a `meta` refresh promptly sends a browser. */
export function refreshTarget(response: HttpResponse): URL | undefined {
  const { content, base } = response.headers.refresh ? { content: response.headers.refresh } : metaRefresh(response);
  const [, delay, ...written] = REFRESH.exec(content ?? "") ?? [];
  const address = written.find(Boolean);
  if (!address || Number.parseInt(delay ?? "", 10) > MAX_DELAY_SECONDS) return undefined;
  const target = httpUrl(address, httpUrl(base ?? "", response.url)?.href ?? response.url);
  return target?.href.split("#")[0] === response.url.split("#")[0] ? undefined : target;
}

function metaRefresh({ body, headers }: HttpResponse): { content?: string; base?: string } {
  const start = body.subarray(0, SEARCH_BYTES);
  const found: { content?: string; base?: string } = {};
  if (!/http-equiv\s*=\s*["']?refresh/i.test(start.toString("latin1"))) return found;

  let inertDepth = 0;
  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      if (INERT.has(name)) inertDepth++;
      if (inertDepth > 0) return;
      if (name === "base") found.base ??= attributes.href;
      if (name === "meta" && attributes["http-equiv"]?.toLowerCase() === "refresh") found.content = attributes.content;
      if (found.content) parser.pause();
    },
    onclosetag(name) {
      if (INERT.has(name)) inertDepth--;
    },
  });
  const charset = /charset=["']?([\w-]+)/i.exec(headers["content-type"] ?? "")?.[1];
  parser.write(decodeBuffer(start, { transportLayerEncodingLabel: charset, defaultEncoding: "utf-8" }));
  return found;
}
