import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text as streamText } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import { pino } from "pino";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { readSettings } from "../../src/app/settings.ts";
import { openDatabase } from "../../src/db/database.ts";
import * as sdk from "../../src/sdk/index.ts";
import { emptyFolder } from "../kit/database-templates.ts";
import { scratchFiles } from "../kit/files.ts";
import { HOUSE, houseUpload, houseValues } from "../kit/homes.ts";
import { serveSite } from "../kit/origin.ts";
import { selvageProcess } from "../kit/process.ts";
import { emptyDatabase, operatorOn, TEST_SETTINGS } from "../kit/selvage.ts";
import { productPage, range, redesignedPage, upload, ware } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";

const { folder, file } = scratchFiles();
const DUMPS = "test/fixtures/dumps";

async function newSettings() {
  const database = await emptyDatabase();
  onTestFinished(database.drop);
  return { ...TEST_SETTINGS, ...database.variables };
}

async function query(settings, statement) {
  const { pool, close } = await openDatabase(readSettings(settings).database, pino({ level: "silent" }));
  return (await pool.query(statement).finally(close)).rows;
}

const rowsIn = (path) => gunzipSync(readFileSync(path)).toString().split("\n").sort();

test("a backup moves an embedded database whole, with its credentials and its unfinished work", {
  timeout: 180_000,
}, async () => {
  const embedded = { ...TEST_SETTINGS, SELVAGE_DATA_DIR: join(folder, "embedded") };
  cpSync(await emptyFolder(), embedded.SELVAGE_DATA_DIR, { recursive: true });
  const site = await serveSite({ "/p": productPage(7) });
  const before = await operatorOn(embedded);
  const done = await before.crawl([
    upload("shop.example", 1, { title: 'Say "(a,b)" \\ crème 🫖' }),
    upload("shop.example", 2),
  ]);
  const workflow = await workflowOf(before, {
    credentials: { domains: ["127.0.0.1"], cookies: [{ name: "sid", value: "crumb" }] },
  });
  await before.definePageType(HOUSE);
  await before.settle();
  await before.stop();
  const idle = await operatorOn(embedded, { worker: false });
  const { jobs: waiting } = await idle.submit({ workflowId: workflow.id, pages: [{ url: site.url("/p") }] });
  await idle.stop();

  await query(
    embedded,
    "create table my_notes (job_id uuid references jobs); insert into my_notes select id from jobs",
  );
  const [first, second] = [join(folder, "first.dump"), join(folder, "second.dump")];
  const target = await newSettings();
  for (const [args, settings] of [
    [["backup", first], embedded],
    [["restore", first], target],
    [["backup", second], target],
  ]) {
    expect(await selvageProcess(args, settings).exited).toMatchObject({ code: 0, stderr: "" });
  }
  expect(rowsIn(second)).toEqual(rowsIn(first));
  const tables = await query(
    target,
    "select tablename from pg_tables where schemaname = 'public' and tablename <> 'migrations'",
  );
  expect(rowsIn(first).filter((line) => line.startsWith('{"table"'))).toEqual(
    tables.map(({ tablename }) => `{"table":"${tablename}"}`).sort(),
  );
  expect((await selvageProcess(["restore", first], target).exited).stderr).toContain("not empty");

  const after = await operatorOn(target);
  await after.settle();
  expect(await after.job(done[0].id)).toEqual(done[0]);
  expect((await after.items({ where: { search: "creme", price: { gt: 1 } } }).next()).value).toMatchObject({
    code: ware(1).sku,
  });
  expect(await after.request('{ __type(name: "CustomHouse") { name } }')).toEqual({ __type: { name: "CustomHouse" } });
  expect((await after.job(waiting[0].id)).result.values).toMatchObject(ware(7));
  expect(site.requestsFor("/p")[0].headers.cookie).toBe("sid=crumb");
});

test("a backup that is cut short, foreign or newer restores nothing", async () => {
  const settings = await newSettings();
  const whole = readFileSync(join(DUMPS, "0.1.0.dump"));
  const text = gunzipSync(whole).toString();
  for (const [content, message] of [
    [gzipSync(text.replace('"migrations":[', '"migrations":["9999-later.sql",')), "newer Selvage"],
    [whole.subarray(0, whole.length / 2), "cannot be read as a backup"],
    [gzipSync(text.slice(0, text.indexOf('{"end"'))), "cut short"],
    [gzipSync("{}"), "not a backup"],
  ]) {
    expect(await selvageProcess(["restore", file("bad.dump", content)], settings).exited).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
  }

  // 0.1.0 also saved the user's own tables.
  const withOwnTable = text.replace(
    /\{"end":true,"rows":(\d+)\}/,
    (_, rows) => `{"table":"my_notes"}\n"(1)"\n{"end":true,"rows":${Number(rows) + 1}}`,
  );
  expect(await selvageProcess(["restore", file("good.dump", gzipSync(withOwnTable))], settings).exited).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("left out: my_notes."),
  });
});

test("a missing or wrong key stops the start, until its secrets are given up", { timeout: 180_000 }, async () => {
  const dataFolder = join(folder, "keyless");
  const { SELVAGE_ENCRYPTION_KEY: _lost, ...keyless } = { SELVAGE_DATA_DIR: dataFolder, ...(await newSettings()) };
  const run = (args, more) => selvageProcess(args, { ...keyless, ...more }).exited;
  await run(["restore", join(DUMPS, "0.1.0.dump")]);

  const refusal = (cause) => ({
    code: 1,
    stderr: expect.stringMatching(new RegExp(`${cause}.*selvage reset-secrets`, "s")),
  });
  expect(await run(["serve"])).toMatchObject(refusal("There is no \\S+encryption.key"));
  expect(await run(["serve"], { SELVAGE_ENCRYPTION_KEY: "x".repeat(32) })).toMatchObject(refusal("is not the one"));
  expect(await run(["reset-secrets"])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/webhook http.*workflow Prices/s),
  });
  expect(existsSync(join(keyless.SELVAGE_DATA_DIR, "encryption.key"))).toBe(false);

  const [secret] = (await run(["reset-secrets", "--yes"])).stdout.match(/whsec_\S+/);
  const heard = [];
  const site = await serveSite({
    "/p": productPage(1),
    "/hook": async (request, response) => {
      heard.push(new Webhook(secret).verify(await streamText(request), request.headers));
      response.end();
    },
  });
  await query(
    keyless,
    `update webhooks set url = '${site.url("/hook")}', changed_fields = '{}', workflow_id = null;
     update workflow_versions set settings = jsonb_set(settings::jsonb, '{credentials,domains}', '["127.0.0.1"]')::json`,
  );
  const user = await operatorOn(keyless);
  const [{ id }] = (await user.request(sdk.WorkflowsDocument)).workflows.nodes;
  const fetchPage = async () =>
    (await user.submit({ workflowId: id, pages: [{ url: site.url("/p") }], waitSeconds: 50 })).jobs[0];
  expect((await fetchPage()).failure.message).toContain("save the workflow's credentials again");
  expect(site.requestsFor("/p")).toEqual([]);
  await user.mutate(sdk.UpdateWorkflowDocument, {
    id,
    credentials: { domains: ["127.0.0.1"], cookies: [{ name: "sid", value: "new" }] },
  });
  expect((await fetchPage()).status).toBe("COMPLETED");
  await expect.poll(() => heard.map(({ type }) => type)).toContain("result.created");
});

// Each release adds a dump, and none is ever changed. Each holds six pages of the tests' shop and one failed job, a taught
// field `was`, an override `notice`, a paused workflow with a schedule and a cookie, a webhook and a viewer's key, under the
// tests' operator and encryption keys. `.ci/make-dump.ts` makes one, with all that has been added since 0.1.0.
test.each(readdirSync(DUMPS))("what was stored in %s opens, and goes on working", async (name) => {
  const [settings, isFirst] = [await newSettings(), name === "0.1.0.dump"];
  const { rows } = JSON.parse(rowsIn(join(DUMPS, name)).find((line) => line.startsWith('{"end"')));
  expect(await selvageProcess(["restore", join(DUMPS, name)], settings).exited).toMatchObject({
    code: 0,
    stdout: `${rows} rows are restored.\n`,
  });
  const heard = [];
  const receiver = await serveSite({
    "/hook": async (request, response) => response.end(heard.push(JSON.parse(await streamText(request))) && ""),
  });
  if (!isFirst) await query(settings, `update webhooks set url = '${receiver.url("/hook")}'`);
  const user = await operatorOn(settings);

  const { nodes: jobs } = (await user.request(sdk.JobsDocument, { filter: { domain: "shop.example" } })).jobs;
  expect(jobs.map((job) => job.result?.values.sku ?? job.failure.code).reverse()).toEqual([
    ...range(6).map((n) => ware(n).sku),
    "NOT_HTML",
  ]);
  const old = jobs.at(-1).result;
  const pageTypeConfidence = isFirst ? null : expect.any(Number);
  expect(old).toMatchObject({ pageType: "PRODUCT", pageTypeConfidence, goneAt: null });
  expect(old.evidence.every(({ confidence }) => confidence === null)).toBe(isFirst);
  expect((await user.request(sdk.JobRevisionsDocument, { id: jobs.at(-1).id })).job.revisions).toHaveLength(2);
  expect((await user.request(sdk.JobHtmlDocument, { id: jobs.at(-1).id })).job.html).toContain(ware(0).title);
  expect((await user.request(sdk.DomainDocument, { name: "shop.example" })).domain).toMatchObject({
    schema: { discoveredBy: "MANUAL" },
    health: { state: "HEALTHY" },
  });
  expect(
    (await user.request(sdk.ScoreHistoryDocument, { name: "shop.example", bucket: "DAY" })).domain.history,
  ).toMatchObject([{ results: 6 }]);
  const { nodes: workflows } = (await user.request(sdk.WorkflowsDocument)).workflows;
  expect(workflows).toHaveLength(isFirst ? 1 : 2);
  expect(workflows.filter(({ schedule }) => schedule)).toMatchObject([
    {
      name: "Prices",
      minConfidence: 0.5,
      isPaused: true,
      urlCount: 1,
      schedule: { cron: "0 6 * * *" },
      credentials: { cookies: ["sid"] },
    },
  ]);
  const { webhooks } = await user.request("{ webhooks { changedFields when { field risesByPercent } } }");
  expect(webhooks.map(({ changedFields, when }) => [changedFields, when]).sort()).toMatchObject([
    ...(isFirst ? [] : [[[], [{ field: "price", risesByPercent: 5 }]]]),
    [["price"], []],
  ]);

  const items = () => user.request("{ items { isBuilding product { totalCount } } }");
  await expect.poll(items).toEqual({ items: { isBuilding: false, product: { totalCount: isFirst ? 6 : 16 } } });

  const [{ result }] = await user.crawl([upload("shop.example", 9, { markup: false })]);
  expect(result.values).toMatchObject({ ...ware(9), was: ware(9).price + 15, notice: "Free delivery over EUR 60.00" });
  expect(result.evidence).toContainEqual(expect.objectContaining({ field: "price", source: "SCHEMA" }));
  if (!isFirst) await expectWhatCameAfterTheFirst(user, heard);
});

/** A type of one's own, two layouts of one site, a crawl that ran twice, its items and alerts, and a saved export. */
async function expectWhatCameAfterTheFirst(user, heard) {
  const [house] = await user.crawl([houseUpload(7)], "CUSTOM_HOUSE");
  expect(house.result.values).toEqual(houseValues(7));
  const stored = await user.request(`{
    items { customHouse(where: { bedrooms: { eq: 2 } }) { nodes { data { agentCode } } } }
    domain(name: "layouts.example") { schema(pageType: PRODUCT) { layouts { key } } }
    workflows { nodes { runs { nodes { id crawl { extracted } } } } }
    webhooks { deliveries { nodes { status body } } }
    savedExports { name } }`);
  expect(stored).toMatchObject({
    items: { customHouse: { nodes: [{ data: { agentCode: houseValues(0).agent_code } }] } },
    domain: { schema: { layouts: [{}, {}] } },
    savedExports: [{ name: "Cheap" }],
  });
  const modern = { ...upload("layouts.example", 8), html: redesignedPage(8) };
  const layouts = await user.crawl([upload("layouts.example", 7), modern]);
  expect(layouts.map(({ result }) => result.values.was)).toEqual([ware(7).price + 15, ware(8).price + 15]);

  const runs = stored.workflows.nodes.flatMap((workflow) => workflow.runs.nodes);
  expect(runs.map(({ crawl }) => crawl.extracted)).toEqual([3, 3]);
  const { changes } = (await user.request(sdk.ItemChangesDocument, { runId: runs[0].id })).items;
  expect(changes.nodes.map(({ kind }) => kind).sort()).toEqual(["CHANGED", "GONE", "NEW"]);
  const sent = stored.webhooks.flatMap(({ deliveries }) => deliveries.nodes);
  expect(sent.map(({ status, body }) => `${body.data.kind} ${status}`).sort()).toEqual([
    "CHANGED DELIVERED",
    "GONE DELIVERED",
  ]);

  await user.crawl([upload("shop.example", 2, { price: 40 })]);
  await expect.poll(() => heard.map(({ type }) => type)).toEqual(["item.changed"]);
  expect(heard[0].data.changes).toContainEqual(
    expect.objectContaining({ field: "price", old: ware(2).price, new: 40 }),
  );
}
