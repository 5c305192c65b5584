import type { Shop } from "./shop.ts";

/** Utility classes, which say how a thing looks and are shared by unlike things. */
export const studio: Shop = {
  name: "studio",
  markets: [
    { locale: "en-IE", currency: "EUR" },
    { locale: "fr-FR", currency: "EUR" },
  ],
  neighbours: [
    ["font-medium", "italic"],
    ["font-bold", "font-semibold"],
  ],
  designs: [
    (v) => `<div class="flex border-b"><a class="text-xl" href="/">Studio</a><a class="ml-auto" href="/cart">0</a></div>
      <div class="grid gap-8"><div class="rounded">${v.image}</div><div class="flex-col"><h1 class="text-3xl font-bold">${v.title}</h1>
      <div class="mt-2">${v.price && `<span class="text-2xl font-semibold">${v.price}</span>`} ${v.was && `<span class="line-through text-sm">${v.was}</span>`}</div>
      <div class="mt-4"><span class="text-sm">${v.words.colour}</span> <span class="font-medium">${v.colour}</span></div>
      <div class="mt-4"><span class="text-sm">${v.words.material}</span> <span class="italic">${v.material}</span></div>
      <p class="text-sm">${v.stock}</p>${v.button}<p class="text-xs">${v.words.delivery} <span class="font-bold">${v.shipping}</span></p>
      <p class="text-xs">${v.words.soldBy} <a class="underline" href="/seller">${v.seller}</a></p><p class="mt-6">${v.text}</p>
      <div class="divide-y">${v.facts((name, value) => `<div class="flex py-2"><div class="w-40">${name}</div><div class="grow">${value}</div></div>`)}</div></div></div>
      <div class="mt-12"><h2 class="text-xl">${v.words.related}</h2><div class="grid">${v.related((link, price) => `<div class="p-2">${link}<span class="font-semibold">${price}</span></div>`)}</div></div>`,
    (v) => `<div id="root"><header class="sticky"><a href="/">Studio</a></header><main class="container">
      <section class="row"><picture class="col-7">${v.image}</picture><section class="col-5"><h1 class="h2" data-testid="name">${v.title}</h1>
      <p class="lead"><span class="badge italic" data-testid="option">${v.colour}</span><span class="badge font-medium" data-testid="option">${v.material}</span></p>
      <p class="h3">${v.was && `<del class="text-muted">${v.was}</del>`} ${v.price && `<ins data-testid="amount">${v.price}</ins>`}</p>
      <p class="alert">${v.stock}</p><form class="d-grid">${v.button}</form><p class="small">${v.words.soldBy} <b>${v.seller}</b></p></section></section>
      <section class="card"><p class="card-text">${v.text}</p><table class="table"><tbody>${v.facts((name, value) => `<tr><td class="font-bold">${name}</td><td>${value}</td></tr>`)}</tbody></table></section>
      <aside class="row"><h4>${v.words.related}</h4>${v.related((link, price) => `<p class="col-4">${link}<span data-testid="amount">${price}</span></p>`)}</aside></main></div>`,
    (
      v,
    ) => `<shop-bar><a href="/">Studio</a></shop-bar><shop-product class="stack"><h1 class="size-5">${v.title}</h1>${v.image}
      <shop-price class="cluster">${v.price && `<span class="size-4 font-bold">${v.price}</span>`} ${v.was && `<s class="size-2">${v.was}</s>`}</shop-price>
      <shop-note class="size-1">${v.words.delivery}: <span class="font-semibold">${v.shipping}</span></shop-note>
      <shop-stock class="size-2">${v.stock}</shop-stock>${v.button}<shop-note class="size-1">${v.words.soldBy} ${v.seller}</shop-note>
      <dl class="switcher"><div><dt>${v.words.material}</dt><dd>${v.material}</dd></div><div><dt>${v.words.colour}</dt><dd>${v.colour}</dd></div>
      ${v.facts((name, value) => `<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl><p class="prose">${v.text}</p></shop-product>`,
  ],
};
