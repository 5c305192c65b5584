import { describe, expect, test } from "vitest";
import { extract } from "../../../src/engine/extract/extract.ts";
import { learn } from "../../../src/engine/learn/learn.ts";
import { EMPTY_SCHEMA } from "../../../src/engine/schema/schema.ts";
import { range } from "../../kit/shop.ts";
import { classic, type Item, itemOf, modern, money, pagesOf, siteOf, type Template } from "./shop.ts";

/** Teaches one field on the old design, crawls the same URLs in the new one, and gives its values at first and in the end. */
function afterChange(field: string, wanted: (item: Item) => unknown, before: Template, after: Template) {
  const pages = pagesOf(before, 0, 8);
  const truth = range(8, 0).map((number) => wanted(itemOf(number)));
  const site = siteOf(
    pages.slice(0, 3),
    truth.slice(0, 3).map((value) => ({ [field]: value })),
  );
  site.crawl(pages);
  const results = site.crawl(pagesOf(after, 0, 8));
  return {
    truth,
    wrongAtFirst: results.map(({ firstValues }) => firstValues[field]).filter((one, at) => one && one !== truth[at]),
    settled: results.map(({ values }) => values[field]),
  };
}

const instalments = (amount: number) =>
  `<span><span>${money(amount / 6)}</span> per month, or <span>${money(amount)}</span></span>`;

const bound = (design: Template) => (item: Item) =>
  design(item)
    .replace(" | Pots", " [Paperback] | Pots")
    .replace(/<\/h[12]>/, (end) => ` <span>[Paperback]</span>${end}`);

describe("a taught field is not given a plausible other value", () => {
  test("a title without its binding, when the page's own reading has it", () => {
    const titleOf = ({ title }: Item) => title;
    const { truth, wrongAtFirst, settled } = afterChange("title", titleOf, bound(classic), bound(modern));
    expect([wrongAtFirst, settled]).toEqual([[], truth]);
  });

  test("a title without its binding, when a shared schema has discovered the whole headline on the new design", () => {
    const examples = range(3, 0).map((number) => ({ title: itemOf(number).title }));
    const { schema: own } = siteOf(pagesOf(bound(classic), 0, 3), examples);
    const pages = pagesOf(bound(modern), 0, 5);
    const { schema: shared } = learn(EMPTY_SCHEMA, { pageType: "PRODUCT", shared: true, pages });
    const titleWith = (...schemas) => extract(pages[0], { pageType: "PRODUCT", schemas }).values.title;
    const theirs = { ...shared, id: "shared", shared: true };
    expect(titleWith(theirs)).toContain("Paperback");
    expect([null, examples[0].title]).toContain(titleWith({ ...own, id: "own", shared: false }, theirs));
  });

  test("a model's name, on new URLs where only the headline with its trim is in the usual place", () => {
    const car = (design: Template, crumb: (item: Item) => string) => (item: Item) =>
      design({ ...item, title: `${item.title} GLS ${item.number}` }).replace(/<h[12]/, (tag) => crumb(item) + tag);
    const pages = pagesOf(
      car(classic, ({ title }) => `<p><a class="model">${title}</a></p>`),
      0,
      8,
    );
    const site = siteOf(
      pages.slice(0, 3),
      range(3, 0).map((number) => ({ title: itemOf(number).title })),
    );
    site.crawl(pages);
    const after = car(modern, ({ title }) => `<ul><li>Home</li><li>› ${title}</li></ul>`);
    const titles = site.crawl(pagesOf(after, 40, 8)).map(({ values }) => values.title);
    expect(titles.filter((title) => String(title).includes("GLS"))).toEqual([]);
  });

  test.each([
    ["a list price", ({ price }: Item) => price * 2],
    ["a list price that is kept as text", ({ price }: Item) => money(price * 2)],
  ])("%s, when an instalment comes to follow its caption", (_field, wanted) => {
    const offer = (listed: (amount: number) => string) => (item: Item) =>
      `<p>Was <span>${listed(item.price * 2)}</span></p><p>Price: <b>${money(item.price)}</b></p>`;
    const before: Template = (item) => classic(item, offer(money)(item));
    const after: Template = (item) => classic(item, offer(instalments)(item)).replaceAll('class="', 'class="x');
    const { truth, wrongAtFirst, settled } = afterChange("listed", wanted, before, after);
    expect([wrongAtFirst, settled]).toEqual([[], truth]);
  });

  test("a price, when its caption is reworded and some pages have a list price", () => {
    const offer = (caption: string, write: (amount: number) => string) => (item: Item) => {
      const row = (heading: string, amount: number) => `<div><div>${heading}</div><div>${write(amount)}</div></div>`;
      return classic(
        item,
        `<section>${item.number % 3 ? "" : row("List Price:", item.price + 50)}${row(caption, item.price)}</section>`,
      );
    };
    const after: Template = (item) => offer("Yours for:", instalments)(item).replaceAll('class="', 'class="x');
    const { truth, settled } = afterChange("price", ({ price }) => price, offer("Price:", money), after);
    expect(settled).toEqual(truth);
  });
});
