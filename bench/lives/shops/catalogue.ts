import type { Values } from "../../../src/engine/index.ts";
import type { Site } from "../site.ts";
import { type Market, type View, viewOf, withClasses } from "./shop.ts";
import { wareOf } from "./wares.ts";

type Row = View & { link: string; weight: string; load: string };

const MARKETS: Market[] = [
  { locale: "de-DE", currency: "EUR" },
  { locale: "en-GB", currency: "GBP" },
];
const NEIGHBOURS: [string, string][] = [
  ["farbe", "stoff"],
  ["netto", "last"],
];

const DESIGNS: ((rows: Row[], words: View["words"]) => string)[] = [
  (rows) =>
    `<ul class="raster">${rows
      .map(
        (v) => `<li class="karte">${v.image}${v.sometimes(5, '<span class="neu">Top</span>')}<h3>${v.link}</h3>
        <p><span class="farbe">${v.colour}</span> <span class="stoff">${v.material}</span></p>
        <p>${v.words.weight}: <span class="netto">${v.weight}</span></p><p>${v.words.load}: <span class="last">${v.load}</span></p>
        ${v.was && `<del>${v.was}</del>`} ${v.price && `<b class="preis">${v.price}</b>`}${v.button}</li>`,
      )
      .join("")}</ul>`,
  (rows, words) =>
    `<table class="liste"><thead><tr><th></th><th></th><th>${words.material}</th><th>${words.colour}</th><th>${words.load}</th><th>${words.weight}</th><th></th></tr></thead>
    <tbody>${rows
      .map(
        (
          v,
        ) => `<tr><td>${v.image}</td><td>${v.link}</td><td class="stoff">${v.material}</td><td class="farbe">${v.colour}</td>
        <td class="last">${v.load}</td><td class="netto">${v.weight}</td><td>${v.price && `<strong>${v.price}</strong>`} ${v.was && `<s>${v.was}</s>`}</td></tr>`,
      )
      .join("")}</tbody></table>`,
  (rows) =>
    `<section class="treffer">${rows
      .map(
        (v) => `<article><figure>${v.image}</figure><div class="mitte"><h2>${v.link}</h2>
        <dl><dt>${v.words.colour}</dt><dd>${v.colour}</dd><dt>${v.words.weight}</dt><dd>${v.weight}</dd><dt>${v.words.load}</dt><dd>${v.load}</dd></dl></div>
        <footer>${v.was && `<del>${v.was}</del>`} ${v.price && `<span class="betrag">${v.price}</span>`}<small>${v.words.delivery} ${v.shipping}</small></footer></article>`,
      )
      .join("")}</section>`,
];

/** Lists of products, as cards, a table and boxes. The taught fields are columns. */
export const catalogue: Site = {
  name: "catalogue",
  pageType: "PRODUCT_LIST",
  taught: ["colour", "weight"],
  isRight: (_n, _field, value, truth) => JSON.stringify(value) === JSON.stringify(truth),
  page(n, look) {
    const market = MARKETS[look.isTranslated ? 1 : 0] as Market;
    const listed = Array.from({ length: 5 + (n % 3) }, (_, at) => {
      const number = n * 7 + at;
      const ware = wareOf(number);
      const isOnSale = look.isOnSale && at % 2 === 0;
      const price = isOnSale ? Math.round(ware.listPrice * 75) / 100 : ware.listPrice;
      const stock = at === 1 ? look.stock : "inStock";
      const view = viewOf(ware, number, { ...look, isOnSale, stock }, market, price);
      const link = `<a href="/item/${number}">${ware.title}</a>`;
      return {
        ware,
        price: view.price ? price : null,
        row: { ...view, link, weight: `${ware.weight} g`, load: `${ware.load} g` },
      };
    });
    const rows = listed.map(({ row }) => row);
    const truth: Values = {
      title: listed.map(({ ware }) => ware.title),
      price: listed.map(({ price }) => price),
      colour: listed.map(({ ware }) => ware.colour),
      weight: listed.map(({ ware }) => ware.weight),
    };
    const list = DESIGNS[look.design]?.(rows, (rows[0] as Row).words);
    const body = `<nav><a href="/">Katalog</a></nav><main><h1>Serie ${n}</h1>${list}</main>`;
    const head = `<meta charset="utf-8"><title>Serie ${n} - Katalog</title>`;
    const html = withClasses(body, { neighbours: NEIGHBOURS }, look);
    return { html: `<!doctype html><html lang="${market.locale}"><head>${head}</head><body>${html}`, truth };
  },
};
