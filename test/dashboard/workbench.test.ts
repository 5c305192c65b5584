import { expect } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range, redesignedPage, ware } from "../kit/shop.ts";
import { button, clickStored, dashboardTest, link, openAs, region, storedPage, textOf } from "./kit.ts";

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
  const prices = () => Promise.all(jobs.map(async ({ id }) => (await user.job(id)).result.values.price));
  const domain = async () => (await user.request(sdk.DomainDocument, { name: "shop.example" })).domain;
  return { ...user, jobs, prices, domain };
}

const column = (page, n) =>
  expect.poll(() =>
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
  await textOf(storedPage(page).locator(".matched")).toBe(`EUR ${tradePrice(0)}`);

  await button(page, "Save as override").click();
  await page.getByText("4 stored pages extracted again").waitFor();
  await column(page, 2).toEqual(TRADE_PRICES.map(String));
  expect(await shop.prices()).toEqual(TRADE_PRICES);
  expect((await shop.domain()).override.attributes).toContainEqual(kept);

  await button(page, "Remove override").click();
  await expect.poll(shop.prices).toEqual(range(4).map((n) => ware(n).price));
  expect((await shop.domain()).override.attributes).toEqual([kept]);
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
  await textOf(storedPage(page).locator(".matched")).toBe("Brand\nItem number");

  await page.getByLabel("Find text in the page").fill("eur");
  for (const key of ["ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await column(page, 3).toEqual(TRADE_PRICES.map(String));
  await button(page, "Teach").press("Enter");
  await expect.poll(shop.prices).toEqual(TRADE_PRICES);
  expect(await shop.domain()).toMatchObject({ override: null, schema: { discoveredBy: "MANUAL" } });
});

dashboardTest("a stored page runs nothing, loads nothing and leads nowhere, and its values stay text", async () => {
  const user = await selvage.newOrganization();
  const site = await serveSite({});
  const away = site.url("/away");
  const html = `<head><meta http-equiv="refresh" content="0;url=${away}"><base href="${away}">
    <link rel="stylesheet" href="${away}"><link rel="prefetch" href="${away}"><script src="${away}"></script></head>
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
    /127\.0\.0\.1|<(?:script|form|a|img|iframe)\b/,
  );
  expect(new URL(page.url()).pathname).toBe(BENCH);
  expect(site.requests).toEqual([]);
  // Chromium reports a base and handlers as DOMParser reads them, although that document is inert.
  expect(new Set(page.faults.splice(0))).toEqual(new Set(["base-uri", "script-src-attr"]));
});
