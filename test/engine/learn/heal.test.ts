import { describe, expect, test } from "vitest";
import { learn } from "../../../src/engine/learn/learn.ts";
import { assess } from "../../../src/engine/monitor/assess.ts";
import { attributesIn } from "../../../src/engine/schema/schema.ts";
import { selectNodes } from "../../../src/engine/selectors/xpath/index.ts";
import { attribute, pageOf } from "../extraction/pages.ts";
import { classic, itemOf, modern, money, pagesOf, shopOf, siteOf, type Template } from "./shop.ts";

const usual: Template = (item) => classic(item);
const redesigned: Template = (item) => modern(item);
const [UNSEEN, SEEN] = [40, 5];
const truth = { title: "Copper Sieve", price: 90.5, workshop: "Ludlow Works" };
const probe = (template: Template) => pagesOf(template, 70, 1)[0];
const sourceOf = (site, page, name) => site.why(page, name).source;
const expressionsOf = ({ schema }, field) =>
  attributesIn(schema)
    .filter(({ name }) => name === field)
    .flatMap(({ selectors }) => selectors.map((one) => one.expression));

describe.each([
  ["URLs that were fetched before", SEEN],
  ["URLs that were never fetched", UNSEEN],
])("from %s", (_urls, from) => {
  test.each(["Workshop", "Crafted at"])("one schema reads both designs, with the caption %s", (caption) => {
    const site = shopOf("taught");
    const template: Template = (item) => modern(item, caption);
    site.visit(pagesOf(template, from, 6));
    const healing = site.heal();
    expect(healing).toMatchObject({ isBetter: true, unrepaired: [], teachers: expect.arrayContaining(["MEMORY"]) });
    expect(healing.agreement.after).toBeGreaterThan(healing.agreement.before);
    for (const page of [probe(template), probe(usual)]) {
      expect(site.values(page)).toMatchObject(truth);
      expect(Object.keys(truth).map((name) => sourceOf(site, page, name))).toEqual(["SCHEMA", "SCHEMA", "SCHEMA"]);
    }
    const alternating = pagesOf((item) => (item.number % 2 ? template(item) : usual(item)), 50, 30);
    expect(site.visit(alternating)).toMatchObject({ state: "HEALTHY", driftingFields: [] });
  });

  test("a field that has gone is null and stays named, though its class is on a neighbour", () => {
    const site = shopOf("taught");
    site.use(attribute("TAUGHT", "workshop", ['//*[@class="workshop"]']));
    const template: Template = (item) => modern(item, null);
    site.visit(pagesOf(template, from, 6));
    const { unrepaired, reason } = site.heal();
    expect(unrepaired).toEqual(["workshop"]);
    expect(reason).toContain("Could not find again: workshop.");
    expect(site.values(probe(template))).toMatchObject({
      ...truth,
      workshop: null,
    });
    expect(site.values(probe(usual))).toMatchObject(truth);
    expect(site.visit(pagesOf(template, 50, 25)).driftingFields).toEqual(["workshop"]);
  });

  test.each(["discovered", "taught"] as const)("a %s price that has gone is not replaced by a fee", (how) => {
    const site = shopOf(how);
    const template: Template = (item) =>
      classic(item, `<p class="offer">Delivery <u>${money(3 + item.number / 50)}</u></p>`);
    site.visit(pagesOf(template, from, 6));
    expect(site.heal()).toMatchObject({ isBetter: false, unrepaired: expect.arrayContaining(["price"]) });
    expect(site.values(probe(template)).price).toBeNull();
  });

  test.each(["discovered", "taught"] as const)("a %s price is found at its new amount, beside its old one", (how) => {
    const site = shopOf(how);
    const sale: Template = (item) =>
      classic(
        item,
        `<p class="offer">Price: <s><b class="price">${money(item.price)}</b></s> <u class="sale-price">${money(item.price - 5)}</u></p>`,
      );
    site.visit(pagesOf(sale, from, 6));
    expect(site.heal()).toMatchObject({ isBetter: true, unrepaired: [] });
    expect([site.values(probe(sale)).price, site.values(probe(usual)).price]).toEqual([85.5, 90.5]);
    expect(sourceOf(site, probe(sale), "price")).toBe("SCHEMA");
  });

  test("a title that became a slogan is found again", () => {
    const site = shopOf("taught");
    const template: Template = (item) =>
      classic(item).replace(/<h1.*<\/h1>/, `<h1 class="name">Autumn Range</h1><h2 class="item">${item.title}</h2>`);
    site.use(attribute("TAUGHT", "title", ["//h1"]));
    site.visit(pagesOf(template, from, 6));
    expect(site.heal().repaired).toContain("title");
    expect([template, usual].map((one) => site.values(probe(one)).title)).toEqual([truth.title, truth.title]);
  });
});

test("a discovered schema heals into selectors, and a shared one holds nothing of its pages", () => {
  const site = shopOf("discovered");
  site.visit(pagesOf(redesigned, UNSEEN, 6));
  const healing = site.heal({ shared: true });
  expect(attributesIn(healing.schema).every(({ origin }) => origin === "DISCOVERED")).toBe(true);
  expect(JSON.stringify(healing)).not.toMatch(/ladle|works\b|example\.com|£/i);
  expect([redesigned, usual].map((one) => site.values(probe(one)).price)).toEqual([90.5, 90.5]);
  expect(sourceOf(site, probe(redesigned), "price")).toBe("SCHEMA");
});

test("a spare that still holds is enough", () => {
  const site = shopOf("taught", 0);
  const xpaths = ['//*[@class="workshop"]', '//*[normalize-space()="Workshop"]/following-sibling::*[1]'];
  site.use(attribute("TAUGHT", "workshop", xpaths));
  site.visit([...pagesOf(usual, 0, 10), ...pagesOf(redesigned, SEEN, 5)]);
  const healing = site.heal();
  expect(healing.teachers).toContain("SPARES");
  expect(expressionsOf(healing, "workshop").sort()).toEqual(xpaths);
  expect(site.values(probe(redesigned)).workshop).toBe(truth.workshop);
});

test("selectors that are right after all stay, and learn their new caption", () => {
  const site = shopOf("taught", 0);
  const reworded: Template = (item) => classic(item).replace("<th>Workshop", "<th>Crafted at");
  expect(site.visit([...pagesOf(usual, 0, 30), ...pagesOf(reworded, SEEN, 5)]).driftingFields).toEqual(["workshop"]);
  expect(site.heal()).toMatchObject({
    isBetter: true,
    repaired: ["workshop"],
    agreement: { after: 100 },
  });
  expect(expressionsOf(site, "workshop")[0]).toBe('//td[@class="workshop"]');
  expect(assess(site.history).state).toBe("HEALTHY");
  expect(site.values(probe(reworded)).workshop).toBe(truth.workshop);
});

test("the selectors of a version that was rolled back are not used again", () => {
  const [first, second] = [shopOf("taught"), shopOf("taught")];
  for (const site of [first, second]) site.visit(pagesOf(redesigned, SEEN, 6));
  const old = expressionsOf(first, "workshop");
  const banned = expressionsOf(first.heal(), "workshop").filter((expression) => !old.includes(expression));
  expect(banned).not.toEqual([]);
  expect(expressionsOf(second.heal({ banned }), "workshop").filter((one) => banned.includes(one))).toEqual([]);
  expect(second.values(probe(redesigned)).workshop).toBe(truth.workshop);
});

test("a model is heard on a custom field that nothing else can find, and on no other", () => {
  const site = shopOf("taught");
  const template: Template = (item) =>
    modern(item, null).replace("<u>Terms</u>", `<q class="maker">${item.workshop.replace("Works", "Forge")}</q>`);
  site.visit(pagesOf(template, UNSEEN, 6));
  const teacher = (page, { fields }) =>
    selectNodes(page, "//q").flatMap((node) =>
      fields
        .filter(({ name }) => name === "workshop" || name === "title")
        .map((field) => ({ field, places: [{ node, value: node.firstChild.data }] })),
    );
  expect(site.heal({ teachers: [teacher] })).toMatchObject({
    unrepaired: [],
    teachers: expect.arrayContaining(["MODEL"]),
  });
  expect(site.values(probe(template))).toMatchObject({ ...truth, workshop: "Ludlow Forge" });
});

test.each([0, 10])("a taught list heals with its custom column, from list %i on", (from) => {
  const itemsOf = (list: number) => Array.from({ length: 6 }, (_, at) => itemOf(list * 5 + at));
  const cards = {
    old: ({ number, title, price, workshop }) =>
      `<li class="card"><a href="/item/${number}"><img src="/${number}.jpg"><h3>${title}</h3></a><b class="price">${money(price)}</b>
      <p>From: <i class="workshop">${workshop}</i></p></li>`,
    new: ({ number, title, price, workshop }) =>
      `<article class="tile"><figure><img src="/${number}.jpg"></figure><h2><a href="/item/${number}">${title}</a></h2>
      <div><span>From:</span> <em class="town">${workshop}</em></div><strong class="cost">${money(price - 1)}</strong><i class="workshop">Pick of the week</i></article>`,
  };
  const listOf = (design: "old" | "new", list: number) => {
    const tag = design === "old" ? "ul" : "main";
    return pageOf(`<h1>Kitchen</h1><${tag}>${itemsOf(list).map(cards[design]).join("")}</${tag}>`, `/list/${list}`);
  };
  const tableOf = (list: number, off = 0) => ({
    title: itemsOf(list).map(({ title }) => title),
    price: itemsOf(list).map(({ price }) => price - off),
    workshop: itemsOf(list).map(({ workshop }) => workshop),
  });
  const site = siteOf([listOf("old", 0), listOf("old", 1)], [tableOf(0), tableOf(1)], "PRODUCT_LIST");
  site.visit([0, 1, 2, 3, 4, 5].map((list) => listOf("old", list)));
  site.visit([0, 1, 2, 3, 4].map((list) => listOf("new", from + list)));
  expect(site.heal()).toMatchObject({ isBetter: true, unrepaired: [] });
  expect(site.values(listOf("new", 17))).toMatchObject(tableOf(17, 1));
  expect(site.values(listOf("old", 17))).toMatchObject(tableOf(17));
});

test("a number with no caption is known by the words that it comes with", () => {
  const line = (item) => `${item.number + 2} left in the warehouse`;
  const old: Template = (item) => classic({ ...item, stock: `<i class="left">${line(item)}</i>` });
  const site = shopOf("taught", 0, old);
  site.use(attribute("TAUGHT", "left", ['//i[@class="left"]'], { type: "NUMBER" }));
  const template: Template = (item) =>
    modern(item).replace("<small>In stock</small>", `<q>${item.number} sold today</q><mark>${line(item)}</mark>`);
  site.visit([...pagesOf(old, 0, 10), ...pagesOf(template, UNSEEN, 6)]);
  expect(site.heal().unrepaired).toEqual([]);
  expect(site.values(probe(template)).left).toBe(72);
});

describe("an old selector is not trusted on a new design", () => {
  const failingOf = (...templates: Template[]) => templates.flatMap((template) => pagesOf(template, 0, 3));
  const bare: Template = ({ title, price }) =>
    `<dialog><h4>${title}</h4><menu><li><q>${money(price)}</q></menu></dialog>`;
  const healed = (failing, good) => {
    const site = shopOf("discovered", 0);
    site.use(attribute("TAUGHT", "workshop", ['//*[@class="workshop"]']));
    site.schema = learn(site.schema, {
      pageType: "PRODUCT",
      shared: false,
      pages: failing,
      good,
      fields: ["workshop"],
    }).schema;
    return site.values(probe(redesigned)).workshop;
  };

  test("whose URLs have since been fetched in a third", () => {
    expect([truth.workshop, null]).toContain(healed(failingOf(bare, redesigned), pagesOf(usual, 0, 3)));
  });

  test("when no good page is left to tell it from", () => {
    expect(healed(failingOf(redesigned), [])).toBeNull();
  });
});
