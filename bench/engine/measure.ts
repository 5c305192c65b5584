import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Debian's, which is where python3-lxml and python3-extruct are installed. */
export const PYTHON = "/usr/bin/python3";
const PEERS = fileURLToPath(new URL("peers.py", import.meta.url));

export interface Timing<T> {
  /** CPU seconds of each round, over all threads, so that the collector and the compiler are counted. */
  seconds: number[];
  /** What the last round gave. */
  results: T;
}

export function time<T>(rounds: number, work: () => T): Timing<T> {
  const seconds: number[] = [];
  const round = (): T => {
    const start = process.cpuUsage();
    const results = work();
    const { user, system } = process.cpuUsage(start);
    seconds.push((user + system) / 1e6);
    return results;
  };
  while (seconds.length < rounds - 1) round();
  return { seconds, results: round() };
}

export function timePeer<T>(peer: "lxml" | "extruct", rounds: number, folder: string, xpathsFile: string): Timing<T> {
  const options = { encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  return JSON.parse(execFileSync(PYTHON, ["-W", "ignore", PEERS, peer, String(rounds), folder, xpathsFile], options));
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** The megabytes in use after full collections. Large decoded strings live outside the heap. */
export function liveMegabytes(): number {
  if (!globalThis.gc) throw new Error("Run node with --expose-gc.");
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}
