import type { Values } from "../../../src/engine/index.ts";
import { drawn, type Look, type Site } from "../site.ts";
import { type Ware, wareOf } from "./wares.ts";
import { WORDS, type Words } from "./words.ts";

/** What a design puts on a product's page. Amounts are written out; one that is not shown is empty. */
export interface View extends Pick<Ware, "title" | "colour" | "material" | "seller"> {
  words: Words;
  image: string;
  price: string;
  was: string;
  shipping: string;
  stock: string;
  button: string;
  text: string;
  /** Gives this only on one page in so many. */
  sometimes(period: number, html: string): string;
  facts(row: (caption: string, value: string) => string): string;
  related(card: (link: string, price: string) => string): string;
}

export interface Shop {
  name: string;
  /** The first is the shop's own, and the second that of its translated pages. */
  markets: [Market, Market];
  designs: ((view: View) => string)[];
  /** The pairs of classes that change places. */
  neighbours: [string, string][];
  /** Its pages never have structured data, nor do they declare their language. */
  isBare?: boolean;
}

export interface Market {
  locale: `${keyof typeof WORDS}-${string}`;
  currency: string;
}

export function viewOf(ware: Ware, n: number, look: Look, { locale, currency }: Market, price: number): View {
  const words = WORDS[locale.slice(0, 2) as keyof typeof WORDS];
  const { format } = new Intl.NumberFormat(locale, { style: "currency", currency });
  const isPriced = look.stock !== "unpriced";
  const facts = [
    [words.sku, ware.sku],
    ...(look.isSoldByMaker ? [] : [[words.brand, ware.brand]]),
    [words.weight, `${ware.weight} g`],
    [words.load, `${ware.load} g`],
  ];
  const others = Array.from({ length: look.isGone ? 12 : 3 }, (_, at) => wareOf(n + 7 * (at + 1)));
  return {
    ...ware,
    words,
    seller: look.isSoldByMaker ? ware.brand : ware.seller,
    image: `<img src="/images/${n}.jpg" alt="${ware.title}">`,
    price: isPriced ? format(price) : "",
    was: isPriced && look.isOnSale ? format(ware.listPrice) : "",
    shipping: format(ware.shipping),
    stock: look.stock === "inStock" ? words.inStock : words.soldOut,
    button: look.stock === "inStock" ? `<button type="submit">${words.buy}</button>` : "",
    text: `${ware.title} ${words.text}`,
    sometimes: (period, html) => (n % period === period - 1 ? html : ""),
    facts: (row) =>
      (look.hasReversedFacts ? facts.toReversed() : facts).map(([name = "", value = ""]) => row(name, value)).join(""),
    related: (card) =>
      others
        .map(({ url, title, listPrice }) =>
          card(`<a href="${url}"><img src="/images${url}.jpg" alt="">${title}</a>`, format(listPrice)),
        )
        .join(""),
  };
}

/** Its cards have the classes that the shops' products use for a price. */
function category({ related }: View, n: number): string {
  const cards = related((link, price) => `<li>${link}<p class="offer"><b class="price now">${price}</b></p></li>`);
  return `<header><a href="/">Home</a></header><main><h1 class="title">Range ${n}</h1><ul class="grid">${cards}</ul></main>`;
}

function markupOf({ title, sku, brand, price, currency, availability }: Values): string {
  const offers = { "@type": "Offer", availability, ...(price !== null && { price, priceCurrency: currency }) };
  const product = { "@context": "https://schema.org", "@type": "Product", name: title, sku, brand, offers };
  return `<script type="application/ld+json">${JSON.stringify(product)}</script>`;
}

export function withClasses(
  html: string,
  { neighbours }: Pick<Shop, "neighbours">,
  { build, hasMovedClasses }: Look,
): string {
  const partners = new Map(hasMovedClasses ? [...neighbours, ...neighbours.map(([a, b]) => [b, a] as const)] : []);
  const renamed = (name: string): string => {
    const moved = partners.get(name) ?? name;
    return build ? `css-${Math.floor(drawn(build, moved) * 36 ** 6).toString(36)}` : moved;
  };
  return html.replace(/(?<=class=")[^"]*/g, (names) => names.replace(/\S+/g, renamed));
}

export function siteOf(shop: Shop): Site {
  return {
    name: shop.name,
    pageType: "PRODUCT",
    taught: ["colour", "weight"],
    // The Spanish "Agotado" is literally "sold out".
    isRight: (_n, _field, value, truth) => value === truth || (value === "SoldOut" && truth === "OutOfStock"),
    page(n, look) {
      const market = shop.markets[look.isTranslated ? 1 : 0];
      const ware = wareOf(n);
      const { title, sku, brand, colour, weight, listPrice } = ware;
      const price = look.isOnSale ? Math.round(listPrice * 75) / 100 : listPrice;
      const view = viewOf(ware, n, shop.isBare ? { ...look, isSoldByMaker: false } : look, market, price);
      const truth: Values = look.isGone
        ? { price: null, regular_price: null, sku: null, colour: null, weight: null }
        : {
            ...{ title, sku, brand, colour, weight },
            price: view.price ? price : null,
            regular_price: view.was ? listPrice : null,
            ...(view.price && { currency: market.currency }),
            availability: look.stock === "inStock" ? "InStock" : "OutOfStock",
          };
      const head = `<meta charset="utf-8"><title>${look.isGone ? `Range ${n}` : title} - ${shop.name}</title>`;
      const markup = !look.isGone && !shop.isBare && (look.hasMarkup || look.isSoldByMaker) ? markupOf(truth) : "";
      const body = withClasses(look.isGone ? category(view, n) : (shop.designs[look.design]?.(view) ?? ""), shop, look);
      const lang = shop.isBare ? "" : ` lang="${market.locale}"`;
      return { html: `<!doctype html><html${lang}><head>${head}${markup}</head><body>${body}`, truth };
    },
  };
}
