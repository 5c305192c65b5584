import { existsSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { readSettings } from "../../src/app/settings.ts";
import { findPagesInDatabase } from "../../src/db/pages.ts";
import * as sdk from "../../src/sdk/index.ts";
import { openPageStore } from "../../src/services/runtime/page-store/opening.ts";
import { scratchFiles } from "../kit/files.ts";
import { servePageStore } from "../kit/page-store.ts";
import { selvageProcess } from "../kit/process.ts";
import { emptyDatabase, migratedDatabase, operatorOn, TEST_SETTINGS } from "../kit/selvage.ts";
import { productPage, range, upload } from "../kit/shop.ts";

const { folder } = scratchFiles();

test("the setting takes a secret as it is pasted or percent-encoded, and an error never quotes it", () => {
  const read = (SELVAGE_PAGE_STORE) => readSettings({ SELVAGE_PAGE_STORE }).pageStore;
  for (const secret of ["a/b+c@d:e", "a%2Fb%2Bc%40d%3Ae"]) {
    expect(read(`https://KEY:${secret}@s3.eu-west-2.amazonaws.com/my.pages/one/two/\n`)).toEqual({
      endpoint: "https://s3.eu-west-2.amazonaws.com",
      bucket: "my.pages",
      prefix: "one/two/",
      region: "eu-west-2",
      credentials: { accessKeyId: "KEY", secretAccessKey: "a/b+c@d:e" },
    });
  }
  expect(read("http://k:s@[::1]:9000/pages?region=auto")).toMatchObject({ prefix: "", region: "auto" });
  for (const bad of ["s3://k:hush@pages", "https://k:hush@host", "https://host/hush", "https://k:hush@host/b/../c"])
    expect(() => read(bad)).toThrow(/^SELVAGE_PAGE_STORE: must be https:(?!.*hush)/);
});

test("pages move to the store under a running server, which then needs it; backups say what they hold", {
  timeout: 240_000,
}, async () => {
  const store = await servePageStore();
  onTestFinished(store.close);
  const [source, heir, copy] = [await migratedDatabase(), await emptyDatabase(), await emptyDatabase()];
  for (const { drop } of [source, heir, copy]) onTestFinished(drop);
  const printed = [];
  const write = (line) => printed.push(line);
  const log = pino({ level: "debug" }, { write });
  const settingsOf = ({ variables }, address = "") => ({ ...TEST_SETTINGS, ...variables, SELVAGE_PAGE_STORE: address });
  async function run(args, database, address) {
    const ending = await selvageProcess(args, settingsOf(database, address)).exited;
    printed.push(ending.stdout, ending.stderr);
    return ending;
  }
  async function serve(database, address) {
    const user = await operatorOn(settingsOf(database, address), { write });
    const htmlOf = (jobs) =>
      Promise.all(jobs.map(async ({ id }) => (await user.request(sdk.JobHtmlDocument, { id })).job.html));
    return { ...user, htmlOf };
  }
  const refusal = (pattern) => ({ code: 1, stderr: expect.stringMatching(pattern) });

  const pages = range(40).map((n) => productPage(n));
  const plain = await serve(source);
  const jobs = await plain.crawl(
    range(40).map((n) => upload("shop.example", n)),
    null,
  );
  const { storage } = await plain.request(sdk.StorageDocument);
  await plain.stop();

  const moving = await serve(source, store.address);
  expect(await moving.htmlOf(jobs)).toEqual(pages);
  await expect.poll(store.pageKeys).toHaveLength(40);
  expect([await moving.htmlOf(jobs), await moving.request(sdk.StorageDocument)]).toEqual([pages, { storage }]);
  await expect.poll(() => findPagesInDatabase(moving.db, 1)).toEqual([]);

  for (const [address, pattern] of [
    ["", /has pages in http:\S+, but SELVAGE_PAGE_STORE is not set/],
    [store.address.replace("//", "//x"), /SELVAGE_PAGE_STORE: \S+ cannot be used. It answered 403/],
    [store.address.replace(/(@[^/]+\/)/, "$1x"), /404 NoSuchBucket/],
    [`${store.address}elsewhere`, /It has no \S+README.txt. This database's pages were written to/],
  ]) {
    const { pageStore } = readSettings({ SELVAGE_PAGE_STORE: address });
    const error = await openPageStore(moving.db, pageStore, log).catch((thrown) => thrown);
    log.error({ err: error });
    expect(error.message).toMatch(pattern);
  }
  await moving.stop();

  const [bare, whole] = [join(folder, "bare.dump"), join(folder, "whole.dump")];
  expect((await run(["backup", bare], source)).stdout).toMatch(/WITHOUT the 40 pages in http:/);
  expect(await run(["restore", bare], heir)).toMatchObject(refusal(/--take-over-pages.*--with-pages/s));
  expect(await run(["restore", bare, "--take-over-pages"], heir)).toMatchObject({ code: 0 });
  const comeBack = store.goDown();
  expect(await run(["backup", whole, "--with-pages"], source, store.address)).toMatchObject(refusal(/gave no answer/));
  expect(existsSync(whole)).toBe(false);
  const restored = await serve(heir, store.address);
  await expect(restored.htmlOf(jobs.slice(0, 1))).rejects.toMatchObject({ code: "PAGE_STORE_DOWN" });
  comeBack();
  await expect.poll(() => restored.htmlOf(jobs)).toEqual(pages);
  await restored.mutate(sdk.DeleteJobsDocument, { ids: [jobs[0].id] });
  await expect.poll(store.pageKeys).toHaveLength(39);
  await restored.stop();

  // The first database still has the deleted job, like the snapshot of a backup that a deletion overtakes.
  expect((await run(["backup", whole, "--with-pages"], source, store.address)).stdout).toContain("but for 1 that");
  expect(await run(["restore", whole], copy)).toMatchObject({ code: 0 });
  const apart = await serve(copy);
  expect(await apart.htmlOf(jobs)).toEqual([null, ...pages.slice(1)]);
  await apart.crawl([upload("shop.example", 0)], null);
  expect(await apart.htmlOf(jobs)).toEqual(pages);
  await apart.stop();

  expect(printed.join()).toContain("The page store is down");
  for (const secret of store.secrets) expect(printed.join()).not.toContain(secret);
});
