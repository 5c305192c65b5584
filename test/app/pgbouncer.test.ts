import { pino } from "pino";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../src/db/database.ts";
import { detectPooling } from "../../src/db/remote-server.ts";
import { JobFinishedDocument } from "../../src/sdk/index.ts";
import { serveSite } from "../kit/origin.ts";
import { startPgBouncer } from "../kit/pgbouncer.ts";
import { selvageProcess } from "../kit/process.ts";
import { emptyDatabase, OPERATOR_KEY, POSTGRES_URL, TEST_SETTINGS, take, userOf } from "../kit/selvage.ts";
import { productPage, range, ware } from "../kit/shop.ts";

const log = pino({ level: "silent" });

async function pooledDatabase(mode, poolSize) {
  const database = await emptyDatabase();
  onTestFinished(database.drop);
  return startPgBouncer(database.variables.DATABASE_URL, mode, poolSize);
}

const serve = (DATABASE_URL) =>
  selvageProcess(["serve"], { ...TEST_SETTINGS, DATABASE_URL }).prints(/http:\S+\/graphql/);

describe.runIf(POSTGRES_URL)("behind PgBouncer", () => {
  test.each(["session", "transaction"])("in %s mode, jobs run and subscribers hear of them", async (mode) => {
    const pooler = await pooledDatabase(mode);
    const user = userOf(await serve(pooler.url), OPERATOR_KEY);
    const site = await serveSite(Object.fromEntries(range(21).map((n) => [`/p/${n}`, productPage(n)])));
    const heard = take(user, JobFinishedDocument, 21, { after: "0" });

    // The subscription has long read the log when the later jobs finish, so it has to be woken.
    await user.crawl([site.url("/p/20")]);
    const jobs = await user.crawl(range(20).map((n) => site.url(`/p/${n}`)));
    expect(jobs.map(({ result }) => result.values.title)).toEqual(range(20).map((n) => ware(n).title));
    expect(await heard).toHaveLength(21);
    expect(pooler.log).not.toContain("when not linked");
  });

  test("with more busy connections than a session pool holds, each gets its turn", async () => {
    const { url } = await pooledDatabase("session", 4);
    const { pool, close } = await openDatabase({ url }, log, []);
    const waiting = new Set(range(6));
    const keepBusy = async (n) => {
      while (waiting.size > 0) await pool.query("select pg_sleep(0.02)").then(() => waiting.delete(n));
    };
    await Promise.all(range(6).map(keepBusy)).finally(close);
    expect(waiting.size).toBe(0);
  });

  test("each way of pooling is told from a direct connection", async () => {
    const urls = [POSTGRES_URL, (await pooledDatabase("session")).url, (await pooledDatabase("transaction")).url];
    const found = await Promise.all(urls.map((connectionString) => detectPooling({ connectionString })));
    expect(found).toEqual(["none", "session", "transaction"]);
  });

  test("processes that start together take turns to migrate, and leave no lock behind", async () => {
    const { url } = await pooledDatabase("transaction");
    const opened = await Promise.all(range(3).map(() => openDatabase({ url }, log)));
    const locks =
      "select from pg_locks join pg_database on oid = database where locktype = 'advisory' and datname = current_database()";
    expect((await opened[0].pool.query(locks)).rowCount).toBe(0);
    await Promise.all(opened.map(({ close }) => close()));
  });

  test("a self-signed certificate is refused with two remedies, and both work", async () => {
    const { url, certificate } = await pooledDatabase("session");
    const open = (query) => openDatabase({ url: `${url}?${query}` }, log, []).then(({ close }) => close());
    await expect(open("sslmode=require")).rejects.toThrow(
      /self-signed.*sslmode=verify-full&sslrootcert=.*sslmode=no-verify/,
    );
    await open(`sslmode=verify-full&sslrootcert=${certificate}`);
    await open("sslmode=no-verify");
  });

  test("while the database is away, the operator alone still gets the metrics", async () => {
    const pooler = await pooledDatabase("session");
    const url = new URL("/metrics", await serve(pooler.url));
    await pooler.stop();
    const scrape = (key) => fetch(url, { headers: { authorization: `Bearer ${key}` } });
    expect((await scrape("another-key")).status).toBe(401);
    const text = await (await scrape(OPERATOR_KEY)).text();
    expect(text).toMatch(/^selvage_database_up 0$/m);
    expect(text).toContain('selvage_http_requests_total{status="401"} 1');
    expect(text).not.toContain("selvage_unfinished{");
  });
});
