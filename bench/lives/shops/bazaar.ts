import type { Shop } from "./shop.ts";

const raised = (price: string): string => price.replace(/,(\d\d)/, ",<sup>$1</sup>");

/** No structured data and no declared language. Captions stand above or after their values, and parts come and go. */
export const bazaar: Shop = {
  name: "bazaar",
  isBare: true,
  markets: [
    { locale: "nl-NL", currency: "EUR" },
    { locale: "it-IT", currency: "EUR" },
  ],
  neighbours: [
    ["k1", "k2"],
    ["bedrag", "porto"],
  ],
  designs: [
    (v) => `<div id="kop"><a href="/">Bazaar</a> <a href="/mand">€ 0,00</a></div><div id="midden">
      ${v.sometimes(3, '<div class="lint">Top 10</div>')}<h1>${v.title}</h1>${v.image}
      <div class="kassa">${v.was && `<s>${v.was}</s>`} ${v.price && `<span class="bedrag">${raised(v.price)}</span>`}
      <div>${v.stock}</div>${v.button}<div>${v.words.delivery} <span class="porto">${v.shipping}</span></div></div>
      <table class="blad"><tr><th>${v.words.colour}</th><th>${v.words.material}</th>${v.facts((name) => `<th>${name}</th>`)}</tr>
      <tr><td class="k1">${v.colour}</td><td class="k2">${v.material}</td>${v.facts((_name, value) => `<td>${value}</td>`)}</tr></table>
      <p>${v.text}</p><p>${v.words.soldBy} ${v.seller}</p></div>
      <div id="meer"><h2>${v.words.related}</h2>${v.related((link, price) => `<div>${link}<span class="bedrag">${raised(price)}</span></div>`)}</div>`,
    (v) => `<header><a href="/">Bazaar</a></header><main><section class="boven">${v.image}<div class="rechts">
      <h1>${v.title}${v.sometimes(4, ' <span class="vlag">Top 10</span>')}</h1>
      <div class="tegels">${v.sometimes(3, '<div class="tegel"><b>FSC</b><i>Label</i></div>')}
      <div class="tegel"><b class="k2">${v.colour}</b><i>${v.words.colour}</i></div><div class="tegel"><b class="k1">${v.material}</b><i>${v.words.material}</i></div></div>
      <p>${v.price && `<em class="bedrag">${v.price}</em>`} ${v.was && `<small>${v.words.was} <del>${v.was}</del></small>`}</p>
      <p>${v.stock}</p>${v.button}<p>${v.words.soldBy} <a href="/winkel">${v.seller}</a></p></div></section>
      <section class="onder"><p>${v.text}</p><ul>${v.facts((name, value) => `<li><span>${name}</span><span>${value}</span></li>`)}</ul></section></main>`,
    (
      v,
    ) => `<center><a href="/">Bazaar</a></center><div class="vel"><h1>${v.title}</h1><div class="foto">${v.image}</div>
      <p class="regel">${v.words.colour}: ${v.colour} | ${v.words.material}: ${v.material}</p>
      <div class="koop">${v.was && `<del>${v.was}</del>`} ${v.price && `<big class="bedrag">${v.price}</big>`} <span>${v.stock}</span> ${v.button}</div>
      <p>${v.words.delivery}: <span class="porto">${v.shipping}</span>. ${v.words.soldBy} ${v.seller}.</p><p>${v.text}</p>
      <div class="lijst">${v.sometimes(2, "<p>Volume: 12 l</p>")}${v.facts((name, value) => `<p>${name}: ${value}</p>`)}</div></div>`,
  ],
};
