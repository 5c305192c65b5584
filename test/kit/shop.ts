const NAMES = ["Copper kettle", "Oak board", "Linen apron", "Iron skillet", "Stone jug", "Bread knife", "Tin colander"];
const BRANDS = ["Hearthside", "Millrace", "Slipware"];

/** The values of the nth product of a made-up shop. */
export function ware(n) {
  return {
    title: `${NAMES[n % NAMES.length]} no. ${n + 11}`,
    price: Number((19.95 + n * 3).toFixed(2)),
    currency: "EUR",
    brand: BRANDS[n % BRANDS.length],
    sku: `KT-${1040 + n * 7}`,
    availability: "InStock",
  };
}

export function productPage(n, { markup = true, ...changes } = {}) {
  const { title, price, currency, brand, sku } = { ...ware(n), ...changes };
  const offers = { "@type": "Offer", price, priceCurrency: currency, availability: "https://schema.org/InStock" };
  const product = { "@context": "https://schema.org", "@type": "Product", name: title, brand, sku, offers };
  return `<!doctype html><html lang="en"><head><title>${title} | Kitchen Table</title>
    ${markup ? `<script type="application/ld+json">${JSON.stringify(product)}</script>` : ""}</head>
    <body><header><a href="/">Kitchen Table</a> <span class="notice">Free delivery over ${currency} 60.00</span></header>
    <main><h1 class="name">${title}</h1>
      <p class="cost"><del>${currency} ${(price + 15).toFixed(2)}</del> <strong class="now">${currency} ${price.toFixed(2)}</strong></p>
      <p class="stock">In stock</p>
      <dl><dt>Brand</dt><dd>${brand}</dd><dt>Item number</dt><dd>${sku}</dd></dl></main>
    <aside><h2>You may also like</h2><a href="/p/other">Egg cup</a> <b>${currency} 4.50</b></aside></body></html>`;
}

export function upload(domain, n, options) {
  return { url: `https://${domain}/p/${n}`, html: productPage(n, options) };
}

export const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);

/** The same product after a redesign: other tags, generated class names, no structured data. */
export function redesignedPage(n, extra = "") {
  const { title, price, currency, brand, sku } = ware(n);
  const fact = (caption, value) => `<div class="x5"><span>${caption}</span> <span class="x6">${value}</span></div>`;
  return `<!doctype html><html lang="en"><head><title>${title} | Kitchen Table</title></head><body><div class="x0">
    <section class="x1"><h2 class="x2">${title}</h2>
      <div class="x3"><s>${currency} ${(price + 15).toFixed(2)}</s> <em class="x4">${currency} ${price.toFixed(2)}</em></div>
      <div class="x9">In stock</div>${fact("Brand", brand)}${fact("Item number", sku)}${extra}</section></div></body></html>`;
}
