import { expect, test } from "vitest";
import { read } from "../../extraction/pages.ts";

const OWN = "<p>4.2 out of 5</p><p>87 reviews</p>";
const reviewsOf = (html: string, pageType: "PRODUCT" | "LOCAL_BUSINESS" = "PRODUCT") => {
  const { rating, review_count } = read(
    `<title>Copper Kettle</title><h1>Copper Kettle</h1>${html}`,
    [],
    pageType,
  ).values;
  return [rating, review_count];
};

const BADGES = [
  "<p>Rated 4.8 on Shopcheck</p>",
  "<p>Rated 4.8 on Shopcheck</p><p>2,310 reviews</p>",
  "<p>Rated <b>4.8/5</b> on <a href='https://shopcheck.example/'>Shopcheck</a> from <b>2,310 reviews</b></p>",
  "<p>Rated 4.8 out of 5 on <img src='logo.png'></p><p>2,310 reviews</p>",
  "<p>Rated 4.8 on shopcheck.example (2,310 reviews)</p>",
  "<p>4.8 out of 5</p><p>Based on 2,310 reviews on Shopcheck</p>",
  "<p><img src='s.png' alt='5 stars'> Rated 4.8 on Shopcheck</p>",
  "<p>Our customers rate us 4.8/5</p><p>Excellent</p><p>Based on 2,310 reviews</p>",
  "<p>Our customers rate us</p><p>4.8/5</p><p>2,310 reviews</p>",
  "<p>We're rated 4.8 stars</p><p>2,310 reviews</p>",
  "<p>4,8 Sterne bei Shopcheck</p><p>231 Bewertungen</p>",
  "<a href='https://shopcheck.example/review/www.example.com'><img src='s.png' alt='4.8 out of 5'> 2,310 reviews</a>",
  "<a href='https://shopcheck.example/example.com'><svg></svg></a><p>4.8 out of 5</p><p>2,310 reviews</p>",
  "<img src='s.png' alt='Shopcheck logo'><p>4.8 out of 5</p><p>2,310 reviews</p>",
  "<b>Excellent</b> <span>4.8 out of 5</span> <img src='/logos/s.png' alt='Shopcheck'>",
  "<div><b>Excellent</b> <span>4.8 out of 5</span> <span>based on 2,310 reviews</span> <img src='t.svg' alt='Trustcheck'></div>",
  "<div class='trust-badge'><p>4.8 out of 5</p><p>2,310 reviews</p></div>",
];

test.each(BADGES)("%s is the shop's score", (badge) => {
  expect(reviewsOf(`<div>${badge}</div>`)).toEqual([null, null]);
});

test.each(BADGES)("the product's score is read on either side of %s", (badge) => {
  expect(reviewsOf(`<div>${badge}</div><div>${OWN}</div>`)).toEqual([4.2, 87]);
  expect(reviewsOf(`<div>${OWN}</div><div>${badge}</div>`)).toEqual([4.2, 87]);
});

test.each([
  "<p>Rated 4.2 based on 87 reviews</p>",
  "<p>Rated 4.2 Based on Customer Votes</p><p>87 reviews</p>",
  "<p>4.2 out of 5</p><p>87 reviews on This Product</p>",
  "<p>Our customers rate this kettle 4.2 stars</p><p>87 reviews</p>",
  "<p><span>4.2</span> <a>87 reviews</a></p>",
  "<p class='vote'><b>4.2</b> (87)</p>",
  "<p class='stars'>4.2 (87)</p>",
  "<p class='review'>4.2（87件）</p>",
  `<a>4.5 (37)</a><a>5 (38)</a>${OWN}`,
  `<a href="/page/feedback">${OWN}</a>`,
  "<p>4.2 out of 5</p><a>(<span>87</span> reviews by buyers)</a>",
  "<p><b>4.2</b>/5.00 <a>Reviews (87)</a></p>",
  "<p>4.2 of 5 · 87 reviews</p>",
  "<p>4.2 from 87 votes</p>",
  "<p class='stars'><span>٤٫٢</span> <span>(٨٧)</span></p>",
  "<p>Repair index <b>8.7/10</b></p><div><b>4.2</b>/5 (87 reviews)</div>",
  `<p>1.5 Litre 5 Star Boiler</p>${OWN}`,
  `${OWN}<p>Save $4.50 on Teapots</p>`,
  `${OWN}<p>Rated 4.8 on Shopcheck</p>`,
  `<div>${OWN}<button><img src="h.svg" alt="Wishlist"></button></div>`,
  `<div><a href="#reviews">${OWN}</a><img src="logo.svg" alt="Shopcheck"></div>`,
  `<div><img src="s.png" alt="Stars">${OWN}</div>`,
  `<div><img src="c.png" alt="Copper logo">${OWN}</div>`,
  `<div><a href="/makers/fenwick"><img src="logo.png" alt="Fenwick"></a>${OWN}</div>`,
  `<div><img class="brand-logo" src="f.png" alt="Fenwick">${OWN}</div>`,
  `<div>${OWN}<a href="https://social.example/share?u=https://example.com/page">Share</a></div>`,
  `<div>${OWN}<a href="https://reviews.example.com/example.com/kettle">Read them</a></div>`,
  `<div>${OWN}<p>£24.00</p><img src="logo.png" alt="Paylater"></div>`,
  `<div>${OWN}<div><img src="logo.png" alt="Shopcheck"><p>4.8 out of 5</p></div></div>`,
])("%s is the product's score", (html) => {
  expect(reviewsOf(html)).toEqual([4.2, 87]);
});

test.each([
  "<p><i>$</i><b>4.99</b> <a>87 reviews</a></p>",
  "<p>1.5 Litre 5 Star Boiler</p>",
  "<p>4.5 x 12 cm</p>",
  "<p><i>CHF</i> <b>4.90</b></p><a>12 reviews</a>",
  "<dl><dt>Version<dd>2.1 (2023)</dl>",
])("%s has no score", (html) => expect(reviewsOf(html)[0]).toBeNull());

test("a business's score on another site is its own", () => {
  expect(reviewsOf("<p>Rated 4.8 on Shopcheck</p><p>231 reviews</p>", "LOCAL_BUSINESS")[0]).toBe(4.8);
});

test.each(["Example", "Hearth Store"])("markup for the shop %s is not the product's on a page with no h1", (name) => {
  const aggregateRating = { "@type": "AggregateRating", ratingValue: 4.8, reviewCount: 2310 };
  const shop = JSON.stringify({ "@context": "https://schema.org", "@type": "Product", name, aggregateRating });
  const page =
    "<title>Copper Kettle | Example</title><h2>Copper Kettle</h2><b class=price>£30.00</b><button>Add to basket</button>";
  expect(read(`${page}<script type="application/ld+json">${shop}</script>`).values).toMatchObject({
    title: "Copper Kettle",
    rating: null,
    review_count: null,
  });
});
