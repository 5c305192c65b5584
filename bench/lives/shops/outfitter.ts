import type { Shop } from "./shop.ts";

/** Classes that say what they hold. The colour has no caption. */
export const outfitter: Shop = {
  name: "outfitter",
  markets: [
    { locale: "en-GB", currency: "GBP" },
    { locale: "de-DE", currency: "EUR" },
  ],
  neighbours: [
    ["shade", "fabric"],
    ["price", "fee"],
  ],
  designs: [
    (
      v,
    ) => `<header class="masthead"><a href="/">Outfitter</a><nav><a href="/c/camp">Camp</a> <a href="/c/home">Home</a></nav></header>
      <main class="detail">${v.image}<h1 class="title">${v.title}</h1>
      <p class="offer">${v.was && `<del class="before">${v.was}</del>`} ${v.price && `<b class="price">${v.price}</b>`}</p>
      <p class="traits"><span class="shade">${v.colour}</span> <span class="fabric">${v.material}</span></p>
      <p class="availability">${v.stock}</p><form class="cart">${v.button}</form>
      <p class="postage">${v.words.delivery}: <b class="fee">${v.shipping}</b></p>
      <p class="merchant">${v.words.soldBy} <a href="/seller">${v.seller}</a></p><div class="description">${v.text}</div>
      <table class="specs">${v.facts((name, value) => `<tr><th>${name}</th><td>${value}</td></tr>`)}</table></main>
      <aside class="related"><h2>${v.words.related}</h2><ul>${v.related((link, price) => `<li>${link}<b class="price">${price}</b></li>`)}</ul></aside>`,
    (v) => `<div class="page"><div class="page__bar"><a class="page__logo" href="/">Outfitter</a></div>
      <article class="item"><figure class="item__photo">${v.image}</figure><section class="item__buy">
      <h1 class="item__name">${v.title}</h1><ul class="item__tags"><li class="fabric">${v.colour}</li><li class="shade">${v.material}</li></ul>
      <div class="item__cost">${v.price && `<strong class="fee">${v.price}</strong>`} ${v.was && `<s>${v.was}</s>`}</div>
      <small class="item__post">${v.words.delivery} <span class="price">${v.shipping}</span></small>
      <div class="item__stock">${v.stock}</div>${v.button}<div class="item__shop">${v.words.soldBy} <em>${v.seller}</em></div></section>
      <dl class="item__facts">${v.facts((name, value) => `<dt>${name}</dt><dd>${value}</dd>`)}</dl><p class="item__text">${v.text}</p></article>
      <section class="more"><h3>${v.words.related}</h3>${v.related((link, price) => `<div class="more__card">${link}<strong class="fee">${price}</strong></div>`)}</section></div>`,
    (v) => `<nav class="crumbs"><a href="/">Outfitter</a></nav><div class="columns"><div class="left">${v.image}</div>
      <div class="right"><h1>${v.title}</h1><div class="choice"><label>${v.words.colour}:</label> <output class="shade">${v.colour}</output></div>
      <div class="choice"><label>${v.words.material}:</label> <output class="fabric">${v.material}</output></div>
      <div class="pay">${v.was && `<span class="old">${v.words.was} ${v.was}</span>`} ${v.price && `<span class="price">${v.price}</span>`}</div>
      <span class="stock">${v.stock}</span>${v.button}<div class="vendor">${v.words.soldBy}: ${v.seller}</div>
      <details open><summary>${v.title}</summary><p>${v.text}</p>
      <ul class="data">${v.facts((name, value) => `<li><b>${name}:</b> ${value}</li>`)}</ul></details></div></div>`,
  ],
};
