const STOCK = { true: "https://schema.org/InStock", false: "https://schema.org/OutOfStock" };
const script = (item) =>
  `<script type="application/ld+json">${JSON.stringify({ "@context": "https://schema.org", ...item }).replaceAll("<", "\\u003c")}</script>`;
const offerOf = ({ price, currency = "EUR", inStock = true }) => ({
  "@type": "Offer",
  price,
  priceCurrency: currency,
  availability: STOCK[inStock],
});

/** A product's page that says in markup just what it is given. */
export function warePage({ title = "Copper kettle", sku, gtin, brand, description, ...terms }) {
  const product = { "@type": "Product", name: title, sku, gtin, brand, description, offers: offerOf(terms) };
  return `<!doctype html><html lang="en"><head>${script(product)}</head><body><main><button>Add to cart</button></main></body></html>`;
}

/** `sizes` has the terms of each variant by its size. */
export function sizedPage(sizes, title = "Linen shirt") {
  const hasVariant = Object.entries(sizes).map(([size, { gtin, ...terms }]) => ({
    "@type": "Product",
    name: `${title} ${size}`,
    size,
    sku: `SH-${size}`,
    gtin,
    offers: offerOf(terms),
  }));
  return `<!doctype html><html lang="en"><head>${script({ "@type": "ProductGroup", name: title, hasVariant })}</head>
    <body><main><h1>${title}</h1><button>Add to cart</button></main></body></html>`;
}

/** Each card is [path, title, price]. */
export function cardsPage(cards) {
  const itemListElement = cards.map(([url, name, price], at) => ({
    "@type": "ListItem",
    position: at + 1,
    item: { "@type": "Product", name, url, offers: offerOf({ price }) },
  }));
  const shown = cards.map(([url, name, price]) => `<li><a href="${url}">${name}</a> <b>€${price.toFixed(2)}</b></li>`);
  return `<!doctype html><html lang="en"><head>${script({ "@type": "ItemList", itemListElement })}</head>
    <body><main><h1>Kitchen</h1><ul>${shown.join("")}</ul></main></body></html>`;
}

export async function all(generator) {
  const found = [];
  for await (const one of generator) found.push(one);
  return found;
}
