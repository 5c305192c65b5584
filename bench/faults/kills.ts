import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { TeachSchemaDocument } from "../../src/sdk/index.ts";
import { productPage, range, redesignedPage, upload, ware } from "../../test/kit/shop.ts";
import { auditAll, type Customer, newCustomer } from "./customer.ts";
import { sendPage, serveSite } from "./site.ts";
import type { Stage } from "./stage.ts";
import { secondsSince, until } from "./waiting.ts";
import { newWatcher, type Watcher } from "./watcher.ts";

const DOMAIN = "shop.example";
const RUNS = `{ domain(name: "${DOMAIN}") { runs { nodes { trigger } } } }`;

/** Sets some work going, and calls `kill` while it is under way. What it returns is awaited after the last restart. */
type Phase = (stage: Stage, customer: Customer, kill: (withinMs: number) => Promise<void>) => Promise<unknown>;

const uploads = (count: number) => range(count).map((n) => upload(DOMAIN, n));

function untilRun({ client }: Customer, trigger: string): Promise<unknown> {
  const hasBegun = async () => (await client.request(RUNS)).domain.runs.nodes.some((run) => run.trigger === trigger);
  return until(`a run for ${trigger}`, hasBegun, 20);
}

const submission: Phase = (_stage, customer, kill) =>
  Promise.all([...range(4).map(() => customer.submit(uploads(8))), kill(150)]);

const discovery: Phase = async (_stage, customer, kill) => {
  await customer.submit(uploads(12));
  await untilRun(customer, "FIRST_PAGES");
  await kill(100);
};

/** Only a taught selector can read the shelf, so a redesign is sure to need a heal. */
const healing: Phase = async (_stage, customer, kill) => {
  const shelf = (n: number): string => `${"ABC"[n % 3]}-${n + 12}`;
  const before = (n: number): string =>
    productPage(n, { markup: false }).replace("</main>", `<p>Shelf <i class="shelf">${shelf(n)}</i></p></main>`);
  const after = (n: number): string =>
    redesignedPage(n, `<div class="x7"><span>Shelf</span> <span class="x8">${shelf(n)}</span></div>`);
  const submit = (count: number, design: typeof before): Promise<string[]> =>
    customer.submit(range(count).map((n) => ({ ...upload(DOMAIN, n), html: design(n) })));

  const examples = (await submit(2, before)).map((jobId, n) => ({
    jobId,
    values: { price: ware(n).price, shelf: shelf(n) },
  }));
  await customer.settle();
  await customer.client.request(TeachSchemaDocument, { input: { examples } });
  await submit(10, before);
  await customer.settle();
  const [id] = await submit(6, after);
  await untilRun(customer, "DRIFT");
  await kill(200);
  await until(
    "the heal to revise a result",
    async () => {
      const { job } = await customer.client.request("query($id: ID!) { job(id: $id) { result { values } } }", { id });
      return job.result.values.shelf === shelf(0);
    },
    1000,
  );
};

const delivery: Phase = async (_stage, customer, kill) => {
  const reached = new Promise<void>((resolve) => {
    customer.onDelivery = () => {
      resolve();
      return sleep(50);
    };
  });
  await customer.submit(uploads(12));
  await reached;
  await kill(100);
};

/** One request is left unanswered, so that the process surely dies with a job in hand. Gives the seconds to its rerun. */
const fetching: Phase = async (stage, customer, kill) => {
  const site = await serveSite(stage, { "/p/3": (response, visit) => visit > 1 && sendPage(response, productPage(3)) });
  await customer.submit(site.products(16));
  await until("the request", () => site.visits("/p/3").length, 5);
  await kill(100);
  const killedAt = performance.now();
  return secondsSince(killedAt, await until("a dead worker's job to run again", () => site.visits("/p/3")[1]));
};

/** `kill -9` at random moments of each phase in turn, while what earlier kills left behind is being recovered. */
export async function kills(stage: Stage): Promise<string> {
  const database = await stage.database();
  let selvage = await stage.start(["serve"], database);
  const { url } = selvage;
  const watchers: Watcher[] = [];
  const alerting: Phase = async (_stage, _customer, kill) => {
    const watcher = await newWatcher(stage, url);
    watchers.push(watcher);
    await watcher.round(() => kill(150));
    // These meet the kills of the next phases.
    for (const _ of range(2)) await watcher.round();
  };
  // The short run has its alerts in `killedCrawl`, which saves a start.
  const phases = range(stage.isShort ? 1 : 10).flatMap(() => [
    healing,
    ...(stage.isShort ? [] : [alerting]),
    submission,
    discovery,
    delivery,
    fetching,
  ]);
  const customers: Customer[] = [];
  const aftermaths: Promise<unknown>[] = [];

  for (const phase of phases) {
    const customer = await newCustomer(stage, url);
    customers.push(customer);
    await new Promise<void>((killed, failed) => {
      const aftermath = phase(stage, customer, async (withinMs) => {
        await sleep(stage.random() * withinMs);
        await selvage.kill("SIGKILL");
        killed();
      });
      aftermaths.push(aftermath);
      aftermath.catch(failed);
    });
    selvage = await stage.start(["serve"], { ...database, PORT: new URL(url).port });
  }

  // A job of an earlier kill may be taken up and lost again before it sends its request, so only the last is timed.
  const rerunSeconds = (await Promise.all(aftermaths)).at(-1) as number;
  assert.ok(rerunSeconds < 60, `A dead worker's job ran again only after ${rerunSeconds} s.`);
  const jobs = await auditAll(customers);
  let alerts = 0;
  for (const watcher of watchers) alerts += await watcher.audit();
  return `${phases.length} kills, ${jobs} jobs, ${alerts} alerts; the last one's job ran again after ${rerunSeconds} s`;
}
