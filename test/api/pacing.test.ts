import { expect, test } from "vitest";
import { answer, heldRoute, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range, upload } from "../kit/shop.ts";

const DELAY_MS = 150;
const selvage = await runSelvage({ variables: { SELVAGE_HOST_DELAY_MS: String(DELAY_MS) } });
const pagesAt = (paths) => Object.fromEntries(paths.map((path, n) => [path, productPage(n)]));

test("one host's requests keep their distance over all organizations, which take turns", async () => {
  const [first, second] = [await selvage.newOrganization(), await selvage.newOrganization()];
  const [many, few] = [range(12).map((n) => `/many/${n}`), range(3).map((n) => `/few/${n}`)];
  // No page is fetched before both organizations are in line.
  const robots = heldRoute("");
  const site = await serveSite({ ...pagesAt([...many, ...few]), "/robots.txt": robots.route });
  await first.submit({ pages: many.map((path) => ({ url: site.url(path) })) });
  await second.submit({ pages: few.map((path) => ({ url: site.url(path) })) });
  robots.release();
  for (const user of [first, second]) await user.settle();

  const gaps = site.requests.slice(1).map(({ at }, index) => at - site.requests[index].at);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(DELAY_MS);
  const order = site.requests.map(({ path }) => path.split("/")[1]).join(" ");
  expect(order).toMatch(/few many few many few( many){5,}$/);
});

test("a host that hangs holds up no other, however many jobs wait for it", async () => {
  const user = await selvage.newOrganization();
  const hanging = heldRoute(productPage(0));
  const slow = await serveSite({ "/slow": hanging.route }, "localhost");
  const quick = await serveSite({ "/robots.txt": answer(404), "/quick": productPage(1) });
  const pages = range(100).map(() => ({ url: slow.url("/slow") }));
  const { jobs } = await user.submit({ pages });
  await expect.poll(() => slow.requestsFor("/slow")).toHaveLength(1);

  expect(await user.crawl([quick.url("/quick")])).toMatchObject([{ status: "COMPLETED" }]);
  expect(await user.job(jobs[0].id)).toMatchObject({ status: "FETCHING" });
  expect(await user.job(jobs[99].id)).toMatchObject({ status: "QUEUED", retryAfterSeconds: expect.any(Number) });
  const leased = await selvage.platform.db.selectFrom("jobs").select("id").where("lease", "is not", null).execute();
  expect(leased).toHaveLength(1);
  hanging.release();
});

test("one organization's single page does not wait behind another's thousand", async () => {
  const [busy, small] = [await selvage.newOrganization(), await selvage.newOrganization()];
  await busy.submit({ pages: range(1000).map((n) => upload("busy.example", n)), extractor: {} });
  const [job] = await small.crawl([upload("small.example", 1)]);
  expect(job.status).toBe("COMPLETED");

  const { jobs } = await busy.request("{ jobs(first: 100) { nodes { finishedAt } } }");
  expect(jobs.nodes.filter(({ finishedAt }) => finishedAt === null || finishedAt >= job.finishedAt)).toHaveLength(100);
});
