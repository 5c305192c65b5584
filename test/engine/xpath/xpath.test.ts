import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  compileXPath,
  evaluate,
  literal,
  SelectorError,
  select,
  selectNodes,
  traceXPath,
  WorkBudgetError,
} from "../../../src/engine/selectors/xpath/index.ts";
import { pageOf } from "../html/outline.ts";

const page = pageOf(`<html lang=en-GB><div id=main><h1 class="title big">Blue <b>kettle</b></h1>
<ul><li data-n=1>10<li data-n=2>20<li>30</ul><ul id=main lang=de><li>40</ul><!--note-->
<table><tr><th>Size<td>M<tr><th>Colour<td>Blue</table>
<svg viewBox="0 0 1 1"><use xlink:href="#a"/></svg><fb:like>Like</fb:like></div>`);

test.each([
  ["//h1", ["Blue kettle"]],
  ["//h1/text()", ["Blue "]],
  ["//li[1]", ["10", "40"]],
  ["(//li)[last()]", ["40"]],
  ["//li[@data-n][2]", ["20"]],
  ["//li[3]/preceding-sibling::li[1]", ["20"]],
  ["//li[. > 15 and . < 35]", ["20", "30"]],
  ["//li[@data-n != '1']", ["20"]],
  ["//li[contains(@data-n, '')]", ["10", "20", "30", "40"]],
  ["//*[@id='main']/li", ["40"]],
  ["//b | //h1 | //b", ["Blue kettle", "kettle"]],
  ["//th[.='Colour']/following::td[1]", ["Blue"]],
  ["//h1/@class/following::*[1]", ["kettle"]],
  ["//li[@data-n=2]/@data-n/preceding::li", ["10"]],
  ["//comment()", ["note"]],
  ["id('none main')/h1/b", ["kettle"]],
  ["//li[lang('de')]", ["40"]],
  ["//b[lang('EN')]", ["kettle"]],
  ["//H1/@CLASS", ["title big"]],
  ["//svg/@viewBox | //use/@xlink:href", ["0 0 1 1", "#a"]],
  ["//fb:like | //fb:*", ["Like"]],
  ["//processing-instruction('a') | //namespace::*", []],
  ["count(//li) div 8", ["0.5"]],
  ["sum(//li) = 100", ["true"]],
])("%s", (xpath, expected) => {
  expect(select(page, xpath)).toEqual(expected);
});

test.each([
  ["//table/tbody/tr[2]/td", ["Blue"]],
  ["//table/tr[2]/td", ["Blue"]],
  ["//table[tr]/tr[last()]/th", ["Colour"]],
  ["count(//table/tr | //table/tbody/tr)", ["2"]],
  ["name(//tr/parent::table)", ["table"]],
  ["name(//table/*)", ["tbody"]],
  ["//table/td", []],
])("an implied tbody may be written or left out: %s", (xpath, expected) => {
  expect(select(page, xpath)).toEqual(expected);
});

test("a tbody that is in the source cannot be left out", () => {
  expect(select(pageOf("<table><tbody><tr><td>a</table>"), "//table/tr")).toEqual([]);
});

test.each([
  ["string(1 div 10000000)", "0.0000001"],
  ["string(1500000000 * 1000000000000)", "1500000000000000000000"],
  ["string(-0)", "0"],
  ["string(-1 div 0)", "-Infinity"],
  ["number('1e3')", Number.NaN],
  ["number('')", Number.NaN],
  ["number(' -.5 ')", -0.5],
  ["round(-2.5)", -2],
  ["-5 mod 2", -1],
  ["string-length('a😀')", 2],
  ["substring('😀a😀', 2, 2)", "a😀"],
  ["substring('12345', -1 div 0, 1 div 0)", ""],
  ["translate('a-b😀', 'ab😀a-', 'AB!x')", "AB!"],
  ["normalize-space(' a \n\tb\u00a0 ')", "a b\u00a0"],
  ["//none = false()", true],
  ["//none != //li", false],
  ["//li < //li/@data-n", false],
  ["3 > 2 > 1", false],
  ["count(div | mod) * 2", 0],
])("%s", (xpath, expected) => {
  expect(evaluate(page, xpath)).toBe(expected);
});

test("a relative path starts at its context, and an absolute one at the root", () => {
  const [, list] = selectNodes(page, "//ul");
  expect(evaluate(page, "concat(count(.//li), count(//li))", list)).toBe("14");
});

test.each([
  ["", 0, "Expected an expression but found the end"],
  ["//a[@href", 9, 'Expected "]" but found the end'],
  ["//a/", 4, 'Expected a name, "*" or a node test'],
  ["//a[@b='c]", 7, "Expected a closing '"],
  ["//a b", 4, 'Expected an operator or the end but found "b"'],
  ["//a#b", 3, 'but found "#"'],
  ["//a/sibling::b", 4, "Expected an axis"],
  ["//a/string()", 4, "a function cannot be a step"],
  ["//a[ends-with(., 'x')]", 4, "Expected an XPath 1.0 function but found ends-with()"],
  ["document('file')", 0, "Expected an XPath 1.0 function"],
  ["constructor()", 0, "Expected an XPath 1.0 function"],
  ["//a[contains(.)]", 4, "Expected 2 arguments for contains() but found 1"],
  ["count('a')", 6, "Expected a node-set but found a string"],
  ["//a | 1", 6, "Expected a node-set but found a number"],
  ["//a[$b]", 4, "found a variable"],
])("%j fails to compile at %i", (xpath, position, message) => {
  expect(() => compileXPath(xpath)).toThrow(expect.objectContaining({ name: "SelectorError", position }));
  expect(() => compileXPath(xpath)).toThrow(message);
});

test("selectNodes refuses an expression that computes a value", () => {
  expect(() => selectNodes(page, "count(//li)")).toThrow(SelectorError);
});

describe("the work budget", () => {
  const wide = pageOf("<p>x</p>".repeat(20_000));
  const wordy = pageOf(`${"<div>".repeat(400)}${"word ".repeat(400_000)}`);

  test.each([
    ["walks", wide, "//p[count(following::*) = count(preceding::*)]"],
    ["string values", wordy, "//div[contains(., 'none')]"],
    ["the strings of a result", wordy, "//div"],
    ["concatenation", wordy, `concat(${"/,".repeat(1000)}/)`],
    ["translation", wordy, `${"translate(".repeat(20)}/${", 'o', 'a')".repeat(20)}`],
    ["brackets", page, `${"(".repeat(2000)}1${")".repeat(2000)}`],
    ["predicates", page, `${"a[".repeat(2000)}1${"]".repeat(2000)}`],
    ["signs", page, `${"-".repeat(5000)}1`],
    ["sums", page, `${"1+".repeat(4000)}1`],
    ["length", page, "/a".repeat(100_000)],
  ])("ends runaway %s", (_, subject, xpath) => {
    expect(() => select(subject, xpath)).toThrow(WorkBudgetError);
  });

  test.each([
    ["count(//p/following-sibling::p)", 19_999],
    ["count(//p/preceding-sibling::p[1])", 19_999],
    ["count(//p/following::p/preceding::p)", 19_999],
    ["count(//p[following-sibling::p])", 19_999],
    ["count(//p[count(//p) > 1])", 20_000],
    ["count(//p/ancestor::*//p[last()])", 1],
    ["number(//p != //p)", 0],
    [`count(//p[${"@a or ".repeat(500)}false()])`, 0],
  ])("is ample for %.50s", (xpath, expected) => {
    expect(evaluate(wide, xpath)).toBe(expected);
  });
});

test("literal quotes any text", () => {
  const text = fc.string({ unit: fc.constantFrom(..."a\"' ,)\\\n") });
  fc.assert(
    fc.property(text, (written) => evaluate(page, literal(written)) === written),
    { seed: 1 },
  );
});

test.each([
  ["//ul[@lang] / li/a/@href", { "//ul[@lang]": 1, "/ li": 1, "/a": 0, "/@href": 0 }],
  ["(//ul)[1]/li[9]", { "(//ul)[1]": 1, "/li[9]": 0 }],
  ["//b | //h1", { "//b | //h1": 2 }],
  ["count(//li)", {}],
])("traces %s", (xpath, counts) => {
  expect(traceXPath(page, xpath).map(({ step, count }) => [step, count])).toEqual(Object.entries(counts));
});

test.each([
  ['//p[normalize-space()="Size: M"]/@id', ["nested", "plain"]],
  ['//p[starts-with(normalize-space(),"Size")]/@id', ["nested", "plain", "longer"]],
  ['//p[normalize-space()!="Size: M"]/@id', ["longer", "unbreakable", "empty"]],
  ['//p[normalize-space()=""]/@id', ["empty"]],
  ['//p[normalize-space(@id)="plain"]/@id', ["plain"]],
  ['//@id[normalize-space()="plain"]', ["plain"]],
  ['//comment()[normalize-space()="note"]', ["note"]],
])("a label is found by its whole text, wherever that opens: %s", (xpath, found) => {
  const labels = pageOf(`<p id=nested> <!--note--><i></i><b> Size:</b>\n M </p><p id=plain>Size: M</p>
    <p id=longer>Size: ML</p><p id=unbreakable>&nbsp;Size: M</p><p id=empty> </p>`);
  expect(select(labels, xpath)).toEqual(found);
});
