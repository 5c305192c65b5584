import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { BuiltInType } from "../../src/engine/page-types/index.ts";

export interface Reply {
  body?: string | Buffer;
  status?: number;
  headers?: Record<string, string>;
  /** Names the wanted page that this is, under whatever URL. */
  wanted?: string;
  /** Names the list that this is, if it is on the site's main way to wanted pages. */
  leads?: string;
  /** Requesting it has changed something. */
  acts?: boolean;
}

export interface Site {
  name: string;
  start: string;
  pageTypes: BuiltInType[];
  wanted: number;
  /** Undefined is a 404. */
  answer(url: URL): Reply | undefined;
}

export interface Served {
  url: string;
  requests: (Reply & { url: string })[];
  close(): void;
}

export async function serve(site: Site): Promise<Served> {
  const requests: Served["requests"] = [];
  const server = createServer((request, response) => {
    const url = new URL(`http://${request.headers.host}${request.url}`);
    const reply = site.answer(url) ?? { status: 404, body: "<h1>Not found</h1>" };
    requests.push({ ...reply, body: "", url: url.href });
    response.writeHead(reply.status ?? 200, { "content-type": "text/html; charset=utf-8", ...reply.headers });
    response.end(reply.body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${site.start}`;
  return { url, requests, close: () => server.close().closeAllConnections() };
}

export const hashOf = (text: string, length = 8): string =>
  createHash("sha256").update(text).digest("hex").slice(0, length);

/** A whole number under `limit` that depends on the name alone. */
export const draw = (name: string, limit: number): number => Number.parseInt(hashOf(name), 16) % limit;

export const range = (count: number, from = 0): number[] => Array.from({ length: count }, (_, at) => from + at);
