import { expect, test } from "vitest";
import { transact } from "../../src/db/transaction.ts";
import { EventCursorDocument, JobFinishedDocument } from "../../src/sdk/index.ts";
import { runSelvage, take as takeEvents } from "../kit/selvage.ts";
import { range, upload } from "../kit/shop.ts";
import { socketOf } from "../kit/socket.ts";

const selvage = await runSelvage({ variables: { SELVAGE_REQUESTS_PER_SECOND: "0" } });

const take = (user, count, variables) => takeEvents(user, JobFinishedDocument, count, variables);

test("a subscriber gets each of its own jobs once, in commit order, under concurrent writers", async () => {
  const [user, other] = [await selvage.newOrganization(), await selvage.newOrganization()];
  const { eventCursor } = await user.request(EventCursorDocument);
  const live = take(user, 240, { after: eventCursor });
  const batches = range(8).map((batch) =>
    user.crawl(range(30, batch * 30).map((n) => upload(`shop${batch % 2}.example`, n))),
  );
  await other.crawl([upload("shop0.example", 1)]);
  const jobs = (await Promise.all(batches)).flat();

  const events = await live;
  expect(events.map(({ job }) => job.id).sort()).toEqual(jobs.map(({ id }) => id).sort());
  expect(events.every(({ job }) => job.status === "COMPLETED" && job.result)).toBe(true);

  const replayed = await take(user, 140, { after: events[99].cursor });
  expect(replayed.map(({ cursor }) => cursor)).toEqual(events.slice(100).map(({ cursor }) => cursor));
  const filtered = await take(user, 120, { after: eventCursor, domain: "www.shop1.example" });
  expect(new Set(filtered.map(({ job }) => job.domain.name))).toEqual(new Set(["shop1.example"]));
});

test("failed jobs are announced too, and without a cursor the past is not replayed", async () => {
  const user = await selvage.newOrganization();
  await user.crawl([upload("past.example", 1)]);
  let event = null;
  void take(user, 1, {}).then((events) => {
    [event] = events;
  });
  while (!event) await user.crawl([{ url: "https://pdf.example/", html: "%PDF-1.4" }]);
  expect(event.job.status).toBe("FAILED");
});

test.each(["99999", "soon"])("the cursor %s is refused", async (after) => {
  await expect(take(selvage.operator, 1, { after })).rejects.toThrow("This cursor is unknown");
});

test("events and queue entries are rolled back with their transaction", async () => {
  const { db } = selvage.platform;
  const [{ id: organizationId }] = await db.selectFrom("organizations").select("id").orderBy("id").execute();
  const doomed = transact(db, async (tx) => {
    await tx.db.updateTable("organizations").set({ name: "Renamed" }).where("id", "=", organizationId).execute();
    tx.emit({ organizationId, body: { kind: "JOB_FINISHED", domain: "a.example", jobId: organizationId } });
    tx.enqueue({ task: "x".repeat(200), payload: {} });
  });
  await expect(doomed).rejects.toThrow();
  expect(await selvage.operator.request("{ eventCursor viewer { organization { name } } }")).toEqual({
    eventCursor: "0",
    viewer: { organization: { name: "Operator" } },
  });
});

test("an organization with a thousand subscriptions gets another when one ends, and holds up no other", async () => {
  async function subscriber() {
    const user = await selvage.newOrganization();
    const { eventCursor } = await user.request(EventCursorDocument);
    await user.crawl([upload("shop.example", 1)]);
    const send = socketOf(selvage.url, user.key);
    return async () => {
      const events = send(`subscription { jobFinished(after: "${eventCursor}") { cursor } }`);
      const errors = await events.next().then(
        ({ value }) => value.errors,
        (refusal) => refusal,
      );
      return { events, errors };
    };
  }
  const [subscribe, subscribeAsOther] = [await subscriber(), await subscriber()];
  const refusal = [{ message: expect.stringContaining("1,000 subscriptions"), extensions: { code: "RATE_LIMITED" } }];
  const burst = await Promise.all(range(1020).map(subscribe));
  const open = burst.filter(({ errors }) => !errors);
  expect(burst.map(({ errors }) => errors).filter(Boolean)).toMatchObject(range(20).map(() => refusal));

  expect((await subscribe()).errors).toMatchObject(refusal);
  expect((await subscribeAsOther()).errors).toBeUndefined();
  await open[0].events.return();
  await expect.poll(async () => (await subscribe()).errors).toBeUndefined();
});
