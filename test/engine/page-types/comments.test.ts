import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { discover, extract, parsePage } from "../../../src/engine/index.ts";
import { pageOf, read } from "../extraction/pages.ts";

/** As React writes a text in which it has filled in numbers. */
function withComments(html: string) {
  return html.replace(
    /<(script|style|title|textarea)\b.*?<\/\1>|<!--.*?-->|<[^>]*>|&#?\w+;|(\d[\d.,]*)/gs,
    (all, _tag, number) => (number ? `<!-- -->${number}<!-- -->` : all),
  );
}

/** As Vue writes a page: each element has the marks of its components, and comments stand for what is switched off. */
function withMarks(html: string) {
  return html.replace(
    /<(script|style|title|textarea)\b.*?<\/\1>|<!--.*?-->|<([a-z][\w-]*)(?=[\s>])/gs,
    (all, _, tag) => (tag ? `<!----><!----><${tag} data-v-1 data-v-2 data-v-3 data-v-4` : all),
  );
}

const fixtures = ["product", "product_list", "serp", "article", "recipe", "event", "job_posting"].flatMap((type) =>
  readdirSync(`test/fixtures/${type}`).map((name) => [type, name]),
);

test.each(fixtures)("a framework's comments and attributes change no value of the %s %s", (type, name) => {
  const folder = `test/fixtures/${type}/${name}`;
  const { url } = JSON.parse(readFileSync(`${folder}/expected.json`, "utf8"));
  const html = readFileSync(`${folder}/page.html`, "utf8");
  const valuesOf = (source: string) => extract(parsePage(source, { url }), { pageType: type.toUpperCase() }).values;
  const plain = valuesOf(html);
  expect(valuesOf(withComments(html))).toEqual(plain);
  expect(valuesOf(withMarks(html))).toEqual(plain);
});

test("a selector reads the part of a text that it matches, as XPath has it", () => {
  const page = pageOf("<p>Shelf <!-- -->12<!-- --> of the cellar</p>");
  const attributes = [1, 2].map((part) => ({
    name: `part_${part}`,
    type: "TEXT",
    origin: "OVERRIDE",
    selectors: [{ language: "XPATH", expression: `//p/text()[${part}]` }],
  }));
  expect(extract(page, { pageType: "PRODUCT", attributes }).values).toMatchObject({ part_1: "Shelf", part_2: "12" });
});

const buy = "<button>Add to basket</button>";

test("a title after a lead-in goes on past a comment", () => {
  const html = `<title>Kettle 2 litres</title><h1><span>Details about</span> Kettle <!-- -->2<!-- --> litres</h1>£30.00${buy}`;
  expect(read(html).values.title).toBe("Kettle 2 litres");
});

test("comments and attributes do not keep the parts of an amount apart", () => {
  const part = (text: string) =>
    `<!----><span class=part data-v-1 data-v-2 aria-hidden=true><!---->${text}<!----></span>`;
  const price = `<div class=price>${["£", "5", ".", "00"].map(part).join("")}</div>`;
  expect(read(`<h1>Blackberries</h1>${price}<div class=price>£40.00 / 1kg</div>${buy}`).values.price).toBe(5);
});

test("comments between two cards leave them other products", () => {
  const card = (at: number) =>
    `<div class=tile><a href="/p/${at}"><img src="/${at}.jpg"></a><b class=price>£1${at}.00</b></div>`;
  const cards = [1, 2].map(card).join("<!----> <!----><!---->");
  expect(read(`<h1>Copper Kettle</h1>${buy}<div>${cards}</div>`).values.price).toBeNull();
});

test("cents in an element of their own are no amount, though they stand nearest to the button", () => {
  const note = "<div>Prices are in euros and include tax. Business customers may see them without it.</div>";
  const price = `<div class=price><span>149,</span><span class=cents>62</span><span>€</span>${note}</div>`;
  expect(read(`<html lang=de><h1>Monitor K27</h1>${price}${buy}`).values.price).toBe(149.62);
});

test("selectors are learnt for values that follow a comment", () => {
  const pageWith = (name: string, price: string, sku: string) =>
    pageOf(
      `<h1>${name}</h1><div>Price: <!-- -->£<!-- -->${price}<b>/ea</b></div><p><i></i>SKU: <!-- -->${sku}</p>${buy}`,
      `/p/${sku}`,
    );
  const samples = [pageWith("Copper Kettle", "30.00", "KE-101"), pageWith("Steel Pan", "12.50", "PA-207")];
  const { attributes } = discover(samples, { pageType: "PRODUCT", shared: false });
  const { values, evidence } = extract(pageWith("Oak Board", "8.99", "BO-333"), { pageType: "PRODUCT", attributes });
  expect(values).toMatchObject({ price: 8.99, sku: "BO-333" });
  for (const name of ["price", "sku"]) expect(evidence.find(({ field }) => field === name).source).toBe("SCHEMA");
});
