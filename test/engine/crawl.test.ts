import { expect, test } from "vitest";
import { cleanUrl, keyOf } from "../../src/engine/crawl/identity.ts";
import { isDated, patternOf } from "../../src/engine/crawl/patterns.ts";
import { learnRewrite, rewritten } from "../../src/engine/crawl/rewrites.ts";
import { surveyPage } from "../../src/engine/crawl/survey.ts";
import { LANGUAGES } from "../../src/engine/lexicon/generated/languages.ts";
import { parsePage } from "../../src/engine/page/html/page.ts";

const at = (path) => new URL(path, "https://shop.example");
const key = (path) => keyOf(cleanUrl(at(path).href));

test.each([
  ["/a?x=1&y=2", "http://www.shop.example/a/?y=2&utm_source=mail&x=1#top"],
  ["/a", "/a/index.html;jsessionid=1A2B?PHPSESSID=7&page=1"],
  ["/a~b/é", "/(S(lit3py55t21z5v55))/a%7eb/%c3%a9?sid=0a1b2c3d4e5f6a7b"],
])("%s is %s", (one, other) => expect(key(other)).toBe(key(one)));

test.each([
  ["/a?sid=1", "/a?sid=2"],
  ["/a", "/A"],
  ["/#/kettle", "/#/lamp"],
  ["/a", "https://shop.example:8443/a"],
])("%s is not %s", (one, other) => expect(key(other)).not.toBe(key(one)));

test("a pattern keeps a site's folders, and stops keeping words where they turn out to be names", () => {
  const folders = {};
  expect(patternOf(at("/products/kettle?b=1&a=2"), folders)).toBe("/products/*?a&b");
  expect(patternOf(at("/2026/03/a-story.html"), folders)).toBe("/#/#/*.html");
  const patterns = [..."abcdefghijklmnopqrstuvwxyz"].map((name) => patternOf(at(`/by/${name}/posts`), folders));
  expect(patterns.at(-1)).toBe("/by/*/posts");
  expect(["/2026/03", "/on?month=2026-03", "/2026/03/story", "/p/200105"].map((path) => isDated(at(path)))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test("canonical links teach a rewrite, unless they all name one page", () => {
  const rewrites = {};
  for (const n of [1, 2, 3, 4]) {
    learnRewrite(rewrites, at(`/sale/p/${n}?from=a`), at(`/p/${n}`));
    learnRewrite(rewrites, at(`/show.php?id=${n}`), at("/show.php"));
  }
  expect(rewritten(rewrites, at("/sale/p/9?from=b")).href).toBe(at("/p/9").href);
  expect(rewritten(rewrites, at("/show.php?id=9")).search).toBe("?id=9");
});

test.each([
  ['<a href="/x1">Sign out</a>', true],
  ['<a href="/x1">Abmelden</a>', true],
  ['<a href="/?add-to-cart=7">+</a>', true],
  ['<a href="/index.php?route=checkout/cart&action=remove">x</a>', true],
  ['<a href="/posts/7/delete">x</a>', true],
  ['<a href="/posts/7" data-method="delete">x</a>', true],
  ['<a href="/go?_wpnonce=ab12">x</a>', true],
  ['<a href="/o/7">Add to basket</a>', true],
  ['<a href="/o/7">Kettle</a> <a href="/o/7">Buy now</a>', false],
  ['<a href="/docs/delete">Delete</a>', false],
  ['<a href="/docs/checkout">Checkout</a>', false],
  ['<a href="/products/willow-basket">Willow basket</a>', false],
])("%s acts: %s", (html, acts) => {
  const { links } = surveyPage(parsePage(`<html lang="de">${html}`, { url: "https://shop.example/" }));
  expect(links.map(({ hint }) => hint === "action")).toEqual([acts]);
});

test("every language has the words of links that act", () => {
  const lacking = Object.entries(LANGUAGES).filter(([, words]) => !words.actionLink || !words.actionVerb);
  expect(lacking.map(([code]) => code)).toEqual([]);
  for (const [lang, label] of Object.entries({
    hu: "Kijelentkezés",
    el: "Αποσύνδεση",
    th: "ออกจากระบบ",
    hi: "लॉग आउट",
  })) {
    const page = parsePage(`<html lang="${lang}"><a href="/x1">${label}</a>`, { url: "https://shop.example/" });
    expect(surveyPage(page).links[0].hint, lang).toBe("action");
  }
});
