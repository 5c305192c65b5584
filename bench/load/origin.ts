// Serves a corpus set from loopback in a process of its own, each site on its own address. Sends the URLs to its parent.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { groupBy, loadSet } from "../accuracy/corpus.ts";

const urls: string[] = [];
for (const [index, cases] of groupBy(loadSet(process.argv[2] ?? "", "zyte-products"), ({ site }) => site).entries()) {
  const address = `127.0.0.${index + 2}`;
  const server = createServer((request, response) => {
    const page = cases[Number(request.url?.split("/")[2])];
    if (!page) return void response.writeHead(404).end();
    // Below /v/ a page can be revalidated, and below /p/ it is always sent whole.
    const validator = request.url?.startsWith("/v/") && { etag: '"1"' };
    if (validator && request.headers["if-none-match"] === validator.etag) return void response.writeHead(304).end();
    // Each URL's page differs, so that none is spared its storage.
    const mark = `<!-- ${request.url} -->`;
    response.writeHead(200, {
      "content-type": "text/html; charset=utf-8",
      "content-length": page.bytes.length + mark.length,
      ...validator,
    });
    response.write(page.bytes);
    response.end(mark);
  }).listen(0, address);
  await once(server, "listening");
  urls.push(...cases.map((_page, at) => `http://${address}:${(server.address() as AddressInfo).port}/p/${at}/`));
}
process.send?.(urls);
process.on("disconnect", () => process.exit());
