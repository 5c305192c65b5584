import type { Shop, View } from "./shop.ts";

/** Every colour is on offer, and only the chosen one is the product's. */
const swatches = ({ colour }: View): string =>
  [...new Set(["Ivory", colour, "Moss"])]
    .sort()
    .map((one) => `<li class="${one === colour ? "Swatch_on__3fQa1" : "Swatch_off__8Zk2b"}">${one}</li>`)
    .join("");

/** Built of components: deep wrappers, a copy for small screens, choices beside the chosen value and other sums beside the price. */
export const boutique: Shop = {
  name: "boutique",
  markets: [
    { locale: "fr-FR", currency: "EUR" },
    { locale: "en-GB", currency: "GBP" },
  ],
  neighbours: [
    ["Pick_shade__x81Qa", "Pick_stuff__m2Lw9"],
    ["Buy_now__77aBc", "Buy_post__q0Pz4"],
  ],
  designs: [
    (
      v,
    ) => `<div id="app"><div class="Top_bar__a1B2c"><a href="/">Boutique</a></div><div><div><div class="Main_wrap__9sD1x">
      <div>${v.image}</div><div><div><h1>${v.title}</h1></div>
      <div><div>${v.price && `<span class="Buy_now__77aBc">${v.price}</span>`} ${v.was && `<s>${v.was}</s>`}</div></div>
      <fieldset><legend>${v.words.colour} : <span class="Pick_shade__x81Qa">${v.colour}</span></legend><ul>${swatches(v)}</ul></fieldset>
      <fieldset><legend>${v.words.material} : <span class="Pick_stuff__m2Lw9">${v.material}</span></legend></fieldset>
      <div>${v.stock}</div>${v.button}<div>${v.words.delivery} <span class="Buy_post__q0Pz4">${v.shipping}</span></div></div></div>
      <div><p>${v.text}</p>${v.facts((name, value) => `<div class="Fact_row__k3J9d"><div><span>${name}</span></div><div><span>${value}</span></div></div>`)}</div>
      <div hidden><b>${v.title}</b> ${v.price}</div></div></div></div>`,
    (
      v,
    ) => `<header><a href="/">Boutique</a></header><main><div class="Hero_box__p0O9i"><h1>${v.title}</h1><h2>${v.material} · ${v.colour}</h2>${v.image}</div>
      <aside class="Buy_box__u7Y6t">${v.was && `<del>${v.was}</del>`} ${v.price && `<strong class="Buy_now__77aBc">${v.price}</strong>`}
      <p>${v.stock}</p>${v.button}<p>${v.words.soldBy} ${v.seller}</p></aside>
      <section><p>${v.text}</p>${v.facts((name, value) => `<h4>${name}</h4><p>${value}</p>`)}</section>
      <section><h3>${v.words.related}</h3>${v.related((link, price) => `<div class="Card_one__r5E4w">${link}<span class="Pick_shade__x81Qa">Ivory</span><span class="Buy_now__77aBc">${price}</span></div>`)}</section></main>`,
    (
      v,
    ) => `<nav><a href="/">Boutique</a></nav><div class="Sheet_all__z1X2c"><div class="Sheet_left__v3B4n">${v.image}<p>${v.text}</p></div>
      <form class="Sheet_right__m5N6b"><h1>${v.title}</h1>${v.sometimes(3, "<p><b>Best-seller</b></p>")}
      <p>${v.price && `<output class="Buy_post__q0Pz4">${v.price}</output>`} ${v.was && `<s>${v.was}</s>`}</p>
      <table><tr><td>${v.words.material}</td><td class="Pick_shade__x81Qa">${v.material}</td><td>${v.words.colour}</td><td class="Pick_stuff__m2Lw9">${v.colour}</td></tr>
      ${v.facts((name, value) => `<tr><td>${name}</td><td colspan="3">${value}</td></tr>`)}</table><p>${v.stock}</p>${v.button}</form></div>`,
  ],
};
