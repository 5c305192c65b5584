import { expect, test } from "vitest";
import { answer, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { workflowOf } from "../kit/workflows.ts";
import { browserTest } from "../net/rendering.ts";

const selvage = await runSelvage();

const ROUTES = {
  "/p": '<!doctype html><title>Shop</title><div id="root"></div><noscript>Enable JavaScript to run this app.</noscript><script src="/app.js"></script>',
  "/app.js": (_request, response) =>
    response
      .writeHead(200, { "content-type": "text/javascript" })
      .end(`setTimeout(() => { root.innerHTML = '<h1>Copper kettle</h1><p class="price">$49.95</p>' }, 100)`),
};

test("an empty shell's result says that rendering is needed", async () => {
  const site = await serveSite(ROUTES);
  const [{ result }] = await selvage.operator.crawl([site.url("/p")]);
  expect(result).toMatchObject({ values: { price: null }, warnings: [{ code: "NEEDS_RENDERING" }] });
});

browserTest("a shell that stays empty when it is rendered is not told to be rendered", async () => {
  const site = await serveSite({ "/p": ROUTES["/p"] });
  const [job] = await (await workflowOf(selvage.operator, { fetch: { render: true }, urls: [site.url("/p")] })).run();
  expect(job.result.warnings).toMatchObject([{ code: "NEEDS_RENDERING", message: expect.stringContaining("waitFor") }]);
});

browserTest("a page's scripts are sent the cookies that its redirect set", async () => {
  const site = await serveSite({ ...ROUTES, "/in": answer(302, { location: "/p", "set-cookie": "seen=1" }) });
  await (await workflowOf(selvage.operator, { fetch: { render: true }, urls: [site.url("/in")] })).run();
  expect(site.requestsFor("/app.js")[0].headers.cookie).toBe("seen=1");
});

browserTest("with render on, the same extractor reads what the scripts wrote", async () => {
  const site = await serveSite(ROUTES);
  const [job] = await (
    await workflowOf(selvage.operator, { fetch: { render: true, waitFor: ".price" }, urls: [site.url("/p")] })
  ).run();
  expect(job.result).toMatchObject({ values: { title: "Copper kettle", price: 49.95 }, warnings: [] });
  expect(job.steps.map(({ name }) => name)).toEqual(["ROBOTS", "REQUEST", "RENDER", "EXTRACT"]);
});

browserTest(
  "a page that a script leaves for another is like a redirect: warned of, and subject to robots.txt",
  async () => {
    const site = await serveSite({
      ...ROUTES,
      "/robots.txt": "User-agent: *\nDisallow: /closed",
      "/sold-out": '<script>location = "/p"</script>',
      "/members": '<script>location = "/closed"</script>',
    });
    const urls = [site.url("/sold-out"), site.url("/members")];
    const [moved, closed] = await (await workflowOf(selvage.operator, { fetch: { render: true }, urls })).run();
    expect(moved).toMatchObject({ finalUrl: site.url("/p"), result: { warnings: [{ code: "REDIRECTED" }] } });
    expect([closed.failure.code, site.requestsFor("/closed")]).toEqual(["ROBOTS_DISALLOWED", []]);
  },
);
