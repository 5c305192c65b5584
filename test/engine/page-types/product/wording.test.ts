import { expect, test } from "vitest";
import { jsonLd, read } from "../../extraction/pages.ts";

/** Each part of an offer is a line of its own. */
function valuesOf(language: string, lines: string[], markup = "") {
  const offer = lines.map((line) => `<div>${line}</div>`).join("");
  const page = `<h1>Fjord Lamp</h1><div>${offer}</div><input name="qty"><button name="add-to-cart">OK</button>`;
  return read(`<html lang="${language}"><title>Fjord Lamp</title>${markup}${page}`).values;
}

test.each([
  [
    "a caption after each amount",
    "en",
    ["<b>$80.00</b> <i>Regular Price</i>", "<b>$59.99</b> <i>Sale Price</i>"],
    59.99,
  ],
  ["a caption after the higher amount", "en", ["<b>$45.99</b> <i>MSRP</i>", "$32.99"], 32.99],
  ["tax in a bracket", "en", ["£45.00 (inc VAT £54.00)"], 54],
  ["tax in a bracket", "ja", ["7,000円(税込7,700円)"], 7700],
  ["tax before each amount", "en", ["Ex VAT £37.50 Inc VAT £45.00"], 45],
  ["tax to add, and the sum in a bracket", "en", ["£37.50 + VAT (£45.00)"], 45],
  ["a slash and a dash after rupees", "en", ["Rs.1,299/-"], 1299],
  ["a list price, and a lower one under an unknown name", "en", ["Retail: $60.00", "Yours: $45.00"], null],
  ["tax in the caption", "cs", ["Cena bez DPH: 1 074 Kč", "Cena s DPH: 1 299 Kč"], 1299],
  [
    "a list price, and one with tax",
    "it",
    ["Prezzo di listino: € 244,00", "€ 150,00 + IVA", "€ 183,00 IVA inclusa"],
    183,
  ],
  ["a dash for the cents", "nb", ["Før 1 499,-", "1 299,-"], 1299],
  ["a dash for the cents", "nl", ["Adviesprijs 99,99", "<b>69,-</b>"], 69],
  ["raised cents and no currency", "nl", ['<span class="price">49<sup>90</sup></span>'], 49.9],
  ["a caption for a reduction", "de", ["Preis: 29,90 €", "Aktion: 24,90 €"], 24.9],
  ["prices by quantity", "en", ["Qty 1-9 $4.50", "Qty 10-49 $4.10"], 4.5],
  ["an amount that a class hides", "en", ['<p class="price d-none">$49.17</p>', '<p class="price">$59.00</p>'], 59],
  [
    "a link to used copies",
    "en",
    ['<b class="list-price">$7.99</b>', '<a href="/used">Used copies<br>from $5.17</a>'],
    7.99,
  ],
  [
    "a table of other editions",
    "en",
    ["<table><tr><td>E-book<td>—<td>$5.99<tr><td>Audio<td>1<td>$24.00</table>", "$16.65"],
    16.65,
  ],
  ["only a list price", "en", ["List price: $24.95"], 24.95],
  ["only a former price", "en", ["Was $199.99"], null],
  ["a lower price under an unknown name", "en", ["Price: $80.00", "Harvest Week: $59.99"], null],
  ["two unknown captions", "en", ["Theirs $99", "Mine $49"], null],
  ["two prices with unknown words after the caption", "en", ["Price in town: $99", "Price at sea: $89"], null],
])("the price with %s, in %s", (_, language, lines, price) => {
  expect(valuesOf(language, lines).price).toBe(price);
});

test("a price for ten does not become the price by being the lowest in the markup", () => {
  const offers = { "@type": "AggregateOffer", lowPrice: 48, highPrice: 59, priceCurrency: "GBP" };
  const tiers = "<table><tr><th>Quantity<th>Price<tr><td>10+<td>£52.00<tr><td>50+<td>£48.00</table>";
  const markup = jsonLd("Product", { name: "Fjord Lamp", offers });
  expect(valuesOf("en", ['<p class="price">£59.00</p>', tiers], markup).price).toBe(59);
});

test("a shown article number beats a key that the markup, a form and a script repeat", () => {
  const markup = `${jsonLd("Product", { name: "Fjord Lamp", sku: "882130" })}<script>view({"sku":"882130"})</script>`;
  const lines = ["249 kr", "Artikelnummer: GS-2210", '<input type="hidden" name="id" value="882130">'];
  expect(valuesOf("sv", lines, markup).sku).toBe("GS-2210");
});

test.each([
  ["uk", ["Код: 7781-А"], { sku: "7781-А" }],
  ["tr", ["<span>Stok Kodu</span><span>(DC-1023)</span>"], { sku: "DC-1023" }],
  ["ru", ["Производитель: Китай"], { brand: null }],
  ["en", ['<a href="/people">See All Contributors</a>'], { brand: null }],
  ["en", ['<a href="/mode"><span>Designer<br>Fashion Outlet</span></a>'], { brand: null }],
  ["en", ["Brand", "Delivery & Returns"], { brand: null }],
  ["en", ['<p class="hide">In stock</p>'], { availability: null }],
  ["en", ["Rated 4.9/5 by 20,000 customers on Trustmark"], { rating: null }],
])("in %s, %s gives %s", (language, lines, values) => {
  expect(valuesOf(language, ['<p class="price">59,00 €</p>', ...lines])).toMatchObject(values);
});

test("a product's name is no SKU", () => {
  expect(valuesOf("en", ["£59.00"], jsonLd("Product", { name: "Fjord Lamp", sku: "Fjord Lamp" })).sku).toBeNull();
});
