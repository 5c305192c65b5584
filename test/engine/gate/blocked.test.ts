import { describe, expect, test } from "vitest";
import { blockedReason } from "../../../src/engine/extract/gate/index.ts";
import { parsePage } from "../../../src/engine/page/html/page.ts";

const URL = "https://shop.example/kitchen/kettle";
const WIDGET = '<div class="g-recaptcha" data-sitekey="key"></div>';
const PROSE = `<p>${"Servers answer in many ways, and each deserves a closer look. ".repeat(12)}</p>`;
const MENU = `<header><h1><a href="/">Pots and Pans</a></h1><input name="q">Cart: $0.00</header>
  <nav>${'<a href="/c">A department</a>'.repeat(300)}</nav><div class="cookie-banner">${PROSE.repeat(4)}</div>`;

const judge = (html: string, url = URL, requestedUrl = url) =>
  blockedReason(parsePage(html, { url }), { requestedUrl })?.message;
const markup = (item: object) =>
  `<script type="application/ld+json">${JSON.stringify({ "@context": "https://schema.org", ...item })}</script>`;

test.each([
  "<title>Just a moment...</title><h1>shop.example</h1><p>Verifying you are human. This may take a few seconds.",
  "<title>Just a moment...</title><noscript>Enable JavaScript and cookies to continue</noscript>",
  "<title>Shop</title><script>window._cf_chl_opt = {}</script>",
  '<title>Shop</title><h4>Type the characters you see below</h4><form><input id="captcha-text"></form>',
  `<h1>Are you a robot?</h1><p>Please complete the CAPTCHA to continue.</p>${WIDGET}`,
  `<title>Robot Check</title>${MENU}`,
  `<form>${WIDGET}<button>Continue</button></form>`,
  '<iframe src="/_Incapsula_Resource?id=1"></iframe>',
  '<div id="px-captcha"></div>',
  "<p>Our systems have detected unusual traffic from your network.",
  "<h1>Bitte bestätigen Sie, dass Sie kein Roboter sind</h1>",
])("a challenge: %s", (html) => {
  expect(judge(html)).toContain("bot challenge");
});

test.each([
  "<title>Access Denied</title><h1>Access Denied</h1>You don't have permission to access this page.<p>Reference #18.2",
  "<title>403 Forbidden</title><center><h1>403 Forbidden</h1></center><hr>a web server",
  `<title>Attention Required!</title><h1>Sorry, you have been blocked</h1>${PROSE}`,
  "<h1>Zugriff verweigert</h1>",
  "Access denied",
  "<title>Request Rejected</title>The requested URL was rejected. Please consult with your administrator.",
])("a refusal: %s", (html) => {
  expect(judge(html)).toContain("access-denied");
});

describe("a soft 404", () => {
  test.each([
    "404",
    "Error 404 - Page Not Found",
    "Oops! That page can’t be found.",
    "Sorry, we couldn't find that page",
    "Product not found",
    "Seite nicht gefunden",
    "Erreur 404 : page introuvable",
    "Página no encontrada",
    "Pagina non trovata",
    "Страница не найдена",
    "ページが見つかりません",
    "页面不存在",
  ])("headed %s, inside the site's template", (heading) => {
    expect(judge(`<title>Pots and Pans</title>${MENU}<main><h1>${heading}</h1></main>`)).toContain("soft 404");
  });

  test.each([
    "<title>Page not found | Pots and Pans</title><h1>Well, this is awkward</h1>",
    "<h1>Oops!</h1><p>The page you were looking for doesn't exist.",
    "<h1>404</h1><p>The page you requested could not be found.</p><h2>You may like</h2>Pan $20.00 Pot $30.00",
    "<p>Free delivery over $50</p><h1>Page not found</h1>",
    '<h1>Page not found</h1><h2>Popular now</h2><a href="/pan">Pan</a> $20.00 <a href="/pot">Pot</a> $30.00',
  ])("%s", (html) => {
    expect(judge(html)).toContain("soft 404");
  });

  test.each(["/", "/index.html", "/en-gb/", "/us/en", "/is/", "/?from=missing"])("a redirect to %s", (home) => {
    expect(judge("<h1>Welcome</h1>", `https://www.shop.example${home}`, URL)).toContain("home page");
  });
});

test.each([
  ["https://shop.example/index.php", "https://shop.example/"],
  ["http://shop.example", "https://www.shop.example/de/"],
  ["https://shop.example/de/", "https://shop.example/"],
  ["https://shop.example/kettle", "https://shop.example/?p=12"],
  ["https://shop.example/kettle", "https://shop.example/#/kettle"],
  ["https://shop.example/shop/tv", "https://shop.example/tv"],
  ["https://shop.example/televisions", "https://shop.example/tv"],
  ["https://shop.example/uk/computers", "https://shop.example/uk/pc"],
  ["https://short.example/a1b2", "https://shop.example/"],
  [URL, "https://shop.example/kettle-2"],
])("a redirect from %s to %s is let in", (requestedUrl, url) => {
  expect(judge("<h1>Welcome</h1>", url, requestedUrl)).toBeUndefined();
});

test.each([
  ["a tiny page", "<h1>Kettle</h1>"],
  [
    "a script shell",
    '<title>Shop</title><div id="root"></div><noscript>Please enable JavaScript.</noscript><script></script>',
  ],
  ["a shell that is loading", "<title>Shop</title><div id=app><h1>Please wait…</h1></div><script></script>"],
  ["a shell with a template for errors", '<div id="app"><h1 v-if="missing">Page not found</h1></div>'],
  ["a shell with a sensor script", '<div id="app"></div><script src="/_Incapsula_Resource?id=1"></script>'],
  ["a product with a widget", `<h1>Kettle</h1><p>$20</p><form>Please verify you are human.${WIDGET}</form>`],
  ["a contact form", `<form><input type="email"><textarea></textarea>Confirm you are not a robot.${WIDGET}</form>`],
  ["a note on CAPTCHAs", `<h1>What is a CAPTCHA?</h1><p>It asks you to prove that you are human.</p>${WIDGET}`],
  ["an article on 404s", `<title>How to fix 404 Not Found</title><h1>How to fix 404 Not Found</h1>${PROSE}`],
  ["an essay called Page Not Found", `<title>Page Not Found</title><h1>Page Not Found</h1>${PROSE.repeat(4)}`],
  ["an entry called CAPTCHA", `<title>CAPTCHA - Glossary</title><h1>CAPTCHA</h1>${PROSE}`],
  ["a product called Access Denied", "<title>Access Denied</title><h1>Access Denied</h1><p>£8.99"],
  ["one that quotes the notice", "<h1>Access Denied</h1><p>8,99 €<p>A mug: you don't have permission to access this."],
  ["a product called 404", "<title>404 | Shop</title><h1>404</h1><button>Add to cart</button>"],
  ["one with its price above", "<p>$12.00</p><h1>404</h1>"],
  ["a shirt called Page Not Found", "<h1>404 Page Not Found</h1><p>A cotton shirt.</p><p>$19.00</p>"],
  ["one known by its markup", `${markup({ "@type": "Product", name: "404", offers: { price: 9 } })}<h1>404</h1>`],
  ["a page with a hidden notice", '<h1>Kettle</h1><div class="d-none"><h1>Page not found</h1></div>'],
  ["a product that is gone", "<h1>Kettle</h1><p>This product is no longer available."],
  ["a search with no results", "<title>Search</title><h1>No results for teapot</h1>"],
])("%s is let in", (_, html) => {
  expect(judge(html)).toBeUndefined();
});

test.each([
  ["<title>Pots</title><h1>We'll be back soon!</h1><p>We're performing some maintenance.", "maintenance"],
  ["<h1>503 Service Temporarily Unavailable</h1>", "maintenance"],
  [
    '<title>Redirecting…</title><meta http-equiv="refresh" content="0;url=/kettle-2"><a href="/kettle-2">Here</a>',
    "another address",
  ],
  ["<h1>Maintenance</h1><p>We service boilers.", undefined],
  [`<h1>Service Unavailable</h1>${PROSE}`, undefined],
  ["<h1>We'll Be Back</h1><p>£9.99</p><button>Add to basket</button>", undefined],
])("%s is a notice of %s", (html, words) => {
  expect(judge(html)).toEqual(words && expect.stringContaining(words));
});

const CONSENT =
  "<p>We and our 214 partners use cookies. Go on with them, or without for <b>£3.99</b><button>Accept all</button>";
const LINKS = '<p><a href="/news/1">A headline of the day</a></p>'.repeat(8);

test.each([
  [`<title>Your privacy | Pots</title>${MENU}<main><h1>We value your privacy</h1>${CONSENT}</main>`, "consent"],
  [
    "<html lang=de><h1>Bevor Sie fortfahren</h1><p>Wir und unsere Partner brauchen Ihr Ja.<p>Alle akzeptieren",
    "consent",
  ],
  ["<h1>This site is not available in your country</h1>", "region"],
  ["<title>Pots</title><h1>Sorry</h1><p>Our website is currently unavailable in most European countries.", "region"],
  ["<html lang=fr><title>Pots</title><p>Ce site n’est pas accessible depuis votre pays.", "region"],
  ["<h1>451</h1>", "region"],
  ["<html lang=is><h1>Error 403</h1><p>Þú hefur ekki aðgang.", "access-denied"],
  [`<h1>Kettle</h1><p>£20</p><div><h2>We value your privacy</h2>${CONSENT}</div>`, undefined],
  [`<title>News</title>${LINKS}<div><h2>We value your privacy</h2>${CONSENT}</div>`, undefined],
  [`<div id="app"></div><div><h2>We value your privacy</h2>${CONSENT}</div><script></script>`, undefined],
  ["<title>Kettle</title><div>Kettle</div><p>We use cookies.<button>Accept all</button>", undefined],
  ["<h1>Cookie policy</h1><p>We use cookies to keep your basket.", undefined],
  ["<h1>Kettle</h1><p>This content is not available in your country.", undefined],
  ["<h1>Fahrenheit 451</h1>", undefined],
  [`<title>Just a Moment</title><h1>Just a Moment</h1>${PROSE}`, undefined],
])("%s is a wall of %s", (html, words) => {
  expect(judge(html)).toEqual(words && expect.stringContaining(words));
});

test.each([
  ["https://consent.shop.example/v2?next=kettle", "consent"],
  ["https://shop.example/cookiewall/", "consent"],
  ["https://shop.example/geo-blocked.html", "region"],
  ["https://shop.example/showcaptcha?back=kettle", "challenge"],
  ["https://shop.example/errors/404.html", "soft 404"],
])("a redirect to %s tells what a page in any language is", (url, words) => {
  const html = "<html lang=is><title>Pottar</title><p>Því miður er ekki hægt að sýna síðuna að svo stöddu.";
  expect(judge(html, url, URL)).toContain(words);
  expect(judge(html, url)).toBeUndefined();
});

test.each([
  ["<h1>Page not found</h1>", URL, true],
  ["<h1>Welcome</h1>", "https://shop.example/", true],
  ["<h1>403 Forbidden</h1>", URL, false],
])("whether %s at %s says that the page is gone", (html, url, isSoft404) => {
  expect(blockedReason(parsePage(html, { url }), { requestedUrl: URL })).toMatchObject({ isSoft404 });
});
