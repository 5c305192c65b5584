import fc from "fast-check";
import { expect, test } from "vitest";
import { blockReader } from "../../../src/engine/page/structured/json-block.ts";
import { rewriteJson } from "../../../src/engine/page/structured/json-text.ts";
import { block, dataOf } from "./pages.ts";

const read = (text: string) => blockReader()(text);

test.each([
  '<!-- {"a":"b"} -->',
  '<!-- a note -->\n{"a":"b"}',
  '//<![CDATA[\n{"a":"b"}\n//]]>',
  '/*<![CDATA[*/{"a":"b"}/*]]>*/',
  '<![CDATA[{"a":"b"}]]>',
  '// {"a":"old"}\n/* and\n{"a":"older"} */ {"a":"b"}',
  '{"a":"b", // why\n}',
  '{"a":"b",};',
  '{,"a":"b",,}',
  '{"a":"b"}}',
  '{"a":"b"',
  "{a:'b'}",
  "{&quot;a&quot;:&quot;b&quot;}",
  '\uFEFF{\u00A0"a":"b"}',
])("unwraps and mends %j", (text) => {
  expect(read(text)).toEqual([{ a: "b" }]);
});

test.each([
  ['{"a":"one\n\ttwo"}', { a: "one\n\ttwo" }],
  ['{"a":"it\\\'s \\x41"}', { a: "it's A" }],
  ['{"a":"24" screen","b":1}', { a: '24" screen', b: 1 }],
  ['{"a":"say "hi", "bye" and go","b":"7""}', { a: 'say "hi", "bye" and go', b: '7"' }],
  ['{"a":"<a href="//x.example">x</a>"}', { a: '<a href="//x.example">x</a>' }],
  ['{"a":"b"\n"c":"d"}', { a: "b", c: "d" }],
  ['{"a":,"b":1}', { a: null, b: 1 }],
  ['{"price":1,299.00,"b":1}', { price: "1,299.00", b: 1 }],
  ['{"price":19,99}', { price: "19,99" }],
  ['{"gtin":0012345}', { gtin: "0012345" }],
  ['{"sku":12345678901234567891}', { sku: "12345678901234567891" }],
])("keeps the values of %j whole", (text, expected) => {
  expect(read(text)).toEqual([expected]);
});

test("reads values written one after another", () => {
  expect(read('{"a":1},\n{"a":2}{"a":3}')).toEqual([{ a: 1 }, { a: 2 }, { a: 3 }]);
});

test("takes no loose members from after a brace too many", () => {
  expect(read('{"name":"Arc"}, "isRelatedTo":{"name":"Other"}}')).toEqual([{ name: "Arc" }]);
});

test("a block cut off anywhere gives only values that the whole block has", () => {
  const whole = {
    name: 'Arc [red] 24" {new}',
    brand: { name: "Lumen", rank: 1250 },
    offers: [{ price: 1299.95 }, { price: "999.50" }],
    inStock: true,
  };
  for (const text of [JSON.stringify(whole), JSON.stringify(whole, null, 2)]) {
    for (let length = 1; length < text.length; length++) {
      const [part] = read(text.slice(0, length));
      expect(whole, text.slice(0, length)).toMatchObject(part as object);
    }
    expect(read(text.slice(0, text.indexOf("999") + 2))).toEqual([{ name: whole.name, brand: whole.brand }]);
  }
});

test("keeps the whole members of a graph that is cut off", () => {
  expect(read('{"@graph":[{"a":1},{"b":"c","price":12')).toEqual([{ "@graph": [{ a: 1 }, { b: "c" }] }]);
});

test("rewriting leaves sound JSON as it is", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(fc.string(), fc.integer(), fc.boolean()),
      fc.array(tie("value")),
      fc.dictionary(fc.stringMatching(/^[@\w :]*$/), tie("value")),
    ),
  }));
  fc.assert(
    fc.property(value, fc.constantFrom("faulty", "script"), (json, dialect) => {
      expect(rewriteJson(JSON.stringify([json], null, 1), 0, dialect).json).toBe(JSON.stringify([json]));
    }),
    { seed: 1 },
  );
});

test("no block, however broken, costs its neighbours", () => {
  const pieces = fc.constantFrom(..."{ } [ ] \" ' : , \\ // /* 1 a \n @graph @type @context".split(" "));
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 40, size: "max" }), (junk) => {
      const data = dataOf(block(junk.join("")) + block('{"@type":"Product","name":"Arc",}'));
      expect(data.at(-1)).toEqual({ "@syntax": "JSON_LD", "@type": "Product", name: "Arc" });
    }),
    { seed: 1, numRuns: 1000 },
  );
});
