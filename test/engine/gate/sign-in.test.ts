import { expect, test } from "vitest";
import { blockedReason } from "../../../src/engine/extract/gate/index.ts";
import { parsePage } from "../../../src/engine/page/html/page.ts";

const URL = "https://shop.example/kitchen/kettle";
const WALL = "The site sent a request to sign in instead of the page.";
const formWith = (button) => `<form><label>Email <input type="email"></label>
  <label>Password <input type="password"></label><button>${button}</button><a href="/reset">Forgotten?</a></form>`;
const FORM = formWith("Continue");
const PROSE = `<p>${"An account keeps your orders and addresses in one place. ".repeat(15)}</p>`;
const LINKS = '<p><a href="/news/1">A headline of the day</a></p>'.repeat(8);
const MENU = `<header><h1><a href="/">Pots and Pans</a></h1><input name="q">Cart: $0.00<nav>${LINKS}</nav></header>`;

const judge = (html, url = URL) => blockedReason(parsePage(html, { url }), { requestedUrl: URL })?.message;

test.each([
  ["a bare form", `<title>Pots and Pans</title>${FORM}`],
  ["a form under its heading", `<title>Kettle</title>${MENU}<main><h1>Sign in</h1>${FORM}</main>`],
  ["a form with a greeting", `<title>Log in | Pots and Pans</title>${LINKS}<h1>Welcome back</h1>${FORM}${PROSE}`],
  ["a form under a promotion", `<title>Customer Login</title><p>Free delivery over $50<h1>Customer Login</h1>${FORM}`],
  ["a form with a CAPTCHA", `<h1>Anmelden</h1>${FORM}<div class="g-recaptcha" data-sitekey="key"></div>`],
  ["a form in any language", `<title>Pottar</title><h1>Skrá inn</h1>${formWith("Skrá inn")}`],
  [
    "a first step",
    '<title>Shop</title><h1>Sign in to continue</h1><input autocomplete="username"><button>Next</button>',
  ],
  ["a form that a script draws", '<title>Sign in - Shop</title><div id="root"></div><script src="/app.js"></script>'],
  ["a form in a dialog over nothing", `<title>ログイン</title><dialog open>${FORM}</dialog>`],
  ["a demand with a link", '<title>Shop</title><p>You must be logged in to view this page. <a href="/in">Go</a>'],
])("%s is a wall", (_, html) => {
  expect(judge(html)).toBe(WALL);
});

test.each(["/account/login?next=/kitchen/kettle", "/users/sign_in", "/Login.aspx"])(
  "a redirect to a form at %s is a wall, whatever it says",
  (path) => {
    const html = `<title>Pots and Pans</title><h1>Good to see you</h1>${FORM}${PROSE}`;
    expect(judge(html, `https://shop.example${path}`)).toBe(WALL);
    expect(judge(html)).toBeUndefined();
  },
);

test.each([
  ["a form in the header", `<title>Kettle</title><header><h2>Sign in</h2>${FORM}</header><div>Kettle</div>`],
  ["a form in a dialog", `<title>Kettle</title><dialog><h1>Sign in</h1>${FORM}</dialog><div>Kettle</div>`],
  ["a form in a modal box", `<title>Kettle</title><div class="modal"><h1>Sign in</h1>${FORM}</div><div>Kettle</div>`],
  ["a form under a subject", `<h1>Kettle</h1><p>Sign in to see the price.</p>${FORM}`],
  ["a form beside a price", `<h2>Sign in</h2>${FORM}<div>Kettle</div><div>$20.00</div>`],
  ["a form beside a list of links", `<title>News</title><h2>Sign in</h2>${FORM}${LINKS}`],
  ["a form beside a text", `<h2>Sign in</h2>${FORM}${PROSE}`],
  ["a form beside an empty shell", `<title>Kettle</title>${FORM}<div id="app"></div><script src="/app.js"></script>`],
  ["a paywall's teaser", `<h1>Tea prices rise</h1><p>The harvest was poor.<p>Sign in to view this content.${FORM}`],
  ["a newsletter's form", '<title>Kettle</title><div>Kettle</div><form><input type="email"></form>'],
  ["an event's registration", `<title>Sommerfest | Anmelden</title><h1>Sommerfest</h1>${PROSE}<input type="email">`],
  ["a book called Login", `<title>Login | Books</title><h1>Login</h1><p>£8.99</p>${FORM}`],
  ["a guide to signing in", `<title>Sign in to your account</title><header>${FORM}</header><h1>Sign in</h1>${PROSE}`],
  ["a list of articles on logins", `<title>Login - News</title><h1>Login</h1>${LINKS}`],
])("%s is let in", (_, html) => {
  expect(judge(html)).toBeUndefined();
});
