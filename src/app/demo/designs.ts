import { MARKED_UP, WARES, type Ware } from "./wares.ts";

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

export function firstDesign(ware: Ware): string {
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
  <p class="pickup">Shelf <b class="shelf">${ware.shelf}</b></p>
</main>
<aside><h2>You may also like</h2>
${neighbours.map((other) => `<div class="tile"><a href="/wares/${other.slug}">${other.name}</a> <b>€${other.price}</b></div>`).join("\n")}
</aside>
</body>
</html>`;
}

export function homePage(): string {
  const tile = ({ slug, name, price }: Ware): string =>
    `<li><img src="/photos/${slug}.jpg" alt=""><a href="/wares/${slug}?utm_source=home">${name}</a> <b>€${price}</b></li>`;
  return `<!doctype html>
<html lang="en">
<head><title>The Kitchen Table</title></head>
<body>
<header><a href="/about">About us</a> <a href="/basket">Basket</a></header>
<main><h1>The Kitchen Table</h1><ul class="wares">${WARES.map(tile).join("\n")}</ul></main>
</body>
</html>`;
}

export const ABOUT_PAGE = "<!doctype html><title>About us</title><h1>About us</h1><p>We sell things for kitchens.</p>";

/** Other tags and generated class names. The old price's class now holds an instalment. */
export function secondDesign(ware: Ware): string {
  const fact = (caption: string, value: string): string =>
    `<div class="k81"><span>${caption}</span> <span class="k27">${value}</span></div>`;
  return `<!doctype html>
<html lang="en">
<head><title>${ware.name} | The Kitchen Table</title></head>
<body><div class="k10"><section class="k44">
  <figure><img src="/photos/${ware.slug}.jpg" alt="${ware.name}"></figure>
  <h2 class="k52">${ware.name}</h2>
  <div class="k19"><span>${ware.rating} out of 5</span> <span>${ware.reviews} reviews</span></div>
  <div class="k63"><strong class="price-now">€${(Number(ware.price) / 3).toFixed(2)}</strong> a month, or <em class="k05">€${ware.price}</em></div>
  <div class="k38">${ware.inStock ? "In stock" : "Out of stock"}</div>
  <div class="k76">${blurbOf(ware)}</div>
  ${fact("Made by", ware.maker)}${fact("Item number", ware.sku)}${fact("Shelf", ware.shelf)}
</section></div></body>
</html>`;
}
