import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { DomainsDocument, JobHtmlDocument } from "../../src/sdk/index.ts";
import { answer, heldRoute, html, refusingPort, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, ware } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";

const selvage = await runSelvage();
const { operator } = selvage;
const redirect = (location) => answer(302, { location });

test("redirects are followed to another host, whose domain the job takes, with a warning for the new path", async () => {
  const user = await selvage.newOrganization();
  const target = await serveSite({ "/new": productPage(1) }, "localhost");
  const site = await serveSite({ "/old": redirect("/older"), "/older": redirect(target.url("/new")) });
  const [job] = await user.crawl([site.url("/old")]);

  expect(job).toMatchObject({ url: site.url("/old"), finalUrl: target.url("/new"), domain: { name: "localhost" } });
  expect(job.result.warnings).toMatchObject([{ code: "REDIRECTED" }]);
  expect(target.requests.map(({ path }) => path)).toEqual(["/robots.txt", "/new"]);
  expect(target.requests[1].headers["user-agent"]).toMatch(/^Selvage\/\d/);
  expect((await user.request(DomainsDocument)).domains.nodes).toMatchObject([
    { name: "localhost" },
    { name: "127.0.0.1" },
  ]);
});

test("a redirect that only adds a slash is no cause for a warning", async () => {
  const site = await serveSite({ "/p": redirect("/p/"), "/p/": productPage(1) });
  expect((await operator.crawl([site.url("/p")]))[0].result.warnings).toEqual([]);
});

test("ten redirects are followed, and no more", async () => {
  const site = await serveSite({ "/loop": redirect("/loop") });
  const [job] = await operator.crawl([site.url("/loop")]);
  expect(job.failure).toEqual({ code: "HTTP_ERROR", message: "The URL redirects more than 10 times." });
  expect(site.requestsFor("/loop")).toHaveLength(11);
});

test("a site's cookies last for one job and stay with that site", async () => {
  const other = await serveSite({ "/p": productPage(2) }, "localhost");
  const site = await serveSite({
    "/p": (request, response) =>
      request.headers.cookie === "seen=1"
        ? html(productPage(1))(request, response)
        : answer(302, { location: "/p", "set-cookie": ["seen=1; HttpOnly", "cart=2; Path=/cart"] })(request, response),
    "/away": answer(302, { location: other.url("/p"), "set-cookie": "seen=1" }),
  });
  for (const _ of ["first", "second"])
    expect((await operator.crawl([site.url("/p")]))[0].result.values).toMatchObject(ware(1));
  expect(site.requestsFor("/p").map(({ headers }) => headers.cookie)).toEqual([
    undefined,
    "seen=1",
    undefined,
    "seen=1",
  ]);

  await operator.crawl([site.url("/away")]);
  expect(other.requestsFor("/p")[0].headers).not.toHaveProperty("cookie");
  expect(await selvage.platform.db.selectFrom("jobs").select("id").where("cookies", "is not", null).execute()).toEqual(
    [],
  );
});

test("a session that the site renews replaces the workflow's cookie, and is stored encrypted meanwhile", async () => {
  const held = heldRoute(productPage(1));
  const site = await serveSite({
    "/in": answer(302, { location: "/p", "set-cookie": "sid=renewed" }),
    "/p": held.route,
  });
  const cookies = [
    { name: "sid", value: "old" },
    { name: "shop", value: "de" },
  ];
  const workflow = await workflowOf(operator, {
    credentials: { domains: ["127.0.0.1"], cookies },
    urls: [site.url("/in")],
  });
  const running = workflow.run();
  await expect.poll(() => site.requestsFor("/p")).toMatchObject([{ headers: { cookie: "shop=de; sid=renewed" } }]);
  const { db, vault } = selvage.platform;
  const stored = await db.selectFrom("jobs").select("cookies").where("url", "=", site.url("/in")).executeTakeFirst();
  expect(String(stored.cookies)).not.toContain("renewed");
  expect(vault.decrypt(stored.cookies)).toContain("renewed");
  held.release();
  await running;
});

test("a meta refresh is followed like a redirect, under robots.txt and the same limit", async () => {
  const to = (path) => `<title>Redirecting…</title><meta http-equiv="refresh" content="0; url=${path}">`;
  const site = await serveSite({
    "/robots.txt": answer(200, {}, "User-agent: *\nDisallow: /private"),
    ...{ "/old": to("/new"), "/new": productPage(1), "/side": to("/private"), "/a": to("/b"), "/b": to("/a") },
  });
  const [moved, forbidden, loop] = await operator.crawl(["/old", "/side", "/a"].map(site.url));
  expect(moved).toMatchObject({
    finalUrl: site.url("/new"),
    result: { values: ware(1), warnings: [{ code: "REDIRECTED" }] },
  });
  expect(forbidden.failure.code).toBe("ROBOTS_DISALLOWED");
  expect(loop.failure.message).toContain("more than 10 times");
});

test("robots.txt is read once and obeyed, also after a redirect", async () => {
  const site = await serveSite({
    "/robots.txt": answer(200, {}, "User-agent: *\nDisallow: /private"),
    "/open": productPage(1),
    "/private": productPage(2),
    "/side-door": redirect("/private"),
  });
  await operator.crawl([site.url("/open")]);
  const jobs = await operator.crawl([site.url("/private"), site.url("/side-door")]);
  expect(jobs.map((job) => job.failure.code)).toEqual(["ROBOTS_DISALLOWED", "ROBOTS_DISALLOWED"]);
  expect(site.requests.map(({ path }) => path)).toEqual(["/robots.txt", "/open", "/side-door"]);
});

test("a 429 is tried again when Retry-After says, and a 503 after a back-off", async () => {
  const answers = [answer(429, { "retry-after": "2" }), answer(503), html(productPage(4))];
  const site = await serveSite({ "/busy": (request, response) => answers.shift()(request, response) });
  const [job] = await operator.crawl([site.url("/busy")]);

  expect(job.result.values).toMatchObject(ware(4));
  const [first, second, third] = site.requestsFor("/busy").map(({ at }) => at);
  expect(second - first).toBeGreaterThanOrEqual(2000);
  expect(third - second).toBeGreaterThanOrEqual(3000);
});

test("each bad page fails with its own code and message, and its neighbours complete", async () => {
  const challenge = `<title>Just a moment...</title><h1>Verify you are human</h1><div class="g-recaptcha"></div>`;
  const deadUrl = `http://127.0.0.1:${await refusingPort()}/gone`;
  const site = await serveSite({
    "/good": productPage(1),
    "/with-widget": productPage(2).replace("</main>", '</main><form><div class="g-recaptcha"></div></form>'),
    "/manual.pdf": answer(200, { "content-type": "application/pdf" }, "%PDF-1.7"),
    "/disguised": html("%PDF-1.7\n1 0 obj"),
    "/empty": html(""),
    "/bomb": answer(200, { "content-type": "text/html", "content-encoding": "gzip" }, gzipSync(" ".repeat(11 << 20))),
    "/challenge": challenge,
    "/soft-404": "<title>Page not found</title><h1>Sorry, we can't find that page</h1>",
    "/sold/long-ago": redirect("/"),
    "/": "<title>Kitchen Table</title><h1>Welcome</h1>",
  });
  const paths = [
    "/good",
    "/with-widget",
    "/manual.pdf",
    "/disguised",
    "/empty",
    "/bomb",
    "/challenge",
    "/soft-404",
    "/sold/long-ago",
    "/missing",
  ];
  const jobs = await operator.crawl([...paths.map(site.url), deadUrl]);

  expect(jobs.map((job) => job.failure?.code ?? job.status)).toEqual([
    ...["COMPLETED", "COMPLETED", "NOT_HTML", "NOT_HTML", "NOT_HTML", "TOO_LARGE"],
    ...["BLOCKED_PAGE", "BLOCKED_PAGE", "BLOCKED_PAGE", "HTTP_ERROR", "NETWORK_ERROR"],
  ]);
  expect(jobs[2].failure.message).toContain("application/pdf");
  expect(jobs[5].failure.message).toContain("10 MB");
  expect(jobs[9].httpStatus).toBe(404);
  expect(jobs[10].failure.message).toContain("127.0.0.1");
  expect(jobs[6].result).toBeNull();
  expect((await operator.request(JobHtmlDocument, { id: jobs[6].id })).job.html).toBe(challenge);
});

test("a page in a charset that browsers do not read fails with that cause", async () => {
  const korean = (status) => answer(status, { "content-type": "text/html; charset=iso-2022-kr" }, productPage(1));
  const site = await serveSite({ "/old": korean(200), "/gone": korean(404) });
  const [old, gone] = await operator.crawl([site.url("/old"), site.url("/gone")]);

  expect(old.failure).toMatchObject({ code: "NOT_HTML", message: expect.stringContaining("ISO-2022-KR") });
  expect((await operator.request(JobHtmlDocument, { id: gone.id })).job.html).toBe("\ufffd");
});

test("a redirect to a sign-in form fails as a blocked page, and gives no title", async () => {
  const form = '<title>Sign in</title><h1>Sign in</h1><form><input name="user"><input type="password"></form>';
  const site = await serveSite({ "/p/1": redirect("/login"), "/login": form });
  const [job] = await operator.crawl([site.url("/p/1")]);

  expect(job.failure).toMatchObject({ code: "BLOCKED_PAGE", message: expect.stringContaining("sign in") });
  expect(job.result).toBeNull();
});
