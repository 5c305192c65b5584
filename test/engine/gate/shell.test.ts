import { expect, test } from "vitest";
import { needsRendering } from "../../../src/engine/extract/gate/index.ts";
import { parsePage } from "../../../src/engine/page/html/page.ts";

const SCRIPT = '<script src="/app.js"></script>';
const judge = (html: string) => needsRendering(parsePage(html, { url: "https://shop.example/a" }));

test.each([
  '<div id="root"></div>',
  '<div id="product">Loading…</div>',
  "<nav><a href=/>Home</a></nav><app-root></app-root><footer>© Shop</footer>",
  "<h1>Shop</h1><noscript>You need JavaScript.</noscript><main></main>",
])("%s is a shell, if it has a script", (body) => {
  expect([judge(body + SCRIPT), judge(body)]).toEqual([true, false]);
});

test.each([
  "<p>Hello</p>",
  "<h1>Loading ramp</h1>",
  '<h1>Kettle</h1><div id="app"></div>',
  '<p>Kettle, $20</p><div id="app"></div>',
  `${'<a href="/job">A job</a>'.repeat(8)}<div id="app"></div>`,
  '<div id="app"></div><script type="application/ld+json">{"@type":"Product","name":"Kettle"}</script>',
])("%s has content", (body) => expect(judge(body + SCRIPT)).toBe(false));
