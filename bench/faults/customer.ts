import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { json } from "node:stream/consumers";
import * as sdk from "../../src/sdk/index.ts";
import { ware } from "../../test/kit/shop.ts";
import { serveSite } from "./site.ts";
import { OPERATOR_KEY, type Stage } from "./stage.ts";
import { until } from "./waiting.ts";

const SUBMIT = "mutation($input: SubmitJobsInput!) { submitJobs(input: $input) { jobs { id } errors { message } } }";
const FINISHED = "subscription($after: String) { jobFinished(after: $after) { cursor job { id } } }";
const JOBS = `query($after: String) { jobs(first: 50, after: $after) {
  nodes { id url status failure { code } revisions { id revision values } } pageInfo { hasNextPage endCursor } } }`;
const BUSY = "{ backlog { jobs schemaRuns } reextractions { nodes { finishedAt } } }";

export interface Page {
  url: string;
  html?: string;
}

/** An organization with a webhook and a subscriber, which remembers all that it has been promised. */
export interface Customer {
  client: sdk.Client;
  /** Sends a batch until it is acknowledged. Its jobs must complete, or else fail with the given code. */
  submit(pages: Page[], options?: { failure?: string; onRefusal?(): void }): Promise<string[]>;
  /** The receiver calls this before it acknowledges a delivery. */
  onDelivery(): unknown;
  settle(): Promise<unknown>;
  /** Waits for the work to end, and throws unless every promise was kept. Returns the number of jobs. */
  audit(): Promise<number>;
}

export async function newCustomer(stage: Stage, url: string): Promise<Customer> {
  const operator = sdk.createClient({ url, key: OPERATOR_KEY });
  const { createOrganization } = await operator.request(sdk.CreateOrganizationDocument, { input: { name: "Shopper" } });
  const client = sdk.createClient({ url, key: createOrganization.secret });
  const promised = new Map<string, string | undefined>();

  const delivered = new Set<string>();
  const receiver = await serveSite(stage, {
    async "/hook"(response, _visit, request) {
      const message = await json(request).catch(() => undefined);
      await customer.onDelivery();
      // A delivery counts only if its sender can still hear that it has arrived.
      if (message && !response.destroyed) delivered.add(message.data.resultId);
      response.end();
    },
  });
  await client.request(sdk.CreateWebhookDocument, { input: { url: receiver.url("/hook") } });

  const announced: string[] = [];
  const leaving = new AbortController();
  stage.afterwards(() => leaving.abort());
  const { eventCursor: after } = await client.request(sdk.EventCursorDocument);
  const subscriberFailure = (async () => {
    for await (const { jobFinished } of client.subscribe(FINISHED, { after }, { signal: leaving.signal }))
      announced.push(jobFinished.job.id);
  })().catch((error) => error);

  const customer: Customer = {
    client,
    onDelivery() {},

    async submit(pages, { failure, onRefusal } = {}) {
      const input = { pages, extractor: {}, idempotencyKey: randomUUID() };
      const { submitJobs } = await until("a submission to be taken", () =>
        client.request(SUBMIT, { input }).catch((error) => {
          onRefusal?.();
          throw error;
        }),
      );
      assert.deepEqual(submitJobs.errors, []);
      for (const { id } of submitJobs.jobs) promised.set(id, failure);
      return submitJobs.jobs.map(({ id }) => id);
    },

    settle: () =>
      until("the backlog to empty", async () => {
        const { backlog, reextractions } = await client.request(BUSY);
        return backlog.jobs + backlog.schemaRuns === 0 && reextractions.nodes.every((one) => one.finishedAt);
      }),

    async audit() {
      await customer.settle();
      const jobs = [];
      for await (const job of client.list(JOBS)) jobs.push(job);
      const ids = [...promised.keys()].sort();
      assert.deepEqual(jobs.map(({ id }) => id).sort(), ids, "The jobs are not those that were acknowledged.");
      for (const job of jobs) checkJob(job, promised.get(job.id));

      const resultIds = jobs.flatMap(({ revisions }) => revisions.map(({ id }) => id));
      await until("every result's webhook", () => resultIds.every((id) => delivered.has(id)));
      assert.equal(delivered.size, resultIds.length, "A webhook told of a result that is not there.");
      assert.ifError(await Promise.race([subscriberFailure, undefined]));
      await until("every job's event", () => announced.length >= ids.length);
      assert.deepEqual(announced.toSorted(), ids, "The subscriber did not hear of each job once.");
      return jobs.length;
    },
  };
  return customer;
}

/** A product's URL ends in its number. */
function checkJob({ url, status, failure, revisions }, expectedFailure: string | undefined): void {
  const { sku, price } = revisions.at(-1)?.values ?? {};
  const firstResults = revisions.filter(({ revision }) => revision === 1).length;
  const seen = { url, status, failure: failure?.code, firstResults, sku, price };
  if (expectedFailure) {
    const failed = { status: "FAILED", failure: expectedFailure, firstResults: 0, sku: undefined, price: undefined };
    assert.deepEqual(seen, { url, ...failed });
  } else {
    const product = ware(Number(url.split("/").at(-1)));
    const completed = { status: "COMPLETED", failure: undefined, firstResults: 1 };
    assert.deepEqual(seen, { url, ...completed, sku: product.sku, price: product.price });
  }
}

export async function auditAll(customers: readonly Customer[]): Promise<number> {
  let jobs = 0;
  for (const customer of customers) jobs += await customer.audit();
  return jobs;
}
