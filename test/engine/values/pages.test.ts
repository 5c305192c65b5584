import { expect, test } from "vitest";
import { extract, parsePage } from "../../../src/engine/index.ts";

const read = (language, body, options = {}) => {
  const page = parsePage(`<html lang="${language}"><main>${body}</main>`, { url: "https://shop.example/p/1" });
  return extract(page, { pageType: "PRODUCT", ...options }).values;
};
const attribute = (name, type, expression, language = "DATA_PATH") => ({
  name,
  type,
  origin: "OVERRIDE",
  selectors: [{ language, expression }],
});

test("a null keeps its place in a data path's list", () => {
  const data = JSON.stringify({ v: [{ was: null, gift: null }, { was: 100 }, { was: "n/a" }, { was: 120 }] });
  const attributes = [
    attribute("was", "NUMBER_LIST", "state.v.was"),
    attribute("first", "NUMBER", "state.v.was"),
    attribute("gifts", "TEXT_LIST", "state.v.gift"),
  ];
  expect(read("en", `<script id="state" type="application/json">${data}</script>`, { attributes })).toMatchObject({
    was: [null, 100, null, 120],
    first: 100,
    gifts: null,
  });
});

test.each([
  ["-$5.20", -5.2],
  ["Free", 0],
  ["$10 - $20", null],
])("a field of numbers reads %j as %j", (text, n) => {
  const attributes = [attribute("n", "NUMBER", "//p", "XPATH")];
  expect(read("en", `<p>${text}</p>`, { attributes }).n).toBe(n);
});

test("a date may have Arabic digits", () => {
  const attributes = [attribute("day", "DATE", "//p", "XPATH")];
  expect(read("ar", "<p>٧ أكتوبر ٢٠٢٣</p>", { attributes }).day).toBe("2023-10-07");
});
