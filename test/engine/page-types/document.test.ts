import { describe, expect, test } from "vitest";
import { extract, parseDocument, parsePage } from "../../../src/engine/index.ts";

const url = "https://docs.example/tides";

function read(html, options = {}) {
  return extract(parsePage(html, { url }), { pageType: "DOCUMENT", ...options }).values;
}

describe("Markdown", () => {
  test.each([
    ["MathJax 2", '<p>So <span class="MathJax_Preview">x2</span><script type="math/tex">x^2</script>.', "So $x^2$."],
    ["a displayed formula", '<p>So <script type="math/tex; mode=display">a=b</script> holds', "So\n\n$$a=b$$\n\nholds"],
    [
      "MathJax 3",
      "<p><mjx-container><svg><text>x</text></svg><mjx-assistive-mml><math><msqrt><mi>x</mi></msqrt></math></mjx-assistive-mml></mjx-container> m",
      "$\\sqrt{x}$ m",
    ],
    ["TeX that is yet to be drawn", '<script src="/mathjax.js"></script><p>So \\(a_1\\) is', "So $a_1$ is"],
    ["the same with nothing to draw it", "<p>Type \\(a\\)", "Type \\\\(a\\\\)"],
    [
      "nested MathML",
      "<p>Is <math><mn>2</mn><msup><mrow><mo>(</mo><mi>a</mi><mo>)</mo></mrow><mfrac><mn>1</mn><mi>n</mi></mfrac></msup></math>",
      "Is $2{(a)}^{\\frac{1}{n}}$",
    ],
    [
      "an empty line of code",
      '<pre><span class="line">a</span><span class="line"></span><span class="line">b</span></pre>',
      "```\na\n\nb\n```",
    ],
    ["a bar that names the language", '<div><div>js</div><pre class="brush: js">go()</pre></div>', "```js\ngo()\n```"],
    ["a number in code", '<pre>x = <span class="token number">1</span></pre>', "```\nx = 1\n```"],
    [
      "code with a row for each line",
      '<table><tr><td class="blob-num">1<td>if a:<tr><td class="blob-num">2<td>  b()</table>',
      "```\nif a:\n  b()\n```",
    ],
    [
      "a table without headings",
      "<table><tr><th>Depth<td>4 m<tr><th>Tide<td>High</table>",
      "|  |  |\n| --- | --- |\n| Depth | 4 m |\n| Tide | High |",
    ],
    [
      "a table that lays out the page",
      "<table><tr><td><h2>Tides</h2><td>High<tr><td>Low<td></table>",
      "## Tides\n\nHigh\n\nLow",
    ],
    [
      "a note that is marked twice",
      '<p>A<sup><a href="#n">*</a></sup> and B<sup><a href="#n">*</a></sup>: both</p><p id="n">At neap tide.</p>',
      "A[^note-1] and B[^note-1]\\: both\n\n[^note-1]: At neap tide.",
    ],
    ["a mark without its note", '<p>400<a class="footnote" href="#gone">1</a> m', "400\\[1\\] m"],
  ])("%s", (_name, html, markdown) => {
    expect(read(html).markdown).toBe(markdown);
  });

  test.each([
    ['<p><a href=" JaVaScript:go()">Go</a> <img src="javascript:go()" alt="x">', "Go"],
    [
      '<p>See <img src="/a.png" alt="](javascript:go()) <b>">',
      "See ![\\](javascript:go()) \\<b\\>](https://docs.example/a.png)",
    ],
    ['<p>So <math alttext="<img src=x> [a](javascript:go()) $"></math>', "So $< img src=x> [a] (javascript:go()) \\$$"],
    ['<pre data-lang="a`\n<b>">x</pre>', "```\nx\n```"],
    ["<p><code>a</code><code>&lt;b&gt;</code>", "`a` `<b>`"],
    ['<p>Wow!<a href="/a">A</a>', "Wow\\![A](https://docs.example/a)"],
  ])("a page's text stays text: %s", (html, markdown) => {
    expect(read(html).markdown).toBe(markdown);
  });
});

test("a raised number does not join the one before it in the text", () => {
  expect(read("<p>10<sup>6</sup>, 2<sup>n+1</sup>, 101<sub>2</sub>, H<sub>2</sub>O, 3<sup>rd</sup>").content).toBe(
    "10^6, 2^(n+1), 101_2, H2O, 3rd",
  );
});

test.each([
  '<dl><dt id="client.cookies.clear">Empties the jar.</dt></dl>',
  '<h3 id="cookie-jar-2">Empties the jar.</h3>',
  '<section><h2>Modules</h2><section id="module-http.cookies"><h3>State</h3><p>Empties the jar.</p></section></section>',
  `<div class="cookies"><p>${"This page says what we keep in your browser, and why. ".repeat(5)}Empties the jar.</p></div>`,
])("a text about cookies is no notice: %s", (html) => {
  const { content } = read(
    `<main><h1>Client</h1><p>It keeps state between requests.</p>${html}</main><div id="cookies">We count visits.</div>`,
  );
  expect(content).toMatch(/Empties the jar\.$/);
});

test("columns have distinct names", () => {
  const { tables } = read("<table><tr><th><th>Cost<th>Cost<th>__proto__<tr><td>Wall<td>1<td>2<td>3</table>");
  expect(JSON.stringify(tables[0].rows)).toBe('[{"1":"Wall","Cost":"1","Cost (3)":"2","__proto__":"3"}]');
});

test("Markdown, links and tables follow an override of the content", () => {
  const selectors = [{ language: "XPATH", expression: "//nav" }];
  const attributes = [{ name: "content", type: "TEXT", origin: "OVERRIDE", selectors }];
  expect(read('<nav><a href="/a">A</a></nav><p>See <a href="/b">B</a>', { attributes })).toMatchObject({
    markdown: "[A](https://docs.example/a)",
    links: [{ text: "A", url: "https://docs.example/a" }],
  });
});

// Quadratic work on these would run into the test's time limit.
test.each([
  ["spans", `<table><tr><th>a<th>b${"<tr><td rowspan=0 colspan=999>tide".repeat(5000)}</table>`],
  ["notes", `${'<p>tide<sup><a href="#a">1</a></sup><a name=b></a>'.repeat(5000)}`],
  ["open formulas", `<p class="math">tide ${"\\(".repeat(50_000)}`],
  ["sections", '<section id="tide"><h2>Tide</h2><p>The tide comes in twice a day.</p></section>'.repeat(3000)],
])("a page of very many %s is read", (_shape, html) => {
  expect(read(html).markdown).toContain("tide");
});

describe("a text file", () => {
  const text = '# Tides\n\n<p align="center">A  *manual*</p>\n\n    if a < b:\n        go()';
  const valuesOf = (body, about) => extract(parseDocument(body, { url, ...about }), { pageType: "DOCUMENT" }).values;

  test.each([
    ["by its type", Buffer.from(text), { contentType: "text/markdown" }],
    ["by its name", text, { url: `${url}.md`, contentType: "text/html" }],
    ["as Windows saves it", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`, "utf16le"), {}],
  ])("passes through, %s", (_how, body, about) => {
    expect(valuesOf(body, about)).toEqual({ title: "Tides", content: text, markdown: text, links: null, tables: null });
  });

  test("keeps what only looks like a tag", () => {
    expect(valuesOf("Returns a List<String>.\n  Never null.")).toMatchObject({
      title: null,
      content: "Returns a List<String>.\n  Never null.",
    });
  });

  test.each([{ contentType: "text/plain" }, { url: `${url}.md` }])("is no page of HTML with %j", (about) => {
    expect(valuesOf("<!doctype html><h1>Tides</h1>", about).markdown).toBe("# Tides");
  });
});

test("a page that is hidden whole until a script shows it is read, and a hidden box beside its heading is not", () => {
  const text = `<p>${Array(120).fill("The tide comes in.").join("<p>")}`;
  expect(read(`<div style="visibility:hidden"><h1>Tides</h1>${text}</div>`).content).toMatch(/^Tides\n\nThe tide/);
  expect(read(`<h1>Tides</h1><p>Twice a day.</p><div hidden>${text}</div>`).content).toBe("Tides\n\nTwice a day.");
});

test("a chapter keeps the table of contents that leads to its other pages, and no footer that its tag names", () => {
  const contents = (to) =>
    ["Spring tides", "Neap tides", "Surges"].map((name, n) => `<li><a href="${to}${n}">${name}</a>`);
  const chapter = (to) =>
    read(`<main><h1>Tides</h1><ul class="toc">${contents(to).join("")}</ul>
      <p>The sea rises and falls twice a day, and this chapter says how far and why it does so.</p>
      <manual-footer><p>Last built on Monday.</p></manual-footer></main>`).content;
  expect(chapter("/tides/")).toMatch(/Neap tides.*does so\.$/s);
  expect(chapter("#part-")).not.toContain("Neap tides");
});
