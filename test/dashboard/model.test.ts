import { expect } from "vitest";
import { serveMessagesApi } from "../kit/messages-api.ts";
import { runSelvage } from "../kit/selvage.ts";
import { button, dashboardTest, link, openAs, region, seriousFaults, textOf } from "./kit.ts";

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
  await expect.poll(() => api.requests.length).toBeGreaterThan(0);
});
