import { MARKED_UP, PRODUCTS, type Product } from "./products.ts";

function markupOf(product: Product): string {
  const markup = {
    "@context": "https://schema.org",
    "@type": "Product",
    name: product.name,
    sku: product.sku,
    brand: { "@type": "Brand", name: product.maker },
    image: `/photos/${product.slug}.jpg`,
    description: blurbOf(product),
    aggregateRating: { "@type": "AggregateRating", ratingValue: product.rating, reviewCount: product.reviews },
    offers: {
      "@type": "Offer",
      price: product.price,
      priceCurrency: "EUR",
      availability: `https://schema.org/${product.inStock ? "InStock" : "OutOfStock"}`,
    },
  };
  return `<script type="application/ld+json">${JSON.stringify(markup)}</script>`;
}

function blurbOf({ name, maker }: Product): string {
  return `The ${name.toLowerCase()} is made in small batches by ${maker}, and is meant to last a lifetime.`;
}

export function firstDesign(product: Product): string {
  const neighbours = PRODUCTS.filter((other) => other !== product).slice(0, 3);
  return `<!doctype html>
<html lang="en">
<head><title>${product.name} | The Kitchen Table</title>${PRODUCTS.indexOf(product) < MARKED_UP ? markupOf(product) : ""}</head>
<body>
<header><a href="/">The Kitchen Table</a> <span class="notice">Free delivery over €60.00</span></header>
<main class="ware">
  <div class="gallery"><img src="/photos/${product.slug}.jpg" alt="${product.name}"></div>
  <h1 class="ware-name">${product.name}</h1>
  <p class="reviews"><span class="stars">${product.rating} out of 5</span> <a class="count">${product.reviews} reviews</a></p>
  <p class="cost">${product.was ? `<del>€${product.was}</del> ` : ""}<strong class="price-now">€${product.price}</strong></p>
  <p class="stock">${product.inStock ? "In stock" : "Out of stock"}</p>
  <p class="description">${blurbOf(product)}</p>
  <dl><dt>Brand</dt><dd>${product.maker}</dd><dt>Item number</dt><dd>${product.sku}</dd></dl>
  <p class="pickup">Shelf <b class="shelf">${product.shelf}</b></p>
</main>
<aside><h2>You may also like</h2>
${neighbours.map((other) => `<div class="tile"><a href="/wares/${other.slug}">${other.name}</a> <b>€${other.price}</b></div>`).join("\n")}
</aside>
</body>
</html>`;
}

export function homePage(): string {
  const tile = ({ slug, name, price }: Product): string =>
    `<li><img src="/photos/${slug}.jpg" alt=""><a href="/wares/${slug}?utm_source=home">${name}</a> <b>€${price}</b></li>`;
  return `<!doctype html>
<html lang="en">
<head><title>The Kitchen Table</title></head>
<body>
<header><a href="/about">About us</a> <a href="/basket">Basket</a></header>
<main><h1>The Kitchen Table</h1><ul class="wares">${PRODUCTS.map(tile).join("\n")}</ul></main>
</body>
</html>`;
}

export const ABOUT_PAGE = "<!doctype html><title>About us</title><h1>About us</h1><p>We sell things for kitchens.</p>";

/** Other tags and generated class names. The old price's class now holds an instalment. */
export function secondDesign(product: Product): string {
  const fact = (caption: string, value: string): string =>
    `<div class="k81"><span>${caption}</span> <span class="k27">${value}</span></div>`;
  return `<!doctype html>
<html lang="en">
<head><title>${product.name} | The Kitchen Table</title></head>
<body><div class="k10"><section class="k44">
  <figure><img src="/photos/${product.slug}.jpg" alt="${product.name}"></figure>
  <h2 class="k52">${product.name}</h2>
  <div class="k19"><span>${product.rating} out of 5</span> <span>${product.reviews} reviews</span></div>
  <div class="k63"><strong class="price-now">€${(Number(product.price) / 3).toFixed(2)}</strong> a month, or <em class="k05">€${product.price}</em></div>
  <div class="k38">${product.inStock ? "In stock" : "Out of stock"}</div>
  <div class="k76">${blurbOf(product)}</div>
  ${fact("Made by", product.maker)}${fact("Item number", product.sku)}${fact("Shelf", product.shelf)}
</section></div></body>
</html>`;
}
