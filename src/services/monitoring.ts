import { collectDefaultMetrics, Gauge, Registry } from "prom-client";
import { readGauges } from "../db/gauges.ts";
import { type Caller, requireOperator } from "./caller.ts";
import { countsOfProcess } from "./metrics.ts";
import type { Platform } from "./platform.ts";

const registry = new Registry();
collectDefaultMetrics({ register: registry });

const unfinished = new Gauge({
  name: "selvage_unfinished",
  help: "Unfinished work over all processes.",
  labelNames: ["work"],
  registers: [registry],
});

/** In Prometheus's text format. */
export async function metricsFor({ db }: Platform, caller: Caller): Promise<{ contentType: string; text: string }> {
  requireOperator(caller);
  for (const [work, count] of Object.entries(await readGauges(db))) unfinished.set({ work }, count);
  const all = Registry.merge([registry, await countsOfProcess()]);
  return { contentType: all.contentType, text: await all.metrics() };
}
