import { describe, expect, test } from "vitest";
import { attribute, jsonLd, read } from "../../extraction/pages.ts";

const productPage = (offer: string) =>
  `<title>Copper Kettle</title><h1>Copper Kettle</h1><div>${offer}</div><button>Add to basket</button>`;
const listPage = (offer: string) => {
  const cards = ["Copper kettle, 1.7 litres", "Enamel teapot in green", "Cast iron pan, 26 cm"].map(
    (name, at) => `<li><a href="/p/${at}"><img src="/${at}.jpg"></a><h3><a href="/p/${at}">${name}</a></h3>${offer}`,
  );
  return `<h1>Kitchen</h1><ul>${cards.join("")}</ul>`;
};

describe.each([
  ['<span class="price">£30.00</span> <span class="trade">£24.00</span>', 30],
  ['<span class="price price--member">£24.00</span> <span class="price">£30.00</span>', 30],
  ['<p class="regular-price">£30.00</p><p class="clubPrice sale"><b>£24.00</b></p>', 30],
  ['<p class="non-member-price">£30.00</p><p class="member-price">£24.00</p>', 30],
  ['<s>£40.00</s> <b class="price">£30.00</b> <b class="wholesale">£24.00</b> <b class="vip">£27.00</b>', 30],
  ["<p>Trade: <b>£24.00</b></p><p>Retail: <b>£30.00</b></p>", 30],
  ["<p>Regular price <b>£30.00</b></p><p>Member price <b>£24.00</b></p>", 30],
  ["<p>Members <b>£24.00</b></p><p>Non-members <b>£30.00</b></p>", 30],
  ["<p><b>£24.00</b> <i>Loyalty card price</i></p><p><b>£30.00</b></p>", 30],
  ["<p><b>£30.00</b></p><p><b>£24.00</b> for members</p>", 30],
  ["<p><b>£24.00</b> with your club card</p><p><b>£30.00</b></p>", 30],
  ["<p><b>£30.00</b></p><p><b>£24.00</b> with code SPRING20</p>", 30],
  ["<p><b>£30.00</b> <b>£24.00</b> (trade)</p>", 30],
  ["<p>Subscribe &amp; save: <b>£24.00</b></p><p><b>£30.00</b></p>", 30],
  ["<p>Auto-ship <b>£24.00</b></p><p><b>£30.00</b></p>", 30],
  ["<p>From <b>£24.00</b> with trade-in</p><p><b>£30.00</b></p>", 30],
  ["<p>Mitgliederpreis <b>24,00 €</b></p><p><b>30,00 €</b></p>", 30],
  ["<div><p>Wholesale, 10 or more</p><p>£24.00</p></div><div><p>Retail price</p><p>£30.00</p></div>", 30],
  ["<p><b>£24.00</b><i>with trade-in of your old one</i></p><p><b>£30.00</b><i>on its own</i></p>", 30],
  ["<p><span>One-off box</span> <b>£30.00</b></p><small>£2.40 / kg</small>", 30],
  ["<p><b>£30.00</b></p><p><b>£28.50</b> by bank transfer</p>", 30],
  ["<p><b>£28.50</b> by bank transfer</p><p><b>£30.00</b></p>", 30],
  ["<p>Member price <b>£24.00</b></p>", null],
  ["<p>£30.00</p><p>Member price today: £24.00</p>", 30],
  ["<p>£30.00</p><p>Members only £24.00</p>", 30],
  ["<p>Shipping just £4.00</p><p>£30.00</p>", 30],
  ["<p>Deposit today: £4.00</p><p>£30.00</p>", 30],
  ["<p>Save now £30.00</p>", 30],
  ["<p>Shipping included only £30.00</p>", 30],
  ["<p>Save 20% now £30.00</p>", 30],
  ["<p>Add socks for just £4.00</p><p>£30.00</p>", 30],
  ["<p>Average price in stores: £24.00</p>", null],
  ['<span class="member-price">£24.00</span>', 24],
  ["<p><b>£30.00</b> Trade price: log in to see it</p>", 30],
  ["<p><s>£30.00</s> <b>£24.00</b> Free delivery for members</p>", 24],
  ["<p>Fair Trade</p><p><b>£24.00</b></p>", 24],
  ["<p><img src='m.png' alt='Member price'><b>£24.00</b></p><p><b>£30.00</b></p>", 30],
  ["<p><b>£24.00</b> with Honey</p><p><b>£30.00</b></p>", null],
  ["<p><b>£30.00</b></p><p>£24.00 with Honey Plus</p>", null],
  ["<p>With Honey <b>£24.00</b></p><p>Without Honey <b>£30.00</b></p>", 30],
  ["<p><b>£30.00</b></p><p>Honey Price <b>£24.00</b></p>", null],
  ["<p>myHoney price: £24.00</p><p>Regular price <b>£30.00</b></p><p>Join today</p>", null],
  ["<p>Regular Price: £30.00</p><p>Harvest Price: £24.00</p>", 24],
  ['<p class="price">£24.00</p><p>With Frame: £39.00</p>', 24],
  ["<p>Single Price: £24.00</p><p>Case of 12: £240.00</p>", 24],
  ["<p>Honey Price <b>£24.00</b></p><p><s>£30.00</s></p>", 24],
  ["<p>Honey Price <b>£24.00</b></p><p>RRP <b>£30.00</b></p>", 24],
  ["<p>M.R.P.: ₹30.00</p><p>Festive Price: ₹24.00</p>", 24],
  ["<p>Honey Price <b>£24.00</b></p>", 24],
  ["<p>Clearance Price <b>£24.00</b></p><p>Regular price <b>£30.00</b></p>", 24],
  ["<p>Example Price <b>£24.00</b></p><p>Regular price <b>£30.00</b></p>", 24],
  ["<p><b>£24.00</b> with Free Delivery</p><p>Regular price <b>£30.00</b></p>", 24],
  ["<p><b>£24.00</b> with Lid</p><p><b>£30.00</b> with Stand</p>", 24],
])("the price in %s is %s", (offer, price) => {
  test("on a product's page", () => {
    expect(read(productPage(offer)).values.price).toBe(price);
  });

  test("in a list", () => {
    expect(read(listPage(offer), [], "PRODUCT_LIST").values.price).toEqual([price, price, price]);
  });
});

test.each(["Backpack for Students", "Junior Golf Club", "Smart Plug with App", "Kitchen Gift Card"])(
  "the name %s says nothing of its price",
  (name) => {
    const offer = "<p>Price <b>£24.00</b> <s>£30.00</s></p>";
    const named = (html: string) => html.replace(/Copper Kettle|Enamel teapot in green/g, name);
    expect(read(named(productPage(offer))).values.price).toBe(24);
    expect(read(named(productPage("<b>£24.00</b>"))).values.price).toBe(24);
    expect(read(named(listPage(offer)), [], "PRODUCT_LIST").values.price).toEqual([24, 24, 24]);
    expect(read(named(listPage("<b>£24.00</b>")), [], "PRODUCT_LIST").values.price).toEqual([24, 24, 24]);
  },
);

const both = productPage('<span class="price">£30.00</span> <span class="trade">£24.00</span>');

test("a trade price makes no discount, and does not overrule the markup", () => {
  const markup = jsonLd("Product", { name: "Copper Kettle", offers: { "@type": "Offer", price: "30.00" } });
  expect(read(markup + both).values).toMatchObject({ price: 30, regular_price: null });
});

test("a discovered selector that reaches a trade price gives way", () => {
  expect(read(both, [attribute("DISCOVERED", "price", ["//span[last()]"])]).values.price).toBe(30);
});

test("a taught selector may read a trade price", () => {
  expect(read(both, [attribute("TAUGHT", "price", ["//span[last()]"])]).values.price).toBe(24);
});

test("markup settles what a scheme's name leaves in doubt", () => {
  const markup = jsonLd("Product", { name: "Copper Kettle", offers: { "@type": "Offer", price: "30.00" } });
  expect(read(markup + productPage("<p>£30.00</p><p>Honey Price <b>£24.00</b></p>")).values.price).toBe(30);
});

test("reads a scheme's price beside a very long word", () => {
  const offer = `<p>£30.00</p><p>Honey Price £24.00</p><p>${"あ".repeat(200_000)}</p>`;
  expect(read(productPage(offer)).values.price).toBeNull();
});
