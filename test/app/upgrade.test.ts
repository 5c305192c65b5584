import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { categoryPage, DESIGNS, shelfOf } from "../kit/designs.ts";
import { scratchFiles } from "../kit/files.ts";
import { selvageProcess } from "../kit/process.ts";
import { emptyDatabase, operatorOn, TEST_SETTINGS, userOf } from "../kit/selvage.ts";
import { range, ware } from "../kit/shop.ts";

const FOLDER = "test/fixtures/release-0.1.0";
const { file } = scratchFiles();

/** What 0.1.0 answered to `query` about each domain of the backup, just before that was taken. */
const { neighbourKey, query, answers } = JSON.parse(gunzipSync(readFileSync(`${FOLDER}/answers.json.gz`)));
const siteOf = (name) => ({ name, pageType: name === "lists.example" ? "PRODUCT_LIST" : "PRODUCT" });

/** Selectors are now listed by layout, so their order and that of the fields may differ. */
function unordered(answer) {
  const sorted = (list) => list.map((one) => JSON.stringify(one)).sort();
  return JSON.parse(JSON.stringify(answer), (key, value) =>
    key === "attributes" || key === "selectors" ? sorted(value) : value,
  );
}

test("the versions, health and history of 0.1.0 are all there after the upgrade, and go on working", {
  timeout: 240_000,
}, async () => {
  const database = await emptyDatabase();
  onTestFinished(database.drop);
  const settings = { ...TEST_SETTINGS, ...database.variables };
  expect(await selvageProcess(["restore", `${FOLDER}/versions.dump`], settings).exited).toMatchObject({ code: 0 });
  const user = await operatorOn(settings);
  const neighbour = userOf(user.url, neighbourKey);

  for (const [name, answer] of Object.entries(answers))
    expect.soft(unordered(await user.request(query, siteOf(name))), name).toEqual(unordered(answer));
  expect(JSON.stringify(answers.localhost)).toContain("Acme Holdings");
  expect(JSON.stringify(await neighbour.request(sdk.DomainHistoryDocument, { name: "localhost" }))).not.toContain(
    "Acme",
  );
  expect(JSON.stringify(await neighbour.request(sdk.DomainHistoryDocument, { name: "127.0.0.1" }))).toContain(
    "Item number",
  );

  for (const [name, { results }] of Object.entries(answers)) {
    await user.mutate(sdk.ReextractDocument, { domain: name, pageType: siteOf(name).pageType });
    await user.settle();
    // A regular price is no longer given beside a price that is null, as an override leaves it here.
    const filled = ({ values }) => ({
      values: Object.fromEntries(
        Object.entries(values).filter(
          ([field, value]) => value !== null && (field !== "regular_price" || values.price !== null),
        ),
      ),
    });
    expect.soft((await user.request(query, siteOf(name))).results.nodes, name).toMatchObject(results.nodes.map(filled));
  }

  const crawl = async (domain, design) => {
    const jobs = await user.crawl(
      range(6, 20).map((n) => ({ url: `https://${domain}/p/${n}`, html: DESIGNS[design](n) })),
    );
    await user.settle();
    return Promise.all(jobs.map(async ({ id }) => (await user.job(id)).result.values));
  };
  const right = range(6, 20).map((n) => ({ ...ware(n), shelf: shelfOf(n) }));
  // With its jobs gone, only what the upgrade has remembered can find the taught field again.
  await user.mutate(sdk.DeleteJobsDocument, { filter: { domain: "moved.example" } });
  expect(await crawl("moved.example", "new")).toMatchObject(right);
  await crawl("pinned.example", "new");
  const { schema, health } = (await user.request(sdk.DomainDocument, { name: "pinned.example" })).domain;
  expect(schema).toMatchObject({ version: 2, isPinned: true });
  expect(health.reasons).toContainEqual(expect.objectContaining({ code: "PINNED" }));
  const { versions } = (await user.request(sdk.DomainHistoryDocument, { name: "pinned.example" })).domain;
  await user.mutate(sdk.PinSchemaDocument, { id: versions.nodes.find(({ rolledBackAt }) => rolledBackAt).id });
  expect(await crawl("pinned.example", "new")).toMatchObject(right);
});

const given = JSON.parse(readFileSync(`${FOLDER}/schema-values.json`, "utf8"));
const category = (n) =>
  categoryPage(n).replace("<head>", `<head><link rel="canonical" href="https://shop.example/c/${n}">`);

test.each(Object.entries(given))(
  "the schema file %s of 0.1.0 gives the values that it gave",
  async (name, byDesign) => {
    const pages = Object.keys(byDesign).map((design) => file(`${design}.html`, (DESIGNS[design] ?? category)(7)));
    const { stdout } = await selvageProcess(["extract", "--schema", `${FOLDER}/${name}.schema.json`, ...pages]).exited;
    const results = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).values);
    expect(results).toMatchObject(Object.values(byDesign));
  },
);
