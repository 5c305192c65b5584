import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { productPage, range } from "../../test/kit/shop.ts";
import type { Stage } from "./stage.ts";

/** `visit` counts the requests for the path, from 1. */
export type Route = (response: ServerResponse, visit: number, request: IncomingMessage) => unknown;

export interface Site {
  url(path: string): string;
  /** The addresses of its first products. */
  products(count: number, from?: number): { url: string }[];
  /** When the requests for a path came, or all requests. */
  visits(path?: string): number[];
}

/** 127.0.0.1 is left to the sites of bench/crawl. */
let sitesSoFar = 1;

export function sendPage(response: ServerResponse, html: string): void {
  response.writeHead(200, { "content-type": "text/html" }).end(html);
}

/** A shop with its products at /p/0, /p/1 and so on. It has a loopback address, and so a domain, to itself. */
export async function serveSite(stage: Stage, routes: Record<string, Route> = {}): Promise<Site> {
  const host = `127.0.0.${++sitesSoFar}`;
  const requests: { path: string; at: number }[] = [];
  const visits: Site["visits"] = (path) => requests.filter((one) => !path || one.path === path).map(({ at }) => at);
  const server = createServer((request, response) => {
    const path = request.url ?? "";
    requests.push({ path, at: performance.now() });
    if (routes[path]) routes[path](response, visits(path).length, request);
    else if (path.startsWith("/p/")) sendPage(response, productPage(Number(path.slice(3))));
    else response.writeHead(404).end();
  }).listen(0, host);
  await once(server, "listening");
  stage.afterwards(() => server.close().closeAllConnections());
  const url = (path: string): string => `http://${host}:${(server.address() as AddressInfo).port}${path}`;
  return { url, visits, products: (count, from) => range(count, from).map((n) => ({ url: url(`/p/${n}`) })) };
}
