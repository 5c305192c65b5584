import assert from "node:assert/strict";
import { json } from "node:stream/consumers";
import * as sdk from "../../src/sdk/index.ts";
import { describe, serveChangingShop } from "./changing-shop.ts";
import { type Route, serveSite } from "./site.ts";
import { OPERATOR_KEY, type Stage } from "./stage.ts";
import { until } from "./waiting.ts";

const BUSY = "query($id: ID!) { backlog { jobs } node(id: $id) { ... on WorkflowRun { finishedAt } } }";
const WORKFLOW = "query($id: ID!) { node(id: $id) { ... on WorkflowRun { workflow { id } } } }";
const ITEMS = `query($after: String) { items { product(first: 100, after: $after) {
  nodes { url goneAt data { price } } pageInfo { hasNextPage endCursor } } } }`;

/** The shop's struck-through price moves with its price. */
const MAY_CHANGE = ["price", "regular_price"];

/** An organization that crawls a changing shop, and hears of every change by a webhook, a digest and a subscription. */
export interface Watcher {
  /** Changes the shop and crawls it. `midway` is called at a random request or alert of that crawl. */
  round(midway?: () => unknown): Promise<void>;
  /** Keeps the crawl from going on until the work has ended. */
  holdDuring(work: Promise<unknown>): Promise<unknown>;
  /** Throws unless the items are as the shop is, and each change, but nothing else, was told once. Returns how many. */
  audit(): Promise<number>;
}

function described({ kind, url, changes }): string {
  const others = changes.filter(({ field }) => !MAY_CHANGE.includes(field));
  const price = changes.find(({ field }) => field === "price");
  return describe(kind, url, price) + (others.length > 0 ? JSON.stringify(others) : "");
}

export async function newWatcher(stage: Stage, url: string): Promise<Watcher> {
  const operator = sdk.createClient({ url, key: OPERATOR_KEY });
  const { createOrganization } = await operator.request(sdk.CreateOrganizationDocument, { input: { name: "Watcher" } });
  const client = sdk.createClient({ url, key: createOrganization.secret });
  const shop = await serveChangingShop(stage, stage.isShort ? 5 : 12);

  // Delivery is at least once, so a message counts once under its id.
  const received = { single: new Map<unknown, string[]>(), digest: new Map<unknown, string[]>() };
  const receive =
    (messages: Map<unknown, string[]>): Route =>
    async (response, _visit, request) => {
      const message = await json(request).catch(() => undefined);
      if (message && !response.destroyed)
        messages.set(request.headers["webhook-id"], (message.data.alerts ?? [message.data]).map(described));
      response.end();
    };
  const receiver = await serveSite(stage, { "/single": receive(received.single), "/digest": receive(received.digest) });
  for (const path of ["/single", "/digest"]) {
    const input = { url: receiver.url(path), events: ["ITEM_CHANGED" as const], digest: path === "/digest" };
    assert.deepEqual((await client.request(sdk.CreateWebhookDocument, { input })).createWebhook.errors, []);
  }

  const streamed: string[] = [];
  const leaving = new AbortController();
  stage.afterwards(() => leaving.abort());
  const { eventCursor: after } = await client.request(sdk.EventCursorDocument);
  const subscriberFailure = (async () => {
    for await (const { itemChanged } of client.subscribe(
      sdk.ItemChangedDocument,
      { after },
      { signal: leaving.signal },
    ))
      streamed.push(described(itemChanged));
  })().catch((error) => error);

  // A request whose answer was lost may have started a run too, so the backlog must be empty as well.
  const untilEnd = (id: string): Promise<unknown> =>
    until("a crawl's end", async () => {
      const { backlog, node } = await client.request(BUSY, { id });
      return node.finishedAt && backlog.jobs === 0;
    });
  const { crawlSite } = await client.request(sdk.CrawlSiteDocument, {
    input: { url: shop.url("/"), pageTypes: ["PRODUCT"] },
  });
  await untilEnd(crawlSite.run.id);
  const { node } = await client.request(WORKFLOW, { id: crawlSite.run.id });

  return {
    async round(midway) {
      const [requests, alerts] = [shop.visits().length, receiver.visits("/single").length];
      const moment = stage.random() * 1.5 * shop.stock.length;
      const isMidway = (): boolean =>
        shop.visits().length > requests + moment || receiver.visits("/single").length >= alerts + 3;
      shop.change();
      const input = { id: node.workflow.id };
      const starting = until(
        "a run",
        async () => (await client.request(sdk.RunWorkflowDocument, { input })).runWorkflow.run,
      );
      const [{ id }] = await Promise.all([starting, midway && until("a crawl", isMidway, 5).then(midway)]);
      await untilEnd(id);
    },

    holdDuring(work) {
      shop.isOpen = work.catch(() => {});
      return work;
    },

    async audit() {
      const expected = shop.changes.toSorted();
      for (const [who, heard] of Object.entries({
        webhook: () => [...received.single.values()].flat(),
        digest: () => [...received.digest.values()].flat(),
        subscriber: () => streamed,
      })) {
        // The comparison says better than the wait which alert is lost.
        await until(`the ${who}'s alerts`, () => heard().length >= expected.length).catch(() => {});
        assert.deepEqual({ [who]: heard().toSorted() }, { [who]: expected });
      }
      assert.ifError(await Promise.race([subscriberFailure, undefined]));

      const items = [];
      for (let page = { hasNextPage: true, endCursor: null }; page.hasNextPage; ) {
        const { nodes, pageInfo } = (await client.request(ITEMS, { after: page.endCursor })).items.product;
        items.push(
          ...nodes.map(({ url, goneAt, data }) => ({ url, price: Number(data.price), isGone: goneAt !== null })),
        );
        page = pageInfo;
      }
      const byUrl = (a: { url: string }, b: { url: string }): number => a.url.localeCompare(b.url);
      assert.deepEqual(items.sort(byUrl), shop.stock.toSorted(byUrl), "The items are not as the shop is.");
      return expected.length;
    },
  };
}
