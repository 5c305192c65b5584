import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { text } from "node:stream/consumers";
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { MAX_REDIRECTS } from "../../src/net/http-client.ts";
import { failureOf } from "../../src/net/http-failure.ts";
import { clientAllowing, startOrigin } from "./origin.ts";

const GET = { maxBytes: 1000, followRedirects: true };
const PAGE = Buffer.from("<p>Grüße</p>");

const failure = (code: string, retryable: boolean, message: string | RegExp) => ({
  ok: false,
  code,
  retryable,
  message: expect.stringMatching(message),
});

test("it says who it is, and reuses connections", async () => {
  const origin = await startOrigin((_, response) => response.end(PAGE));
  const client = clientAllowing();
  for (let count = 0; count < 10; count++) {
    expect(await client.request(`${origin.url}/a?b=c`, GET)).toMatchObject({ ok: true, status: 200, body: PAGE });
  }
  expect(origin.requests[0]?.url).toBe("/a?b=c");
  expect(origin.requests[0]?.headers["user-agent"]).toMatch(/^Selvage\/\d+\.\d+\.\d+$/);
  expect(origin.connections()).toBeLessThanOrEqual(2);
});

describe("the guard", () => {
  test.each(["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"])(
    "refuses %s without connecting",
    async (host) => {
      const origin = await startOrigin((_, response) => response.end());
      for (const scheme of ["http", "https"]) {
        expect(await clientAllowing("").request(`${scheme}://${host}:${origin.port}`, GET)).toEqual(
          failure("ADDRESS_REFUSED", false, /loopback.*SELVAGE_ALLOW_PRIVATE_HOSTS/),
        );
      }
      expect(origin.connections()).toBe(0);
    },
  );

  test("judges every redirect", async () => {
    const inner = await startOrigin((_, response) => response.end());
    const outer = await startOrigin((_, response) => response.writeHead(302, { location: inner.url }).end());
    const client = clientAllowing("localhost");
    expect(await client.request(`http://localhost:${outer.port}`, GET)).toMatchObject({ code: "ADDRESS_REFUSED" });
    expect([outer.requests.length, inner.connections()]).toEqual([1, 0]);
  });

  test.each(["data:text/html,hello", "about:blank", "no url"])("refuses %s", async (url) => {
    expect(await clientAllowing().request(url, GET)).toEqual(failure("ADDRESS_REFUSED", false, "http and https"));
  });
});

describe("redirects", () => {
  test("are followed up to the limit", async () => {
    const origin = await startOrigin(({ url }, response) => {
      const left = Number(url?.slice(1));
      response.writeHead(left > 0 ? 301 : 200, { location: `/${left - 1}` }).end();
    });
    const client = clientAllowing();
    expect(await client.request(`${origin.url}/${MAX_REDIRECTS}`, GET)).toMatchObject({ url: `${origin.url}/0` });
    expect(await client.request(`${origin.url}/${MAX_REDIRECTS + 1}`, GET)).toEqual(
      failure("HTTP_ERROR", false, "10 redirects"),
    );
  });

  test("carry the caller's headers within the origin only", async () => {
    const other = await startOrigin((_, response) => response.end());
    const origin = await startOrigin(({ url }, response) => {
      response.writeHead(302, { location: url === "/" ? "/next" : other.url }).end();
    });
    await clientAllowing().request(origin.url, { ...GET, headers: { "X-Key": "secret" } });
    const keys = [...origin.requests, ...other.requests].map(({ headers }) => headers["x-key"]);
    expect(keys).toEqual(["secret", "secret", undefined]);
  });

  test.each([
    [303, "GET "],
    [307, "POST hello"],
  ])("with status %i turn a POST into %s", async (status, expected) => {
    const origin = await startOrigin(async (request, response) => {
      const echo = `${request.method} ${await text(request)}`;
      response.writeHead(request.url === "/" ? status : 200, { location: "/next" }).end(echo);
    });
    const response = await clientAllowing().request(origin.url, { ...GET, method: "POST", body: "hello" });
    expect(response).toMatchObject({ body: Buffer.from(expected) });
  });
});

describe("bodies", () => {
  const serve = (coding: string, bytes: Buffer) =>
    startOrigin((_, response) => response.writeHead(200, { "content-encoding": coding }).end(bytes));

  test.each([
    ["gzip", gzipSync(PAGE), PAGE],
    ["deflate", deflateSync(PAGE), PAGE],
    ["deflate", deflateRawSync(PAGE), PAGE],
    ["BR", brotliCompressSync(PAGE), PAGE],
    ["gzip, br", brotliCompressSync(gzipSync(PAGE)), PAGE],
    ["gzip", Buffer.concat([gzipSync(PAGE), Buffer.from("\n<!-- cached -->")]), PAGE],
    ["gzip", Buffer.concat([gzipSync(PAGE), Buffer.from("\n")]), PAGE],
    ["gzip", gzipSync(PAGE).subarray(0, -8), PAGE],
    ["gzip", gzipSync(PAGE).subarray(0, -3), PAGE],
    [
      "gzip",
      Buffer.concat([Buffer.from("\x1f\x8b\x08\x08\0\0\0\0\0\x03a.html\0", "latin1"), deflateRawSync(PAGE)]),
      PAGE,
    ],
    ["none", PAGE, PAGE],
    ["gzip", Buffer.alloc(0), Buffer.alloc(0)],
  ])("are decoded from %s", async (coding, bytes, body) => {
    expect(await clientAllowing().request((await serve(coding, bytes)).url, GET)).toMatchObject({ body });
  });

  test.each([
    ["gzip", Buffer.concat([gzipSync(PAGE).subarray(0, -8), Buffer.alloc(8, 1)])],
    ["gzip", PAGE],
    ["br", Buffer.alloc(20, 255)],
  ])("fail when their %s is damaged", async (coding, bytes) => {
    const { url } = await serve(coding, bytes);
    expect(await clientAllowing().request(url, GET)).toEqual(failure("NETWORK_ERROR", false, "damaged"));
  });

  test.each([20, -10])("fail when their gzip is cut at byte %i, also in a second member", async (end) => {
    for (const before of [Buffer.alloc(0), gzipSync(PAGE)]) {
      const { url } = await serve("gzip", Buffer.concat([before, gzipSync(PAGE).subarray(0, end)]));
      expect(await clientAllowing().request(url, GET)).toEqual(failure("NETWORK_ERROR", true, "ends too early"));
    }
  });

  test("may fill the limit but not pass it", async () => {
    const { url } = await serve("gzip", gzipSync(Buffer.alloc(1000)));
    const client = clientAllowing();
    expect(await client.request(url, GET)).toMatchObject({ ok: true });
    expect(await client.request(url, { ...GET, maxBytes: 999 })).toEqual(failure("TOO_LARGE", false, "999 bytes"));
  });

  test.each([
    ["a declared length", { "content-length": 2 ** 30 }, PAGE],
    ["what has arrived", {}, Buffer.alloc(2 ** 21)],
    ["what a bomb expands to", { "content-encoding": "gzip" }, gzipSync(Buffer.alloc(2 ** 25))],
  ])("are refused and hung up on for %s, before their end", async (_, headers, start) => {
    const origin = await startOrigin((_, response) => response.writeHead(200, headers).write(start));
    const response = await clientAllowing().request(origin.url, { ...GET, maxBytes: 2 ** 20 });
    expect(response).toEqual(failure("TOO_LARGE", false, "limit of 1 MB"));
    await expect.poll(() => origin.requests[0]?.socket.destroyed).toBe(true);
  });

  test.each([{}, { "content-encoding": "gzip" }])("fail when the connection breaks, with %o", async (headers) => {
    const origin = await startOrigin((_, response) => {
      response.writeHead(200, headers).write(gzipSync(PAGE).subarray(0, 20), () => response.destroy());
    });
    expect(await clientAllowing().request(origin.url, GET)).toEqual(failure("NETWORK_ERROR", true, "closed before"));
  });
});

describe("responses that break the protocol", () => {
  const OK = "HTTP/1.1 200 OK\r\n";
  const END = "Content-Length: 2\r\n\r\nhi";
  async function ask(raw: string) {
    const { url } = await startOrigin(({ socket }) => socket.end(raw, "latin1"));
    return clientAllowing().request(url, GET);
  }

  test.each([
    ["100 Continue", `HTTP/1.1 100 Continue\r\n\r\n${OK}${END}`, {}],
    ["a folded header", `${OK}X-A: b\r\n c\r\n${END}`, { "x-a": expect.stringMatching(/^b +c$/) }],
    ["bare line feeds", `${OK}X-A: b\r\n${END}`.replaceAll("\r", ""), { "x-a": "b" }],
    ["a control byte", `${OK}Set-Cookie: a=b\x01c\r\n${END}`, { "set-cookie": "a=b c" }],
  ])("are read with %s", async (_, raw, headers) => {
    expect(await ask(raw)).toMatchObject({ status: 200, headers, body: Buffer.from("hi") });
  });

  test.each([
    [`${OK}Content-Length: 2\r\n${END}`, "Duplicate Content-Length"],
    [`${OK}Transfer-Encoding: chunked\r\n\r\n2\r\nhi\r\nzz\r\n`, "chunk size"],
    ["<html>", "not valid HTTP"],
    [`${OK}X-A: ${"a".repeat(200_000)}\r\n${END}`, "headers are too large"],
  ])("otherwise fail once, with the cause (%#)", async (raw, cause) => {
    expect(await ask(raw)).toEqual(failure("NETWORK_ERROR", false, cause));
  });

  test("a body shorter than its length is never taken for the page", async () => {
    expect(await ask(`${OK}Content-Length: 9\r\n\r\nhi`)).toEqual(failure("NETWORK_ERROR", true, "closed before"));
  });
});

describe("failures", () => {
  test("a dripping body runs into the time limit", async () => {
    const origin = await startOrigin((_, response) => {
      const drip = setInterval(() => response.write("."), 10);
      response.on("close", () => clearInterval(drip));
    });
    const response = await clientAllowing("127.0.0.1", 200).request(origin.url, GET);
    expect(response).toEqual(failure("NETWORK_ERROR", true, "timed out after 0.2 s"));
  });

  test.each(["http", "https"])("so does a silent %s server, and a closed port is named", async (scheme) => {
    const server = createServer((socket) => onTestFinished(() => void socket.destroy()));
    await once(server.listen(0, "127.0.0.1"), "listening");
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    const url = `${scheme}://${host}`;
    const timedOut = await clientAllowing("127.0.0.1", 200).request(url, GET);
    server.close();
    expect(timedOut).toEqual(failure("NETWORK_ERROR", true, "timed out after"));
    expect(await clientAllowing().request(url, GET)).toEqual(failure("NETWORK_ERROR", true, `${host}.*refused`));
  });

  test("the caller can cancel, before or during a request", async () => {
    const controller = new AbortController();
    const origin = await startOrigin(() => controller.abort());
    for (const _ of ["during", "before"]) {
      const response = await clientAllowing().request(origin.url, { ...GET, signal: controller.signal });
      expect(response).toEqual(failure("NETWORK_ERROR", true, "cancelled"));
    }
    expect(origin.requests).toHaveLength(1);
  });

  test("a server without TLS and a header with a line break are not worth retrying", async () => {
    const { url, port } = await startOrigin((_, response) => response.end());
    const client = clientAllowing();
    expect(await client.request(`https://127.0.0.1:${port}`, GET)).toEqual(failure("NETWORK_ERROR", false, "secure"));
    expect(await client.request(url, { ...GET, headers: { a: "b\r\nc: d" } })).toEqual(
      failure("HTTP_ERROR", false, "cannot be sent"),
    );
  });

  test.each([
    ["ENOTFOUND", false, "no such host"],
    ["EAI_AGAIN", true, "looked up"],
    ["CERT_HAS_EXPIRED", false, "certificate"],
    ["ERR_TLS_CERT_ALTNAME_INVALID", false, "certificate"],
    ["UNABLE_TO_VERIFY_LEAF_SIGNATURE", false, "certificate"],
  ])("%s is explained", (code, retryable, cause) => {
    const error = Object.assign(new Error("raw"), { code });
    expect(failureOf(error, "shop.example")).toEqual(failure("NETWORK_ERROR", retryable, `shop.example.*${cause}`));
  });
});
