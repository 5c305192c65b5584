import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { blockedReason, notHtml } from "../../src/engine/extract/gate/index.ts";
import { extract, PAGE_TYPES, parsePage, SelectorError, select, structuredData } from "../../src/engine/index.ts";
import { checkSelector, runSelector } from "../../src/engine/selectors/selectors.ts";
import { parseAvailability } from "../../src/engine/values/availability.ts";
import { parseCurrency } from "../../src/engine/values/currency.ts";
import { parseDate } from "../../src/engine/values/date.ts";
import { parseMinutes } from "../../src/engine/values/duration.ts";
import { parseCount, parseNumber } from "../../src/engine/values/number.ts";
import { findPrices, parsePrice } from "../../src/engine/values/price.ts";
import { parseRating } from "../../src/engine/values/rating.ts";
import { parseSalary } from "../../src/engine/values/salary.ts";
import { absoluteUrl } from "../../src/engine/values/url.ts";

// Nothing here may throw or hang. For a longer hunt: FUZZ_SEED=7 FUZZ_SCALE=20 npx vitest run fuzz
const seed = Number(process.env.FUZZ_SEED ?? 1);
const scale = Number(process.env.FUZZ_SCALE ?? 1);

function fuzz(numRuns, ...property) {
  fc.assert(fc.property(...property), { seed, numRuns: numRuns * scale, endOnFailure: true });
}

const url = "https://shop.example/p/1";
const oneOf = (spaced, ...others) => fc.constantFrom(...spaced.split(" "), ...others);
const oddCharacter = fc.oneof(
  fc.constantFrom(..."\0\r\u00a0\u202eİß", "\ud800"),
  fc.string({ unit: "binary", maxLength: 2 }),
);
const runOf = (part, maxLength) => fc.array(part, { maxLength, size: "max" }).map((parts) => parts.join(""));
const soupOf = (part, maxLength) => runOf(fc.oneof({ arbitrary: part, weight: 15 }, oddCharacter), maxLength);
const repeated = (part, times) => runOf(part, 4).map((unit) => unit.repeat(times));

/** One of the texts with stretches cut out, doubled, or replaced by a `part`. */
function damaged(texts, part, edits) {
  const edit = fc.tuple(fc.noBias(fc.nat()), fc.nat(40), fc.oneof(part, fc.constantFrom(0, 2)));
  const apply = (text, [place, length, change]) => {
    const at = place % (text.length + 1);
    const end = at + (length % (1 + (text.length >> 2)));
    return (
      text.slice(0, at) + (typeof change === "string" ? change : text.slice(at, end).repeat(change)) + text.slice(end)
    );
  };
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: edits }))
    .map(([text, changes]) => changes.reduce(apply, text));
}

const tagName = oneOf(
  "html head body frameset title script style textarea noscript plaintext template table caption colgroup col tbody tr td th " +
    "select option optgroup form button a b i nobr font p div li ul dl dt dd h1 br img svg math mi foreignObject desc " +
    "annotation-xml ruby rt object meta base time del constructor",
);
const attribute = oneOf(
  "id=a class=price itemscope itemprop=price itemprop=name itemref=a itemtype=https://schema.org/Product typeof=Product " +
    "property=og:title href=// href=/p/2 lang=x-- hidden __proto__=1 type=application/ld+json charset=utf-16 =",
  "",
);
const markupPart = fc.oneof(
  { arbitrary: fc.tuple(tagName, attribute, attribute).map((parts) => `<${parts.join(" ")}>`), weight: 3 },
  tagName.map((name) => `</${name}>`),
  oneOf("x $5 < </ <! <!-- --> <![CDATA[ <? <!doctype> &amp &#0; &#x110000; ' \" /> { [", " "),
);
const valuePart = oneOf(
  "0 1 12 31 999 2024 1e999 99999999999999999999 , . ' - – / : + % ( ) $ € kr EUR k M 万 ½ ٣ ５ P T H Z am Feb 年 月 " +
    "to from not of stars hour year free pm March constructor __proto__ http:// [",
  " ",
  " ",
  "\n",
  "in stock",
);

test("the tree builder takes any markup", () => {
  fuzz(1500, soupOf(markupPart, 60), (html) => {
    expect(select(parsePage(html, { url }), "count(/html)")).toEqual(["1"]);
  });
});

test("the gate and the tree builder take any bytes", () => {
  const charset = oneOf(
    "utf-8 utf-16le utf-16be latin1 shift_jis euc-jp iso-2022-jp gb18030 big5 euc-kr iso-2022-kr x-user-defined nonsense",
  );
  fuzz(600, fc.uint8Array({ maxLength: 200, size: "max" }), charset, (bytes, name) => {
    const contentType = `text/html; charset=${name}`;
    expect(notHtml(bytes, contentType) ?? "The page is HTML.").toMatch(/^The page /);
    expect(select(parsePage(bytes, { url, contentType }), "count(/html)")).toEqual(["1"]);
  });
});

// Quadratic work on these would run into the test's time limit, and recursion into the stack's.
test("the tree builder takes any markup many times over", () => {
  fuzz(30, runOf(markupPart, 4), repeated(markupPart, 10_000), (start, html) => {
    expect(select(parsePage(start + html, { url }), "count(/html)")).toEqual(["1"]);
  });
});

const SELECTORS = {
  XPATH: {
    valid: [
      "//ul[@id='a']/li[position() < last()]/following-sibling::*[1]/text()",
      "substring-before(normalize-space((//li | //b)[2]), ' ')",
      "sum(//li[contains(@class, 'x') and not(b)]) div -count(../@*) mod 2",
    ],
    part: oneOf(
      "/ // . .. @ * [ ] ( ) | , :: ' \" $ - = != 1 1e9 li text() id( concat( not( ancestor:: or div constructor",
      " ",
    ),
  },
  CSS: {
    valid: [
      "ul#a > li.x:nth-child(2n+1) ~ li::text",
      "li:not(.x, [class^='y' i]):has(> b) b::attr(id)",
      ":is(ul, p) :first-child",
    ],
    part: oneOf(
      "li * . # > + ~ < || | , [ ] = ( ) ' \" \\ : :: :not( :has( :is( :nth-child( :contains( ::text 2n /* :constructor",
      " ",
    ),
  },
};

test.each(Object.keys(SELECTORS))("any %s selector runs, or is refused with a SelectorError", (language) => {
  const { valid, part } = SELECTORS[language];
  const page = parsePage("<ul id=a><li class=x>1<li>2 <b id=b>3</b><li class=y>4</ul>", { url });
  const outcomes = { ran: 0, refused: 0 };
  const attempt = (expression) => {
    const problem = checkSelector({ language, expression });
    try {
      runSelector(page, { language, expression });
      outcomes.ran++;
      expect(problem).toBeUndefined();
    } catch (error) {
      if (!(error instanceof SelectorError)) throw error;
      outcomes.refused++;
    }
  };
  fuzz(3000, fc.oneof(soupOf(part, 8), damaged(valid, part, 2)), attempt);
  fuzz(100, fc.oneof(repeated(part, 200), repeated(part, 20_000)), fc.constantFrom(...valid), (run, end) =>
    attempt(run + end),
  );
  expect(Math.min(outcomes.ran, outcomes.refused)).toBeGreaterThan(100);
});

/** JSON would turn a number that is not finite into null. */
function expectFinite(value) {
  const notFinite = [];
  JSON.stringify(value, (key, inner) => {
    if (typeof inner === "number" && !Number.isFinite(inner)) notFinite.push(key);
    return inner;
  });
  expect(notFinite).toEqual([]);
}

const PARSERS = [
  findPrices,
  parsePrice,
  parseCurrency,
  parseNumber,
  parseCount,
  parseRating,
  parseDate,
  parseMinutes,
  parseSalary,
  parseAvailability,
  (text) => absoluteUrl(text, url),
];

function parseAll(text, locale) {
  expectFinite(PARSERS.map((parser) => parser(text, locale)));
}

test("the value parsers take any text and any locale", () => {
  const valid = [
    "1.299,00 € – 1.499,00 €",
    "4.5 out of 5 (1,284)",
    "Mon, 4 March 2024 10:30 pm +01:00",
    "PT1H30M",
    "$50k-60k a year",
  ];
  const locale = fc.record({
    language: fc.oneof(oneOf("en de ja ar hi und xx-YY", undefined), fc.string()),
    region: fc.oneof(oneOf("US IN", undefined), fc.string({ maxLength: 2 })),
  });
  fuzz(3000, fc.oneof(soupOf(valuePart, 12), damaged(valid, valuePart, 3)), locale, parseAll);
  fuzz(20, repeated(valuePart, 5000), locale, parseAll);
});

// A quadratic pattern would take minutes here, and fail by the test's time limit.
test.each(["1", "1,", "1 ", "1万", " ", "a", "$", "not ", "1 a 2024 "])("a long run of %j is read through", (unit) => {
  const text = `${unit.repeat(100_000 / unit.length)}; 4 March 2024; £5`;
  parseAll(text, { language: "en" });
  expect(parseDate(text, {})).toBe("2024-03-04");
  expect(findPrices(text, {}).at(-1)).toMatchObject({ amount: 5, currency: "GBP" });
});

function fixturesOf(pageType) {
  const folder = `test/fixtures/${pageType.toLowerCase()}`;
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".html"))
    .sort()
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"));
}

function readAs(pageType, html) {
  const page = parsePage(html, { url });
  const extraction = extract(page, { pageType });
  expectFinite([extraction, structuredData(page), blockedReason(page, { requestedUrl: url })]);
  expect(extraction.qualityScore.composite).toSatisfy((score) => score >= 0 && score <= 100);
}

const PROPERTIES = oneOf(
  "@type @id @graph @value name offers price priceSpecification brand image author aggregateRating ratingValue bestRating " +
    "itemListElement item position url hasVariant datePublished startDate location address geo baseSalary value " +
    "recipeInstructions totalTime openingHoursSpecification mainEntity __proto__",
);
const TYPES = oneOf("Product ProductGroup Offer ItemList BreadcrumbList Article JobPosting Recipe Event LocalBusiness");
const { thing } = fc.letrec((tie) => ({
  thing: fc
    .tuple(TYPES, fc.dictionary(PROPERTIES, tie("any"), { maxKeys: 8 }))
    .map(([type, rest]) => ({ "@type": type, ...rest })),
  any: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(soupOf(valuePart, 4), fc.constantFrom(null, true, -1, 1e308, "#a", { "@id": "#a" })),
    tie("thing"),
    fc.array(tie("any"), { maxLength: 3 }),
  ),
}));

test.each(PAGE_TYPES)("any page can be read as %s", (pageType) => {
  const read = (html) => readAs(pageType, html);
  const part = fc.oneof(markupPart, valuePart);
  fuzz(100, damaged(fixturesOf(pageType), part, 8), read);
  fuzz(30, soupOf(part, 80), read);
  fuzz(3, repeated(part, 2000), read);
  fuzz(30, fc.array(thing, { minLength: 4, maxLength: 8 }), (things) =>
    read(`<script type="application/ld+json">${JSON.stringify(things)}</script><h1>Kettle</h1>`),
  );
});
