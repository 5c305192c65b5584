import { setTimeout as sleep } from "node:timers/promises";
import { CreateOrganizationDocument, createClient, EventCursorDocument } from "../../src/sdk/index.ts";
import { range, upload } from "../../test/kit/shop.ts";
import { median } from "../engine/measure.ts";
import { backlogOf, millisecondsOf, report, settle, startRig, submit } from "./rig.ts";

const JOBS = 50_000;
const SUBSCRIBERS = 500;
const EVENTS = 200;

/** 50,000 small uploads: another organization's wait behind them, and the server's memory while they are done. */
export async function queue(): Promise<void> {
  const rig = await startRig("postgres");
  const { secret } = (await rig.client.request(CreateOrganizationDocument, { input: { name: "Small" } }))
    .createOrganization;
  const small = createClient({ url: rig.url, key: secret ?? "" });
  await submit(
    rig.client,
    range(JOBS).map((n) => upload(`shop${n % 20}.example`, n)),
  );

  const ahead = await backlogOf(rig.client);
  const ms = await millisecondsOf(() => small.extract(upload("small.example", 1)));
  report(
    "a single job behind others",
    `finished, with its discovery, in ${Math.round(ms)} ms behind ${ahead} (starts within 2 s)`,
    ms <= 2000,
  );

  const resident: number[] = [];
  while ((await backlogOf(rig.client)) > 0) resident.push(await sleep(1000).then(rig.residentMb));
  const quarter = (nth: number): number =>
    median(resident.slice((resident.length * (nth - 1)) >> 2, (resident.length * nth) >> 2));
  report(
    "memory over 50,000 jobs",
    `${Math.round(quarter(2))} MB in the second quarter, ${Math.round(quarter(4))} MB in the last`,
    quarter(4) <= quarter(2) * 1.1,
  );
  await rig.stop();
}

export async function subscribers(): Promise<void> {
  const rig = await startRig("postgres");
  const { client } = rig;
  const { eventCursor: after } = await client.request(EventCursorDocument);
  const signal = AbortSignal.timeout(240_000);
  const operation = "subscription($after: String) { jobFinished(after: $after) { cursor } }";
  const listening = range(SUBSCRIBERS).map(async () => {
    const heard: number[] = [];
    for await (const event of client.subscribe<{ jobFinished: { cursor: string } }, unknown>(
      operation,
      { after },
      { signal },
    )) {
      if (heard.push(Number(event.jobFinished.cursor)) === EVENTS) break;
    }
    return heard.length === EVENTS && heard.every((cursor, at) => cursor > (heard[at - 1] ?? 0));
  });
  await Promise.all(
    range(10).map((batch) =>
      submit(
        client,
        range(EVENTS / 10, batch * EVENTS).map((n) => upload("shop.example", n)),
      ),
    ),
  );
  await settle(client);
  const whole = (await Promise.all(listening)).filter(Boolean).length;
  report("500 subscribers", `${whole} got all ${EVENTS} events, once and in order`, whole === SUBSCRIBERS);
  await rig.stop();
}
