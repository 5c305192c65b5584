import { expect, onTestFinished, test } from "vitest";
import { ViewerDocument } from "../../src/sdk/index.ts";
import { heldRoute, serveSite } from "../kit/origin.ts";
import { selvageProcess } from "../kit/process.ts";
import { emptyDatabase, migratedDatabase, OPERATOR_KEY, POSTGRES_URL, TEST_SETTINGS, userOf } from "../kit/selvage.ts";
import { productPage, range, upload, ware } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";
import { browserTest } from "../net/rendering.ts";

const ADDRESS = /http:\S+\/graphql/;

async function settingsForOneTest(base = TEST_SETTINGS, newDatabase = migratedDatabase) {
  const database = await newDatabase();
  onTestFinished(database.drop);
  return { ...base, ...database.variables };
}

test("the first start prints a key, once; it outlives a restart, until the operator chooses another", async () => {
  const settings = await settingsForOneTest({ PORT: "0" }, emptyDatabase);
  const first = selvageProcess(["serve"], settings);
  const key = await first.prints(/slv_\S+/);
  await first.prints(ADDRESS);
  expect(await first.kill("SIGTERM")).toMatchObject({ code: 0, stderr: "" });

  const second = selvageProcess(["serve"], {
    ...settings,
    ANTHROPIC_API_KEY: "k",
    ANTHROPIC_BASE_URL: "http://127.0.0.1:9",
  });
  await second.prints(/Claude is on, because ANTHROPIC_API_KEY is set\. .* sent to 127\.0\.0\.1:9\./);
  const { viewer } = await userOf(await second.prints(ADDRESS), key).request(ViewerDocument);
  expect(viewer.isOperator).toBe(true);
  expect((await second.kill("SIGINT")).stdout).not.toContain("slv_");

  const url = await selvageProcess(["serve"], { ...settings, SELVAGE_OPERATOR_KEY: "chosen" }).prints(ADDRESS);
  expect(await userOf(url, "chosen").request(ViewerDocument)).toEqual({ viewer });
  await expect(userOf(url, key).request(ViewerDocument)).rejects.toThrow("not valid");
});

test("the metrics count the API's and the worker's work together, and SIGTERM under load logs no error", async () => {
  const server = selvageProcess(["serve"], await settingsForOneTest());
  const url = await server.prints(ADDRESS);
  const user = userOf(url, OPERATOR_KEY);
  await user.submit({ pages: range(3).map((n) => upload("shop.example", n)), extractor: {}, waitSeconds: 60 });
  const metrics = await fetch(new URL("/metrics", url), { headers: { authorization: `Bearer ${OPERATOR_KEY}` } });
  const lines = (await metrics.text()).split("\n");
  expect(lines).toContain('selvage_jobs_finished_total{outcome="COMPLETED"} 3');
  expect(lines).toContain('selvage_http_requests_total{status="200"} 1');
  expect(lines).toContainEqual(expect.stringMatching(/^selvage_job_step_seconds_count{step="EXTRACT"} [1-9]/));
  expect(lines.filter((line) => line.startsWith("process_cpu_seconds_total"))).toHaveLength(1);

  await user.submit({ pages: range(500).map((n) => upload(`shop${n % 10}.example`, n)), extractor: {} });
  await expect.poll(async () => (await user.request("{ backlog { jobs } }")).backlog.jobs).toBeLessThan(490);
  expect(await server.kill("SIGTERM")).toMatchObject({ code: 0, stderr: "" });
});

test("a failure while it stops is logged, and still ends the process", async () => {
  const fault = 'import { Server } from "node:http"; Server.prototype.close = () => { throw new Error("stuck"); };';
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(fault)}`;
  const server = selvageProcess(["serve"], { ...(await settingsForOneTest()), NODE_OPTIONS });
  await server.prints(ADDRESS);
  expect(await server.kill("SIGTERM")).toMatchObject({ code: 1, stderr: expect.stringContaining("stuck") });
});

browserTest("the command's worker renders a page with a workflow's cookie, and then stops cleanly", async () => {
  const server = selvageProcess(["serve"], await settingsForOneTest());
  const user = userOf(await server.prints(ADDRESS), OPERATOR_KEY);
  const site = await serveSite({
    "/p": `<script>document.write('<h1>Copper kettle</h1><p class="price">$49.95')</script>`,
  });
  const credentials = { domains: ["127.0.0.1"], cookies: [{ name: "sid", value: "crumb" }] };
  const [job] = await (await workflowOf(user, { fetch: { render: true }, credentials, urls: [site.url("/p")] })).run();
  expect(job.result.values).toMatchObject({ title: "Copper kettle", price: 49.95 });
  expect(site.requestsFor("/p")[0].headers.cookie).toBe("sid=crumb");
  expect(await server.kill("SIGTERM")).toMatchObject({ code: 0, stderr: "" });
});

test("a failure that nothing handles is logged, and the server goes on", async () => {
  const NODE_OPTIONS = "--import=data:text/javascript,process.on('SIGUSR2',()=>Promise.reject(Error('Stray')))";
  const server = selvageProcess(["serve"], { ...(await settingsForOneTest()), NODE_OPTIONS });
  const user = userOf(await server.prints(ADDRESS), OPERATOR_KEY);
  void server.kill("SIGUSR2");
  expect(await user.crawl([upload("shop.example", 1)])).toMatchObject([{ status: "COMPLETED" }]);
  const { code, stderr } = await server.kill("SIGTERM");
  expect([code, JSON.parse(stderr)]).toMatchObject([0, { level: 50, err: { message: "Stray" } }]);
});

test("jobs that a killed process held are done by the next, within a minute", { timeout: 120_000 }, async () => {
  const settings = await settingsForOneTest();
  const site = await serveSite({ "/p": heldRoute("").route });
  const doomed = selvageProcess(["serve"], settings);
  const pages = [{ url: site.url("/p") }, ...range(50).map((n) => upload("shop.example", n))];
  const { jobs } = await userOf(await doomed.prints(ADDRESS), OPERATOR_KEY).submit({ pages, extractor: {} });
  await expect.poll(() => site.requestsFor("/p")).toHaveLength(1);
  await doomed.kill("SIGKILL");

  site.routes["/p"] = productPage(7);
  const user = userOf(await selvageProcess(["serve"], settings).prints(ADDRESS), OPERATOR_KEY);
  await user.settle(50_000);
  expect((await user.job(jobs[0].id)).result.values).toMatchObject(ware(7));
  expect((await user.request("{ results(first: 100) { nodes { id } } }")).results.nodes).toHaveLength(51);
});

test.skipIf(POSTGRES_URL)("a second process on the same folder is refused", async () => {
  const settings = await settingsForOneTest();
  await selvageProcess(["serve"], settings).prints(ADDRESS);
  expect(await selvageProcess(["serve"], settings).exited).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(settings.SELVAGE_DATA_DIR),
  });
});

test.runIf(POSTGRES_URL)("an API and two workers that start together share one database", async () => {
  const settings = await settingsForOneTest(TEST_SETTINGS, emptyDatabase);
  const workers = [selvageProcess(["worker"], settings), selvageProcess(["worker"], settings)];
  const user = userOf(await selvageProcess(["serve", "--no-worker"], settings).prints(ADDRESS), OPERATOR_KEY);
  for (const worker of workers) await worker.prints(/running/);

  const site = await serveSite(Object.fromEntries(range(100).map((n) => [`/p/${n}`, productPage(n)])));
  const jobs = await user.crawl(range(100).map((n) => site.url(`/p/${n}`)));
  expect(jobs.map((job) => job.result.values.sku)).toEqual(range(100).map((n) => ware(n).sku));
  expect(site.requests).toHaveLength(101);
  for (const worker of workers) expect(await worker.kill("SIGTERM")).toMatchObject({ code: 0, stderr: "" });
});

test.each([
  ["serve", { PORT: "eighty" }, "PORT: must be a whole number"],
  ["serve", { DATABASE_URL: "mysql://db" }, "DATABASE_URL: must begin with postgres://"],
  ["worker", {}, "needs DATABASE_URL"],
])("%s with %j stops with a message", async (command, variables, message) => {
  expect(await selvageProcess([command], variables).exited).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
});
