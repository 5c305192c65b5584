import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished } from "vitest";

/** By default V8 spends seconds on optimizing code, mostly the embedded Postgres, for a process that a test ends soon. */
export const SHORT_LIVED = ["--no-wasm-dynamic-tiering", "--no-wasm-tier-up", "--no-turbo-inlining"];

/** Runs the built `selvage` command, with no settings but those given. */
export function selvageProcess(args, variables = {}) {
  const child = spawn(process.execPath, [...SHORT_LIVED, "dist/app/cli.js", ...args], {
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
