import { expect, test } from "vitest";
import { isHome } from "../../../src/engine/values/home.ts";
import { absoluteUrl, withoutAnchor } from "../../../src/engine/values/url.ts";

test.each([
  [" ../a b.jpg\n", "https://shop.example/a%20b.jpg"],
  ["//cdn.example/x", "https://cdn.example/x"],
  ["?page=2", "https://shop.example/p/1?page=2"],
  ["", undefined],
  ["javascript:void(0)", undefined],
  ["data:image/gif;base64,R0lG", undefined],
  ["http://", undefined],
  ["/café", "https://shop.example/caf%C3%A9"],
])("absoluteUrl(%j)", (text, url) => {
  expect(absoluteUrl(text, "https://shop.example/p/1")).toBe(url);
});

test.each([
  ["#reviews", ""],
  ["#/", ""],
  ["#/kettle", "#/kettle"],
  ["#!/kettle", "#!/kettle"],
])("the fragment %s leaves %j of itself in a page's address", (fragment, left) => {
  expect(withoutAnchor(`https://shop.example/${fragment}`)).toBe(`https://shop.example/${left}`);
});

test.each([
  ["/", true],
  ["/index.html?utm_source=mail", true],
  ["/en_us/", true],
  ["/tv", false],
  ["/?p=17", false],
  ["/index.php?pid=5", false],
  ["/#/kettle", false],
])("%s is a home page: %s", (path, expected) => {
  expect(isHome(`https://shop.example${path}`)).toBe(expected);
});
