import { describe, expect, test } from "vitest";
import { assess } from "../../../src/engine/monitor/assess.ts";
import { newHistory } from "../../../src/engine/monitor/health.ts";
import { noteChange, noteFailure, noteResult } from "../../../src/engine/monitor/record.ts";
import { attribute, jsonLd, pageOf } from "../extraction/pages.ts";
import { classic, itemOf, modern, money, pagesOf, shopOf, siteOf, type Template } from "../learn/shop.ts";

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
    ["the price alone going missing", priceless, "price"],
    ["the price selector reading a shipping fee", shipping, "price"],
    ["the price selector reading a list price", listPrice, "price"],
    ["every page giving the same title", (item) => classic({ ...item, title: "Autumn Range" }), "title"],
  ])("%s starts a heal at the fifth result", (_change, template, field) => {
    const site = shopOf(how, 12);
    expect(site.visit(pagesOf(template, 40, 4)).state).toBe("HEALTHY");
    const { state, driftingFields, heal, good } = site.visit(pagesOf(template, 44, 1));
    expect(state).toBe("DEGRADED");
    expect(driftingFields).toContain(field);
    expect(heal).toMatchObject({
      fields: expect.arrayContaining([field]),
      since: 12,
      failing: ["16", "15", "14", "13", "12"],
    });
    expect(good.map(Number).sort((a, b) => a - b)).toEqual([...Array(12).keys()]);
  });

  // A taught field that has no selector for the pages needs no statistics.
  const enough = how === "taught" ? 3 : 5;

  test(`a full redesign starts a heal at result ${enough}`, () => {
    const site = shopOf(how, 12);
    const pages = pagesOf((item) => modern(item), 40, enough);
    expect(site.visit(pages.slice(0, -1)).state).toBe("HEALTHY");
    expect(site.visit(pages.slice(-1))).toMatchObject({
      state: "DEGRADED",
      driftingFields: expect.arrayContaining(["price"]),
      heal: {
        fields: expect.arrayContaining(["price"]),
        since: 12,
        failing: ["16", "15", "14", "13", "12"].slice(-enough),
      },
    });
  });

  test(`a new layout served to a third of requests starts a heal at its page ${enough}`, () => {
    const site = shopOf(how);
    const mixed = pagesOf((item) => (item.number % 3 === 2 ? modern(item) : classic(item)), 30, 15);
    expect(site.visit(mixed.slice(0, enough * 3 - 1)).heal).toBeUndefined();
    expect(site.visit([mixed[enough * 3 - 1]]).heal).toBeDefined();
    const assessment = site.visit(mixed.slice(enough * 3));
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
      expect(site.visit([page])).toMatchObject({ state: "HEALTHY", reasons: [] });
  });
});

test("a site is learning at first, and healthy without the ratings that it never had", () => {
  const site = shopOf("discovered", 4);
  expect(assess(site.history).state).toBe("LEARNING");
  const { state, heal, score } = site.visit(pagesOf(usual, 4, 60));
  expect([state, heal]).toEqual(["HEALTHY", undefined]);
  expect(score.composite).toBeCloseTo(site.read(site.results[0].page).extraction.qualityScore.composite);
  expect(site.values(site.results[0].page).rating).toBeNull();
});

test("a field that comes and goes is no drift, until it goes for good", () => {
  const patchy: Template = (item) => (item.number % 3 === 1 ? priceless(item) : usual(item));
  const site = shopOf("discovered", 0);
  for (const page of pagesOf(patchy, 0, 70)) expect(site.visit([page]).heal).toBeUndefined();
  expect(site.visit(pagesOf(priceless, 70, 20)).driftingFields).toContain("price");
});

test("a short and patchy history is enough when the same URLs lose a field", () => {
  const site = shopOf("taught", 0);
  site.visit(pagesOf((item) => (item.number === 0 ? priceless(item) : usual(item)), 0, 3));
  expect(site.visit(pagesOf(priceless, 1, 5)).heal).toMatchObject({
    fields: expect.arrayContaining(["price"]),
    since: 3,
  });
});

test("a monitor of the same URLs learns their looks again after a new version", () => {
  const site = shopOf("taught", 8);
  site.history = noteChange(site.history, ["price"]);
  site.visit(pagesOf(usual, 0, 8));
  expect(site.visit(pagesOf(shipping, 0, 5)).driftingFields).toContain("price");
});

test("a selector that broke drifts although the page's cues keep its field right", () => {
  const site = shopOf("discovered");
  const renamed = pagesOf((item) => classic(item, `<div>Now <u>${money(item.price)}</u></div>`), 40, 5);
  expect(site.visit(renamed).heal?.fields).toContain("price");
  expect(site.values(renamed[0]).price).toBe(60.5);
});

test("a layout that was never learnt starts a heal on a site with one result", () => {
  const site = shopOf("taught", 1);
  expect(site.visit(pagesOf((item) => modern(item), 40, 5)).heal?.fields).toEqual(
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
  site.use(attribute("TAUGHT", "title", [".//h3"], { within: '//li[@class="card"]' }));
  site.visit(Array.from({ length: 10 }, (_, at) => listOf(at, "card")));
  expect(site.values(listOf(20, "tile")).title).toHaveLength(1);
  expect(site.visit([20, 21, 22, 23, 24].map((at) => listOf(at, "tile"))).heal?.fields).toContain("title");
  expect(site.values(listOf(30, "tile")).title).toHaveLength(8);
});

test("affected results must be of five URLs, where the organization has that many", () => {
  const [broken] = pagesOf(priceless, 3, 1);
  expect(shopOf("taught").visit(Array(10).fill(broken)).heal).toBeUndefined();
  const monitor = shopOf("taught", 0);
  monitor.visit(Array(10).fill(pagesOf(usual, 3, 1)[0]));
  expect(monitor.visit(Array(5).fill(broken)).heal?.fields).toContain("price");
});

test("good results outlast a long drift, and failing URLs that have one come first", () => {
  const site = shopOf("taught");
  const { heal, good } = site.visit([
    ...pagesOf(priceless, 40, 40),
    ...pagesOf(priceless, 7, 1),
    ...pagesOf(priceless, 80, 3),
  ]);
  expect(heal?.since).toBe(30);
  expect(heal?.failing[0]).toBe("70");
  expect(good.slice(0, 3)).toEqual(["7", "29", "28"]);
  expect(good.every((id) => Number(id) < 30)).toBe(true);
});

test("a drift ends when the site undoes its change", () => {
  const site = shopOf("taught");
  site.visit(pagesOf(priceless, 30, 8));
  expect(site.visit(pagesOf(usual, 40, 20))).toMatchObject({ state: "HEALTHY", driftingFields: [] });
});

test("a score that falls through many small losses starts a heal", () => {
  const site = shopOf("discovered");
  const { observation } = site.read(site.results[0].page);
  const score = { ...observation.score, composite: observation.score.composite - 15 };
  for (const at of [40, 41, 42, 43, 44]) {
    const fields = observation.fields.map((one, place) => ({
      ...one,
      digest: at,
      ...(place === at % 2 && { symptom: "missing" }),
    }));
    site.history = noteResult(site.history, {
      id: `${at}`,
      url: `/${at}`,
      at,
      observation: { ...observation, score, fields },
    });
  }
  expect(codesOf(assess(site.history))).toEqual(["SCORE_DROP"]);
  expect(assess(site.history).heal?.fields).toEqual(["title", "price"]);
});

describe("with no heal", () => {
  test("five failed fetches in a row degrade a site until one succeeds", () => {
    const site = shopOf("discovered");
    const fail = (code: string) => {
      site.history = noteFailure(site.history, code);
      return assess(site.history);
    };
    expect(["TIMEOUT", "TIMEOUT", "BLOCKED_PAGE", "BLOCKED_PAGE"].map((code) => fail(code).state)).not.toContain(
      "DEGRADED",
    );
    const { state, reasons, heal } = fail("BLOCKED_PAGE");
    expect([state, heal]).toEqual(["DEGRADED", undefined]);
    expect(reasons).toEqual([{ code: "FETCHES_FAILING", message: expect.stringContaining("BLOCKED_PAGE") }]);
    expect(site.visit(pagesOf(usual, 40, 1)).state).toBe("HEALTHY");
  });

  test.each(["discovered", "taught"] as const)("stale markup degrades a site with a %s schema", (how) => {
    const stating = (extra: number) => (item) =>
      jsonLd("Product", { name: item.title, offers: { price: item.price + extra } }) + classic(item);
    const site = shopOf(how, 30, stating(0));
    const stale = pagesOf(stating(7), 40, 12);
    const { state, reasons, heal } = site.visit(stale);
    expect([state, heal]).toEqual(["DEGRADED", undefined]);
    expect(reasons).toMatchObject([{ code: "SOURCES_DISAGREE", field: "price" }]);
    expect(site.values(stale[0]).price).toBe(60.5);
  });

  test("an override that drifts is reported, and still gives its value", () => {
    const site = shopOf("discovered", 0);
    site.override = [attribute("OVERRIDE", "price", ['//b[@class="price"]'], { type: "NUMBER" })];
    site.visit(pagesOf(usual, 0, 30));
    const { reasons, heal } = site.visit(pagesOf(shipping, 40, 6));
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
    site.visit(pagesOf(assembly, 40, 5));
    const why = (page) => site.why(page, "price");
    expect(why(later)).toMatchObject({ source: "PAGE", raw: "£70.50" });
    expect(why(pagesOf(usual, 50, 1)[0])).toMatchObject({ source: "SCHEMA", raw: "£70.50" });
  });

  test("a taught selector that plainly reads a delivery charge is withheld on the first such page", () => {
    expect(shopOf("taught").values(pagesOf(shipping, 50, 1)[0]).price).toBe(70.5);
  });

  test("taught selectors yield on a layout that they never saw, and a custom field is null", () => {
    const site = shopOf("taught", 0);
    site.use(
      attribute("TAUGHT", "title", ['//*[@class="name"]']),
      attribute("TAUGHT", "workshop", ['//*[@class="workshop"]']),
    );
    const [page] = pagesOf((item) => modern(item), 40, 1);
    expect(site.values(page)).toMatchObject({ title: "Copper Ladle", workshop: null });
  });

  test("a taught selector that goes by a caption holds on another layout", () => {
    const site = shopOf("taught", 0);
    site.use(attribute("TAUGHT", "workshop", ['//*[normalize-space()="Workshop"]/following-sibling::*[1]']));
    expect(site.values(pagesOf((item) => modern(item), 40, 1)[0]).workshop).toBe("Lewes Works");
  });
});

test("after a version, repaired fields are healthy and the others stay named, without asking again at once", () => {
  const site = shopOf("taught");
  const redesigned = pagesOf((item) => modern(item, null), 40, 10);
  const { heal } = site.visit(redesigned.slice(0, 5));
  const late = redesigned.slice(5).map((page) => ({ id: page.url, url: page.url, at: 50, ...site.read(page) }));
  const changed = heal?.fields.filter((field) => field !== "workshop") ?? [];
  const history = noteChange(site.history, changed, { attempted: ["workshop"] });
  // Pages that were read before the version say nothing of it.
  const after = assess(late.reduce(noteResult, history));
  expect(after).toMatchObject({ state: "DEGRADED", driftingFields: ["workshop"] });
  expect([codesOf(after), after.heal]).toEqual([["FIELD_DRIFT"], undefined]);
});

test("a history stays small, holds no text of any page, and is never changed in place", () => {
  const site = shopOf("taught", 3);
  site.override = Array.from({ length: 100 }, (_, at) => attribute("OVERRIDE", `field_${at}`, ["//h1"]));
  const { observation } = site.read(site.results[0].page);
  const first = newHistory();
  let history = first;
  for (let at = 0; at < 150; at++)
    history = noteResult(history, { id: `${at}`.padStart(36, "0"), url: `/${at}`, at, observation });
  expect(JSON.stringify(history).length).toBeLessThan(20_000);
  expect(JSON.stringify(site.history)).not.toMatch(/kettle|works"|example\.com/i);
  expect(first).toEqual(newHistory());
});
