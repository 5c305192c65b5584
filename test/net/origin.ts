import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { parseAllowList } from "../../src/net/address-guard.ts";
import { createHttpClient } from "../../src/net/http-client.ts";

/** A server on loopback that lasts for one test. */
export async function startOrigin(answer: RequestListener) {
  const requests: IncomingMessage[] = [];
  const server = createServer((request, response) => {
    requests.push(request);
    answer(request, response);
  });
  let connections = 0;
  server.on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, port, server, requests, connections: () => connections };
}

export function clientAllowing(hosts = "127.0.0.1", timeoutMs?: number, proxy?: string) {
  const client = createHttpClient({ allowList: parseAllowList(hosts), timeoutMs, proxy });
  onTestFinished(() => client.close());
  return client;
}
