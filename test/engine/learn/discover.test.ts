import { describe, expect, test } from "vitest";
import { type Attribute, discover, extract, type Page, select } from "../../../src/engine/index.ts";
import { jsonLd, pageOf } from "../extraction/pages.ts";

const kettle = { name: "Copper Kettle", price: 1249.5, shown: "£1,249.50", sku: "CK-204", brand: "Hearth", stars: 4.5 };
const pan = { name: "Iron Pan", price: 35, shown: "£35.00", sku: "IP-310", brand: "Forge", stars: 3.8 };
const jug = { name: "Glass Jug", price: 18, shown: "£18.00", sku: "GJ-977", brand: "Kiln", stars: 4.1 };

const card = (name: string, price: string) =>
  `<div class="tile"><h3><a href="/${name}">${name}</a></h3><p class="cost"><span class="price">${price}</span></p></div>`;

function shopPage(
  item: typeof kettle,
  { markup = true, price = `<span class="price">${item.shown}</span>`, after = "" } = {},
) {
  const slug = item.name.toLowerCase().replace(" ", "-");
  const pictures = [`/img/${slug}-front.jpg`, `/img/${slug}-side.jpg`];
  const data = jsonLd("Product", {
    ...{
      name: item.name,
      sku: item.sku,
      brand: item.brand,
      image: pictures[0],
      description: `All about the ${item.name}.`,
    },
    aggregateRating: { ratingValue: item.stars },
    offers: { price: item.price, priceCurrency: "GBP", availability: "InStock" },
  });
  return pageOf(
    `<title>${item.name}</title>${markup ? data : ""}
    <nav><a href="/">Home</a> <span class="crumb">${item.name}</span> <a href="/hearth">Hearth</a></nav>
    <main class="css-1x9fk2 ${slug} item-page" id="item-${item.sku}">
      <div class="gallery">${pictures.map((src) => `<img src="${src}">`).join("")}</div>
      <h1 class="sc-bdVaJa">${item.name}</h1>
      <p class="cost">${price}</p>
      <span class="stars">${item.stars} out of 5</span> <p class="in-stock stock">In stock</p>
      <table><tr><th>Maker</th><td>${item.brand}</td></tr><tr><th>Origin</th><td>Wales</td></tr></table>
      <p class="item-code">Code: ${item.sku}</p>
      <div class="summary"><p>All about the ${item.name}.</p></div>
      ${after}
    </main>`,
    `/${slug}`,
  );
}

const learn = (pages: Page[], shared = false) => discover(pages, { pageType: "PRODUCT", shared }).attributes;
const valuesOn = (page: Page, attributes: Attribute[]) => extract(page, { pageType: "PRODUCT", attributes }).values;
const xpathsIn = (attributes: Attribute[], name?: string) =>
  attributes
    .filter((one) => !name || one.name === name)
    .flatMap((one) => one.selectors.map(({ expression }) => expression));

describe("a schema from one page", () => {
  const schema = learn([shopPage(kettle)]);

  test("reads a sibling that has no structured data", () => {
    expect(valuesOn(shopPage(pan, { markup: false }), schema)).toMatchObject({
      ...{ title: "Iron Pan", price: 35, currency: "GBP", brand: "Forge", sku: "IP-310", rating: 3.8 },
      availability: "InStock",
      description: "All about the Iron Pan.",
      images: ["https://example.com/img/iron-pan-front.jpg", "https://example.com/img/iron-pan-side.jpg"],
    });
  });

  test("shuns generated names, the page's own names and bare positions", () => {
    expect(xpathsIn(schema).join("\n")).not.toMatch(
      /css-|sc-|copper|kettle|CK-204|in-stock|crumb|(?<!sibling::\*)\[\d+\]/i,
    );
  });

  test.each([
    ['<del><span class="price">£50.00</span></del> <ins><span class="price">£35.00</span></ins>', 35],
    ['<span class="price"><s>£50.00</s> £35.00</span>', 35],
    ['<span class="price was">£50.00</span> <span class="price">£35.00</span>', 35],
    ['<span class="price" style="text-decoration: line-through">£50.00</span> <b>£35.00</b>', 35],
    ['<span class="price">£50.00</span> <b class="sale-price">£35.00</b>', 35],
    ['<span class="price regular-price">£50.00</span> <b>£35.00</b>', 35],
    ['<span class="price">Was £50.00, now £35.00</span>', 35],
    ['<span class="price">£50.00</span> <span class="price">£35.00</span>', 35],
    ['<span class="price">Back in 3 weeks</span>', null],
    ['<span class="price">£35.00 – £50.00</span>', 35],
  ])("never reads a former price: %s", (price, expected) => {
    expect(valuesOn(shopPage(pan, { markup: false, price }), schema).price).toBe(expected);
  });

  test.each([
    card("mug", "£5.00"),
    card("mug", "£5.00") + card("cup", "£5.00"),
    '<div class="related"><span class="price">£5.00</span></div>',
  ])("never reads a neighbour's price (%#)", (after) => {
    expect(valuesOn(shopPage(pan, { markup: false, after }), schema).price).toBe(35);
    expect(valuesOn(shopPage(pan, { markup: false, after, price: "Sold out" }), schema).price).toBeNull();
  });
});

test("picks the item's own price among equal ones", () => {
  const page = shopPage(pan, {
    after: `<p>Free delivery over <b class="threshold">£35.00</b></p>${card("mug", "£35.00")}`,
  });
  const [xpath = ""] = xpathsIn(learn([page]), "price");
  expect(xpath).not.toContain("threshold");
  expect(select(shopPage(jug), xpath)).toEqual(["£18.00"]);
});

test("does not learn a price that is shown only struck through", () => {
  const page = shopPage(pan, { price: '<del class="price">£35.00</del> <b>£20.00</b>' });
  const shown = xpathsIn(learn([page]), "price").flatMap((xpath) => select(page, xpath));
  expect(new Set(shown)).toEqual(new Set(["£20.00"]));
});

test("keeps a spare selector on another anchor", () => {
  const page = (name: string, heading: string, markup = "") => pageOf(`${markup}<h1 class="${heading}">${name}</h1>`);
  const schema = learn([page("Iron Pan", "name", jsonLd("Product", { name: "Iron Pan" }))]);
  expect(xpathsIn(schema, "title")).toHaveLength(2);
  expect(valuesOn(page("Glass Jug", "renamed"), schema).title).toBe("Glass Jug");
});

test("a shared schema holds text only if two distinct pages have it", () => {
  const usesLabel = (pages: Page[]) => xpathsIn(learn(pages, true)).some((xpath) => xpath.includes("Maker"));
  expect(usesLabel([shopPage(kettle)])).toBe(false);
  expect(usesLabel([shopPage(kettle), shopPage(kettle)])).toBe(false);
  expect(usesLabel([shopPage(kettle), shopPage(pan)])).toBe(true);
});

describe("the verifier", () => {
  const page = (name: string, body: string, data?: object) =>
    pageOf(`${data ? jsonLd("Product", { name, ...data }) : ""}<h1>${name}</h1>${body}`, `/${name}`);

  test("drops a selector that another page's label contradicts", () => {
    const first = page("a", '<b class="price">£9.00</b>', { offers: { price: 9 } });
    const second = page("b", '<b class="price">£4.00</b> for the lid, or all for <i id="offer">£7.00</i>', {
      offers: { price: 7 },
    });
    expect(xpathsIn(learn([first]), "price")).toHaveLength(1);
    expect(xpathsIn(learn([first, second]), "price")).toEqual(['//i[@id="offer"]']);
  });

  test("drops a selector that gives a constant where values vary", () => {
    const slogan = '<p class="summary">Good things for the kitchen.</p>';
    const first = page("a", slogan, { description: "Good things for the kitchen." });
    expect(xpathsIn(learn([first]), "description")).toHaveLength(1);
    expect(xpathsIn(learn([first, page("b", slogan)]), "description")).toEqual([]);
  });
});

test("the page's own cues teach too", () => {
  const schema = learn([pageOf('<h1>Pan</h1><p>SKU <b class="code">IP-310</b></p>')]);
  expect(valuesOn(pageOf('<h1>Jug</h1><p><b class="code">GJ-977</b></p>'), schema).sku).toBe("GJ-977");
});

test("learns the rows of a list", () => {
  const listPage = (items: (typeof pan)[], markup: boolean) => {
    const itemListElement = items.map(({ name, sku, price }) => ({
      "@type": "Product",
      name,
      url: `/${sku}`,
      offers: { price },
    }));
    const tiles = items.map(
      ({ name, sku, shown }) =>
        `<li class="tile"><h3><a href="/${sku}">${name}</a></h3><b class="price">${shown}</b></li>`,
    );
    return pageOf(
      `${markup ? jsonLd("ItemList", { itemListElement }) : ""}<nav><ul><li><a href="/">Home</a></ul></nav><ul>${tiles.join("")}</ul>`,
    );
  };
  const { attributes } = discover([listPage([kettle, pan], true)], { pageType: "PRODUCT_LIST", shared: true });
  const sibling = listPage([jug, { ...kettle, shown: "" }, pan], false);
  expect(extract(sibling, { pageType: "PRODUCT_LIST", attributes }).values).toMatchObject({
    title: ["Glass Jug", "Copper Kettle", "Iron Pan"],
    price: [18, null, 35],
    url: ["GJ-977", "CK-204", "IP-310"].map((sku) => `https://example.com/${sku}`),
  });
});

test("finds nothing where nothing teaches", () => {
  expect(learn([])).toEqual([]);
  expect(learn([pageOf("<p>Hello</p>")])).toEqual([]);
});
