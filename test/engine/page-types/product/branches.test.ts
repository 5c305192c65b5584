import { expect, test } from "vitest";
import { attribute, jsonLd, read } from "../../extraction/pages.ts";

const pageWith = (notices: string) => `<h1>Copper Kettle</h1><p>$20.00</p>${notices}`;

test.each([
  ['<p class="stock">In stock at Leeds Central</p>', null],
  ['<p class="stock">Only 2 left in stock at our Leeds shop</p>', null],
  ['<p class="stock">Out of stock in your local store</p>', null],
  ['<p class="stock">In stock at 3 nearby stores</p><p>Sold out online</p>', "SoldOut"],
  ['<div class="store-stock"><h3>Leeds</h3><p>In stock</p></div><p>Out of stock online</p>', "OutOfStock"],
  ['<p>Pickup: <b class="stock">In stock</b></p><p>Shipping: <b>Out of stock</b></p>', "OutOfStock"],
  ['<p class="stock">In stock | Free pickup in store</p>', "InStock"],
  ['<html lang="de"><p class="stock">Auf Lager (Lieferung oder Abholung)</p>', "InStock"],
  ['<div class="has-pickup"><p class="stock">In stock</p></div>', "InStock"],
  ['<p class="stock">Sold out in stores and on our website</p>', "SoldOut"],
  ['<p class="stock">In stock online and in store</p>', "InStock"],
  ['<p class="stock">In stock at our Leeds warehouse</p>', "InStock"],
  ['<p class="stock">In stock - order now for collection tomorrow</p>', "InStock"],
  ['<p class="stock">Out Of Stock At The Moment</p>', "OutOfStock"],
  ['<p class="stock">Only available in store</p>', "InStoreOnly"],
])("the availability in %s is %s, also by a discovered selector", (notices, availability) => {
  const discovered = attribute("DISCOVERED", "availability", [
    "//*[contains(@class, 'stock')]/descendant-or-self::*[not(*)]",
  ]);
  expect(read(pageWith(notices)).values.availability).toBe(availability);
  expect(read(pageWith(notices), [discovered]).values.availability).toBe(availability);
});

test("a branch's stock does not contradict the markup, but an override may ask for it", () => {
  const markup = jsonLd("Product", { name: "Copper Kettle", offers: { price: 20, availability: "InStock" } });
  const html = markup + pageWith('<p class="stock">Out of stock at Leeds Central</p>');
  const override = attribute("OVERRIDE", "availability", ["//p[@class='stock']"]);
  expect(read(html).values.availability).toBe("InStock");
  expect(read(html, [override]).values.availability).toBe("OutOfStock");
});
