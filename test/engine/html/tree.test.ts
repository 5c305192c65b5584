import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Node } from "../../../src/engine/page/html/nodes.ts";
import { stringValue } from "../../../src/engine/page/html/text.ts";
import { MAX_TREE_DEPTH } from "../../../src/engine/page/limits.ts";
import { outline, pageOf, referenceOutline } from "./outline.ts";

const treeOf = (html: string) => outline(pageOf(html).document);
const bodyOf = (html: string) => treeOf(html).replace(/^.*?<body>|<\/body><\/html>$/gs, "");

function depthOf(node: Node): number {
  let depth = 0;
  for (let parent = node.parent; parent; parent = parent.parent) depth++;
  return depth;
}

describe("the tree is parse5's", () => {
  test.each([
    ["an empty page", ""],
    ["implied html, head and body", "<title>T</title><p>a<p>b"],
    ["head content after the head", "<head></head> <meta a=1><script>s</script> <p>x"],
    ["an unclosed template in the head", "<template><div>x"],
    ["attributes of repeated html and body tags", "<html a=1><body b=2><html a=3 c=4><body b=5 d=6>"],
    ["comments around the frame", "<!--a--><html><!--b--><body></body><!--c--></html><!--d-->x<!--e-->"],
    ["implied tbody, tr and colgroup", "<table><col><td>a<td>b<tr><th>c</table>"],
    ["content fostered out of a table", "<table>a<div>b</div><tr>c<td>d</table>"],
    ["a form around rows", "<table><form><input type=HIDDEN><input><tr><td>x</form></table>"],
    [
      "a table in a paragraph, in quirks mode",
      '<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN"><p><table>',
    ],
    ["a table in a paragraph, in XHTML", '<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Strict//EN" "x"><p><table>'],
    ["misnested formatting", "<b>1<i>2<p>3</b>4</i>5"],
    ["formatting reopened three of a kind", "<p><b a=1><b a=1><b a=1><b a=1><b a=2><p>x"],
    ["a link in a link", "<a href=1>a<div><a href=2>b</div>c"],
    ["options and groups", "<select><option>a<optgroup><option>b<optgroup><option>c</select>d"],
    ["self-closing tags", "<div/>a<br/><svg/><svg><path/><g>b</g></svg><script/>c</script>"],
    ["markup in an SVG title and style", "<svg><title><b>a</b></title><style><g/></style></svg><title><b></title>"],
    ["CDATA in SVG and in HTML", "<svg><![CDATA[a>&amp;<b>]]></svg><![CDATA[c>d]]><![CDATA[e>f"],
    ["unclosed CDATA", "a<![CDATA[b>c<p>d"],
    ["noscript as raw text", "<noscript><img src=a></noscript><p><noscript><p>b</noscript>c"],
    ["a script that writes a script", "<script><!-- w('<script>a</script>') --></script>b<script><!--</script>c"],
    [
      "entities in text, titles and attributes",
      "<title>&lt;&amp</title><a b='?c&copy=1&amp;d&copy'>&notit; &#128; &#0;",
    ],
    ["the first line break of pre and textarea", "<pre>\n\na</pre><textarea>\nb</textarea><pre><!---->\nc</pre>"],
    ["CRLF and CR", "<p\r\na='1\r\n2'>x\r\ny\rz"],
    ["NUL", "<p a='\0' b\0>x\0y<script>\0</script><svg>\0</svg><!--\0-->"],
    ["upper case and repeated attributes", "<DIV CLASS=a class=b ID = 'c'd=e/ =f>x</DIV>"],
    ["many repeated attributes", `<p ${Array.from({ length: 200 }, (_, at) => `a${at % 70}=${at}`).join(" ")}>`],
    ["an attribute named as an object's own", "<p __proto__=a constructor=b>"],
    ["a frameset", "<frameset><frame src=a>x<noframes><p>b</noframes></frameset>"],
    ["plaintext", "<plaintext></plaintext><b>"],
    ["stray end tags", "</p>a</p></br></div a='>'></>b"],
    ...["<p a='b", "<p a", "<p/", "</p ", "<", "<!--b", "<script>b</scr"].map((cut) => [
      `a page cut at ${cut}`,
      `a${cut}`,
    ]),
  ])("for %s", (_, html) => {
    expect(treeOf(html)).toBe(referenceOutline(html));
  });

  test.each([
    "div p span b i a li ul dd dt h1 h2 button form nobr pre br hr img",
    "table tr td th tbody caption col colgroup div b a p form input script",
    "svg math g title foreignObject mi desc p b div table td font annotation-xml",
    "html head body title meta script noscript style textarea template p b div",
    "option optgroup ruby rt rp rb object b p a image xmp",
  ])("for any soup of %s", (names) => {
    const tags = names.split(" ").flatMap((name) => [`<${name}>`, `<${name}>`, `</${name}>`]);
    const token = fc.oneof(
      { weight: 3, arbitrary: fc.constantFrom(...tags) },
      fc.constantFrom("x", " ", "\n", "<!--c-->"),
    );
    const soup = fc.array(token, { maxLength: 25, size: "max" }).map((tokens) => `<!doctype html>${tokens.join("")}`);
    fc.assert(
      fc.property(soup, (html) => void expect(treeOf(html)).toBe(referenceOutline(html))),
      { seed: 1, numRuns: 500 },
    );
  });

  test("for any characters in a start tag", () => {
    const inside = fc.string({ unit: fc.constantFrom(..."aB=\"' /\n<>&", "&amp;"), maxLength: 20, size: "max" });
    fc.assert(
      fc.property(
        inside,
        (text) => void expect(treeOf(`<svg><g ${text}>x`)).toBe(referenceOutline(`<svg><g ${text}>x`)),
      ),
      { seed: 1, numRuns: 2000 },
    );
  });

  test.each(["<p>", "<svg>"])("for any opening and closing marks of markup after %s", (start) => {
    const marks = fc.constantFrom(..."<>/!-?q ", "<!--", "-->", "--!>", "</", "<![CDATA[", "]]>", "<!DocType");
    const soup = fc.string({ unit: marks, maxLength: 10, size: "max" }).map((text) => start + text);
    fc.assert(
      fc.property(soup, (html) => void expect(treeOf(html)).toBe(referenceOutline(html))),
      { seed: 1, numRuns: 2000 },
    );
  });
});

// parse5 departs from the standard in the next three cases, so the soups above leave them out.

test("the end tag of a row group that is not open is ignored", () => {
  expect(bodyOf("<table><thead><tr></tfoot><td>a<tbody><td>b")).toBe(
    "<table><thead><tr><td>'a'</td></tr></thead><tbody><tr><td>'b'</td></tr></tbody></table>",
  );
});

test("a table in a template leaves the table around it open", () => {
  expect(bodyOf("<table><template><td></td><table></template><td>a")).toBe(
    "<table><template></template><tbody><tr><td>'a'</td></tr></tbody></table>",
  );
});

test("a select keeps the elements inside it, as the current standard has it", () => {
  expect(bodyOf("<p><select><option><b>a</b><option>b<div>c</div></select>")).toBe(
    "<p><select><option><b>'a'</b></option><option>'b'<div>'c'</div></option></select></p>",
  );
});

describe("a page of 100,000", () => {
  const count = 100_000;
  test.each([
    ["nested blocks", "<div>x"],
    ["siblings", "<p>x</p>"],
    ["nested formatting elements", "<b>x"],
    ["nested tables", "<table><tr><td>x"],
    ["nested lists", "<ul><li>x"],
    ["nested SVG elements", "<svg>x"],
    ["forms closed around their content", "<form><div>x</form>"],
    ["misnested pairs", "<b><div>x</b>"],
    ["links in links", "<a><div>x"],
    ["fostered elements", "<table><i>x</i><tr>"],
    ["stray end tags", "<span>x</q>"],
    ["unclosed CDATA sections", "<![CDATA[>x"],
  ])("%s loses no text and stays shallow", (_, unit) => {
    const page = pageOf(unit.repeat(count));
    expect(stringValue(page.document)).toHaveLength(count);
    expect(Math.max(...page.elements.filter((_, at) => at % 97 === 0).map(depthOf))).toBeLessThanOrEqual(
      MAX_TREE_DEPTH + 1,
    );
  });

  test("paragraphs does not get a copy of every unclosed tag in each", () => {
    const unclosed = Array.from({ length: 500 }, (_, at) => `<b id=${at}>`).join("");
    const page = pageOf(`<p>${unclosed}${"<p>x".repeat(count)}`);
    expect(stringValue(page.document)).toHaveLength(count);
    expect(page.elements.length).toBeLessThan(2 * count);
  });
});

test("the end tags of flattened elements leave their ancestors open", () => {
  const page = pageOf(`<div id=outer>${"<div>".repeat(2000)}a${"</div>".repeat(2000)}b</div>c`);
  expect(page.elementsById("outer").map(stringValue)).toEqual(["ab"]);
});
