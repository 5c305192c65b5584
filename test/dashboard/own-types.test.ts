import * as sdk from "../../src/sdk/index.ts";
import { HOUSE, houseUpload } from "../kit/homes.ts";
import { runSelvage } from "../kit/selvage.ts";
import { dashboardTest, link, openAs, textOf } from "./kit.ts";

const selvage = await runSelvage();

dashboardTest("a custom type has the screens of a built-in one", async () => {
  const user = await selvage.newOrganization();
  await user.definePageType(HOUSE);
  const attributes = [{ name: "agent_code", type: "TEXT", css: [".z1"] }];
  await user.mutate(sdk.SetOverrideDocument, { domain: "homes.example", pageType: "CUSTOM_HOUSE", attributes });
  const [job] = await user.crawl([houseUpload(1)], "CUSTOM_HOUSE");

  const page = await openAs(selvage, user, `/jobs/${encodeURIComponent(job.id)}`);
  await textOf(page.locator("main")).toContain("KX-7323");
  await link(page, "Fix bedrooms").click();
  await textOf(page.locator("main")).toContain("agent_code");
  // The workbench takes the menu's room.
  await page.goBack();
  for (const screen of ["Results", "Jobs", "Domains"]) {
    await link(page, screen).first().click();
    await textOf(page.locator("main")).toContain("House (yours)");
  }
  await link(page, "homes.example").first().click();
  await textOf(page.locator("main")).toContain("agent_code");
});
