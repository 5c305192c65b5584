import { describe, expect, test } from "vitest";
import { dataOf, extract, parsePage, teachFrom } from "../../../src/engine/index.ts";
import { customTypeOf } from "../../../src/engine/page-types/custom/declaration.ts";
import { checkDeclaration } from "../../../src/engine/page-types/custom/declaration-check.ts";
import { templateOf } from "../../../src/engine/page-types/index.ts";

const text = (name) => ({ name, kind: "TEXT" });
const records = (name, ...fields) => ({ name, kind: "RECORDS", fields });
const typeWith = (...fields) => ({ name: "House", fields });
const pageOf = (body, path = "") =>
  parsePage(`<html lang="en"><body>${body}`, { url: `https://homes.example/${path}` });

describe("a declaration", () => {
  test.each([
    ["name", { name: "my house", fields: [text("a")] }],
    ["fields", typeWith()],
    ["fields", typeWith(records("all", ...Array.from({ length: 100 }, (_, at) => text(`f${at}`))))],
    ["base", { ...typeWith(text("a")), base: "HOUSE" }],
    ["fields.0.name", { ...typeWith(text("price")), base: "PRODUCT" }],
    ["fields.0.name", { ...typeWith(text("links")), base: "LINK_LIST" }],
    ["fields.0.name", typeWith(text("floor area"))],
    ["fields.0.name", typeWith(text("__proto__"))],
    ["fields.0.name", typeWith(text("constructor"))],
    ["fields.1.name", typeWith(text("floor_area"), text("floorArea"))],
    ["fields.0.kind", typeWith({ name: "a", kind: "WORDS" })],
    ["fields.0.choices", typeWith({ name: "a", kind: "CHOICE" })],
    ["fields.0.choices", typeWith({ ...text("a"), choices: ["x"] })],
    ["fields.0.choices.1", typeWith({ name: "a", kind: "CHOICE", choices: ["Semi-detached", "semi detached"] })],
    ["fields.0.fields", typeWith(records("rooms"))],
    ["fields.0.fields.0.fields.0.kind", typeWith(records("a", records("b", records("c", text("d")))))],
  ])("has its problem at %s (%#)", (path, declaration) => {
    expect(checkDeclaration(declaration).map((problem) => problem.path.join("."))).toEqual([path]);
    expect(() => extract(pageOf(""), { pageType: declaration })).toThrow(path);
  });

  test("may have records in records, and a base in place of fields", () => {
    expect(checkDeclaration(typeWith(records("a", text("a"), records("b", text("a")))))).toEqual([]);
    expect(templateOf({ ...typeWith(), base: "EVENT" })).toEqual(templateOf("EVENT"));
  });

  test("is named by its words", () => {
    expect(["House", "HolidayHome", "NBAPlayer", "B2B"].map(customTypeOf)).toEqual([
      "CUSTOM_HOUSE",
      "CUSTOM_HOLIDAY_HOME",
      "CUSTOM_NBA_PLAYER",
      "CUSTOM_B2_B",
    ]);
  });
});

const choices = ["Semi-detached", "furnished", "A+", "A-", "A"];

test.each([
  ["TEXT", " Oak \n Cottage", "Oak Cottage"],
  ["LONG_TEXT", "<p>One.</p><p>Two.</p>", expect.stringMatching(/^One\.\n+Two\.$/)],
  ["NUMBER", "84.5 m²", 84.5],
  ["INTEGER", "3 bedrooms", 3],
  ["INTEGER", "-2", -2],
  ["INTEGER", "2.5 baths", null],
  ["INTEGER", "3000000000", null],
  ["MONEY", "£250,000", 250000],
  ["CURRENCY", "£250,000", "GBP"],
  ["BOOLEAN", "Yes", true],
  ["DATE", "3 March 2024", "2024-03-03"],
  ["URL", "/plan", "https://homes.example/plan"],
  ["IMAGE", "/a.jpg", "https://homes.example/a.jpg"],
  ["PHONE", "020 7946 0000", "020 7946 0000"],
  ["EMAIL", "Write to ann@homes.example.", "ann@homes.example"],
  ["EMAIL", "ann@homes.example or bob@homes.example", null],
  ["CHOICE", "SEMI DETACHED", "Semi-detached"],
  ["CHOICE", "a-", "A-"],
  ["CHOICE", "not furnished", null],
])("%s reads %j as %j", (kind, shown, value) => {
  const pageType = typeWith({ name: "it", kind, ...(kind === "CHOICE" && { choices }) });
  const selectors = [{ language: "CSS", expression: "#it" }];
  const attributes = [{ name: "it", type: templateOf(pageType)[0].type, origin: "OVERRIDE", selectors }];
  expect(extract(pageOf(`<div id="it">${shown}</div>`), { pageType, attributes }).values).toEqual({ it: value });
});

test("a declared type is taught, and gives its own fields alone", () => {
  const pageType = typeWith({ name: "rent", kind: "MONEY" }, { name: "currency", kind: "CURRENCY" });
  const house = (rent) => pageOf(`<h1>House ${rent % 7}</h1><p>Fee £40</p><p class="a">£${rent}</p>`, String(rent));
  const examples = [950, 720].map((rent) => ({ page: house(rent), values: { rent } }));
  const { attributes } = teachFrom(examples, { pageType });
  const { values, qualityScore } = extract(house(815), { pageType, attributes });
  expect(dataOf(pageType, values)).toEqual({ rent: "815", currency: "GBP" });
  expect(qualityScore.composite).toBe(100);
});

test("a type with a base finds the base's fields as the base does", () => {
  const page = pageOf(`<h1>Blue kettle</h1><p class="price">£24.00</p><button>Add to basket</button>`);
  const { values } = extract(page, { pageType: { ...typeWith(text("wattage")), base: "PRODUCT" } });
  expect(values).toEqual({ ...extract(page, { pageType: "PRODUCT" }).values, price: 24, wattage: null });
});
