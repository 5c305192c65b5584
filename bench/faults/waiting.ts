import { setTimeout as sleep } from "node:timers/promises";

/** Only a hang should reach this, however busy the machine is. */
const PATIENCE_MS = 240_000;

/** Waits for a truthy answer. An error counts as "not yet", as the server may be down. */
export async function until<Found>(
  what: string,
  look: () => Found | Promise<Found>,
  everyMs = 200,
): Promise<NonNullable<Found>> {
  let lastError: unknown;
  for (const start = performance.now(); performance.now() - start < PATIENCE_MS; await sleep(everyMs)) {
    try {
      const found = await look();
      if (found) return found;
    } catch (error) {
      lastError = error;
    }
  }
  throw new Error(`Waited ${PATIENCE_MS / 1000} s in vain for ${what}.`, { cause: lastError });
}

export function secondsSince(start: number, end = performance.now()): number {
  return Math.round((end - start) / 100) / 10;
}
