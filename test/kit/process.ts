import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished } from "vitest";

/** Runs the built `selvage` command, with no settings but those given. */
export function selvageProcess(args, variables = {}) {
  const child = spawn(process.execPath, ["dist/app/cli.js", ...args], {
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
    await expect.poll(() => output.stdout + output.stderr, { timeout: 50_000 }).toMatch(pattern);
    return output.stdout.match(pattern)[0];
  }
  return { stdin: child.stdin, exited, kill, prints };
}
