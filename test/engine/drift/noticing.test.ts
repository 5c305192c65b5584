import { describe, expect, test } from "vitest";
import { assess, newWatch, noteFailure, noteResult, noteVersion } from "../../../src/engine/monitor/index.ts";
import { attribute, jsonLd, pageOf } from "../extraction/pages.ts";
import { classic, itemOf, modern, money, pagesOf, shopOf, siteOf, type Template } from "./shop.ts";

const usual: Template = (item) => classic(item);
const priceless: Template = (item) => classic(item, "");
const shipping: Template = (item) =>
  classic(
    item,
    `<p class="offer">Shipping: <b class="price">${money(3 + item.number / 50)}</b></p><p>Now <u>${money(item.price)}</u></p>`,
  );
const listPrice: Template = (item) =>
  classic(
    item,
    `<p class="offer">Price: <s><b class="price">${money(item.price + 9)}</b></s> <u>${money(item.price)}</u></p>`,
  );
const codesOf = ({ reasons }) => reasons.map(({ code }) => code);

describe.each(["discovered", "taught"] as const)("with a %s schema", (how) => {
  test.each<[string, Template, string]>([
    ["a full redesign", (item) => modern(item), "price"],
    ["the price alone going missing", priceless, "price"],
    ["the price selector reading a shipping fee", shipping, "price"],
    ["the price selector reading a list price", listPrice, "price"],
    ["every page giving the same title", (item) => classic({ ...item, title: "Autumn Range" }), "title"],
  ])("%s starts a heal at the fifth result", (_change, template, field) => {
    const site = shopOf(how, 12);
    expect(site.crawl(pagesOf(template, 40, 4)).state).toBe("HEALTHY");
    const { state, driftingFields, heal, good } = site.crawl(pagesOf(template, 44, 1));
    expect(state).toBe("DEGRADED");
    expect(driftingFields).toContain(field);
    expect(heal).toEqual({
      fields: expect.arrayContaining([field]),
      since: 12,
      failing: ["16", "15", "14", "13", "12"],
    });
    expect(good.map(Number).sort((a, b) => a - b)).toEqual([...Array(12).keys()]);
  });

  test("a new layout served to a third of requests starts a heal at its fifth page", () => {
    const site = shopOf(how);
    const mixed = pagesOf((item) => (item.number % 3 === 2 ? modern(item) : classic(item)), 30, 15);
    expect(site.crawl(mixed.slice(0, -1)).heal).toBeUndefined();
    const assessment = site.crawl(mixed.slice(-1));
    expect(codesOf(assessment)).toContain("NEW_LAYOUT");
    expect(assessment.heal?.failing).toEqual(["44", "41", "38", "35", "32"]);
    expect(site.values(pagesOf(usual, 50, 1)[0]).price).toBe(70.5);
  });

  test.each<[string, Template]>([
    ["a sale that changes every price", (item) => classic({ ...item, price: item.price / 2 })],
    [
      "a sale with its own caption",
      (item) =>
        classic(item, `<p class="offer">Sale price: <b class="price">£9.99</b> <s>${money(item.price)}</s></p>`),
    ],
    ["a run of sold-out products", (item) => classic({ ...item, stock: "Sold out" }, "")],
  ])("%s is healthy", (_change, template) => {
    const site = shopOf(how);
    for (const page of pagesOf(template, 10, 25))
      expect(site.crawl([page])).toMatchObject({ state: "HEALTHY", reasons: [] });
  });
});

test("a site is learning at first, and healthy without the ratings that it never had", () => {
  const site = shopOf("discovered", 4);
  expect(assess(site.watch).state).toBe("LEARNING");
  const { state, heal, score } = site.crawl(pagesOf(usual, 4, 60));
  expect([state, heal]).toEqual(["HEALTHY", undefined]);
  expect(score.composite).toBeCloseTo(site.read(site.seen[0]).extraction.qualityScore.composite);
  expect(site.values(site.seen[0]).rating).toBeNull();
});

test("a field that comes and goes is no drift, until it goes for good", () => {
  const patchy: Template = (item) => (item.number % 3 === 1 ? priceless(item) : usual(item));
  const site = shopOf("discovered", 0);
  for (const page of pagesOf(patchy, 0, 70)) expect(site.crawl([page]).heal).toBeUndefined();
  expect(site.crawl(pagesOf(priceless, 70, 20)).driftingFields).toContain("price");
});

test("a short and patchy history is enough when the same URLs lose a field", () => {
  const site = shopOf("taught", 0);
  site.crawl(pagesOf((item) => (item.number === 0 ? priceless(item) : usual(item)), 0, 3));
  expect(site.crawl(pagesOf(priceless, 1, 5)).heal).toMatchObject({
    fields: expect.arrayContaining(["price"]),
    since: 3,
  });
});

test("a monitor of the same URLs learns their looks again after a new version", () => {
  const site = shopOf("taught", 8);
  site.watch = noteVersion(site.watch, { changed: ["price"], unrepaired: [] });
  site.crawl(pagesOf(usual, 0, 8));
  expect(site.crawl(pagesOf(shipping, 0, 5)).driftingFields).toContain("price");
});

test("a selector that broke drifts although the page's cues keep its field right", () => {
  const site = shopOf("discovered");
  const renamed = pagesOf((item) => classic(item, `<div>Now <u>${money(item.price)}</u></div>`), 40, 5);
  expect(site.crawl(renamed).heal?.fields).toContain("price");
  expect(site.values(renamed[0]).price).toBe(60.5);
});

test("a layout that was never learnt starts a heal on a site with one result", () => {
  const site = shopOf("taught", 1);
  expect(site.crawl(pagesOf((item) => modern(item), 40, 5)).heal?.fields).toEqual(
    expect.arrayContaining(["title", "price", "workshop"]),
  );
});

test("a list that shrinks to one row starts a heal, and the page's own rows stand in", () => {
  const listOf = (from: number, later: string) => {
    const cards = Array.from({ length: 8 }, (_, at) => itemOf(from * 2 + at)).map(
      ({ number, title, price }, at) =>
        `<li class="${at > 0 ? later : "card"}"><a href="/item/${number}"><img src="/${number}.jpg"><h3>${title}</h3></a><b>${money(price)}</b></li>`,
    );
    return pageOf(`<h1>Kitchen</h1><ul class="grid">${cards.join("")}</ul>`, `/list/${from}`);
  };
  const site = siteOf([listOf(0, "card")], undefined, "PRODUCT_LIST");
  site.guide.attributes = [attribute("TAUGHT", "title", [".//h3"], { within: '//li[@class="card"]' })];
  site.crawl(Array.from({ length: 10 }, (_, at) => listOf(at, "card")));
  expect(site.values(listOf(20, "tile")).title).toHaveLength(1);
  expect(site.crawl([20, 21, 22, 23, 24].map((at) => listOf(at, "tile"))).heal?.fields).toContain("title");
  expect(site.values(listOf(30, "tile")).title).toHaveLength(8);
});

test("affected results must be of five URLs, where the organization has that many", () => {
  const [broken] = pagesOf(priceless, 3, 1);
  expect(shopOf("taught").crawl(Array(10).fill(broken)).heal).toBeUndefined();
  const monitor = shopOf("taught", 0);
  monitor.crawl(Array(10).fill(pagesOf(usual, 3, 1)[0]));
  expect(monitor.crawl(Array(5).fill(broken)).heal?.fields).toContain("price");
});

test("good results outlast a long drift, and failing URLs that have one come first", () => {
  const site = shopOf("taught");
  const { heal, good } = site.crawl([
    ...pagesOf(priceless, 40, 40),
    ...pagesOf(priceless, 7, 1),
    ...pagesOf(priceless, 80, 3),
  ]);
  expect(heal?.since).toBe(30);
  expect(heal?.failing[0]).toBe("70");
  expect(good.slice(0, 3)).toEqual(["7", "0", "1"]);
  expect(good.every((id) => Number(id) < 30)).toBe(true);
});

test("a drift ends when the site undoes its change", () => {
  const site = shopOf("taught");
  site.crawl(pagesOf(priceless, 30, 8));
  expect(site.crawl(pagesOf(usual, 40, 20))).toMatchObject({ state: "HEALTHY", driftingFields: [] });
});

test("a score that falls through many small losses starts a heal", () => {
  const site = shopOf("discovered");
  const { observation } = site.read(site.seen[0]);
  const score = { ...observation.score, composite: observation.score.composite - 15 };
  for (const at of [40, 41, 42, 43, 44]) {
    const lost = observation.signs[at % 2][0];
    const signs = observation.signs.map(([name, sign]) => [
      name,
      name === lost ? { ...sign, from: "nowhere" } : { ...sign, digest: at },
    ]);
    site.watch = noteResult(site.watch, {
      id: `${at}`,
      url: `/${at}`,
      at,
      observation: { ...observation, score, signs },
    });
  }
  expect(codesOf(assess(site.watch))).toEqual(["SCORE_DROP"]);
  expect(assess(site.watch).heal?.fields).toEqual(["title", "price"]);
});

describe("with no heal", () => {
  test("five failed fetches in a row degrade a site until one succeeds", () => {
    const site = shopOf("discovered");
    const fail = (code: string) => {
      site.watch = noteFailure(site.watch, code);
      return assess(site.watch);
    };
    expect(["TIMEOUT", "TIMEOUT", "BLOCKED_PAGE", "BLOCKED_PAGE"].map((code) => fail(code).state)).not.toContain(
      "DEGRADED",
    );
    const { state, reasons, heal } = fail("BLOCKED_PAGE");
    expect([state, heal]).toEqual(["DEGRADED", undefined]);
    expect(reasons).toEqual([{ code: "FETCHES_FAILING", message: expect.stringContaining("BLOCKED_PAGE") }]);
    expect(site.crawl(pagesOf(usual, 40, 1)).state).toBe("HEALTHY");
  });

  test.each(["discovered", "taught"] as const)("stale markup degrades a site with a %s schema", (how) => {
    const stating = (extra: number) => (item) =>
      jsonLd("Product", { name: item.title, offers: { price: item.price + extra } }) + classic(item);
    const site = shopOf(how, 30, stating(0));
    const stale = pagesOf(stating(7), 40, 12);
    const { state, reasons, heal } = site.crawl(stale);
    expect([state, heal]).toEqual(["DEGRADED", undefined]);
    expect(reasons).toMatchObject([{ code: "SOURCES_DISAGREE", field: "price" }]);
    expect(site.values(stale[0]).price).toBe(60.5);
  });

  test("an override that drifts is reported, and still gives its value", () => {
    const site = shopOf("discovered", 0);
    site.override = [attribute("OVERRIDE", "price", ['//b[@class="price"]'], { type: "NUMBER" })];
    site.crawl(pagesOf(usual, 0, 30));
    const { reasons, heal } = site.crawl(pagesOf(shipping, 40, 6));
    expect(reasons).toMatchObject([{ code: "OVERRIDE_DRIFT", field: "price" }]);
    expect(heal).toBeUndefined();
    expect(site.values(pagesOf(shipping, 50, 1)[0]).price).toBe(4);
  });
});

describe("meanwhile", () => {
  test("a selector caught drifting gives a value only where the page confirms it", () => {
    const site = shopOf("taught");
    const assembly: Template = (item) => shipping(item).replace("Shipping", "Assembly");
    const [later] = pagesOf(assembly, 50, 1);
    expect(site.values(later).price).toBe(4);
    site.crawl(pagesOf(assembly, 40, 5));
    const why = (page) => site.read(page).extraction.evidence.find(({ field }) => field === "price");
    expect(why(later)).toMatchObject({ source: "PAGE", raw: "£70.50" });
    expect(why(pagesOf(usual, 50, 1)[0])).toMatchObject({ source: "SCHEMA", raw: "£70.50" });
  });

  test("a taught selector that plainly reads a delivery charge is withheld on the first such page", () => {
    expect(shopOf("taught").values(pagesOf(shipping, 50, 1)[0]).price).toBe(70.5);
  });

  test("taught selectors yield on a layout that they never saw, and a custom field is null", () => {
    const site = shopOf("taught", 0);
    site.guide.attributes = [
      attribute("TAUGHT", "title", ['//*[@class="name"]']),
      attribute("TAUGHT", "workshop", ['//*[@class="workshop"]']),
    ];
    const [page] = pagesOf((item) => modern(item), 40, 1);
    expect(site.values(page)).toMatchObject({ title: "Copper Ladle", workshop: null });
  });

  test("a taught selector that goes by a caption holds on another layout", () => {
    const site = shopOf("taught", 0);
    site.guide.attributes = [
      attribute("TAUGHT", "workshop", ['//*[normalize-space()="Workshop"]/following-sibling::*[1]']),
    ];
    expect(site.values(pagesOf((item) => modern(item), 40, 1)[0]).workshop).toBe("Lewes Works");
  });
});

test("after a version, repaired fields are healthy and the others stay named, without asking again at once", () => {
  const site = shopOf("taught");
  const redesigned = pagesOf((item) => modern(item, null), 40, 10);
  const { heal } = site.crawl(redesigned.slice(0, 5));
  const late = redesigned.slice(5).map((page) => ({ id: page.url, url: page.url, at: 50, ...site.read(page) }));
  const changed = heal?.fields.filter((field) => field !== "workshop") ?? [];
  const watch = noteVersion(site.watch, { changed, unrepaired: ["workshop"] });
  // Pages that were read before the version say nothing of it.
  const after = assess(late.reduce(noteResult, watch));
  expect(after).toMatchObject({ state: "DEGRADED", driftingFields: ["workshop"] });
  expect([codesOf(after), after.heal]).toEqual([["FIELD_DRIFT"], undefined]);
});

test("a watch stays small, holds no text of any page, and is never changed in place", () => {
  const site = shopOf("taught", 3);
  site.override = Array.from({ length: 100 }, (_, at) => attribute("OVERRIDE", `field_${at}`, ["//h1"]));
  const { observation } = site.read(site.seen[0]);
  const first = newWatch();
  let watch = first;
  for (let at = 0; at < 150; at++)
    watch = noteResult(watch, { id: `${at}`.padStart(36, "0"), url: `/${at}`, at, observation });
  expect(JSON.stringify(watch).length).toBeLessThan(20_000);
  expect(JSON.stringify(site.watch)).not.toMatch(/kettle|works"|example\.com/i);
  expect(first).toEqual(newWatch());
});
