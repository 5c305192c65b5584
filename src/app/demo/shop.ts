import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { ABOUT_PAGE, firstDesign, homePage, secondDesign } from "./designs.ts";
import { PRODUCTS, type Product } from "./products.ts";

export interface Shop {
  home: string;
  urlOf(product: Product): string;
  /** From now on its pages have new markup and no structured data. */
  redesign(): void;
  close(): void;
}

export async function openShop(): Promise<Shop> {
  let pageOf = firstDesign;
  const server = createServer((request, response) => {
    const product = PRODUCTS.find(({ slug }) => request.url === `/wares/${slug}`);
    const page = product ? pageOf(product) : { "/": homePage(), "/about": ABOUT_PAGE }[request.url ?? ""];
    response.writeHead(page ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(page);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return {
    home: `http://127.0.0.1:${port}/`,
    urlOf: (product) => `http://127.0.0.1:${port}/wares/${product.slug}`,
    redesign(): void {
      pageOf = secondDesign;
    },
    close: () => server.close(),
  };
}
