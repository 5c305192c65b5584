import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

interface Ware {
  slug: string;
  name: string;
  maker: string;
  sku: string;
  price: string;
  was?: string;
  rating: number;
  reviews: number;
  inStock: boolean;
}

type WareRow = [name: string, maker: string, price: string, rating: number, reviews: number, was?: string];

const ROWS: WareRow[] = [
  ["Copper kettle", "Hearthside", "49.95", 4.6, 128, "64.00"],
  ["Oak chopping board", "Millrace", "24.50", 4.8, 61],
  ["Linen apron", "Warp & Weft", "32.00", 4.2, 17],
  ["Cast iron skillet", "Hearthside", "58.75", 4.9, 342, "72.00"],
  ["Stoneware jug", "Slipware Co", "19.99", 4.4, 45],
  ["Bread knife", "Millrace", "41.25", 4.7, 89, "55.00"],
  ["Enamel colander", "Slipware Co", "15.40", 4.1, 23],
  ["Wool pot holder", "Warp & Weft", "9.80", 3.9, 12],
];

export const WARES: Ware[] = ROWS.map(([name, maker, price, rating, reviews, was], index) => ({
  slug: name.toLowerCase().replaceAll(" ", "-"),
  sku: `KT-${1040 + index * 7}`,
  inStock: index % 4 !== 2,
  ...{ name, maker, price, rating, reviews, was },
}));

/** The wares from this one on publish no structured data, so only a learnt schema or the page itself can give them. */
export const MARKED_UP = 5;

export interface Shop {
  urlOf(ware: Ware): string;
  close(): void;
}

export async function openShop(): Promise<Shop> {
  const server = createServer((request, response) => {
    const ware = WARES.find(({ slug }) => request.url === `/wares/${slug}`);
    response.writeHead(ware ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(ware && pageOf(ware));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return { urlOf: (ware) => `http://127.0.0.1:${port}/wares/${ware.slug}`, close: () => server.close() };
}

function markupOf(ware: Ware): string {
  const product = {
    "@context": "https://schema.org",
    "@type": "Product",
    name: ware.name,
    sku: ware.sku,
    brand: { "@type": "Brand", name: ware.maker },
    image: `/photos/${ware.slug}.jpg`,
    description: blurbOf(ware),
    aggregateRating: { "@type": "AggregateRating", ratingValue: ware.rating, reviewCount: ware.reviews },
    offers: {
      "@type": "Offer",
      price: ware.price,
      priceCurrency: "EUR",
      availability: `https://schema.org/${ware.inStock ? "InStock" : "OutOfStock"}`,
    },
  };
  return `<script type="application/ld+json">${JSON.stringify(product)}</script>`;
}

function blurbOf({ name, maker }: Ware): string {
  return `The ${name.toLowerCase()} is made in small batches by ${maker}, and is meant to last a lifetime.`;
}

function pageOf(ware: Ware): string {
  const neighbours = WARES.filter((other) => other !== ware).slice(0, 3);
  return `<!doctype html>
<html lang="en">
<head><title>${ware.name} | The Kitchen Table</title>${WARES.indexOf(ware) < MARKED_UP ? markupOf(ware) : ""}</head>
<body>
<header><a href="/">The Kitchen Table</a> <span class="notice">Free delivery over €60.00</span></header>
<main class="ware">
  <div class="gallery"><img src="/photos/${ware.slug}.jpg" alt="${ware.name}"></div>
  <h1 class="ware-name">${ware.name}</h1>
  <p class="reviews"><span class="stars">${ware.rating} out of 5</span> <a class="count">${ware.reviews} reviews</a></p>
  <p class="cost">${ware.was ? `<del>€${ware.was}</del> ` : ""}<strong class="price-now">€${ware.price}</strong></p>
  <p class="stock">${ware.inStock ? "In stock" : "Out of stock"}</p>
  <p class="description">${blurbOf(ware)}</p>
  <dl><dt>Brand</dt><dd>${ware.maker}</dd><dt>Item number</dt><dd>${ware.sku}</dd></dl>
</main>
<aside><h2>You may also like</h2>
${neighbours.map((other) => `<div class="tile"><a href="/wares/${other.slug}">${other.name}</a> <b>€${other.price}</b></div>`).join("\n")}
</aside>
</body>
</html>`;
}
