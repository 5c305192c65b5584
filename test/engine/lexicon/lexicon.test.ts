import { expect, test } from "vitest";
import { lexiconFor, perLexicon } from "../../../src/engine/lexicon/lexicon.ts";
import { parsePage } from "../../../src/engine/page/html/page.ts";
import { isInUnknownLanguage, languagesOf, lexiconOf } from "../../../src/engine/page/languages.ts";

test.each([
  ["✓ In stock!", ["has", "is", "starts", "ends"]],
  ["In stock today", ["has", "starts"]],
  ["Now in stock:", ["has", "ends"]],
  ["It is in stock today", ["has"]],
  ["Skin stockings", []],
])("%j as a notice of stock", (text, frames) => {
  const english = lexiconFor(["en"]);
  expect(["has", "is", "starts", "ends"].filter((frame) => english[frame]("inStock", text))).toEqual(frames);
});

test("words have edges in any script with spaces, and none in one without", () => {
  expect(lexiconFor(["ru"]).has("negation", "нетбук")).toBe(false);
  expect(lexiconFor(["ru"]).has("negation", "его нет")).toBe(true);
  expect(lexiconFor(["ja"]).has("inStock", "この商品は在庫ありです")).toBe(true);
});

test("English always applies, and every language where none is known", () => {
  expect(lexiconFor(["de", "xx", "de", "constructor"]).languages).toEqual(["de", "en"]);
  expect([["de"], ["fr"], undefined].map((codes) => lexiconFor(codes).has("inStock", "Auf Lager"))).toEqual([
    true,
    false,
    true,
  ]);
});

test("a meaning with no phrase matches nothing", () => {
  expect(["", "a b"].some((text) => lexiconFor(["en"]).has("scaleFirst", text))).toBe(false);
});

test("what is built from a lexicon is built once", () => {
  const built = perLexicon(() => ({}));
  expect(built(lexiconFor(["de"]))).toBe(built(lexiconFor(["de", "en"])));
  expect(built(lexiconFor(["de"]))).not.toBe(built(lexiconFor(["fr"])));
});

const GERMAN = "<p>Der Kessel ist für die Küche und nicht für den Garten.";
const pageOf = (html) => parsePage(html, { url: "https://shop.example/" });

test.each([
  ["<p>Kettle", undefined],
  ["<html lang='{{ lang }}'><p>Kettle", undefined],
  ["<html lang=FR_ca><p>Kettle", ["fr"]],
  ["<html lang=no><p>Kjele", ["nb"]],
  ["<html lang=iw><p>1", ["he"]],
  [GERMAN, ["de"]],
  [`<html lang=de-AT>${GERMAN}`, ["de"]],
  [`<html lang=en-US>${GERMAN}`, ["de", "en"]],
  [`<html lang=und>${GERMAN}`, ["de"]],
  ["<html lang=und><p>Kettle", undefined],
  [`<p>Kettle<div hidden>${GERMAN}</div>`, undefined],
  ["<p>このやかんは台所のために作られたものです。お湯をすぐに沸かします。", ["ja"]],
])("the languages of %s", (html, languages) => {
  expect(languagesOf(pageOf(html))).toEqual(languages);
});

test("a page in a language with no lexicon is read in English, and known to be", () => {
  const welsh = pageOf("<html lang=cy><p>Tegell");
  expect([isInUnknownLanguage(welsh), lexiconOf(welsh).languages]).toEqual([true, ["en"]]);
  expect(isInUnknownLanguage(pageOf(GERMAN))).toBe(false);
});

test("Turkish capitals and Romanian cedillas are read", () => {
  expect(lexiconFor(["tr"]).is("buy", "SATIN AL")).toBe(true);
  expect(lexiconFor(["ro"]).is("buy", "Adaugă în coş")).toBe(true);
});

test.each([
  ["tr", "currentPrice", "İNDİRİMLİ FİYAT"],
  ["tr", "currentPrice", "İNDİRİMLİ FİYAT".toLowerCase()],
  ["ro", "buy", "Adaugă în coş"],
  ["vi", "inStock", "Còn hàng".normalize("NFD")],
  ["sv", "nextPage", "Nästa sida".normalize("NFD")],
  ["fa", "nextPage", "مطالب قديمي\u200cتر"],
  ["cs", "regularPrice", "Běžná cena"],
  ["ko", "regularPrice", "정가"],
  ["fr", "otherSum", "Prix récent le plus bas :"],
  ["sv", "listPrice", "Rekommenderat försäljningspris"],
])("%s has %s as sites write it: %s", (code, meaning, text) => {
  expect(lexiconFor([code]).is(meaning, text)).toBe(true);
});
