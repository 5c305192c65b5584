import type { Shop } from "./shop.ts";

/** Tables, line breaks and ids, with hardly a class. */
export const warehouse: Shop = {
  name: "warehouse",
  markets: [
    { locale: "en-US", currency: "USD" },
    { locale: "es-ES", currency: "EUR" },
  ],
  neighbours: [["t1", "t2"]],
  designs: [
    (v) => `<table width="100%"><tr><td colspan="2"><a href="/">Warehouse</a> | <a href="/help">Help</a></td></tr>
      <tr><td valign="top">${v.image}</td><td><h1>${v.title}</h1>
      ${v.was && `<strike>${v.was}</strike><br>`}${v.price && `<font color="red"><b>${v.price}</b></font><br>`}
      ${v.stock}<br><form>${v.button}</form><font size="1">${v.words.delivery}: ${v.shipping}</font>
      <p><b>${v.words.colour}:</b> ${v.colour}<br><b>${v.words.material}:</b> ${v.material}<br>
      ${v.facts((name, value) => `<b>${name}:</b> ${value}<br>`)}</p><p>${v.words.soldBy} <a href="/seller">${v.seller}</a></p><p>${v.text}</p></td></tr></table>
      <hr><h3>${v.words.related}</h3><table><tr>${v.related((link, price) => `<td>${link}<br><b>${price}</b></td>`)}</tr></table>`,
    (
      v,
    ) => `<div id="top"><a href="/">Warehouse</a></div><form id="form1"><div id="ctl00_Main"><h1><span id="ctl00_lblName">${v.title}</span></h1>${v.image}
      <div id="ctl00_pnlOptions"><span class="t1">${v.colour}</span> / <span class="t2">${v.material}</span></div>
      <div id="ctl00_pnlPrice">${v.was && `${v.words.was} <span id="ctl00_lblWas">${v.was}</span>`} ${v.price && `<span id="ctl00_lblPrice">${v.price}</span>`}</div>
      <span id="ctl00_lblStock">${v.stock}</span>${v.button}<div>${v.words.soldBy}: <span id="ctl00_lblVendor">${v.seller}</span></div>
      <div id="ctl00_pnlText">${v.text}</div><table id="ctl00_grdFacts">${v.facts((name, value) => `<tr><td class="t1">${name}</td><td class="t2">${value}</td></tr>`)}</table></div></form>`,
    (v) => `<header><nav><ul><li><a href="/">Warehouse</a></li><li><a href="/sale">Offers</a></li></ul></nav></header>
      <main><article><header><h1>${v.title}</h1><p><mark>${v.colour}</mark> <small>${v.material}</small></p></header><figure>${v.image}</figure>
      <p>${v.price && `<strong>${v.price}</strong>`} ${v.was && `<del>${v.was}</del>`}</p><p>${v.stock}</p>${v.button}
      <ul>${v.facts((name, value) => `<li>${name}: <span>${value}</span></li>`)}</ul><p>${v.text}</p>
      <footer>${v.words.soldBy} <cite>${v.seller}</cite>. ${v.words.delivery} <span>${v.shipping}</span></footer></article>
      <aside><h2>${v.words.related}</h2><ol>${v.related((link, price) => `<li>${link} <strong>${price}</strong></li>`)}</ol></aside></main>`,
  ],
};
