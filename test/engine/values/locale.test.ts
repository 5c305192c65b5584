import { expect, test } from "vitest";
import { parsePage } from "../../../src/engine/page/html/page.ts";
import { localeOf } from "../../../src/engine/page/locale.ts";

const ogLocale = (tag) => `<meta property="og:locale" content="${tag}">`;
const offer = (code) => `<script type="application/ld+json">{"priceCurrency": "${code}"}</script>`;

test.each([
  ["shop.example", "<html>", {}],
  ["shop.example", "<html lang=de_AT>", { language: "de-AT", region: "AT" }],
  ["shop.example", "<html lang='{{ lang }}'>", {}],
  ["shop.example", `<html lang=en>${ogLocale("en_CA")}`, { language: "en-CA", region: "CA" }],
  ["shop.example", `<html lang=en>${ogLocale("en_US")}`, { language: "en" }],
  ["shop.example", `<html lang=fr>${ogLocale("en_GB")}`, { language: "fr" }],
  ["shop.example", ogLocale("sv_SE"), { language: "sv-SE", region: "SE" }],
  ["example.co.uk", "<html lang=en>", { language: "en", region: "GB" }],
  ["example.com.au", "<html lang=en-US>", { language: "en-US", region: "AU" }],
  ["example.se", "<html lang=da-DK>", { language: "da-DK", region: "DK" }],
  ["example.co", "<html>", {}],
  ["example.com.co", "<html>", { region: "CO" }],
  ["shop.example", '<meta property="product:price:currency" content="nzd">', { currency: "NZD" }],
  ["shop.example", "<span itemprop=priceCurrency>SGD</span>", { currency: "SGD" }],
  ["shop.example", offer("CAD"), { currency: "CAD" }],
  ["shop.example", offer("CAD") + offer("USD"), {}],
  ["shop.example", "<p>All prices are in Canadian dollars (CAD).", { currency: "CAD" }],
  ["shop.example", "<p>© Shop. Prices in AUD", { currency: "AUD" }],
  ["shop.example", "<p>Show prices in CAD", {}],
  ["shop.example", "<p>Prices in CAD<p>Prices in USD", {}],
  ["shop.example", "<p>Prices in stores may differ by $5", {}],
])("the locale of %s with %s", (host, html, locale) => {
  const languages = locale.language && html.includes("lang=") ? [locale.language.slice(0, 2)] : undefined;
  expect(localeOf(parsePage(html, { url: `https://${host}/` }))).toEqual({ ...locale, languages });
});
