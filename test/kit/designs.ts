import { productPage, redesignedPage, ware } from "./shop.ts";

export const shelfOf = (n) => `${"ABC"[n % 3]}-${n + 12}`;
export const depotOf = (n) => `${"XYZ"[n % 3]}-${n + 57}`;

const plain = (n, more) => productPage(n, { markup: false }).replace("</main>", `${more}</main>`);
const places = (n, shelf, depot) =>
  plain(n, `<p>Shelf <i class="${shelf}">${shelfOf(n)}</i></p><p>Depot <i class="${depot}">${depotOf(n)}</i></p>`);

/** The shop's nth page in several designs. Only a taught selector can read its shelf. */
export const DESIGNS = {
  old: (n) => places(n, "shelf", "depot"),
  /** The layout stays, and the shelf's class moves to the depot. */
  moved: (n) => places(n, "bay", "shelf"),
  new: (n) => redesignedPage(n, `<div class="x7"><span>Shelf</span> <span class="x8">${shelfOf(n)}</span></div>`),
  shelfless: (n) => plain(n, ""),
};

/** A supplier's page that names the customer who has opened it. */
export function portalPage(n, customer) {
  const { title, price, sku } = ware(n);
  const offers = { "@type": "Offer", price, priceCurrency: "EUR" };
  const row = (caption, value) => `<tr><th>${caption}</th><td>${value}</td></tr>`;
  const rows = [
    ...(n % 2 ? [row("Pack", `${n + 2} pieces`)] : []),
    row("List price", `EUR ${(price + 15).toFixed(2)}`),
    row(`${customer} price`, `EUR ${price.toFixed(2)}`),
    row("Item number", sku),
  ];
  return `<!doctype html><html lang="en"><head><title>${title}</title>
    <script type="application/ld+json">${JSON.stringify({ "@type": "Product", name: title, sku, offers })}</script></head>
    <body><main><h1>${title}</h1><table>${rows.join("")}</table><button>Add to basket</button></main></body></html>`;
}

/** A category of six products, each with its shelf. */
export function categoryPage(n) {
  const cards = [0, 1, 2, 3, 4, 5].map((at) => {
    const { title, price } = ware(n * 6 + at);
    return `<li class="card"><a href="/p/${n * 6 + at}"><img src="/i/${n * 6 + at}.jpg" alt="">${title}</a>
      <span class="now">EUR ${price.toFixed(2)}</span> <i class="shelf">${shelfOf(n * 6 + at)}</i></li>`;
  });
  return `<!doctype html><html lang="en"><head><title>Range ${n} | Kitchen Table</title></head>
    <body><header><a href="/">Kitchen Table</a></header><main><h1 class="name">Range ${n}</h1>
    <ul class="grid">${cards.join("")}</ul></main></body></html>`;
}
