import { describe, expect, test } from "vitest";
import { discover, extract, layoutOf, type Page, sameLayout } from "../../../src/engine/index.ts";
import { isConfirmed, isContradicted } from "../../../src/engine/learn/induce/choosing.ts";
import { learn } from "../../../src/engine/learn/learn.ts";
import { EMPTY_SCHEMA } from "../../../src/engine/schema/schema.ts";
import { selectNodes } from "../../../src/engine/selectors/xpath/index.ts";
import { attribute, jsonLd, pageOf } from "../extraction/pages.ts";

const TEMPLATES = {
  old: (name: string, price: number) =>
    `<div class="page"><div class="box"><h1>${name}</h1><p class="line"><b class="price">£${price}.00</b></p>
    <ul class="notes"><li><u class="by">Works of ${name}</u></li></ul><s class="was">£999.00</s></div></div>`,
  new: (name: string, price: number) =>
    `<main><article><header><h1>${name}</h1></header><section><strong id="amount">£${price}.00</strong></section>
    <aside><small>Lid <b class="price">£3.00</b></small></aside></article></main>`,
};

function shop(layout: keyof typeof TEMPLATES, name: string, price: number, markup = true) {
  const data = markup ? jsonLd("Product", { name, offers: { price } }) : "";
  return pageOf(data + TEMPLATES[layout](name, price), `/${name}`);
}

const run = (pages: Page[], more = {}) => discover(pages, { pageType: "PRODUCT", shared: false, ...more });
const pricesIn = ({ attributes }) =>
  attributes.find(({ name }) => name === "price")?.selectors.map((one) => one.expression);
const olds = ["Kettle", "Skillet", "Pitcher", "Colander", "Ladle", "Grater"].map((name, at) =>
  shop("old", name, 10 + at),
);

test("a layout is the same whatever the page says, and holds none of it", () => {
  const [kettle, skillet, redesigned] = [olds[0], olds[1], shop("new", "Kettle", 10)].map(layoutOf);
  expect(kettle).toEqual(skillet);
  expect(sameLayout(kettle, JSON.parse(JSON.stringify(skillet)))).toBe(true);
  expect(sameLayout(kettle, redesigned)).toBe(false);
});

test("one schema reads a rare layout too, and no selector strays into the other", () => {
  const { attributes, layouts } = run([...olds, shop("new", "Teapot", 40)]);
  const priceOn = (page: Page) =>
    extract(page, { pageType: "PRODUCT", attributes }).evidence.find(({ field }) => field === "price");
  expect(layouts).toHaveLength(2);
  expect(priceOn(shop("old", "Sieve", 21, false))).toMatchObject({ source: "SCHEMA", raw: "£21.00" });
  expect(priceOn(shop("new", "Whisk", 22, false))).toMatchObject({ source: "SCHEMA", raw: "£22.00" });
});

describe("refining", () => {
  const first = run(olds.slice(0, 1));

  test("the first schema is better than none, and its XPaths are short", () => {
    expect(first).toMatchObject({
      isBetter: true,
      agreement: { before: 0 },
      teachers: expect.arrayContaining(["STRUCTURED_DATA"]),
    });
    expect(pricesIn(first)[0]).toBe('//b[@class="price"]');
    expect(first.unsettled).toContain("rating");
    expect(first.unsettled).not.toContain("price");
  });

  test("more pages that teach nothing new are not better", () => {
    expect(run(olds, { inForce: first.attributes })).toMatchObject({ isBetter: false, attributes: first.attributes });
  });

  test("a selector caught giving a wrong value goes, and one for a layout not among the samples stays", () => {
    const inForce = [
      attribute("DISCOVERED", "price", ['//b[@class="price"]', '//em[@id="third"]'], { type: "NUMBER" }),
    ];
    const refined = run([shop("new", "Teapot", 40)], { inForce });
    expect(pricesIn(refined).slice(0, 2)).toEqual(['//em[@id="third"]', '//strong[@id="amount"]']);
    expect(pricesIn(refined)).not.toContain('//b[@class="price"]');
    expect(refined.isBetter).toBe(true);
    expect(refined.agreement.after).toBeGreaterThan(refined.agreement.before);
  });
});

describe("a given teacher", () => {
  const saying =
    (name: string, xpath: string, value: string | number) =>
    (page, { fields }) => [
      { field: fields.find((field) => field.name === name), places: [{ node: selectNodes(page, xpath)[0], value }] },
    ];
  const asked = (teacher, pages = olds.slice(0, 1)) => run(pages, { teachers: [teacher] });

  test("settles a field that the page's own teachers leave open", () => {
    const { teachers, unsettled, attributes } = asked(saying("brand", "//u", "Works of Kettle"));
    expect(teachers).toContain("MODEL");
    expect(unsettled).not.toContain("brand");
    expect(extract(olds[1], { pageType: "PRODUCT", attributes }).values.brand).toBe("Works of Skillet");
  });

  test.each([
    ["a value that its node does not show", saying("brand", "//u", "Invented"), olds[0]],
    ["a node that the field refuses", saying("price", "//s", 999), pageOf('<s class="was">£999.00</s>')],
    ["another value than the markup and the page agree on", saying("title", "//u", "Works of Kettle"), olds[0]],
  ])("is not heard with %s", (_why, teacher, page) => {
    expect(asked(teacher, [page])).toEqual(run([page]));
  });
});

describe("a cue's word on one page", () => {
  const cases = (...layouts: number[]) =>
    layouts.map((layout) => ({ sample: { layout }, label: { source: "PAGE_CUES" } }));
  const trial = (right, wrong = []) => ({
    right: new Map(right.map((one) => [one, 1])),
    wrong: new Set(wrong),
    filled: new Map([...right, ...wrong].map((one) => [one, ""])),
  });

  test.each([
    [[0, 0, 0, 0], false],
    [[0, 0, 0], true],
    [[1, 0, 0, 0, 0], true],
  ])("is outvoted only by three pages of its own layout: %j", (layouts, stands) => {
    const [odd, ...others] = cases(...layouts);
    expect(isContradicted(trial(others, [odd]))).toBe(stands);
  });

  test("is not locked in where its layout has other pages", () => {
    const all = cases(0, 0, 1);
    expect([all[0], all[2]].map((one) => isConfirmed(trial([one]), all))).toEqual([false, true]);
  });
});

test("learns rows that span siblings from the list's cue", () => {
  const page = (names: string[]) =>
    pageOf(
      `<dl id="results">${names
        .map(
          (name) =>
            `<dt><a href="https://${name}.example/">All about the ${name} of the river</a></dt><dd>The ${name} lives by the water and is seen there at dawn and at dusk.</dd>`,
        )
        .join("")}</dl>`,
      `/search?q=${names.length}`,
    );
  const { attributes } = discover([page(["otter", "heron", "vole", "newt", "pike"])], {
    pageType: "SERP",
    shared: true,
  });
  const { values, evidence } = extract(page(["mink", "coot", "toad", "carp"]), { pageType: "SERP", attributes });
  expect(values.result_descriptions[1]).toMatch(/^The coot/);
  expect(evidence.find(({ field }) => field === "result_descriptions")?.source).toBe("SCHEMA");
});

test("a selector learnt after a redesign does not run on the old layout, of which no sample is left", () => {
  const redesigned = ["Kettle", "Skillet", "Pitcher"].map((name, at) => shop("new", name, 10 + at));
  const how = { pageType: "PRODUCT", shared: false } as const;
  const { schema } = learn(learn(EMPTY_SCHEMA, { ...how, pages: olds }).schema, { ...how, pages: redesigned });
  const priceOn = (html: string) => extract(pageOf(html), { ...how, schemas: [schema] }).values.price;
  expect(priceOn(TEMPLATES.new("Sieve", 21))).toBe(21);
  expect(priceOn(`${TEMPLATES.old("Sieve", 21)}<p>Lid <strong id="amount">£4.00</strong></p>`)).toBe(21);
});
