import { productPage, range, ware } from "../../test/kit/shop.ts";
import { type Route, type Site, sendPage, serveSite } from "./site.ts";
import type { Stage } from "./stage.ts";

export interface ChangingShop extends Site {
  /** Every change so far, worded by `describe`. */
  changes: string[];
  /** Each product that has ever been on sale. */
  stock: { url: string; price: number; isGone: boolean }[];
  /** Changes some prices, takes a product away, brings one back and adds a new one. */
  change(): void;
  /** Product pages are answered only once this has resolved. */
  isOpen: Promise<unknown>;
}

const MAX_PRODUCTS = 200;

export function describe(kind: string, url: string, price?: { old: unknown; new: unknown }): string {
  return `${kind} ${url}${price ? ` ${price.old} > ${price.new}` : ""}`;
}

/** Its front page links to what is on sale, and the page of anything else is a 404. */
export async function serveChangingShop(stage: Stage, size: number): Promise<ChangingShop> {
  const [stock, changes]: [ChangingShop["stock"], string[]] = [[], []];
  const product =
    (n: number): Route =>
    async (response) => {
      await shop.isOpen;
      if (stock[n]?.isGone === false) sendPage(response, productPage(n, { price: stock[n].price }));
      else response.writeHead(404).end();
    };
  const links = (): string[] =>
    stock.flatMap(({ url, isGone }, n) => (isGone ? [] : `<li><a href="${url}">${ware(n).title}</a>`));
  const site = await serveSite(stage, {
    "/": (response) => sendPage(response, `<html lang=en><h1>Our range</h1><ul>${links().join("")}</ul>`),
    "/p/other": product(-1),
    ...Object.fromEntries(range(MAX_PRODUCTS).map((n) => [`/p/${n}`, product(n)])),
  });

  function add(): void {
    if (stock.length === MAX_PRODUCTS) return;
    const url = site.url(`/p/${stock.length}`);
    stock.push({ url, price: ware(stock.length).price, isGone: false });
    changes.push(describe("NEW", url));
  }

  function change(): void {
    const onSale = stock.filter(({ isGone }) => !isGone);
    const [returning] = stock.filter(({ isGone }) => isGone);
    const [leaving] = onSale.splice(Math.floor(stage.random() * onSale.length), 1);
    for (const one of [leaving, returning].filter(Boolean)) {
      one.isGone = !one.isGone;
      changes.push(describe(one.isGone ? "GONE" : "BACK", one.url));
    }
    for (const one of onSale.filter((_, at) => at === 0 || stage.random() < 0.4)) {
      const old = one.price;
      one.price = Number((old * (stage.random() < 0.5 ? 0.9 : 1.1)).toFixed(2));
      changes.push(describe("CHANGED", one.url, { old, new: one.price }));
    }
    add();
  }

  for (const _ of range(size)) add();
  const shop: ChangingShop = { ...site, stock, changes, change, isOpen: Promise.resolve() };
  return shop;
}
