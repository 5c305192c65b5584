import { expect, test } from "vitest";
import { extract, parsePage } from "../../../src/engine/index.ts";

test("a link that is labelled with its target's name is no author", () => {
  const prose = "<p>The river rose through the night, and by morning the lower town had moved its boats uphill.</p>";
  const html = `<title>The flood</title><article><h1>The flood</h1>
    <p><a class="author" href="/people/ada">Ada Marsh</a> <a class="author" href="https://www.chirp.example/ada">Chirp</a></p>
    ${prose.repeat(6)}</article>`;
  const page = parsePage(html, { url: "https://news.example/flood" });
  expect(extract(page, { pageType: "ARTICLE" }).values.author).toBe("Ada Marsh");
});
