import type { HttpClient } from "./http-client.ts";

const MAX_STYLESHEET_BYTES = 2 * 1024 * 1024;
const MAX_IMPORTS = 10;
/** Only one that holds for all media. */
const IMPORT = /@import\s*(?:url\(\s*)?["']?([^"')\s;]+)["']?\s*\)?\s*;/gi;

export interface StylesheetOptions {
  signal: AbortSignal;
  allows(url: string): Promise<boolean>;
}

async function fetchCss(client: HttpClient, url: string, { signal, allows }: StylesheetOptions): Promise<string> {
  if (!/^https?:/.test(url) || !(await allows(url))) return "";
  const response = await client.request(url, {
    headers: { accept: "text/css" },
    maxBytes: MAX_STYLESHEET_BYTES,
    followRedirects: true,
    signal,
    read: (status, headers) =>
      status === 200 && /^text\/css/i.test(headers["content-type"] ?? "") ? "whole" : "nothing",
  });
  return response.ok ? new TextDecoder().decode(response.body) : "";
}

/** A style sheet after those that it imports. Empty if it cannot be had, or is not served as CSS. */
export async function fetchStylesheet(client: HttpClient, url: string, options: StylesheetOptions): Promise<string> {
  const css = await fetchCss(client, url, options);
  let imported = "";
  for (const [, href = ""] of [...css.matchAll(IMPORT)].slice(0, MAX_IMPORTS))
    imported += await fetchCss(client, URL.parse(href, url)?.href ?? "", options);
  return imported + css.replace(IMPORT, "");
}
