import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { readGauges } from "../db/gauges.ts";
import { type Caller, requireOperator } from "./caller.ts";
import type { Platform } from "./platform.ts";

/** Metrics belong to the process, like the CPU and memory among them. No label names an organization or a domain. */
const registry = new Registry();
const registers = [registry];
collectDefaultMetrics({ register: registry });

export const jobsFinished = new Counter({
  name: "selvage_jobs_finished_total",
  help: "Jobs that this process finished, by status or failure code.",
  labelNames: ["outcome"],
  registers,
});

export const stepSeconds = new Histogram({
  name: "selvage_job_step_seconds",
  help: "The time of each request, rendering and extraction.",
  labelNames: ["step"],
  buckets: [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30],
  registers,
});

export const requestsServed = new Counter({
  name: "selvage_http_requests_total",
  help: "Requests that this process answered, by HTTP status.",
  labelNames: ["status"],
  registers,
});

const unfinished = new Gauge({
  name: "selvage_unfinished",
  help: "Unfinished work over all processes.",
  labelNames: ["work"],
  registers,
});

/** In Prometheus's text format. */
export async function metricsFor({ db }: Platform, caller: Caller): Promise<{ contentType: string; text: string }> {
  requireOperator(caller);
  for (const [work, count] of Object.entries(await readGauges(db))) unfinished.set({ work }, count);
  return { contentType: registry.contentType, text: await registry.metrics() };
}
