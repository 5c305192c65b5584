import { expect } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { answer, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";
import { button, dashboardTest, openAs, region, textOf } from "./kit.ts";

const proxy = "http://127.0.0.1:3128";
const selvage = await runSelvage({ variables: { SELVAGE_PROXIES: `eu=${proxy},us=${proxy}` } });

const open = (user, { id }) => openAs(selvage, user, `/workflows/${encodeURIComponent(id)}`);
const row = (section, name) => section.getByRole("group", { name });

/** Opens a setting's form, lets `fill` work in it, and waits until it has been saved. */
async function edit(page, title, fill, verb = "Save") {
  const section = region(page, title);
  await button(section, "Edit").click();
  await fill?.(section);
  await button(section, verb).click();
  await button(section, "Edit").waitFor();
}

dashboardTest("a feed, a language and credentials that are typed in reach the site", async () => {
  const user = await selvage.newOrganization();
  const site = await serveSite({ "/p/0": productPage(0), "/about": "<h1>About</h1>" });
  const entries = ["/p/0", "/about"].map((path) => `<url><loc>${site.url(path)}</loc></url>`);
  site.routes["/sitemap.xml"] = answer(200, { "content-type": "text/xml" }, `<urlset>${entries.join("")}</urlset>`);
  const workflow = await workflowOf(user);
  const page = await open(user, workflow);

  await edit(page, "Credentials", async (section) => {
    await section.getByLabel("Domains").fill("127.0.0.1");
    for (const [kind, name, value] of [
      ["header", "X-Token", "open sesame"],
      ["cookie", "session", "a=b"],
    ]) {
      await button(section, `Add a ${kind}`).click();
      await row(section, `${kind} 1`).getByLabel("Name").fill(name);
      await row(section, `${kind} 1`).getByLabel("Value").fill(value);
    }
  });
  await edit(page, "Feeds", async (section) => {
    for (const [at, path] of ["/unwanted.xml", "/sitemap.xml"].entries()) {
      await button(section, "Add a feed").click();
      await row(section, `feed ${at + 1}`)
        .getByLabel("Sitemap")
        .fill(site.url(path));
    }
    await row(section, "feed 2").getByLabel("Only URLs that match").fill("/p/");
    await row(section, "feed 2").getByLabel("Only new URLs").check();
    await button(row(section, "feed 1"), "Remove").click();
  });
  await edit(page, "Fetching", async (section) => {
    await section.getByLabel("Language").fill("German!");
    await button(section, "Save").click();
    await textOf(section.getByRole("alert")).toContain("language tag");
    await section.getByLabel("Language").fill("de-DE");
  });

  await textOf(region(page, "Settings")).toMatch(/de-DE.*X-Token.*session.*sitemap\.xml New URLs that match \/p\//s);
  expect(await page.content()).not.toContain("sesame");
  await workflow.run();
  expect(site.requests.map(({ path }) => path).filter((path) => path !== "/robots.txt")).toEqual([
    "/sitemap.xml",
    "/p/0",
  ]);
  expect(site.requestsFor("/p/0")[0].headers).toMatchObject({
    "x-token": "open sesame",
    cookie: "session=a=b",
    "accept-language": expect.stringMatching(/^de-DE/),
  });

  await edit(page, "Credentials", undefined, "Remove all");
  expect(await workflow.now()).toMatchObject({ credentials: null, fetch: { language: "de-DE" } });
});

dashboardTest("a form that is saved untouched changes nothing, and following is changed and stopped", async () => {
  const user = await selvage.newOrganization();
  const [postings, archive] = [await workflowOf(user), await workflowOf(user)];
  const workflow = await workflowOf(user, {
    extractor: { pageType: "LINK_LIST" },
    schedule: { cron: "0 6 29 2 *", timeZone: "Asia/Tokyo" },
    fetch: { language: "ja", proxy: "us", render: true, waitFor: ".jobs" },
    feeds: [{ url: "https://jobs.example/feed", onlyNew: true, pattern: "^https://\\S+/jobs" }],
    follow: { workflowId: postings.id, maxPages: 3, maxUrls: 40, onlyNew: true, pattern: "/jobs/" },
  });
  const before = await workflow.now();
  const page = await open(user, workflow);
  for (const title of ["General", "Fetching", "Feeds", "Following"]) await edit(page, title);
  expect(await workflow.now()).toEqual(before);
  await textOf(region(page, "Following").getByRole("link")).toBe(postings.name);

  await edit(page, "Following", async (section) => {
    await section.getByLabel("Submit the rows").selectOption({ label: archive.name });
    await section.getByLabel("Most pages").fill("20");
  });
  await textOf(region(page, "Following")).toMatch(new RegExp(`20 pages.*up to 40.*${archive.name}`, "s"));

  // The loss of the workflow that it follows into must not stand in the way of another change.
  await user.mutate(sdk.DeleteWorkflowDocument, { id: archive.id });
  await edit(page, "Fetching", async (section) => {
    await section.getByLabel("Render in Chromium").uncheck();
    await section.getByLabel("Proxy").selectOption("eu");
  });
  await edit(page, "Following", undefined, "Stop following");
  expect(await workflow.now()).toMatchObject({
    follow: null,
    fetch: { language: "ja", proxy: "eu", render: false, waitFor: null },
  });
});

dashboardTest("a viewer sees the settings and no way to edit them", async () => {
  const user = await selvage.newOrganization();
  const workflow = await workflowOf(user, { fetch: { language: "fr" } });
  const { secret } = await user.mutate(sdk.CreateApiKeyDocument, { name: "Viewer", role: "VIEWER" });
  const page = await open({ key: secret }, workflow);
  await textOf(region(page, "Fetching")).toMatch(/Language\s+fr/);
  expect(await region(page, "Settings").getByRole("button").count()).toBe(0);
});
