import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { scratchFiles } from "../kit/files.ts";
import { serveSite } from "../kit/origin.ts";
import { selvageProcess } from "../kit/process.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range, upload, ware } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";

const selvage = await runSelvage();
const { file } = scratchFiles();
const run = (user, ...args) =>
  selvageProcess(args, { SELVAGE_URL: new URL(selvage.url).origin, SELVAGE_KEY: user.key }).exited;

test("a spreadsheet's list goes into a workflow, bad lines are named, and its results come out as CSV", async () => {
  const user = await selvage.newOrganization();
  const site = await serveSite({
    "/p/0": productPage(0, { title: "=1+1" }),
    "/p/1": productPage(1, { title: "Jug;=2+2" }),
  });
  const { name } = await workflowOf(user);
  const rows = [
    "\ufeffPrice watch",
    "SKU;Link",
    `a;${site.url("/p/0")}`,
    "",
    "b;not a link",
    `c;${site.url("/p/1")}`,
    `a;${site.url("/p/0")}`,
  ];
  const submitted = await run(user, "submit", file("list.csv", rows.join("\r\n")), "--workflow", name, "--run");
  expect(submitted).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^selvage: \S+ line 5: [^\n]+\n$/),
    stdout: expect.stringContaining("2 of 2"),
  });

  await user.settle();
  await user.crawl([upload("elsewhere.example", 5)]);
  const { stdout, code } = await run(user, "export", "--workflow", name, "--format", "csv");
  const lines = parse(stdout, { bom: true, columns: true }).sort((a, b) => a.reference.localeCompare(b.reference));
  expect([code, ...lines]).toMatchObject([
    0,
    { reference: "a", title: "'=1+1", price: "19.95" },
    { reference: "c", title: "Jug;'=2+2" },
  ]);
});

test("an export has every result of its filter once, across batches", async () => {
  const user = await selvage.newOrganization();
  await user.crawl([
    ...range(450).map((n) => upload("shop.example", n)),
    upload("shop.example", 0),
    upload("other.example", 1),
  ]);
  await user.settle();
  const { stdout } = await run(user, "export", "--domain", "shop.example", "--latest", "--since", "2020-01-01");
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).sku)
      .sort(),
  ).toEqual(
    range(450)
      .map((n) => ware(n).sku)
      .sort(),
  );
});

test("a list that cannot be read is named with the cause", async () => {
  expect((await run(selvage.operator, "submit", "absent.csv")).stderr).toBe(
    "selvage: absent.csv: There is no such file.\n",
  );
});

test("a download needs a key and a sound filter", async () => {
  expect((await fetch(new URL("/export", selvage.url))).status).toBe(401);
  expect(await run(selvage.operator, "export", "--since", "yesterday")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("since: must be a date"),
  });
  expect(await run(selvage.operator, "export", "--workflow", "Nope")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no workflow named"),
  });
});

test("submit passes --min-confidence on, and the export says what was withheld", async () => {
  const user = await selvage.newOrganization();
  const site = await serveSite({ "/p": productPage(0) });
  await run(user, "submit", file("one.txt", site.url("/p")), "--min-confidence", "1");
  await user.settle();
  const line = JSON.parse((await run(user, "export")).stdout);
  expect([line.price, line["confidence.price"] > 0.5]).toEqual([null, true]);
});

test("with --wait, submit ends when the jobs have, and names those that failed", async () => {
  const user = await selvage.newOrganization();
  const site = await serveSite({ "/p": productPage(0) });
  const list = file("two.txt", `${site.url("/p")}\n${site.url("/gone")}`);
  const { name } = await workflowOf(user);
  for (const [results, args] of [
    [1, []],
    [2, ["--workflow", name, "--run"]],
  ]) {
    expect(await run(user, "submit", list, "--wait", ...args)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("Failed: 1."),
      stderr: expect.stringMatching(/^selvage: \S+\/gone: .*HTTP 404.*\n$/),
    });
    expect((await user.request("{ results { nodes { id } } }")).results.nodes).toHaveLength(results);
  }
});

test("items come out filtered, sorted and with chosen columns, or behind a link", async () => {
  const user = await selvage.newOrganization();
  await user.crawl([...range(3).map((n) => upload("shop.example", n)), upload("elsewhere.example", 5)]);
  const args = ["export", "--items", "--format", "csv", "--domain", "shop.example", "--where", '{"price": {"gt": 20}}'];
  args.push("--order-by", "price", "--descending", "--columns", "sku,price");
  const table = "sku,price\r\nKT-1054,25.95\r\nKT-1047,22.95\r\n";
  expect((await run(user, ...args)).stdout).toBe(`\ufeff${table}`);
  const { stdout: link } = await run(user, ...args, "--link", "Dear ones");
  expect(new URL(link).origin).toBe(new URL(selvage.url).origin);
  expect(await (await fetch(link.trim())).text()).toBe(table);
  expect(await run(user, "export", "--format", "parquet")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Add --items"),
  });
});
