import { describe, expect, test } from "vitest";
import { parsePage } from "../../../src/engine/page/html/page.ts";
import { priceText } from "../../../src/engine/page/visible/price-text.ts";
import { parseCurrency } from "../../../src/engine/values/currency.ts";
import { findPrices, parsePrice } from "../../../src/engine/values/price.ts";

describe("parsePrice", () => {
  test.each([
    ["1.395,00 €", "", 1395, "EUR"],
    ["R$ 5,90", "en", 5.9, "BRL"],
    ["HK$88", "en", 88, "HKD"],
    ["USD 1395", "", 1395, "USD"],
    ["CHF 1’200.20", "", 1200.2, "CHF"],
    ["₹1,23,456", "", 123456, "INR"],
    ["¥1,980", "ja", 1980, "JPY"],
    ["¥1,980", "zh-CN", 1980, "CNY"],
    ["¥1,980", "en", 1980, undefined],
    ["KWD 1.250", "", 1.25, "KWD"],
    ["KD 1,250", "en", 1250, "KWD"],
    ["12,500 DT", "fr-TN", 12.5, "TND"],
    ["١٬٢٥٠٫٥٠ ر.س", "ar", 1250.5, "SAR"],
    ["１，９８０円", "", 1980, "JPY"],
    ["1万2,800円", "ja", 12800, "JPY"],
    ["Rp 31.500", "en", 31500, "IDR"],
    ["€1.299", "en", 1299, "EUR"],
    ["1,659 €", "de", 1.659, "EUR"],
    ["€1,106", "de", 1106, "EUR"],
    ["€2,450", "fr", 2450, "EUR"],
    ["€ 1,659", "nl", 1.659, "EUR"],
    ["Fr. 2'450.–", "fr-CH", 2450, "CHF"],
    ["CHF 450.–", "de-CH", 450, "CHF"],
    ["12 Canadian dollars", "en", 12, "CAD"],
    ["150 pesos", "en-PH", 150, "PHP"],
    ["1.659 €", "de", 1659, "EUR"],
    ["$3.499", "en-US", 3.499, "USD"],
    ["$3.499", "es-CL", 3499, "CLP"],
    ["15,000 руб.", "ru", 15000, "RUB"],
    ["1 299,- Kč", "", 1299, "CZK"],
    ["499:-", "sv", 499, "SEK"],
    ["35€99", "", 35.99, "EUR"],
    ["49:90 kr", "sv", 49.9, "SEK"],
    ["49:90/st", "sv", 49.9, undefined],
    ["until 18:30 €49", "en", 49, "EUR"],
    ["1.299'95 €", "es", 1299.95, "EUR"],
    ["$19⁹⁹", "en", 19.99, "USD"],
    ["$1, 299.00", "en", 1299, "USD"],
    ["$40-50 million", "en", 40_000_000, "USD"],
    ["$4.99 - 5K+ sold", "en", 4.99, "USD"],
    ["$20 - 50k sold", "en", 20, "USD"],
    ["$19 99", "en", 19.99, "USD"],
    ["49 zł 99 gr", "pl", 49.99, "PLN"],
    ["1 299 руб. 50 коп.", "ru", 1299.5, "RUB"],
    ["12만 9천원", "ko", 129000, "KRW"],
    ["C $12.99", "en", 12.99, "CAD"],
    ["$12.00 CDN", "en", 12, "CAD"],
    ["5 CDN locations", "en", 5, undefined],
    ["MX $120 MN", "en", 120, "MXN"],
    ["$119. 95", "", 119.95, "USD"],
    ["$.75", "", 0.75, "USD"],
    ["Rs.75", "en-IN", 75, "INR"],
    ["$1.2M", "en", 1200000, "USD"],
    ["$5 m", "en", 5, "USD"],
    ["$1,190.00 AUD", "en", 1190, "AUD"],
    ["NZD $100.70", "en", 100.7, "NZD"],
    ["Pack of 2 $15.00", "en", 15, "USD"],
    ["-20% 79,00 €", "de", 79, "EUR"],
    ["From 26 to 50 €", "", 26, "EUR"],
    ["TOP 10 deals at £5", "en", 5, "GBP"],
    ["TRY 49.90", "en", 49.9, "TRY"],
    ["R273.00", "en-ZA", 273, "ZAR"],
    ["R50", "en", 50, undefined],
    ["16.00 ft", "en", 16, undefined],
    ["Free", "en", 0, undefined],
    ["99¢", "en-CA", 0.99, "CAD"],
    ["99¢", "en-IE", 0.99, undefined],
    ["Now 85p", "en-GB", 0.85, "GBP"],
    ["25,00 €\n19,00 €", "de", 25, "EUR"],
    ["12 €\n15", "de", 12, "EUR"],
    ["€ 25 €19", "nl", 25, "EUR"],
  ])("%j in %j", (text, language, amount, currency) => {
    expect(parsePrice(text, language ? { language } : {})).toEqual({ amount, currency });
  });

  test.each([
    ["99¢", "", 0.99],
    ["Only 57 cents", "en", 0.57],
    ["85p (£1.70/kg)", "en-GB", 0.85],
    ["149.9p a litre", "en-GB", 1.499],
    ["4K 60p camera £499", "en-GB", 499],
    ["85p", "ru", 85],
  ])("%j in %j is %d whole units", (text, language, amount) => {
    expect(parsePrice(text, { language })?.amount).toBe(amount);
  });

  test.each(["", "Call us", "50% off", "Free shipping", "12.03.2024", "1".repeat(40)])("%j is no price", (text) => {
    expect(parsePrice(text, {})).toBeUndefined();
  });

  test.each([
    ["1.250", 1.25],
    ["1.299,00", 1299],
    ["1,299.00", 1299],
    ["19,99", 19.99],
    ["1,299", 1299],
    ["1e3", 1000],
  ])("exact %j", (text, amount) => {
    expect(parsePrice(text, { language: "de" }, { exact: true })).toEqual({ amount });
  });
});

test("an exact amount is grouped in a currency too small for decimals", () => {
  expect(parsePrice("169.000", { currency: "IDR" }, { exact: true })).toEqual({ amount: 169000 });
});

describe("findPrices", () => {
  test.each([
    ["Was $1,299.00, now $999 (save 23%)", ["$1,299.00", "$999"]],
    ["69 TL 41.90 TL", ["69 TL", "41.90 TL"]],
    ["€ 10.00 € 8.00", ["€ 10.00", "€ 8.00"]],
    ["19,99€24,99€", ["19,99€", "24,99€"]],
    ["$19.99$24.99", ["$19.99", "$24.99"]],
    ["$19.99 USD $24.99 USD", ["$19.99 USD", "$24.99 USD"]],
    ["3 × 19,99 € 2 Jahre", ["19,99 €"]],
    ["$10 - 20% off", ["$10"]],
    ["$49 - 2 pack", ["$49"]],
    ["iPhone 15 - 799 €", ["799 €"]],
    ["Größe 42 129,00 €", ["42 129,00 €"]],
    ["16 Euro-Paletten", []],
    ["Euro 2024 shirt, Euro 25,00", ["Euro 25,00"]],
    ["from ₹39,…", []],
  ])("the marked spans of %j", (text, spans) => {
    const marked = findPrices(text, {}).filter((price) => price.marked);
    expect(marked.map(({ start, end }) => text.slice(start, end))).toEqual(spans);
  });
});

test.each([
  ["$", {}, "USD"],
  ["$", { language: "en-GB" }, "USD"],
  ["$", { language: "en", region: "AU" }, "AUD"],
  ["$", { language: "en", currency: "CAD" }, "CAD"],
  ["$", { language: "es" }, undefined],
  ["$", { language: "es-MX" }, "MXN"],
  ["$", { language: "pt-BR" }, undefined],
  ["US $", { region: "CA" }, "USD"],
  ["kr", {}, undefined],
  ["kr", { language: "sv" }, "SEK"],
  ["kr.", { language: "en", region: "DK" }, "DKK"],
  ["£", {}, "GBP"],
  ["£", { region: "EG" }, "EGP"],
  ["eur", {}, "EUR"],
  ["TRY", {}, "TRY"],
  ["Prices in CAD ($)", {}, "CAD"],
  ["kreativ", { language: "sv" }, undefined],
  ["ABC", {}, undefined],
  ["Try all the top pens", {}, undefined],
])("parseCurrency(%j, %j)", (text, locale, code) => {
  expect(parseCurrency(text, locale)).toBe(code);
});

test.each([
  ["$19<sup>99</sup>", "$19.99"],
  ["<span>$</span><span>1,299</span><span>00</span>", "$1,299.00"],
  ["<b>1.299</b> <sup>95</sup> €", "1.299,95 €"],
  ["<div>19</div><div>,99 €</div>", "19,99 €"],
  ["<span>19<span>.</span></span> <span>99</span>", "19.99"],
  ["<span>1</span><span>299</span> €", "1299 €"],
  ["<i>1</i><i>9</i><i>.</i><i>9</i><i>9</i>", "19.99"],
  ["$19<!-- -->99", "$1999"],
  ["$19<sup>1</sup>", "$19\n1"],
  ["<del>25</del><ins>19</ins> €", "25\n19 €"],
  ["<del><b>25</b></del><b>19</b> €", "25\n19 €"],
  ["<b>$25</b><i>20% off</i>", "$25\n20% off"],
  ["<b>$25</b> <i>12 reviews</i>", "$25\n12 reviews"],
  ["<b>$25</b> <i>100 sold</i>", "$25\n100 sold"],
  ["<b>19.99</b><b>24</b>", "19.99\n24"],
  ["<span hidden>$5</span>$7<script>8</script>", "$7"],
])("priceText of %j", (html, text) => {
  const [element] = parsePage(`<div id=price>${html}</div>`, { url: "https://shop.example/" }).elementsById("price");
  expect(element && priceText(element)).toBe(text);
});
