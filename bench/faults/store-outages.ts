import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { pino } from "pino";
import { readSettings } from "../../src/app/settings.ts";
import { openDatabase } from "../../src/db/database.ts";
import * as sdk from "../../src/sdk/index.ts";
import { refuse, STORE_KIND, servePageStore } from "../../test/kit/page-store.ts";
import { productPage, range, upload } from "../../test/kit/shop.ts";
import { newCustomer } from "./customer.ts";
import { serveSite } from "./site.ts";
import type { Stage } from "./stage.ts";
import { until } from "./waiting.ts";
import { newWatcher } from "./watcher.ts";

const PAGES_PER_ROUND = 6;

/** The page store fails in one way after another, during crawls, fetches and uploads. No page or alert may be lost. */
export async function storeOutages(stage: Stage): Promise<string> {
  const store = await servePageStore();
  stage.afterwards(store.close);
  const settings = { ...(await stage.database()), SELVAGE_PAGE_STORE: store.address };
  let selvage = await stage.start(["serve"], settings);
  const { url } = selvage;
  const [customer, watcher, site] = await Promise.all([
    newCustomer(stage, url),
    newWatcher(stage, url),
    serveSite(stage),
  ]);

  const faults = {
    breaksOff: (_request, response) => response.destroy(),
    isOverloaded: (_request, response) => !refuse(response, 503, "SlowDown"),
    isFull: ({ method }, response) => method === "PUT" && !refuse(response, 403, "QuotaExceeded"),
    failsNowAndThen: (_request, response) => stage.random() < 0.3 && response.destroy(),
    // The object is written, and Selvage is not told.
    losesAnswers: ({ method }, response) => method === "PUT" && !response.destroy(),
    seemsEmpty: (_request, response) => !refuse(response, 404, "NoSuchKey"),
    hangs: () => true,
  };
  const rounds = stage.isShort ? [faults.breaksOff] : [...Object.values(faults), ...Object.values(faults)];
  for (const [round, fault] of rounds.entries()) {
    await watcher.round(async () => {
      store.fault = fault;
      const from = round * PAGES_PER_ROUND;
      const uploads = range(PAGES_PER_ROUND, from).map((n) => upload("shop.example", n));
      await customer.submit([...site.products(PAGES_PER_ROUND, from), ...uploads]);
      await sleep(1000 + stage.random() * (stage.isShort ? 1000 : 8000));
      // The second time round the server dies too. It starts again in those outages that do not look like a wrong setting.
      const isKilled = round >= Object.keys(faults).length;
      if (isKilled) await selvage.kill("SIGKILL");
      if (fault !== faults.breaksOff && fault !== faults.isOverloaded) store.fault = undefined;
      if (isKilled) selvage = await stage.start(["serve"], { ...settings, PORT: new URL(url).port });
      store.fault = undefined;
    });
  }

  const [jobs, alerts] = [await customer.audit(), await watcher.audit()];
  for await (const { id, url } of customer.client.jobs()) {
    const { job } = await until("a page", () => customer.client.request(sdk.JobHtmlDocument, { id }));
    assert.equal(job.html, productPage(Number(url.split("/").at(-1))), "A job lacks its page.");
  }
  assert.equal(await selvage.kill("SIGTERM"), 0);
  if (!stage.isShort) await auditObjects(settings, await store.pageKeys());
  return `${rounds.length} outages of ${STORE_KIND}; ${jobs} jobs with their pages, ${alerts} alerts`;
}

/** Every page's object is there, and every other object is one that the sweep knows of. */
async function auditObjects(settings: Record<string, string>, keys: string[]): Promise<void> {
  const { pool, close } = await openDatabase(readSettings(settings).database, pino({ level: "silent" }));
  const { rows } = await pool
    .query(
      `select array(select object_id from pages where object_id <> all($1::uuid[]))::text[] as missing,
        array(select unnest($1::uuid[]) except select object_id from pages except select id from loose_objects)::text[] as unknown`,
      [keys.map((key) => key.split("/").at(-1))],
    )
    .finally(close);
  assert.deepEqual(rows, [{ missing: [], unknown: [] }]);
}
