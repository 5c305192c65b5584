// What a process counts. No label names an organization or a domain.
import { AggregatorRegistry, Counter, Histogram, Registry } from "prom-client";

export type Counts = Awaited<ReturnType<Registry["getMetricsAsJSON"]>>;

const registry = new Registry();
const registers = [registry];
const threads = [countsOfThisThread];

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

export function countsOfThisThread(): Promise<Counts> {
  return registry.getMetricsAsJSON();
}

export function includeCountsOf(thread: () => Promise<Counts>): void {
  threads.push(thread);
}

export async function countsOfProcess(): Promise<Registry> {
  return AggregatorRegistry.aggregate(await Promise.all(threads.map((counts) => counts())));
}
