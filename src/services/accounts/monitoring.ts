import { setTimeout as sleep } from "node:timers/promises";
import { collectDefaultMetrics, Gauge, Registry } from "prom-client";
import { findOperatorKey } from "../../db/api-keys.ts";
import { type Gauges, readGauges } from "../../db/gauges.ts";
import { type Caller, requireOperator } from "../runtime/caller.ts";
import { Refusal } from "../runtime/errors.ts";
import { countsOfProcess } from "../runtime/metrics.ts";
import type { Platform } from "../runtime/platform.ts";
import { hashOf, secretIn } from "./authentication.ts";

const registry = new Registry();
collectDefaultMetrics({ register: registry });

const unfinished = new Gauge({
  name: "selvage_unfinished",
  help: "Unfinished work over all processes.",
  labelNames: ["work"],
  registers: [registry],
});

const databaseUp = new Gauge({
  name: "selvage_database_up",
  help: "1 if the database answered this scrape, else 0.",
  registers: [registry],
});

const pageStoreUp = new Gauge({
  name: "selvage_page_store_up",
  help: "0 if there is a page store and it did not answer this scrape, else 1.",
  registers: [registry],
});

/** Well within the ten seconds that Prometheus gives a scrape by default. */
const WAIT_MS = 5000;

/** `identify` finds the caller in the database. The text is in Prometheus's format. */
export type MetricsReader = (
  authorization: string | undefined,
  identify: () => Promise<Caller>,
) => Promise<{ contentType: string; text: string }>;

/** Metrics matter most during an outage, so the operator's key is then checked against its last known hash. */
export async function createMetricsReader({ db, log, pageStore }: Platform): Promise<MetricsReader> {
  let operatorKey = await findOperatorKey(db);

  async function askDatabase(identify: () => Promise<Caller>): Promise<Gauges> {
    operatorKey = await findOperatorKey(db);
    requireOperator(await identify());
    return readGauges(db);
  }

  function wasOperator(secret: string | undefined): boolean {
    if (!secret || !operatorKey || operatorKey.revokedAt) return false;
    return hashOf(secret).equals(operatorKey.secretHash) && (operatorKey.expiresAt?.getTime() ?? Infinity) > Date.now();
  }

  return async (authorization, identify) => {
    const answer = askDatabase(identify).catch((error: unknown) => {
      if (error instanceof Refusal) throw error;
      log.warn({ err: error }, "The metrics could not be read from the database");
    });
    const gauges = await Promise.race([answer, sleep(WAIT_MS, undefined, { ref: false })]);
    if (!gauges && !wasOperator(secretIn(authorization)))
      throw new Refusal("UNAUTHENTICATED", "This needs the operator's key.");

    const isStoreUp =
      !pageStore || (await Promise.race([pageStore.isReachable(), sleep(WAIT_MS / 2, false, { ref: false })]));
    pageStoreUp.set(isStoreUp ? 1 : 0);
    databaseUp.set(gauges ? 1 : 0);
    unfinished.reset();
    for (const [work, count] of Object.entries(gauges ?? {})) unfinished.set({ work }, count);
    const all = Registry.merge([registry, await countsOfProcess()]);
    return { contentType: all.contentType, text: await all.metrics() };
  };
}
