import { expect, test } from "vitest";
import { jsonLd, read } from "./pages.ts";

const offer = (price, more = {}) => ({ "@type": "Offer", price, ...more });
const product = (markup, shown = "") =>
  read(`${jsonLd("Product", { name: "Copper Kettle", ...markup })}<h1>Copper Kettle</h1>${shown}`);

test.each([
  { itemCondition: "https://schema.org/UsedCondition" },
  { itemCondition: { "@id": "https://schema.org/RefurbishedCondition" } },
  { eligibleQuantity: { "@type": "QuantitativeValue", minValue: 10 } },
  { validForMemberTier: { "@id": "https://example.com/#gold" } },
  { businessFunction: "http://purl.org/goodrelations/v1#LeaseOut" },
])("an offer with %j gives the price only where there is no ordinary one, or the URL names it", (terms) => {
  expect(product({ offers: [offer(12, terms), offer(24)] }).values.price).toBe(24);
  expect(product({ offers: [offer(14, terms), offer(12, terms)] }).values.price).toBe(12);
  expect(product({ offers: [offer(12, { ...terms, sku: "page" }), offer(24)] }).values.price).toBe(12);
});

test.each([
  ["USD", "£24.99", "GBP"],
  ["BYR", "24.99 руб.", "BYR"],
  ["CAD", "$24.99", "CAD"],
  ["USD", "24.99", "USD"],
  ["USD", "£19.00</p><p>or about US$24.99 at the checkout", "USD"],
])("24.99 %s in markup, shown as %s, is in %s", (priceCurrency, shown, currency) => {
  const offers = [offer("24.99", { priceCurrency }), offer("30.00", { priceCurrency: "EUR" })];
  expect(product({ offers }, `<p class="price">${shown}</p>`).values).toMatchObject({ price: 24.99, currency });
});

test.each([
  [{ reviewCount: 0 }, null],
  [{ reviewCount: "0", ratingCount: "0" }, null],
  [{ reviewCount: 0, ratingCount: 3 }, 5],
  [{}, 5],
])("a rating of 5 with %j is %s", (counts, rating) => {
  const aggregateRating = { "@type": "AggregateRating", ratingValue: 5, ...counts };
  expect(product({ aggregateRating }).values.rating).toBe(rating);
});

test.each([
  ["PRODUCT", "Product", { sku: "0", mpn: "Does not apply" }, { sku: null, mpn: null }],
  ["PRODUCT", "Product", { sku: "Default Title" }, { sku: null }],
  ["PRODUCT", "Product", { image: ["/img/no-image.png", "/media/placeholder/default/a.jpg"] }, { images: null }],
  ["PRODUCT", "Product", { brand: "Not specified", sku: "%sku%" }, { brand: null, sku: null }],
  ["PRODUCT", "Product", { brand: { name: "Array" }, manufacturer: "Acme" }, { brand: "Acme" }],
  ["PRODUCT", "Product", { brand: "231" }, { brand: null }],
  ["PRODUCT", "Product", { name: "1883 rose syrup", brand: "1883" }, { brand: "1883" }],
  ["RECIPE", "Recipe", { author: { name: "Unknown" } }, { author: null }],
  ["LOCAL_BUSINESS", "Restaurant", { telephone: "000-000-0000" }, { telephone: null }],
  ["JOB_POSTING", "JobPosting", { validThrough: "2099-12-31" }, { valid_through: null }],
  ["RECIPE", "Recipe", { recipeYield: "0" }, { yield: null }],
  [
    "JOB_POSTING",
    "JobPosting",
    { jobLocation: { address: { addressLocality: "Leeds", addressRegion: "UNAVAILABLE", addressCountry: "-" } } },
    { location: "Leeds" },
  ],
] as const)("a %s page leaves out the fillers in a %s with %j", (pageType, type, markup, values) => {
  expect(read(jsonLd(type, { name: "Rose", ...markup }), [], pageType).values).toMatchObject(values);
});

test.each(["/piano-photo.jpg", "/placeholder-cards.jpg", "/d_noimage.jpg/kettle.jpg", "/123?default=shop/noimage.jpg"])(
  "%s is a picture",
  (image) => {
    expect(product({ image }).values.images).toEqual([`https://example.com${image}`]);
  },
);

test("a second-hand offer stands where the new one is sold out", () => {
  const offers = [
    offer(24, { itemCondition: "UsedCondition", availability: "InStock", sku: "U1" }),
    offer(60, { availability: "OutOfStock", sku: "N1" }),
  ];
  expect(product({ offers }).values).toMatchObject({ price: 24, availability: "InStock", sku: "U1" });
});

test.each([
  [999999, "", null],
  ["999999.99", "<p>In stock</p>", null],
  [999999, "<p>¥999,999</p>", 999999],
  [1, "<p>Call for price</p>", null],
  [249, "<p>Price: on request</p>", null],
  [249, "<html lang=de><p>Preis auf Anfrage</p>", null],
  [20, '<p class="price">£24.00 inc VAT</p><p>£20.00 ex VAT</p>', 24],
  [20, '<p class="price">£20.00 ex VAT</p><p>Delivery £24.00</p>', 20],
  [100, '<p class="price">£100.00 ex VAT</p><p>With lid £115.00</p>', 100],
  [249, "<table><tr><th>Lead time<td>On request</table>", 249],
  [249, "<table><tr><th>Price<td>On request</table>", null],
  [249, "<p>See price in cart</p>", 249],
  [249, "<p>Call for price on large orders</p>", 249],
  [249, "<p hidden>Call for price</p>", 249],
  [249, "<table><tr><td>1-9<td>$249.00<tr><td>10+<td>Call for price</table>", 249],
  [
    249,
    "<h2>You may also like</h2><ul><li><a href='/pan'><img src='p.jpg'>Iron pan</a><p>Call for price</p></ul>",
    249,
  ],
])("%s in markup, on a page that shows %j, is a price of %s", (price, shown, expected) => {
  expect(product({ offers: offer(price) }, shown).values.price).toBe(expected);
});

test.each([
  [60000, "USD", "HOUR", "60000 USD", null],
  [18.5, "GBP", "YEAR", "18.5 GBP", null],
  ["60,000", "USD", "HOUR", "60,000 USD", null],
  [60000, "USD", "YEAR", "60000 USD per year", "YEAR"],
  [12000, "KRW", "HOUR", "12000 KRW per hour", "HOUR"],
])("a pay of %s %s per %s is %j", (value, currency, unitText, salary, period) => {
  const markup = jsonLd("JobPosting", { title: "Cook", baseSalary: { currency, value: { value, unitText } } });
  expect(read(markup, [], "JOB_POSTING").values).toMatchObject({ salary, salary_period: period });
});

test.each([
  ["<p>Closing date: 18 July 2026</p>", "2026-07-18"],
  ["", "2026-06-30"],
])("a job's deadline with %j on the page is %s", (shown, deadline) => {
  const markup = jsonLd("JobPosting", { title: "Tinsmith", validThrough: "2026-06-30" });
  expect(read(`${markup}<h1>Tinsmith</h1>${shown}`, [], "JOB_POSTING").values.valid_through).toBe(deadline);
});
