import assert from "node:assert/strict";
import { exec } from "node:child_process";
import { promisify } from "node:util";
import { servePageStore } from "../../test/kit/page-store.ts";
import { range, upload } from "../../test/kit/shop.ts";
import { auditAll, newCustomer } from "./customer.ts";
import { serveSite } from "./site.ts";
import type { Stage } from "./stage.ts";
import { until } from "./waiting.ts";
import { newWatcher } from "./watcher.ts";

const HOST_DELAY_MS = 250;

/** A shell command that crashes the server, and starts it after as many seconds as its argument says. */
const RESTART = process.env.TEST_DATABASE_RESTART;

/** Workers and two API processes start together on an empty database and page store, and outlive restarts of Postgres. */
export async function fleet(stage: Stage): Promise<string> {
  const store = await servePageStore();
  stage.afterwards(store.close);
  const settings = {
    ...(await stage.database()),
    SELVAGE_PAGE_STORE: store.address,
    SELVAGE_HOST_DELAY_MS: String(HOST_DELAY_MS),
  };
  const commands = [
    ...range(2).map(() => ["serve", "--no-worker"]),
    ...range(stage.isShort ? 2 : 4).map(() => ["worker"]),
  ];
  const processes = await Promise.all(commands.map((args) => stage.start(args, settings)));
  const customers = await Promise.all(range(4).map((n) => newCustomer(stage, processes[n % 2].url)));
  const sites = await Promise.all(range(4).map(() => serveSite(stage)));

  const size = stage.isShort ? 3 : 12;
  const submitAll = (round: number): Promise<unknown> =>
    Promise.all(
      customers.map((customer) =>
        customer.submit([
          ...sites.flatMap((site) => site.products(size, round * size)),
          ...range(size * 2).map((n) => upload(`shop-${round}.example`, n)),
        ]),
      ),
    );
  const [watcher] = await Promise.all([newWatcher(stage, processes[0].url), submitAll(0)]);
  await auditAll(customers);
  assert.deepEqual(
    processes.flatMap((one) => one.errors()),
    [],
  );
  for (const site of sites) assert.equal(site.visits().length, 1 + size * customers.length, "A request was repeated.");

  const restarts = RESTART ? (stage.isShort ? 1 : 5) : 0;
  for (const round of range(restarts, 1)) {
    const requests = (): number => sites.flatMap((site) => site.visits()).length;
    const moment = requests() + 1 + stage.random() * size * 4;
    await watcher.round(async () => {
      await submitAll(round);
      await until("work to be under way", () => requests() >= moment, 5);
      const outage = promisify(exec)(`${RESTART} ${(1 + stage.random() * 3).toFixed(1)}`);
      stage.afterwards(() => outage);
      await outage;
    });
  }
  const [jobs, alerts] = [await auditAll(customers), await watcher.audit()];
  assert.equal(
    (await store.keys()).length - (await store.pageKeys()).length,
    1,
    "The processes chose several folders.",
  );

  const gaps = sites.flatMap((site) => site.visits().flatMap((at, n, all) => (n > 0 ? at - all[n - 1] : [])));
  const least = Math.round(Math.min(...gaps));
  assert.ok(least >= HOST_DELAY_MS, `Two requests to a host were ${least} ms apart.`);
  const exitCodes: unknown[] = [];
  for (const one of processes) void one.kill("SIGTERM").then((code) => exitCodes.push(code));
  await until("every process to end after SIGTERM", () => exitCodes.length === processes.length);
  assert.deepEqual(
    exitCodes,
    processes.map(() => 0),
  );
  const outages = RESTART ? `${restarts} restarts of Postgres` : "restarts SKIPPED without TEST_DATABASE_RESTART";
  return `${jobs} jobs, ${alerts} alerts, ${outages}; requests to a host at least ${least} ms apart, for a delay of ${HOST_DELAY_MS}`;
}
