import type { Page } from "../../page/html/page.ts";
import { isUnseen } from "../../page/visible/surroundings.ts";
import type { Json } from "../../values/json.ts";
import { captionBeside } from "../common/caption-values.ts";
import { anyOf } from "../common/patterns.ts";
import { isForeign } from "./others.ts";
import { isNamed, offsetOf, runsInReach } from "./place.ts";
import { PRICE_NAME } from "./words.ts";

// Markup for an offer must have a price, so a shop that names none fills one in.

const ON_REQUEST = new RegExp(
  `^(?:(?:price|preis|prix|precio|prezzo|prijs) ?: ?)?${anyOf(`(?:please )?(?:call|e-?mail|ask|contact|[ei]nquire)(?: us)? for (?:a |the |our best )?pric(?:e|es|ing)
  (?:(?:price|pricing)(?: available)? )?(?:up)?on (?:request|application)|p\\.?o\\.?a|(?:preis )?auf anfrage|(?:prix )?sur (?:demande|devis)
  precio (?:a consultar|bajo (?:pedido|consulta))|consultar precio|(?:prezzo )?su richiesta|(?:preço )?sob consulta|(?:prijs )?op aanvraag|(?:цена )?по запросу`)}[.!]?$`,
  "i",
);
const OF_PRICE = /pri[cxj]|pre(?:is|cio|zzo|ço)|цена|\bp\.?o\.?a\b/i;
const NINES = /^9{6,}(?:\.99?)?$/;
/** In runs: how far after the title a notice stands in the price's place. */
const REACH = 25;

function isOnRequest(page: Page): boolean {
  return runsInReach(page).some(({ text, node }) => {
    const offset = ON_REQUEST.test(text) ? offsetOf(node, page) : -1;
    if (offset < 0 || offset > REACH || isUnseen(node) || isForeign(node, page)) return false;
    // A lead time or a colour may be "on request" too.
    return OF_PRICE.test(`${captionBeside(node, page) ?? ""} ${text}`) || isNamed(node, PRICE_NAME, page);
  });
}

/** Whether the markup's price only stands in for one, on a page that shows none. */
export function isStandInPrice(price: Json, page: Page): boolean {
  return NINES.test(String(price)) || isOnRequest(page);
}
