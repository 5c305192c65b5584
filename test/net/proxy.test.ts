import type { IncomingMessage } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { expect, test } from "vitest";
import { parseProxies } from "../../src/net/proxy.ts";
import { clientAllowing, startOrigin } from "./origin.ts";

const GET = { maxBytes: 100, followRedirects: true };

/** Tunnels to loopback, or answers every request for a tunnel with `status`. */
async function startProxy(status = 200) {
  const { server, port } = await startOrigin((_, response) => response.writeHead(405).end());
  const tunnels: IncomingMessage[] = [];
  server.on("connect", (request, socket) => {
    tunnels.push(request);
    socket.write(`HTTP/1.1 ${status} Status\r\n\r\n`);
    if (status !== 200) socket.on("error", () => undefined).end();
    else pipeline(socket, connect(Number(request.url?.split(":").at(-1)), "127.0.0.1"), socket, () => undefined);
  });
  return { url: `http://operator:s%40cret@127.0.0.1:${port}`, server, tunnels };
}

test("a private proxy is asked for the address that was judged, and alone gets its credentials", async () => {
  const [origin, proxy] = [await startOrigin((_, response) => response.end("hello")), await startProxy()];
  const answer = await clientAllowing("localhost", undefined, proxy.url).request(
    `http://localhost:${origin.port}`,
    GET,
  );
  expect(answer).toMatchObject({ status: 200, body: Buffer.from("hello") });
  expect(proxy.tunnels.map(({ url, headers }) => [url, headers["proxy-authorization"]])).toEqual([
    [`127.0.0.1:${origin.port}`, `Basic ${btoa("operator:s@cret")}`],
  ]);
  expect(origin.requests[0]?.headers.host).toBe(`localhost:${origin.port}`);
  expect(origin.requests[0]?.headers).not.toHaveProperty("proxy-authorization");
});

test("https speaks TLS inside the tunnel", async () => {
  const [origin, proxy] = [await startOrigin((_, response) => response.end()), await startProxy()];
  const client = clientAllowing("localhost", undefined, proxy.url);
  expect(await client.request(`https://localhost:${origin.port}`, GET)).toMatchObject({
    message: expect.stringContaining("no secure connection"),
  });
  expect([proxy.tunnels.length, origin.connections(), origin.requests.length]).toEqual([1, 1, 0]);
});

test.each(["localhost", "127.0.0.1"])("the guard refuses %s before the proxy hears of it", async (host) => {
  const [origin, proxy] = [await startOrigin((_, response) => response.end()), await startProxy()];
  const answer = await clientAllowing("", undefined, proxy.url).request(`http://${host}:${origin.port}`, GET);
  expect(answer).toMatchObject({ code: "ADDRESS_REFUSED" });
  expect(proxy.tunnels).toEqual([]);
});

test.each([
  [407, "refused its credentials", false],
  [403, "refused to open a tunnel", false],
  [502, "could not reach it", true],
  [0, "did not answer", true],
])("a proxy's answer %d is reported without its credentials", async (status, words, retryable) => {
  const [origin, proxy] = [await startOrigin((_, response) => response.end()), await startProxy(status)];
  if (status === 0) proxy.server.on("connection", (socket) => socket.destroy());
  const answer = await clientAllowing("127.0.0.1", undefined, proxy.url).request(origin.url, GET);
  expect(answer).toMatchObject({ code: "NETWORK_ERROR", message: expect.stringContaining(words), retryable });
  expect(JSON.stringify(answer)).not.toMatch(/operator|cret/);
  expect(origin.connections()).toBe(0);
});

test("proxies are read by name", () => {
  expect([...parseProxies(" eu=http://a:b=c@eu.example:3128 , us = https://us.example,")]).toEqual([
    ["eu", "http://a:b=c@eu.example:3128"],
    ["us", "https://us.example"],
  ]);
});

test.each([
  "http://a:secret@p.example",
  "eu=socks5://a:secret@p.example",
  "eu=http://a:1/secret@p.example",
  "eu=http://p.example,eu=http://a:secret@p.example",
])("%s is refused without being quoted", (text) => {
  expect(() => parseProxies(text)).toThrow(/^SELVAGE_PROXIES: entry \d(?!.*secret)/);
});
