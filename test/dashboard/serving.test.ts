import { expect, test } from "vitest";
import { serveMessagesApi } from "../kit/messages-api.ts";
import { runSelvage } from "../kit/selvage.ts";
import { button, dashboardTest, link, openAs, region, seriousFaults, soon, textOf } from "./kit.ts";

const api = await serveMessagesApi();
const selvage = await runSelvage({ variables: { ANTHROPIC_API_KEY: "the-key", ANTHROPIC_BASE_URL: api.url } });

dashboardTest("private pages are allowed on the Keys screen, and a new discovery then asks Claude", async () => {
  const user = await selvage.newOrganization();
  await user.crawl([{ url: "https://shop.example/1", html: '<h1>Kettle</h1><p class="cost">€20.50</p>' }]);
  await user.settle();
  const page = await openAs(selvage, user, "/keys");
  await textOf(region(page, "Claude")).toContain("never sent");
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, "Allow private pages").click();
  await button(page, "Stop sending private pages").waitFor();
  expect(api.requests).toEqual([]);

  await link(page, "Domains").click();
  await page.getByRole("link", { name: "shop.example" }).click();
  await button(page, "Discover again").click();
  await soon(() => api.requests.length).toBeGreaterThan(0);
});

const get = (path, accept = "text/html") => fetch(new URL(path, selvage.url), { headers: { accept } });

test("every screen's address gives the one page, under a policy that allows no other host and nothing inline", async () => {
  const [home, deep] = [await get("/", "*/*"), await get("/domains/shop.example/product")];
  expect(await deep.text()).toBe(await home.text());
  expect(deep.headers.get("cache-control")).toBe("no-cache");
  expect(deep.headers.get("content-security-policy")).toMatch(/^default-src 'none'(?:; [a-z-]+ '(?:self|none)')+$/);
});

test("assets are compressed and cached for good, and nothing else is a file", async () => {
  const [script] = (await (await get("/")).text()).match(/\/assets\/[\w-]+\.js/);
  expect(Object.fromEntries((await get(script, "*/*")).headers)).toMatchObject({
    "content-type": "text/javascript; charset=utf-8",
    "content-encoding": "gzip",
    "cache-control": expect.stringContaining("immutable"),
  });
  for (const path of ["/assets/gone.js", "/assets/..%2f..%2fapp%2fcli.js", "/assets/"])
    expect((await get(path)).status, path).toBe(404);
  expect(await (await get("/graphql")).text()).toMatch(/graphiql/i);
});
