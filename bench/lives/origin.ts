import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** Linux routes all of it to loopback, so each life has a domain of its own. */
export const ORIGINS = "127.1.0.0/16";

export interface Origin {
  domain: string;
  /** Puts a page on the site, and returns its URL. */
  put(path: string, html: string): string;
  close(): void;
}

export async function startOrigin(number: number): Promise<Origin> {
  const domain = `127.1.${Math.floor(number / 250)}.${1 + (number % 250)}`;
  const pages = new Map<string | undefined, string>();
  const server = createServer(({ url }, response) => {
    response.writeHead(pages.has(url) ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(pages.get(url));
  });
  await once(server.listen(0, domain), "listening");
  return {
    domain,
    put(path, html) {
      pages.set(path, html);
      return `http://${domain}:${(server.address() as AddressInfo).port}${path}`;
    },
    close: () => server.close().closeAllConnections(),
  };
}
