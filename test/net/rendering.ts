import { test } from "vitest";
import { createBrowserPool, findChromium } from "../../src/net/browser.ts";
import { clientAllowing, startOrigin } from "./origin.ts";

const executable = process.env.SELVAGE_CHROMIUM;

/** Without Chromium these tests are skipped, but in CI they run, and fail. */
export const browserTest = test.skipIf(!findChromium(executable) && process.env.CI !== "true");

export function poolWith(options: Partial<Parameters<typeof createBrowserPool>[0]> = {}) {
  return createBrowserPool({ executable, log: { warn: () => undefined }, ...options });
}

/** Serves `files` by path. The guard of `client` allows it by the name localhost, and so no server by its address. */
export async function startSite(
  files: Record<string, string | { status?: number; headers: object; body?: string }> = {},
) {
  const origin = await startOrigin(({ url = "" }, response) => {
    const file = files[url] ?? "";
    const type = { "content-type": url.endsWith(".js") ? "text/javascript" : "text/html" };
    if (typeof file === "string") response.writeHead(200, type).end(file);
    else response.writeHead(file.status ?? 200, { ...type, ...file.headers }).end(file.body);
  });
  const url = `http://localhost:${origin.port}`;
  return {
    ...origin,
    url,
    client: clientAllowing("localhost"),
    paths: () => origin.requests.map((request) => request.url),
    job: (html: string | Buffer, more = {}) => ({
      url: `${url}/page`,
      status: 200,
      body: Buffer.from(html),
      robots: { allows: () => true },
      delayMs: 0,
      maxBytes: 100_000,
      ...more,
    }),
  };
}

export const redirectTo = (location: string) => ({ status: 302, headers: { location } });
