import { draw, type Reply, range } from "../site.ts";

const QUALITIES = "copper oak linen woollen enamel slate walnut amber pewter willow cedar brass".split(" ");
const THINGS = "kettle lamp stool basket jug blanket ladle tray vase clock bowl lantern rack mirror".split(" ");
const WORDS = `the the the of and and to in a for with on that is was council harbour river plan season market residents
  bridge school morning report village funding road library garden winter members station decision project local new`.split(
  /\s+/,
);

export type Anchor = [href: string, text: string];

export const pick = <T>(name: string, from: readonly T[]): T => from[draw(name, from.length)] as T;
export const slugOf = (text: string): string => text.toLowerCase().replaceAll(" ", "-");
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const words = (name: string, count: number): string =>
  range(count)
    .map((at) => pick(`${name} ${at}`, WORDS))
    .join(" ");
export const prose = (name: string, paragraphs: number): string =>
  range(paragraphs)
    .map(
      (at) =>
        `<p>${range(3)
          .map((n) => `${capital(words(`${name} ${at} ${n}`, 16))}.`)
          .join(" ")}</p>`,
    )
    .join("");

export const link = ([href, text]: Anchor): string => `<a href="${href.replaceAll("&", "&amp;")}">${text}</a>`;
export const list = (name: string, anchors: Anchor[]): string =>
  `<ul class="${name}">${anchors.map((anchor) => `<li>${link(anchor)}</li>`).join("")}</ul>`;

export function page(title: string, main: string, { head = "", header = "", footer = "" } = {}): string {
  return `<!doctype html><html lang="en"><head><title>${title}</title>${head}</head>
<body><header><nav>${header}</nav></header><main>${main}</main><footer>${footer}</footer></body></html>`;
}

export const canonical = (href: string): string => `<link rel="canonical" href="${href}">`;
export const jsonLd = (item: object): string =>
  `<script type="application/ld+json">${JSON.stringify({ "@context": "https://schema.org", ...item })}</script>`;
export const redirect = (location: string): Reply => ({ status: 301, headers: { location } });
export const text = (body: string): Reply => ({ body, headers: { "content-type": "text/plain" } });
export const xml = (body: string): Reply => ({ body, headers: { "content-type": "application/xml" } });

export function sitemap({ origin }: URL, paths: string[], [root, entry] = ["urlset", "url"]): string {
  const entries = paths.map((path) => `<${entry}><loc>${origin}${path.replaceAll("&", "&amp;")}</loc></${entry}>`);
  return `<?xml version="1.0"?><${root}>${entries.join("")}</${root}>`;
}

export const sitemapIndex = (url: URL, paths: string[]): string => sitemap(url, paths, ["sitemapindex", "sitemap"]);

/** One page of a list, with links to the pages around it. */
export function paged<T>(
  all: T[],
  number: number,
  size: number,
  hrefOf: (page: number) => string,
  name = "pagination",
) {
  const last = Math.max(1, Math.ceil(all.length / size));
  const near = range(5, number - 2).filter((other) => other >= 1 && other <= last && other !== number);
  const anchors = near.map((other): Anchor => [hrefOf(other), `${other}`]);
  if (number < last) anchors.push([hrefOf(number + 1), "Next"]);
  return { rows: all.slice((number - 1) * size, number * size), pager: list(name, anchors) };
}

export interface Ware {
  id: number;
  name: string;
  slug: string;
  price: string;
}

export function waresOf(seed: string, count: number): Ware[] {
  return range(count, 1).map((id) => {
    const name = capital(`${pick(`${seed} q ${id}`, QUALITIES)} ${pick(`${seed} t ${id}`, THINGS)} ${id}`);
    return { id, name, slug: slugOf(name), price: `${5 + draw(`${seed} p ${id}`, 90)}.95` };
  });
}

export function cards(wares: Ware[], hrefOf: (ware: Ware) => string, more = (_: Ware) => "", name = "grid"): string {
  const card = (ware: Ware): string =>
    `<div class="card"><img src="/img/${ware.id}.jpg" alt=""><h3>${link([hrefOf(ware), ware.name])}</h3><span class="price">£${ware.price}</span>${more(ware)}</div>`;
  return `<div class="${name}">${wares.map(card).join("")}</div>`;
}

export function product({ id, name, price }: Ware, buy = "<button>Add to basket</button>"): string {
  return `<div class="product"><img src="/img/${id}.jpg" alt="${name}"><h1>${name}</h1><p class="price">£${price}</p>
<p>In stock</p>${buy}<p>The ${name.toLowerCase()} is made by hand in small batches, and is meant to last.</p><p>SKU: W-${1000 + id}</p></div>`;
}

export function productMarkup({ id, name, price }: Ware): string {
  return jsonLd({
    "@type": "Product",
    name,
    sku: `W-${1000 + id}`,
    offers: { "@type": "Offer", price, priceCurrency: "GBP" },
  });
}

/** A month of an endless calendar, at `hrefOf("2026-03")`, with its days. */
export function calendar(month: string, hrefOf: (date: string) => string): string {
  const moved = (by: number): string => {
    const date = new Date(`${month.slice(0, 7)}-01T00:00Z`);
    date.setUTCMonth(date.getUTCMonth() + by);
    return date.toISOString().slice(0, 7);
  };
  const days = range(28, 1).map(
    (day) => `<td>${link([hrefOf(`${moved(0)}-${`${day}`.padStart(2, "0")}`), `${day}`])}</td>`,
  );
  return `<h1>What is on: ${month}</h1><p>Nothing is planned.</p><table><tr>${days.join("")}</tr></table>
<p>${link([hrefOf(moved(-1)), "Previous"])} ${link([hrefOf(moved(1)), "Next"])}</p>`;
}
