import { expect, test } from "vitest";
import { lineOf, textOfHtml, visibleText } from "../../../src/engine/page/html/text.ts";
import { pageOf } from "./outline.ts";

test.each([
  ["folds white space", " a \n b&nbsp;&nbsp;<b> c</b><i>d </i> ", "a b cd"],
  ["separates blocks by a blank line", "<h1>a</h1> <div><p>b</p></div>c", "a\n\nb\n\nc"],
  ["breaks lines at br", "a <br> b<br><br><br>c<br>", "a\nb\n\nc"],
  ["puts items on lines", "a<ul><li>b<li>c</ul>", "a\n\nb\nc"],
  ["puts rows on lines and spaces between cells", "<table><tr><th>a<td>b<tr><td>c</table>", "a b\nc"],
  ["keeps the lines of pre", "<pre>a  b\n<b>c\nd</b></pre>", "a b\nc\nd"],
  [
    "skips what is never drawn",
    "a<script>x</script><style>x</style><noscript>x</noscript><template>x</template>b",
    "ab",
  ],
  ["skips hidden elements", "a<p hidden>x</p><i style='color:red; DISPLAY : none'>x</i>b", "ab"],
  ["reads what only looks hidden", "<i style='--display:none'>a</i><i hidden=until-found>b</i>", "ab"],
  ["drops soft hyphens and zero-width spaces", "sel&shy;vage\u200b", "selvage"],
  ["keeps a bare less-than sign", "1 < 2 &amp; 3", "1 < 2 & 3"],
])("%s", (_, html, text) => {
  expect(textOfHtml(html)).toBe(text);
});

test("reads the node it is given even if that is hidden", () => {
  const hidden = pageOf("<div hidden><p>a</p><p hidden>x</p><p>b</p></div>").elementsByName("div");
  expect(hidden.map(visibleText)).toEqual(["a\n\nb"]);
  expect(hidden.map(lineOf)).toEqual(["a b"]);
});
