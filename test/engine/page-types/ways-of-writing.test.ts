import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { discover, extract, parsePage } from "../../../src/engine/index.ts";
import { pageOf, read } from "../extraction/pages.ts";

/** Changes a page's start tags and texts, and leaves its scripts, listings and comments alone. */
function rewritten(html: string, { tag = (written) => written, text = (written) => written }) {
  return html.replace(
    /<(script|style|title|textarea|pre)\b.*?<\/\1>|<!--.*?-->|&#?\w+;|(<[a-z][^>]*>)|<[^>]*>|([^<&]+)/gs,
    (all, _kept, start, words) => (start ? tag(start) : words ? text(words) : all),
  );
}

const withClasses = (before, after) => ({
  tag: (written) => written.replace(/ class="([^"]+)"/, ` class="${before}$1${after}"`),
});

/** None changes what a visitor sees. */
const WAYS = {
  "React's comments around numbers": { text: (words) => words.replace(/\d[\d.,]*/g, "<!-- -->$&<!-- -->") },
  "Vue's comments and attributes": {
    tag: (written) => written.replace(/^<[\w-]+/, "<!----><!---->$& data-v-1 data-v-2 data-v-3 data-v-4"),
  },
  "a style sheet before each box": {
    tag: (written) => written.replace(/^<(?:div|p|ul|h\d)\b/, "<style>.a{top:0}</style>$&"),
  },
  "classes that set a style": withClasses("flex ", " items-start overflow-hidden bg-brand-50 hover:line-through"),
  "lines broken at every word": { text: (words) => words.replace(/(?<=\S) (?=\S)/g, "\n          ") },
  "icons that a font draws from words": {
    tag: (written) => written.replace(/^<(?:h\d|li|button)\b.*/s, '$&<i class="material-icons">arrow_right</i>'),
  },
};

const fixtures = ["product", "product_list", "serp", "article", "recipe", "event", "job_posting"].flatMap((type) =>
  readdirSync(`test/fixtures/${type}`).map((name) => [type, name]),
);

function fixture(type: string, name: string) {
  const folder = `test/fixtures/${type}/${name}`;
  const { url } = JSON.parse(readFileSync(`${folder}/expected.json`, "utf8"));
  const html = readFileSync(`${folder}/page.html`, "utf8");
  const valuesOf = (source: string) => extract(parsePage(source, { url }), { pageType: type.toUpperCase() }).values;
  return { html, valuesOf };
}

test.each(fixtures)("how its HTML is written changes no value of the %s %s", (type, name) => {
  const { html, valuesOf } = fixture(type, name);
  const plain = valuesOf(html);
  for (const [way, change] of Object.entries(WAYS)) expect(valuesOf(rewritten(html, change)), way).toEqual(plain);
});

test.each(fixtures)("wrappers change no value of the %s %s", (type, name) => {
  const { html, valuesOf } = fixture(type, name);
  const wrapped = html.replace(/<script.*?<\/script>|<div\b[^>]*>|<\/div>/gs, (tag) =>
    tag.startsWith("<div") ? `${tag}<div><div>` : tag === "</div>" ? tag.repeat(3) : tag,
  );
  expect(valuesOf(wrapped)).toEqual(valuesOf(html));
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

test.each([
  ["<span>£</span> 213.99*", { price: 213.99, currency: "GBP" }],
  ["Now only 213 <span>GBP</span>", { price: 213, currency: "GBP" }],
  ["<span>£</span>300 - <span>£</span>500", { price: 300, price_max: 500 }],
  ["£2.45</p><p><span>£</span>4.90 / 1kg", { price: 2.45, unit_price: 4.9, price_unit: "kg" }],
])("a sign in an element of its own belongs to the number in the text beside it: %s", (price, values) => {
  expect(read(`<h1>Copper Kettle</h1><p class=price>${price}</p>${buy}`).values).toMatchObject(values);
});

test.each(["Kettle/<wbr>Teapot 2 Litres", "Kettle/Teapot <b>2</b> Litres"])(
  "a tag does not end the name %s",
  (name) => {
    const html = `<title>Kettle/Teapot 2 Litres | Shop</title><h1><span>Details about</span> ${name}</h1>£30.00${buy}`;
    expect(read(html).values.title).toBe("Kettle/Teapot 2 Litres");
  },
);

test("a logo in an h1 does not hide a name that has none", () => {
  const html = `<h1><a href="/">Northwind</a></h1><h2>Copper Kettle</h2><p class=price>£30.00</p>${buy}`;
  expect(read(html).values).toMatchObject({ title: "Copper Kettle", price: 30 });
});

const STORY = "<p>The harbour board met on a grey morning to settle a question that had divided the town.</p>".repeat(
  4,
);

test.each(["ARTICLE", "DOCUMENT"])("a logo in an h1 is not the title of a page read as %s", (pageType) => {
  const html = `<title>The old piers of the north coast</title><div><h1><a href="/">Northwind</a></h1></div>${STORY}`;
  expect(read(html, [], pageType).values.title).toBe("The old piers of the north coast");
});

test("a number that opens a headline is no kicker", () => {
  const html = `<title>Best Piers of the Coast</title><article><h1><span>15</span> Best Piers of the Coast</h1>${STORY}`;
  expect(read(html, [], "ARTICLE").values.title).toBe("15 Best Piers of the Coast");
});

test.each([
  ["d-md-none", 1],
  ["lg:hidden", 1],
  ["d-md-none d-lg-block", 2],
])("a story has a copy of its lead in a box called %j %i times", (names, times) => {
  const lead = "<p>The pier will be rebuilt next year, at a cost of two million pounds.</p>";
  const html = `<article><h1>The pier</h1><div class="${names}">${lead}</div>${lead}${STORY}</article>`;
  expect(read(html, [], "ARTICLE").values.content.match(/rebuilt/g)).toHaveLength(times);
});

test.each(["<html lang=en-US>", "<html>"])("a Spanish page under %s is read the Spanish way", (root) => {
  const words = "<p>Un juego de mesa para toda la familia, con el que se aprende y que es muy fácil de jugar.</p>";
  const { values } = read(`${root}<h1>Marea Alta</h1><p class=price>$14.990</p><button>Comprar</button>${words}`);
  expect(values).toMatchObject({ price: 14990, currency: null });
});

test("a date with slashes is in doubt where an English tag stands on Spanish words", () => {
  const words = "<p>El concierto es para toda la familia y se celebra en el parque de la ciudad, con música.</p>";
  const startOf = (language) =>
    read(`<html lang=${language}><h1>Concierto</h1><p>Fecha: 03/04/2027</p>${words}`, [], "EVENT").values.start_date;
  expect([startOf("es"), startOf("en-US")]).toEqual(["2027-04-03", null]);
});

test.each(["<span>$</span><span>89</span><span>.99</span>", "<span>$</span>1<span>,</span>299"])(
  "the first part of %s is no price",
  (amount) => {
    const price = `<div class=price>Now only ${amount} with free delivery on all orders over the weekend</div>`;
    expect([89, 1]).not.toContain(read(`<h1>Copper Kettle</h1>${price}${buy}`).values.price);
  },
);

test.each([
  "Copper Kettle <span class=badge>Sale</span> - 20% off",
  "Copper Ket&shy;tle <span class=badge>Sale now</span>",
])("a badge ends the name %s", (name) => {
  expect(read(`<title>Copper Kettle | Shop</title><h1>${name}</h1>£30.00${buy}`).values.title).toBe("Copper Kettle");
});

test("rows of other products are alike, though only one has a border", () => {
  const row = (styles, at) =>
    `<div class="flex p-4 ${styles}"><a href="/p/${at}">Steel Pan ${at}</a><div><div><b>£5${at}.00</b></div></div></div>`;
  const html = `<div><h1>Copper Kettle</h1><p>Call us for a quote.</p></div><div>${["border-b", ""].map(row).join("")}`;
  expect(read(html).values.price).toBeNull();
});

test("the word of an icon captions the value after it", () => {
  const html = `<h1>Jazz Night</h1><p>4 May 2027, 7pm</p><p><i class="material-icons">place</i> The Old Customs House</p>`;
  expect(read(html, [], "EVENT").values.location).toBe("The Old Customs House");
});

test.each([
  ["4.1 · 11 reviews", 4.1, 11],
  ["4.5<!-- --> (<!-- -->120<!-- -->)", 4.5, 120],
  ["★ 4.5", 4.5, null],
])("a row's %s has the rating %d and the count %s", (text, rating, count) => {
  const card = (name, at) =>
    `<div class=card><a href="/p/${at}"><h3>${name} Kettle</h3></a><b>£5${at}.00</b><div class=rating>${text}</div></div>`;
  const { values } = read(`<h1>Kettles</h1>${["Copper", "Steel", "Glass"].map(card).join("")}`, [], "PRODUCT_LIST");
  expect([values.rating[0], values.review_count[0]]).toEqual([rating, count]);
});

test("a value stands under the heading of its column in a wide table", () => {
  const facts = {
    Colour: "Red",
    Material: "Copper",
    Weight: "900 g",
    Height: "20 cm",
    Brand: "Nordvik",
    SKU: "KE-101",
  };
  const row = (tag, texts) => `<tr>${texts.map((text) => `<${tag}>${text}`).join("")}`;
  const table = `<table>${row("th", Object.keys(facts))}${row("td", Object.values(facts))}</table>`;
  expect(read(`<h1>Copper Kettle</h1>£30.00${buy}${table}`).values).toMatchObject({ brand: "Nordvik", sku: "KE-101" });
});

const inSpans = (html: string, depth: number) => "<span>".repeat(depth) + html + "</span>".repeat(depth);

test.each([0, 8])("a caption and its value are a pair inside %i wrappers each", (depth) => {
  const row = `<div>${inSpans("Brand:", depth)}${inSpans("Hearth", depth)}</div>`;
  expect(read(`<h1>Copper Kettle</h1><b class=price>£30.00</b>${buy}${row}`).values.brand).toBe("Hearth");
});

test("a hidden box in markup's description is left out, however large it is", () => {
  const description = `<p>Boils a litre in two minutes.</p><div hidden><h1>Notes</h1>${"<p>Note</p>".repeat(50)}</div>`;
  const markup = JSON.stringify({ "@context": "https://schema.org", "@type": "Product", name: "Kettle", description });
  const html = `<script type="application/ld+json">${markup}</script><h1>Kettle</h1>${buy}`;
  expect(read(html).values.description).toBe("Boils a litre in two minutes.");
});

test("the prices of two options are no former and current price, though little else stands in their box", () => {
  const option = (name: string, price: string) => `<li><span>${name}</span> <span class=price>${price}</span></li>`;
  const options = `<ul>${option("1 l", "£39.00")}${option("2 l", "£35.00")}</ul>`;
  expect(read(`<h1>Copper Kettle</h1>${options}${buy}`).values.regular_price).toBeNull();
});

test("a box to tick offers an extra, though its input has a wrapper", () => {
  const extra = "<label><span><input type=checkbox></span>Filter <span class=price>£4.00</span></label>";
  expect(read(`<h1>Copper Kettle</h1>${extra}${buy}`).values.price).toBeNull();
});

test("a heading that repeats the title leaves the price under it the product's own", () => {
  const offer = "<div><div><h2>Copper Kettle</h2></div><span class=price>£30.00</span></div>";
  const { evidence } = read(`<h1>Copper Kettle</h1><p>Boils a litre in two minutes.</p>${offer}${buy}`);
  expect(evidence.find(({ field }) => field === "price").confidence).toBeGreaterThan(0.97);
});

const inParts = (whole: string) => `<span><bdi><span>£</span>${whole}<span>.</span><span>00</span></bdi></span>`;

test.each([
  ["two prices in parts", `<p class=price>${inParts("39")} <i>-23%</i> ${inParts("30")}</p>`],
  [
    "a former price with notes",
    `<div class=old-price>${inParts("39")}<small>incl. VAT</small><sup>*</sup><svg/></div><p class=price>£30.00</p>`,
  ],
  ["a link to the brand", '<div><a href="/brands/hearth">Hearth Kitchen</a><div><b class=price>£30.00</b></div></div>'],
  [
    "a cheaper extra",
    "<div><div><div>£30.00</div></div><div><span>£21.00</span> <span>matching teapot</span></div></div>",
  ],
])("the price is found in a small box with %s", (_name, box) => {
  expect(read(`<h1>Copper Kettle</h1>${box}${buy}`).values.price).toBe(30);
});

test.each(["<p><b>Out of stock</b> right now</p>", '<p><img src="/cross.png"> Out of stock</p>'])(
  "a class hides the notice %s",
  (notice) => {
    const hidden = `<div class=hidden>${notice}<a href="#notify">Email me</a></div>`;
    expect(read(`<h1>Copper Kettle</h1><b class=price>£30.00</b>${hidden}`).values.availability).toBeNull();
  },
);
