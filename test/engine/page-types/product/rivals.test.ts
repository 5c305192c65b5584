import { expect, test } from "vitest";
import { jsonLd, read } from "../../extraction/pages.ts";

const TITLE = "<h1>Copper Kettle</h1>";

test.each([
  "<p>Call us for details.</p><div><h3>Spare lid</h3><span class=price>£4.00</span></div>",
  "<p>Currently unavailable</p><section><h2>Accessories</h2><div><a href=/lid>Lid</a> <b class=price>£4.00</b></div></section>",
  "<p>Currently unavailable</p><div><b>Spare lid</b> <span class=price>£4.00</span></div>",
])("an accessory's price is not that of a product that shows none: %s", (offer) => {
  expect(read(TITLE + offer).values.price).toBeNull();
});

test("a price is given as it is charged, where markup has more decimals", () => {
  const markup = jsonLd("Product", { name: "Copper Kettle", offers: { price: 210.852001 } });
  expect(read(`${markup}${TITLE}<p class=price>£210.85</p>`).values.price).toBe(210.85);
});

test("a feature that is not available says nothing of stock", () => {
  const features = "<table><tr><th>Whistle</th><td>Not available</td></tr><tr><th>Lid</th><td>Steel</td></tr></table>";
  expect(read(`${TITLE}<p class=price>£20.00</p>${features}`).values.availability).toBeNull();
});

test("a common word that opens a name is no brand, though a menu has it too", () => {
  const page = `<nav><a href=/men>Men</a></nav><title>Men Running Shoes</title><h1>Men Running Shoes</h1>
    <p class=price>£20.00</p><p>Made for men who run on roads.</p>`;
  expect(read(page).values.brand).toBeNull();
});
