#!/usr/bin/env node
import { createRequire } from "node:module";
import { program } from "commander";

// Each command loads its own code, so that the offline ones start without the server's.
const { version, description } = createRequire(import.meta.url)("../../package.json") as Record<string, string>;
program.name("selvage").description(`${description}.`).version(`${version}`);

program
  .command("serve")
  .description("run the API and a worker; settings come from the environment")
  .option("--no-worker", "run the API alone, beside separate workers")
  .action(async (options: { worker: boolean }) => (await import("./commands/serve.ts")).serve(options));

program
  .command("worker")
  .description("run a worker on the Postgres server of DATABASE_URL")
  .action(async () => (await import("./commands/serve.ts")).work());

program
  .command("demo")
  .description("extract a small shop that is served on loopback; keeps nothing")
  .action(async () => (await import("./commands/demo.ts")).demo());

try {
  await program.parseAsync();
} catch (error) {
  console.error(`selvage: ${error instanceof Error ? error.message || error.name : error}`);
  process.exitCode = 1;
}
