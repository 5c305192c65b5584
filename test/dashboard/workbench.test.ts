import { expect } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { answer, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range, redesignedPage, ware } from "../kit/shop.ts";
import {
  audit,
  button,
  clickStored,
  dashboardTest,
  link,
  openAs,
  region,
  seriousFaults,
  soon,
  storedPage,
  storedValues,
  textOf,
} from "./kit.ts";

const selvage = await runSelvage();
const BENCH = "/domains/shop.example/product/workbench";
const tradePrice = (n) => 11.25 + n;

/** Its user wants the trade price, which nothing on the page marks as the price. */
async function tradeShop() {
  const user = await selvage.newOrganization();
  // A parser without scripting builds another tree of these.
  const pixel = '<noscript><img src="/pixel"></noscript>';
  const trade = (n) =>
    `<form><input name="childNodes"><p>Trade <b class="trade">EUR ${tradePrice(n)}</b></p></form></main>`;
  const jobs = await user.crawl(
    range(4).map((n) => ({
      url: `https://shop.example/p/${n}`,
      html: productPage(n).replace("</main>", trade(n)).replace("</head>", `${pixel}</head>${pixel}`),
    })),
  );
  await user.settle();
  const prices = () => storedValues(user, jobs, "price");
  const domain = async () => (await user.request(sdk.DomainDocument, { name: "shop.example" })).domain;
  return { ...user, jobs, prices, domain };
}

const column = (page, n) =>
  soon(() =>
    page
      .locator(`.checks td:nth-child(${n})`)
      .allInnerTexts()
      .then((all) => all.sort()),
  );
const TRADE_PRICES = range(4).map(tradePrice);

dashboardTest("a wrong price is fixed by a click, and the rest of the override stays", async () => {
  const shop = await tradeShop();
  const heading = { name: "heading", type: "TEXT", css: ["h1::text"], rules: { maxLength: 90 }, pathPrefix: "/p/" };
  await shop.mutate(sdk.SetOverrideDocument, { domain: "shop.example", attributes: [heading] });
  const [kept] = (await shop.domain()).override.attributes;

  const page = await openAs(selvage, shop, `/jobs/${encodeURIComponent(shop.jobs[0].id)}`);
  await link(page, "Fix price").click();
  await clickStored(page, "In stock");
  await textOf(page.getByRole("alert")).toContain('"In stock" is no value for "price"');
  await clickStored(page, `EUR ${tradePrice(0)}`);
  await column(page, 3).toEqual(TRADE_PRICES.map(String));
  expect(await page.getByLabel("XPaths").inputValue()).toContain("trade");
  await textOf(storedPage(page).locator("[data-selvage-matched]")).toBe(`EUR ${tradePrice(0)}`);

  await page.route("**/graphql", (route) =>
    route.request().postData().includes("reextract(") ? route.abort() : route.continue(),
  );
  await button(page, "Save as override").click();
  await page.getByText(/Override saved\..*may still have their old values/).waitFor();
  await page.unrouteAll();
  await button(page, "Extract them again").click();
  await page.getByText("4 stored pages extracted again").waitFor();
  await column(page, 2).toEqual(TRADE_PRICES.map(String));
  expect(await shop.prices()).toEqual(TRADE_PRICES);
  expect((await shop.domain()).override.attributes).toContainEqual(kept);

  await button(page, "Remove override").click();
  await soon(shop.prices).toEqual(range(4).map((n) => ware(n).price));
  expect((await shop.domain()).override.attributes).toEqual([kept]);

  await link(page, "← shop.example").click();
  const own = region(page, "Overrides and taught fields");
  await textOf(own).toMatch(/heading\s+Override, under \/p\/\s+h1::text\s+Rules: maxLength 90/);
  await button(own, "Remove heading").click();
  await soon(async () => (await shop.domain()).override).toBeNull();
});

dashboardTest("a click takes its part of a line, and words that are dragged over are the value", async () => {
  const user = await selvage.newOrganization();
  const lines = ["Vintage (June 23, 2009)", "Knopf; First edition (May 25, 2010)", "Fen (May 19, 2009)"];
  const html = (n) => productPage(n).replace("</main>", `<p class="press">${lines[n]}</p></main>`);
  const jobs = await user.crawl(range(3).map((n) => ({ url: `https://shop.example/p/${n}`, html: html(n) })));
  const page = await openAs(selvage, user, `${BENCH}?field=press&job=${encodeURIComponent(jobs[0].id)}`);
  async function saved() {
    await button(page, "Save as override").click();
    await page.getByText("3 stored pages extracted again").waitFor();
    return storedValues(user, jobs, "press");
  }
  await clickStored(page, lines[0]);
  expect(await saved()).toEqual(["Vintage", "Knopf", "Fen"]);

  const frame = await page.locator("iframe").boundingBox();
  const { left, right, top, bottom } = await storedPage(page)
    .locator(".press")
    .evaluate(({ firstChild: run }) => {
      const range = run.ownerDocument.createRange();
      range.setStart(run, run.data.indexOf("June"));
      range.setEnd(run, run.data.indexOf(")"));
      return range.getBoundingClientRect().toJSON();
    });
  const y = frame.y + (top + bottom) / 2;
  await page.mouse.move(frame.x + left + 3, y);
  await page.mouse.down();
  await page.mouse.move(frame.x + right - 3, y, { steps: 3 });
  await page.mouse.up();
  await soon(() => page.getByLabel("XPaths").inputValue()).toContain("substring-after");
  expect(await saved()).toEqual(["June 23, 2009", "May 25, 2010", "May 19, 2009"]);
});

dashboardTest("two tabs save two fields, and a save that would empty stored values asks first", async () => {
  const shop = await tradeShop();
  const [redesigned] = await shop.crawl([{ url: "https://shop.example/p/9", html: redesignedPage(9) }]);
  await shop.settle();
  const [first, second] = [await openAs(selvage, shop, BENCH), await openAs(selvage, shop, `${BENCH}?field=brand`)];
  await first.getByLabel("XPaths").fill("//em");
  await second.getByLabel("XPaths").fill("//dt");
  await button(first, "Save as override").click();
  await first.getByText("would empty 4 of the 5 stored values of price").waitFor();
  expect((await shop.domain()).override).toBeNull();
  await button(second, "Save as override").click();
  await second.getByText("would empty 1 of the 5 stored values of brand").waitFor();

  await button(first, "Keep the old selector for old pages").click();
  await first.getByText("5 stored pages extracted again").waitFor();
  await button(second, "Empty them").click();
  await second.getByText("5 stored pages extracted again").waitFor();
  expect((await shop.domain()).override.attributes.map(({ name }) => name)).toEqual(["price", "brand"]);
  expect(await shop.prices()).toEqual(range(4).map((n) => ware(n).price));
  expect((await shop.job(redesigned.id)).result.values).toMatchObject({ price: ware(9).price, brand: null });
});

dashboardTest("an XPath is typed and traced, and a price is taught by keyboard", async () => {
  const shop = await tradeShop();
  const page = await openAs(selvage, shop, BENCH);
  await page.getByLabel("XPaths").fill("//main[");
  await region(page, "Selector").getByRole("alert").waitFor();
  await page.getByLabel("XPaths").fill("//main//video");
  await textOf(region(page, "Selector")).toMatch(/nothing is left after .*video/);
  expect(await button(page, "Teach").isDisabled()).toBe(true);
  await page.getByLabel("XPaths").fill("//dt");
  await textOf(storedPage(page).locator("[data-selvage-matched]")).toBe("Brand\nItem number");

  await page.getByLabel("Find text in the page").fill("eur");
  for (const key of ["ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await column(page, 3).toEqual(TRADE_PRICES.map(String));
  await button(page, "Teach").press("Enter");
  await soon(shop.prices).toEqual(TRADE_PRICES);
  expect(await shop.domain()).toMatchObject({ override: null, schema: { discoveredBy: "MANUAL" } });
});

dashboardTest("a stored page runs nothing, loads nothing and leads nowhere, and its values stay text", async () => {
  const user = await selvage.newOrganization();
  const site = await serveSite({});
  const away = site.url("/away");
  const html = `<head><meta http-equiv="refresh" content="0;url=${away}"><base href="${away}">
    <link rel="stylesheet" href="${away}"><link rel="prefetch" href="${away}"><script src="${away}"></script>
    <style>@import "${away}"; h1 { background: url(${away}); color: rgb(1, 2, 3) }</style></head>
    <body onload="alert(1)" background="${away}"><script>alert(2)</script><h1>&lt;img src=x onerror=alert(3)&gt;</h1>
    <a href="${away}" target="_top">Onward</a> <form action="${away}"><input name="localName"><button>Send</button></form>
    <img src="${away}" onerror="alert(4)" name="childNodes"><iframe src="${away}"></iframe><object data="${away}"></object>
    <video poster="${away}" src="${away}" autoplay></video><svg onload="alert(5)"><image href="${away}"/></svg>
    <noscript><img src="${away}"></noscript><p class="note">javascript:alert(6)</p>`;
  const attributes = [{ name: "note", type: "TEXT", xpaths: ["//p[@class='note']"] }];
  await user.mutate(sdk.SetOverrideDocument, { domain: "shop.example", attributes });
  const [job] = await user.crawl([{ url: "https://shop.example/odd", html }]);

  const page = await openAs(selvage, user, `/jobs/${encodeURIComponent(job.id)}`);
  await textOf(region(page, "Values")).toContain("javascript:alert(6)");
  expect(await page.locator("main a[href^='javascript'], main img").count()).toBe(0);

  await link(page, "Fix note").click();
  for (const text of ["Onward", "Send"]) {
    await clickStored(page, text);
    await textOf(page.locator(".checks td:nth-child(3)")).toBe(text);
  }
  expect(await page.locator("iframe").getAttribute("sandbox")).toBe("allow-same-origin");
  expect(await storedPage(page).locator("body").innerHTML()).not.toMatch(
    /127\.0\.0\.1|<(?:script|form|iframe|object|video|svg)\b|<[^>]* (?:on\w+|href|src|name)=/,
  );
  expect(new URL(page.url()).pathname).toBe(BENCH);
  expect(site.requests).toEqual([]);
});

dashboardTest("a fetched page has its own look, and a selector is checked on an old layout too", async () => {
  const user = await selvage.newOrganization();
  const css = (text) => answer(200, { "content-type": "text/css" }, text);
  const sheets = ["main.css", "private.css", "secret"]
    .map((name) => `<link rel="stylesheet" href="/${name}">`)
    .join("");
  const book = (n) =>
    productPage(n)
      .replace("</head>", `${sheets}</head>`)
      .replace(
        "</main>",
        `<aside>Cookies?</aside><ul><li><strong>Publisher</strong>: ${ware(n).brand} Books</li></ul></main>`,
      );
  const site = await serveSite({
    "/robots.txt": answer(200, {}, "User-agent: *\nDisallow: /private"),
    "/main.css": css(
      '@import url("more.css"); main { margin-top: 200vh; background: url(/x.png) } aside { position: fixed; inset: 0 }',
    ),
    "/more.css": css('h1 { color: rgb(1, 2, 3); background: image-set("/y.png" 1x) }'),
    "/secret": answer(200, { "content-type": "text/plain" }, "h1 { color: red }"),
    ...Object.fromEntries(range(7).map((n) => [`/p/${n}`, book(n)])),
    ...Object.fromEntries(range(3, 7).map((n) => [`/old/${n}`, redesignedPage(n)])),
  });
  await user.crawl(range(3, 7).map((n) => site.url(`/old/${n}`)));
  await user.settle();
  const jobs = await user.crawl(range(7).map((n) => site.url(`/p/${n}`)));
  await user.settle();

  const page = await openAs(
    selvage,
    user,
    `/domains/127.0.0.1/product/workbench?field=publisher&job=${encodeURIComponent(jobs[6].id)}`,
  );
  const colour = () =>
    storedPage(page)
      .locator("h1")
      .evaluate((h1) => getComputedStyle(h1).color);
  await soon(colour).toBe("rgb(1, 2, 3)");
  expect((await page.locator("iframe").boundingBox()).width).toBeGreaterThan(1400 * 0.6);
  await textOf(page.locator(".checks button")).toMatch(/^[789]$/m);
  const { x, y, height } = await storedPage(page).getByText("Publisher", { exact: true }).boundingBox();
  await page.mouse.click(x + 100, y + height / 2);
  await textOf(page.locator(".checks ins").first()).toMatch(/^[^:]+ Books$/);
  await button(page, "Save as override").click();
  await page.getByText("stored pages extracted again").waitFor();
  expect((await user.job(jobs[1].id)).result.values.publisher).toBe(`${ware(1).brand} Books`);
  await button(page, "Plain").click();
  await soon(colour).not.toBe("rgb(1, 2, 3)");
  const asked = site.requests.map(({ path }) => path).filter((path) => !/\d$/.test(path));
  expect(asked).toEqual(["/robots.txt", "/main.css", "/more.css", "/secret"]);
});

dashboardTest("a new column with empty cells is taught, and then saved as an override", async () => {
  const user = await selvage.newOrganization();
  const colours = ["Red", "Teal", null, "Ochre", "Slate", null, "Plum", "Moss"];
  const card = (colour, n) =>
    `<li class="product"><a href="/p/${n}"><h3>${ware(n).title}</h3></a> ${colour ? `<i class="tint">${colour}</i>` : ""} <b class="price">€${n + 10}.50</b>`;
  const html = `<h1>Kitchen</h1><ul>${colours.map(card).join("")}</ul>`;
  const [job] = await user.crawl([{ url: "https://shop.example/all", html }], "PRODUCT_LIST");
  const page = await openAs(selvage, user, "/domains/shop.example/product_list/workbench");
  await page.getByText("Add a field").click();
  await page.getByLabel("Name").fill("colour");
  await page.getByLabel("Type").selectOption("TEXT_LIST");
  await button(page, "Add").click();
  for (const [way, done] of [
    ["Teach", "Taught."],
    ["Save as override", "Override saved."],
  ]) {
    await clickStored(page, "Teal");
    await button(page, way).click();
    await page.getByText(`${done} 1 stored page extracted again`).waitFor();
    expect((await user.job(job.id)).result.values.colour).toEqual(colours);
  }
  const lines = (await (await user.export({}, { format: "jsonl" })).text()).trim().split("\n");
  expect(lines.flatMap((line) => JSON.parse(line).colour)).toEqual(colours);
});

dashboardTest("doubtful values are confirmed and corrected, and the site's other pages follow", async () => {
  const user = await selvage.newOrganization();
  const html = (n) =>
    `<title>Shop</title><div class="a">${ware(n).title}</div><p class="b">Zorg €${n + 40}.50</p><p class="c">Blik €${n + 60}.25</p>`;
  const crawl = (host, count) =>
    user.crawl(range(count).map((n) => ({ url: `https://${host}/p/${n}`, html: html(n) })));
  const [few, many] = [await crawl("few.example", 2), await crawl("many.example", 4)];
  await user.settle();
  const pricesOf = (jobs) => soon(() => storedValues(user, jobs, "price"));

  // These prices are left out, and a null is wrong only as often as they are right.
  const { doubts } = await user.request('{ doubts(domain: "few.example") { field confidence expectedWrong } }');
  const price = doubts.find(({ field }) => field === "price");
  await pricesOf(few).toEqual([null, null]);
  expect(price.expectedWrong).toBeCloseTo(2 * price.confidence, 1);

  const page = await openAs(selvage, user, "/check");
  const cards = page.getByRole("region", { name: /^price on/ });
  await textOf(cards).toMatch(/many\.example.*4 pages.*\d% sure.*few\.example.*2 pages/s);
  expect(await seriousFaults(page)).toEqual([]);
  await cards.first().getByLabel("Or the right value").fill("99.99");
  await button(cards.first(), "Correct").click();
  await textOf(cards.first().getByRole("alert")).toContain("99.99");
  await cards.first().getByLabel("Or the right value").fill("63.25");
  await button(cards.first(), "Correct").click();
  await pricesOf(many).toEqual([60.25, 61.25, 62.25, 63.25]);

  await soon(() => cards.count()).toBe(1);
  await textOf(cards).toContain("41.5");
  await button(cards, "Confirm").click();
  await pricesOf(few).toEqual([40.5, 41.5]);
  await soon(() => cards.count()).toBe(0);

  const unpriced = await crawl("none.example", 3);
  await user.settle();
  await page.reload();
  await button(cards, "The page has no such value").click();
  await audit(page, "a value that is not there");
  await button(cards, "Leave it empty").click();
  await page.getByText("Emptied price on none.example.").waitFor();
  await textOf(cards).toContain("2 pages");
  await button(cards, "The page has no such value").click();
  await cards.getByLabel("On every page whose path starts with").fill("/p/");
  await button(cards, "Leave it empty").click();
  await pricesOf(unpriced).toEqual([null, null, null]);
  await soon(() => cards.count()).toBe(0);
});

dashboardTest("a page type with records is made by naming its fields and clicking them", async () => {
  const user = await selvage.newOrganization();
  const stops = (n) =>
    range(3 + n).map((at) => ({
      place: `${["Bree", "Dale", "Edor", "Fenn", "Garth"][at]}${"abc"[n]}`,
      minutes: 7 * at + n + 3,
    }));
  const html = (n) =>
    `<h1>Timetable</h1><p><span class="q">ZX-${n + 31}</span></p><ol>${stops(n)
      .map(({ place, minutes }) => `<li class="s"><b class="t">${place}</b> <i class="u">${minutes}</i></li>`)
      .join("")}</ol>`;
  const site = await serveSite(Object.fromEntries(range(3).map((n) => [`/${n}`, html(n)])));
  const page = await openAs(selvage, user, "/page-types");
  await button(page, "New page type").click();
  await page.getByLabel("Name of the type").fill("bus line");
  async function declare(group, name, kind) {
    const row = page.getByRole("group", { name: group, exact: true });
    await row.getByLabel("Name").fill(name);
    await row.getByLabel("Kind").selectOption(kind);
  }
  await declare("field 1", "line code", "TEXT");
  await button(page, "Add a field").click();
  await declare("field 2", "stops", "RECORDS");
  await declare("field of each record 1", "place", "TEXT");
  await button(page, "Add a field of each record").click();
  await declare("field of each record 2", "minutes", "INTEGER");
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, "Create").click();

  await page.getByLabel("URLs of such pages").fill(
    range(3)
      .map((n) => site.url(`/${n}`))
      .join("\n"),
  );
  await button(page, "Fetch").click();
  await soon(() => link(page, "Click the fields").count()).toBe(3);
  expect(await seriousFaults(page)).toEqual([]);
  await link(page, "Click the fields").last().click();
  for (const [field, text] of [
    ["line_code", "ZX-31"],
    ["stops.place", "Dalea"],
    ["stops.minutes", "10"],
  ]) {
    await region(page, "Fields").getByRole("button", { name: field }).click();
    await clickStored(page, text);
    await button(page, "Teach").click();
    await page.getByText("Taught. 3 stored pages extracted again").waitFor();
  }
  const { jobs } = await user.request(sdk.JobsDocument, { first: 1 });
  expect((await user.job(jobs.nodes[0].id)).result.values).toEqual({ line_code: "ZX-33", stops: stops(2) });
});
