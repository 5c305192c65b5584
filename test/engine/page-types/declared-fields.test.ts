import { describe, expect, test } from "vitest";
import { extract, parsePage } from "../../../src/engine/index.ts";
import { learn } from "../../../src/engine/learn/learn.ts";
import { lessonsFrom, withLessons } from "../../../src/engine/page-types/custom/finding/lessons.ts";
import { likenessOf } from "../../../src/engine/page-types/custom/finding/terms.ts";
import { EMPTY_SCHEMA } from "../../../src/engine/schema/schema.ts";

const pageOf = (title, body, { lang = "en", url = "https://one.example/item/48213", head = "" } = {}) =>
  parsePage(`<html lang="${lang}"><head><title>${title}</title>${head}</head><body>${body}</body></html>`, { url });
const field = (name, kind = "TEXT", description = undefined, more = {}) => ({ name, kind, description, ...more });
const valuesOf = (page, pageType) => extract(page, { pageType }).values;

const course = {
  name: "Course",
  fields: [
    field("title"),
    field("teacher", "TEXT", "The instructor or tutor"),
    field("credits", "INTEGER"),
    field("start_date", "DATE", "When it begins"),
    field("deadline", "DATE", "The last day to enrol"),
    field("fee", "MONEY", "The tuition"),
    field("level", "CHOICE", undefined, { choices: ["Beginner", "Advanced"] }),
    field("online", "BOOLEAN"),
    field("topics", "TEXT", undefined, { list: true }),
    field("syllabus", "URL"),
    field("contact", "EMAIL"),
    field("prerequisites", "LONG_TEXT"),
  ],
};

const boat = {
  name: "Boat",
  fields: [
    field("name"),
    field("price", "MONEY"),
    field("length", "NUMBER", "Its length in metres"),
    field("cabins", "INTEGER"),
    field("berths", "INTEGER"),
    field("builder", "TEXT", "Who built it"),
  ],
};

describe("from the definition alone", () => {
  test("a course has fields of every kind, and none that the page lacks", () => {
    const page = pageOf(
      "Field Botany | Open College",
      `<nav><a href="/teachers">Teachers</a> <a href="/fees">Fees</a></nav>
      <h1>Field Botany</h1><p>15 credits · taught outdoors</p>
      <dl><dt>Instructor</dt><dd>Dr Mina Okafor</dd><dt>Starts</dt><dd>3 March 2025</dd>
      <dt>Tuition</dt><dd>£420, payable in advance</dd><dt>Level</dt><dd>Beginner</dd><dt>Online</dt><dd>No</dd></dl>
      <section><h2>Topics</h2><ul><li>Grasses</li><li>Ferns</li><li>Keys</li></ul></section>
      <section><h2>Prerequisites</h2><p>Stout boots.</p><p>No earlier study is needed.</p></section>
      <p><a href="/files/botany.pdf">Syllabus</a></p><p>Contact: <a href="mailto:botany@college.example">write to us</a></p>
      <p>Last updated 9 January 2025</p>`,
    );
    expect(valuesOf(page, course)).toEqual({
      title: "Field Botany",
      teacher: "Dr Mina Okafor",
      credits: 15,
      start_date: "2025-03-03",
      deadline: null,
      fee: 420,
      level: "Beginner",
      online: false,
      topics: ["Grasses", "Ferns", "Keys"],
      syllabus: "https://one.example/files/botany.pdf",
      contact: "botany@college.example",
      prerequisites: "Stout boots.\n\nNo earlier study is needed.",
    });
  });

  test("a wine is declared and shown in French", () => {
    const wine = {
      name: "Vin",
      description: "La page d'un vin avec le prix et les cépages de la cuvée",
      fields: [
        field("titre"),
        field("millesime", "INTEGER"),
        field("cepages", "TEXT", undefined, { list: true }),
        field("region"),
        field("prix", "MONEY"),
      ],
    };
    const page = pageOf(
      "Clos des Merles 2019 - La Cave",
      `<h1>Clos des Merles 2019</h1><p><del>24,00 €</del> <b>19,50 €</b></p><button>Ajouter au panier</button>
      <table><tr><td>Millésime</td><td>2019</td></tr><tr><td>Cépage</td><td>Merlot, Malbec</td></tr><tr><td>Région</td><td>Sud-Ouest</td></tr></table>`,
      { lang: "fr" },
    );
    expect(valuesOf(page, wine)).toEqual({
      titre: "Clos des Merles 2019",
      millesime: 2019,
      cepages: ["Merlot", "Malbec"],
      region: "Sud-Ouest",
      prix: 19.5,
    });
  });

  test("a German ruling is found by the captions that its descriptions quote, also several in one text", () => {
    const ruling = {
      name: "Ruling",
      fields: [
        field("court", "TEXT", "The court (Gericht)"),
        field("docket", "TEXT", "Aktenzeichen"),
        field("decided", "DATE", "Entscheidungsdatum"),
        field("judge"),
      ],
    };
    const page = pageOf(
      "Urteil zur Mietminderung",
      "<h1>Urteil zur Mietminderung</h1><p>Gericht: Landgericht Ulm Aktenzeichen: 4 S 12/23 Entscheidungsdatum: 07.02.2024</p>",
      { lang: "de" },
    );
    expect(valuesOf(page, ruling)).toEqual({
      court: "Landgericht Ulm",
      docket: "4 S 12/23",
      decided: "2024-02-07",
      judge: null,
    });
  });

  test("Japanese captions need no spaces", () => {
    const tea = { name: "Tea", fields: [field("origin", "TEXT", "産地"), field("harvest", "TEXT", "収穫時期")] };
    const page = pageOf(
      "煎茶",
      "<h1>煎茶</h1><table><tr><th>原産地</th><td>静岡県</td></tr><tr><th>収穫時期</th><td>五月上旬</td></tr></table>",
      { lang: "ja" },
    );
    expect(valuesOf(page, tea)).toEqual({ origin: "静岡県", harvest: "五月上旬" });
  });

  test.each([
    ["over their captions", "<div><div><b>3</b><p>Cabins</p></div><div><b>6</b><p>Berths</p></div></div>"],
    ["over their captions, with no boxes", "<div><p>3</p><p>Cabins</p><p>6</p><p>Berths</p></div>"],
    ["under their captions", "<div><p>Cabins</p><p>3</p><p>Berths</p><p>6</p></div>"],
    ["after icons", '<ul><li><i class="icon-cabin"></i> 3</li><li><img src="/i/berths.svg"><span>6</span></li></ul>'],
    ["in a sentence", "<p>Sloop, 3 cabins, 6 berths</p>"],
  ])("figures %s", (_how, body) => {
    expect(valuesOf(pageOf("Petrel", `<h1>Petrel</h1>${body}`), boat)).toMatchObject({ cabins: 3, berths: 6 });
  });

  test("a role in brackets names what stands before it", () => {
    const play = {
      name: "Play",
      fields: [field("director"), field("designer"), field("running_time", "TEXT", "In minutes")],
    };
    const body =
      '<h1>Tide</h1><p><a href="/a">Ines Roth</a> (Director), <a href="/b">Sam Abara</a> (Composer)</p><p>95 minutes / no interval</p>';
    expect(valuesOf(pageOf("Tide", body), play)).toEqual({
      director: "Ines Roth",
      designer: null,
      running_time: "95 minutes / no interval",
    });
  });

  test("a list price is the struck one, and a bare date is not the day of posting", () => {
    const sale = { name: "Sale", fields: [field("price", "MONEY", "The list price"), field("date", "DATE")] };
    const body =
      "<h1>Oak desk</h1><p>Posted: 2 May 2024</p><p>List price: <del>£300</del></p><p>£240</p><button>Add to cart</button>";
    expect(valuesOf(pageOf("Oak desk", body), sale)).toEqual({ price: 300, date: null });
  });

  test("a long text under a caption keeps all its paragraphs", () => {
    const body =
      "<h1>Botany</h1><div><p><b>Prerequisites:</b></p><p>Boots.</p><p>A lens, a notebook and a year of biology.</p></div>";
    expect(valuesOf(pageOf("Botany", body), course).prerequisites).toBe(
      "Boots.\n\nA lens, a notebook and a year of biology.",
    );
  });

  test("discovery learns a selector by the words of a description", () => {
    const pageType = { name: "Boat", fields: [field("figure", "INTEGER", "Cabins")] };
    const pages = [2, 3, 4].map((n) =>
      pageOf(`Hull ${n}`, `<h1>Hull ${n}</h1><dl><dt>Cabins</dt><dd>${n}</dd></dl>`, {
        url: `https://one.example/${n}`,
      }),
    );
    expect(learn(EMPTY_SCHEMA, { pageType, shared: false, pages }).changed).toEqual(["figure"]);
  });

  test("other items give nothing, in cards or in scripts", () => {
    const card = (name, cabins) =>
      `<div class="card"><h3><a href="/item/${name}">${name}</a></h3><p>Cabins: ${cabins}</p><p>€90,000</p></div>`;
    const state = { boat: { id: 48213, numBerths: 6 }, similar: [{ id: 7, builder: "Other Yard", numBerths: 2 }] };
    const page = pageOf(
      "Petrel",
      `<h1>Petrel</h1><p>Price on request</p><section><h2>Similar listings</h2>${card("Tern", 2)}${card("Skua", 2)}</section>
      <script>window.state = ${JSON.stringify(state)};</script>`,
    );
    expect(valuesOf(page, boat)).toEqual({
      name: "Petrel",
      price: null,
      length: null,
      cabins: null,
      berths: 6,
      builder: null,
    });
  });

  test("schema.org properties are matched by their names", () => {
    const item = {
      "@context": "https://schema.org",
      "@type": "Vehicle",
      name: "Petrel",
      additionalProperty: [{ "@type": "PropertyValue", name: "Number of cabins", value: 3 }],
    };
    const page = pageOf("Petrel", "<h1>Petrel</h1>", {
      head: `<script type="application/ld+json">${JSON.stringify(item)}</script>`,
    });
    expect(extract(page, { pageType: boat }).evidence.find((one) => one.field === "cabins")).toMatchObject({
      status: "VALID",
      source: "JSON_LD",
      raw: "3",
    });
  });

  test.each([
    ["12.2 m", 12.2],
    ["40 ft", null],
  ])("a length of %s, where metres are wanted, is %s", (shown, length) => {
    expect(valuesOf(pageOf("Petrel", `<h1>Petrel</h1><p>Length: ${shown}</p>`), boat).length).toBe(length);
  });

  test("two values with one caption leave the field unsure", () => {
    const page = pageOf("Petrel", "<h1>Petrel</h1><p>Cabins: 2</p><p>Cabins: 3</p><p>Cabins: 4</p>");
    expect(extract(page, { pageType: boat, minConfidence: 0.7 }).values.cabins).toBeNull();
  });

  test("what all of a site's pages show is not an item's name", () => {
    const pages = ["Petrel", "Tern", "Skua", "Fulmar"].map((name) =>
      pageOf(
        `Harbour Brokers: ${name}`,
        `<h1>Harbour Brokers</h1><div><p class="lead">${name}</p><p>Cabins: 3</p></div>`,
        { url: `https://one.example/${name}` },
      ),
    );
    const { schema } = learn(EMPTY_SCHEMA, { pageType: boat, shared: false, pages: pages.slice(1) });
    expect(extract(pages[0], { pageType: boat, schemas: [{ ...schema, id: "own", shared: false }] }).values.name).toBe(
      "Petrel",
    );
  });

  test.each([
    ["beds", "bedrooms", true],
    ["wt", "weight", true],
    ["directed", "director", true],
    ["ms", "makes", false],
    ["teammates", "team", false],
    ["10", "13", false],
  ])("%s is a form of %s: %s", (word, term, isForm) => {
    expect(likenessOf(word, term) > 0.8).toBe(isForm);
  });
});

describe("from another site", () => {
  const wine = { name: "Wine", fields: [field("name"), field("maker"), field("strength"), field("grape")] };
  const first = (name, maker, strength, grape) => ({
    page: pageOf(name, `<h1>${name}</h1><p>Bodega: ${maker}</p><p>Graduación: ${strength}</p><p>Uva: ${grape}</p>`, {
      lang: "es",
    }),
    values: { name, maker, strength, grape },
  });
  const lessons = lessonsFrom(wine, [
    first("Viña Alta", "Casa Roble", "13,5% vol.", "Tempranillo"),
    first("El Pozo", "Los Llanos", "14% vol.", "Garnacha"),
  ]);
  const taught = withLessons(wine, [lessons]);
  const other = (body) =>
    pageOf("Monte Frío", `<h1>Monte Frío</h1>${body}`, { lang: "es", url: "https://two.example/monte" });

  test("captions, shapes and known values find what the definition does not", () => {
    const page = other("<p>Garnacha</p><p>12,5% vol.</p><table><tr><th>Bodega</th><td>Hermanos Gil</td></tr></table>");
    expect(valuesOf(page, wine)).toEqual({ name: "Monte Frío", maker: null, strength: null, grape: null });
    expect(valuesOf(page, taught)).toEqual({
      name: "Monte Frío",
      maker: "Hermanos Gil",
      strength: "12,5% vol.",
      grape: "Garnacha",
    });
  });

  test("a known value in a menu is not the page's", () => {
    const links = ["Albariño", "Bobal", "Garnacha", "Godello", "Mencía", "Verdejo"].map(
      (grape) => `<li><a href="/v?q=${grape}">${grape}</a></li>`,
    );
    expect(valuesOf(other(`<ul>${links.join("")}</ul><p>Un tinto de altura.</p>`), taught)).toEqual({
      name: "Monte Frío",
      maker: null,
      strength: null,
      grape: null,
    });
  });
});

describe("a caption names only its own value", () => {
  const yacht = {
    name: "Yacht",
    fields: [
      field("name"),
      field("builder"),
      field("length"),
      field("beam"),
      field("cabins", "INTEGER"),
      field("launch_date"),
    ],
  };

  test.each([
    ["<p>Hull Builder: Elm Yard</p><p>Builder: Oak Yard</p>", { builder: "Oak Yard" }],
    ["<p>Previous builder: Elm Yard</p>", { builder: null }],
    ["<table><tr><td>Builder warranty<td>Two years</table>", { builder: null }],
    ["<p>Builder: <a href=/oak>Oak Yard</a> in 1998</p>", { builder: "Oak Yard" }],
    ["<p><span>Builder</span><span>Oak Yard</span><span>Length</span><span>12 m</span></p>", { builder: "Oak Yard" }],
    ["<p>Length/Beam: 12 m / 4 m</p>", { length: "12 m", beam: "4 m" }],
    ['<p><span title="Cabins">3</span><span title="Berths">6</span></p>', { cabins: 3 }],
    ["<ul><li>2 cooking stoves<li>Forward cabin</ul>", { cabins: null }],
    ["<p>Launch date: from 3 May 1998 by crane</p>", { launch_date: "3 May 1998" }],
    ["<p>Launch date: 03/05/1998</p>", { launch_date: "03/05/1998" }],
  ])("%s", (facts, values) => {
    expect(valuesOf(pageOf("Sea Lark", `<h1>Sea Lark</h1>${facts}`), yacht)).toMatchObject(values);
  });

  test("a heading of the site is no item's name", () => {
    expect(valuesOf(pageOf("Details", "<h1>Details</h1><p>Name: Sea Lark</p>"), yacht).name).toBe("Sea Lark");
  });
});

test.each([
  ["publisher", "<h3>From the Publisher</h3><p>A story of a house.</p>", null],
  ["publisher", "<h3>Publisher</h3><p>Tide Press</p>", "Tide Press"],
  ["publisher", "<p>Publisher: TBA</p>", null],
  ["publisher", "<h3>Browse by publisher</h3><p>Tide Press</p>", null],
  ["publisher", "<div><div>Publisher</div><div>Engine</div></div>", null],
  ["author", "<div class='review'><span class='author'>Bo Ray</span><p>Loved it.</p></div>", null],
  ["isbn_13", "<p>ISBN: 0306406152</p>", null],
  ["isbn_13", "<p>ISBN 13: 9780306406157 ISBN 10: 0306406152</p>", "9780306406157"],
  ["website", "<p>Website: www.orchard.example</p>", "www.orchard.example"],
  ["engine", "<table><tr><th colspan=2>Engine<tr><td>Power<td>148 hp</table>", null],
  ["engine", "<table><tr><td>Comfort<td>7.5<tr><td>Engine<td>6.5</table>", null],
  ["manufacturer", "<p>Manufacturer #: Q5BLK</p>", null],
  ["price", "<p>Price: <s>$179.99</s> $149.99</p>", "$149.99"],
  ["price", "<p>Average price: $310</p>", null],
])("the %s in %s is %j", (name, html, value) => {
  const fields = ["title", "publisher", "author", "isbn_13", "engine", "manufacturer", "price", "website"].map((one) =>
    field(one),
  );
  expect(valuesOf(pageOf("Orchard", `<h1>Orchard</h1>${html}`), { name: "Thing", fields })[name]).toBe(value);
});

test("a heading that adds a section's name to the site's is not the item's name", () => {
  const page = pageOf("One Jobs", "<h1>One Jobs</h1><p>Title: Nurse Manager</p>");
  expect(valuesOf(page, { name: "Vacancy", fields: [field("title")] }).title).toBe("Nurse Manager");
});

test("a date whose own text gives it another caption is not the field", () => {
  const film = { name: "Film", fields: [field("release_date", "DATE", "When it was released")] };
  const page = pageOf("Long Harbour", "<h1>Long Harbour</h1><ul><li>Review date: 4 May 2020<li>Genre: Drama</ul>");
  expect(valuesOf(page, film)).toEqual({ release_date: null });
});

test("a post under a person's name is not the caption of the next person", () => {
  const person = (name, post) => `<div><h4>${name}</h4><span>${post}</span></div>`;
  const page = pageOf("Corvo", `<h1>Corvo</h1><div>${person("Ann Lee", "CEO")}${person("Bo Ray", "CTO")}</div>`);
  expect(valuesOf(page, { name: "Firm", fields: [field("ceo")] }).ceo).toBeNull();
});

describe("a figure under a caption that names its field", () => {
  const house = {
    name: "House",
    fields: [
      field("price", "MONEY", "The asking price"),
      field("bedrooms", "INTEGER", "How many bedrooms it has"),
      field("floor_area", "NUMBER", "In square metres"),
      field("boiler_volume", "NUMBER", "In litres"),
      field("year_built", "INTEGER"),
      field("sale_date", "DATE"),
      field("rent", "MONEY", "The monthly rent"),
      field("views", "INTEGER"),
      field("min_guests", "INTEGER", "The least number of guests"),
      field("max_guests", "INTEGER", "The most guests"),
      field("annual_visitors", "INTEGER", "Visitors in a year"),
    ],
  };

  test.each([
    [{ Price: "Was £320,000, now £300,000" }, { price: 300_000 }],
    [{ Price: "£1.2-1.5 million" }, { price: 1_200_000 }],
    [{ "Price (£m)": "1.2" }, { price: null }],
    [{ "Price reduction": "£10,000" }, { price: null }],
    [{ Bedrooms: "3 double" }, { bedrooms: 3 }],
    [{ Bedrooms: "x3" }, { bedrooms: 3 }],
    [{ Bedrooms: "3/4" }, { bedrooms: null }],
    [{ Bedrooms: "Studio (sleeps 2)" }, { bedrooms: null }],
    [{ "Bedroom 1": "4.2m x 3.1m" }, { bedrooms: null }],
    [{ "Floor area": "approx. 120 sq m" }, { floor_area: 120 }],
    [{ "Floor area": "1,292 sq ft (120 m²)" }, { floor_area: 120 }],
    [{ "Floor area (000s)": "12" }, { floor_area: null }],
    [{ "Boiler volume": "1598 cc" }, { boiler_volume: null }],
    [{ "Year built": "c. 1998" }, { year_built: 1998 }],
    [{ "Year built": "Before 1900" }, { year_built: null }],
    [{ "Year built": "12 years ago" }, { year_built: null }],
    [{ Rent: "£277 pw (£1,200 pcm)" }, { rent: 1200 }],
    [{ Rent: "£277 per week" }, { rent: null }],
    [{ "Weekly rent": "£277" }, { rent: null }],
    [{ Price: "Was £320 Save £20 Now £300" }, { price: 300 }],
    [{ Price: "Was £320 (£20 off)" }, { price: null }],
    [{ Rent: "£1,200 available this week" }, { rent: 1200 }],
    [{ "Boiler volume": "120 l HX200" }, { boiler_volume: 120 }],
    [{ Guests: "2-5" }, { min_guests: 2, max_guests: 5 }],
    [{ Guests: "Up to 6" }, { min_guests: null, max_guests: 6 }],
    [{ "Walk to town": "45 min" }, { min_guests: null }],
    [{ "Annual visitors": "120,000" }, { annual_visitors: 120_000 }],
    [{ "Year built": "Completed March 1998" }, { year_built: 1998 }],
    [{ "Boiler volume": "120 ltr" }, { boiler_volume: 120 }],
    [{ "Floor area (sq m)": "120" }, { floor_area: 120 }],
    [{ Views: "10,000 (2023)" }, { views: 10_000 }],
    [{ Views: "10,000[3]" }, { views: 10_000 }],
    [{ Views: "8 (2023)" }, { views: null }],
    [{ Views: "12<sup>3</sup>" }, { views: null }],
    [{ Views: "&lt;50" }, { views: null }],
    [{ "Last sale date": "4 May 2011", "Sale date": "2 January 2025" }, { sale_date: "2025-01-02" }],
  ])("%j gives %j", (facts, values) => {
    const terms = Object.entries(facts).map(([caption, value]) => `<dt>${caption}<dd>${value}`);
    expect(valuesOf(pageOf("12 Mill Lane", `<h1>12 Mill Lane</h1><dl>${terms.join("")}</dl>`), house)).toMatchObject(
      values,
    );
  });
});

describe("a house", () => {
  const house = { name: "House", fields: [field("has_garden", "BOOLEAN"), field("energy_use", "NUMBER")] };

  test.each([
    ["<h2>Features</h2><ul><li>Garden<li>Garage</ul>", { has_garden: true }],
    ["<table><tr><th>Garden<td>✓</table>", { has_garden: true }],
    ["<table><tr><th>Garden<td>✗</table>", { has_garden: false }],
    ["<p>No onward chain</p><ul><li>Garden<li>Garage</ul>", { has_garden: true }],
    ["<h2>Not included</h2><ul><li>Garden<li>Garage</ul>", { has_garden: null }],
    ["<ul><li>No garden<li>Garage</ul>", { has_garden: false }],
    ["<ul><li><s>Garden</s><li>Garage</ul>", { has_garden: null }],
    ["<ul><li>✗ Garden<li>✓ Garage</ul>", { has_garden: false }],
    ['<ul><li><i class="fa fa-times"></i> Garden<li>Garage</ul>', { has_garden: false }],
    ['<ul><li class="feature--unavailable">Garden<li>Garage</ul>', { has_garden: null }],
    ['<ul><li><input type="checkbox"> Garden<li><input type="checkbox" checked> Garage</ul>', { has_garden: null }],
    ["<table><tr><th>Energy use<td>180<td>kWh</table>", { energy_use: 180 }],
    ["<table><tr><th><th>Average<th>This house<tr><th>Energy use<td>240<td>180</table>", { energy_use: null }],
    ['<h2>Nearby homes</h2><h3><a href="/2">2 Mill Lane</a></h3><p>Energy use: 240</p>', { energy_use: null }],
  ])("with %s gives %j", (html, values) => {
    expect(valuesOf(pageOf("12 Mill Lane", `<h1>12 Mill Lane</h1>${html}`), house)).toMatchObject(values);
  });
});

test.each([
  ["NUMBER", "5 × 10<sup>-3</sup>", 0.005],
  ["NUMBER", "120 m<sup>2</sup>", 120],
  ["NUMBER", "12<sup>3</sup>", null],
  ["NUMBER", "45,xxx", null],
  ["NUMBER", "▼ 3.5", null],
  ["INTEGER", "12<sup>3</sup>", null],
  ["INTEGER", "45,xxx", null],
  ["INTEGER", "#3 of 120", null],
  ["INTEGER", "4.5 (87)", 87],
  ["MONEY", "Call 0113 496 0000", null],
  ["PHONE", "0113 496 XXXX", null],
])("a selector of a %s field that finds %s gives %j", (kind, html, value) => {
  const selectors = [{ language: "XPATH", expression: "//p" }];
  const options = {
    pageType: { name: "Thing", fields: [field("fact", kind)] },
    attributes: [{ name: "fact", origin: "OVERRIDE", selectors }],
  };
  expect(extract(pageOf("Thing", `<p>${html}</p>`), options).values.fact).toBe(value);
});
