import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished } from "vitest";

/** By default V8 spends a second on optimizing the embedded Postgres for a process that a test ends soon after. */
export const SHORT_LIVED = "--wasm-tiering-budget=1000000000";

/** Runs the built `selvage` command, with no settings but those given. */
export function selvageProcess(args, variables = {}) {
  const child = spawn(process.execPath, [SHORT_LIVED, "dist/app/cli.js", ...args], {
    env: { PATH: process.env.PATH, ...variables },
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const exited = once(child, "close").then(([code]) => ({ code, ...output }));
  const kill = (signal) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => kill("SIGKILL"));

  /** Waits until standard output matches, and returns the match. */
  async function prints(pattern) {
    await expect.poll(() => output.stdout + output.stderr).toMatch(pattern);
    return output.stdout.match(pattern)[0];
  }
  return { stdin: child.stdin, exited, kill, prints };
}
