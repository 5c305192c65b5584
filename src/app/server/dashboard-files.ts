import { readdir, readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** The same folder from src and from dist. */
const FOLDER = new URL("../../../dist/dashboard/", import.meta.url);

const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

const SAFETY_HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
};

/** A browser may ask for any screen's address, as after a reload, and gets the one page that draws them all. */
export function isForDashboard({ method, headers }: IncomingMessage, { pathname }: URL): boolean {
  if ((method !== "GET" && method !== "HEAD") || pathname === "/graphql") return false;
  return pathname === "/" || pathname.startsWith("/assets/") || (headers.accept?.includes("text/html") ?? false);
}

/** Only a name that the folder lists is read, so no path leads out of it. */
async function fileAt(pathname: string): Promise<string | undefined> {
  if (!pathname.startsWith("/assets/")) return "index.html";
  const names = await readdir(new URL("assets", FOLDER));
  return names.map((name) => `assets/${name}`).find((file) => `/${file}` === pathname);
}

export async function serveDashboard(request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
  const file = await fileAt(url.pathname);
  if (!file) return void response.writeHead(404, { "content-type": "text/plain" }).end("There is no such file.");
  const content = await readFile(new URL(file, FOLDER));
  const zips = /\bgzip\b/.test(request.headers["accept-encoding"] ?? "");
  response.writeHead(200, {
    ...SAFETY_HEADERS,
    "content-type": MEDIA_TYPES[extname(file)] ?? "application/octet-stream",
    // An asset's name holds the hash of its content.
    "cache-control": file === "index.html" ? "no-cache" : "public, max-age=31536000, immutable",
    vary: "accept-encoding",
    ...(zips && { "content-encoding": "gzip" }),
  });
  response.end(zips ? await promisify(gzip)(content) : content);
}
