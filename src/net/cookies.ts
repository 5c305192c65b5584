import { CookieJar } from "tough-cookie";
import type { HttpClient } from "./http-client.ts";

/** The cookies that sites have set during one job. */
export interface SiteCookies {
  /** A client that sends them and keeps new ones. It must not be asked to follow redirects itself. */
  through(client: HttpClient): HttpClient;
  /** As Set-Cookie lines, for a browser that takes over at `url`. */
  linesFor(url: string): string[];
  /** For `openCookies`. Undefined if there is none. */
  save(): string | undefined;
}

/** RFC 6265, 6.1: what a browser must be able to keep. */
const MAX_COOKIE_BYTES = 4096;
const MAX_COOKIES_PER_RESPONSE = 50;

export function openCookies(saved?: string): SiteCookies {
  const jar = saved ? CookieJar.deserializeSync(saved) : new CookieJar(undefined, { looseMode: true });
  return {
    through: (client) => ({
      close: client.close,
      async request(url, request) {
        const cookie = mergedCookies(request.headers?.cookie, jar.getCookieStringSync(url));
        const response = await client.request(url, {
          ...request,
          headers: { ...request.headers, ...(cookie && { cookie }) },
        });
        const lines = (response.ok && response.headers["set-cookie"]?.split("\n")) || [];
        for (const line of lines.filter(({ length }) => length <= MAX_COOKIE_BYTES).slice(0, MAX_COOKIES_PER_RESPONSE))
          jar.setCookieSync(line, url, { ignoreError: true });
        return response;
      },
    }),
    linesFor: (url) => jar.getSetCookieStringsSync(url, { allPaths: true }),
    save() {
      const state = jar.serializeSync();
      return state?.cookies.length ? JSON.stringify(state) : undefined;
    },
  };
}

/** Joins two Cookie headers. A cookie that the site has set since replaces the user's of the same name. */
export function mergedCookies(user = "", site = ""): string {
  const pairsIn = (header: string): string[] => header.split("; ").filter(Boolean);
  const renewed = new Set(pairsIn(site).map((pair) => pair.split("=")[0]));
  return [...pairsIn(user).filter((pair) => !renewed.has(pair.split("=")[0])), ...pairsIn(site)].join("; ");
}
