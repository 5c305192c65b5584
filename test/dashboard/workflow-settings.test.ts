import { sql } from "kysely";
import { expect } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { answer, heldRoute, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range, upload } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";
import { button, dashboardTest, link, openAs, region, soon, textOf } from "./kit.ts";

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

  await button(page, "Pause").click();
  await button(page, "Resume").waitFor();
  await edit(page, "General", async (section) => {
    await section.getByLabel("Runs").selectOption("By hand");
    await section.getByLabel("Page type").selectOption("PRODUCT_LIST");
  });
  expect(await workflow.now()).toMatchObject({ pageType: "PRODUCT_LIST", schedule: null, isPaused: false });
  const { errors } = await user.mutate(sdk.UpdateWorkflowDocument, {
    id: workflow.id,
    follow: { workflowId: workflow.id },
  });
  expect(errors).toMatchObject([{ path: ["follow", "workflowId"], message: expect.stringContaining("itself") }]);
});

dashboardTest(
  "a reader of workflows cannot edit, keeps its key after a bad link, and is signed out when revoked",
  async () => {
    const user = await selvage.newOrganization();
    const workflow = await workflowOf(user, { fetch: { language: "fr" } });
    const { secret, apiKey } = await user.mutate(sdk.CreateApiKeyDocument, {
      name: "Reader",
      permissions: ["WORKFLOWS_READ"],
    });
    const page = await open({ key: secret }, workflow);
    await textOf(region(page, "Fetching")).toMatch(/Language\s+fr/);
    expect(await region(page, "Settings").getByRole("button").count()).toBe(0);

    await page.goto(`${page.url()}#key=slv_wrong`);
    await page.getByText("still signed in").waitFor();
    await page.reload();
    await button(page, "Sign out").click();
    await page.getByLabel("API key").fill(new URL(`/#key=${secret}`, selvage.url).href);
    await page.keyboard.press("Enter");
    await region(page, "Fetching").waitFor();
    await user.mutate(sdk.RevokeApiKeyDocument, { id: apiKey.id });
    await textOf(page.getByRole("alert")).toContain("not valid");
  },
);

dashboardTest("a run is stopped, and jobs are searched, paged, explained, retried and deleted", async () => {
  const user = await selvage.newOrganization();
  const held = heldRoute(productPage(0));
  const site = await serveSite({
    "/robots.txt": answer(200, {}, "User-agent: *\nDisallow: /closed"),
    "/closed": productPage(1),
    "/busy": answer(503, { "retry-after": "600" }),
    "/all": held.route,
  });
  const products = await workflowOf(user, { name: "Products" });
  const follow = { workflowId: products.id };
  const lists = await workflowOf(user, {
    name: "Lists",
    extractor: { pageType: "PRODUCT_LIST" },
    follow,
    urls: [site.url("/all")],
  });
  const page = await open(user, lists);
  await button(page, "Run now").click();
  await button(page, "Stop the run").click();
  await textOf(region(page, "Latest runs")).toMatch(/1 cancelled.*Cancelled/s);
  held.release();
  await link(page, "Results of Products").waitFor();
  await link(page, "Products").click();
  await textOf(page.getByRole("region", { name: /^Runs of Lists/ })).toContain("1 cancelled");

  await user.crawl(
    range(27).map((n) => upload("www.shop.example", n)),
    null,
  );
  const [closed] = await user.crawl([site.url("/closed")]);
  await user.submit({ pages: [{ url: site.url("/busy") }] });
  const rows = page.locator("tbody tr");
  await link(page, "Jobs").click();
  await textOf(rows.first()).toMatch(/HTTP 503.*tried again at \d/);
  await button(page, "1 failed job").click();
  site.routes["/robots.txt"] = answer(404);
  await button(page, "Retry all").click();
  await soon(async () => (await user.job(closed.id)).status).toBe("COMPLETED");

  await page.getByLabel("Status").selectOption("");
  await page.getByLabel("URL contains").fill("SHOP.example/");
  await page.keyboard.press("Enter");
  for (const [name, count] of [
    ["Next page", 2],
    ["Previous page", 25],
    ["Next page", 2],
  ]) {
    await button(page, name).click();
    await soon(() => rows.count()).toBe(count);
  }
  await rows.first().getByRole("link").click();
  await link(page, "← Jobs").click();
  await soon(() => rows.count()).toBe(2);
  await rows.first().getByRole("link").click();
  await button(page, "Delete").click();
  await page.getByLabel("URL contains").waitFor();
  await soon(() => rows.count()).toBe(1);
  expect(await user.request('{ jobCount(filter: { domain: "shop.example" }) }')).toEqual({ jobCount: 26 });

  await user.crawl([{ url: "https://www.shop.example/jug", html: productPage(2) }]);
  await page.goto(new URL("/results?url=shop.example/jug", selvage.url).href);
  await textOf(rows).toMatch(/^[^/]*shop\.example\/jug[^/]*$/);
});

dashboardTest("deliveries that fail, also for good, are marked and sent again to a corrected URL", async () => {
  const user = await selvage.newOrganization();
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const refuse = (request, response) => released.then(() => answer(500)(request, response));
  const site = await serveSite({ "/old": refuse, "/new": answer(204) });
  await user.mutate(sdk.CreateWebhookDocument, { url: site.url("/old") });
  await user.crawl([upload("shop.example", 1), upload("shop.example", 2)]);
  const log = async () => (await user.request(sdk.WebhooksDocument)).webhooks[0].deliveries.nodes;
  await soon(log).toHaveLength(2);
  // While the receiver holds its answer, one is taken to its last attempt, and the other to a long wait.
  const [last, other] = (await log()).map(({ messageId }) => messageId);
  await sql`update deliveries set failures = 10 where id = ${last}`.execute(selvage.platform.db);
  await sql`update deliveries set failures = 7 where id = ${other}`.execute(selvage.platform.db);
  release();
  await soon(log).toMatchObject([{ status: "FAILED" }, { status: "PENDING" }]);
  await soon(async () => Date.parse((await log())[1].nextAttemptAt) - Date.now()).toBeGreaterThan(600_000);

  const page = await openAs(selvage, user, "/deliveries?status=FAILED");
  await textOf(region(page, "Log")).toMatch(/Failed\s+shop\.example\S+2.*Retrying\s+shop\.example\S+1/s);
  await textOf(region(page, "Webhooks")).toContain("2 deliveries have failed");
  await button(page, "Edit").click();
  await page.getByLabel("New URL").fill(site.url("/new"));
  await button(page, "Save").click();
  await button(page, "Send all again").click();
  await soon(log).toMatchObject([{ status: "DELIVERED" }, { status: "DELIVERED" }]);
  await page.getByText("No deliveries match").waitFor();

  await page.getByLabel("Status").selectOption("");
  await region(page, "Log").locator("summary").first().click();
  await button(page, "Send again").dblclick({ delay: 150 });
  await soon(async () => (await log())[0].attempts.filter(({ problem }) => !problem)).toHaveLength(2);
  await textOf(region(page, "Log").locator("summary").first()).toContain("Delivered");
  const ids = site.requestsFor("/new").map(({ headers }) => headers["webhook-id"]);
  expect(ids.sort()).toEqual([other, last, last].sort());
});
