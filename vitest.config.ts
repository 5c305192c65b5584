import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const PLATFORM_TESTS = "test/{api,app,dashboard}/**/*.test.ts";

const project = (test: object) => ({
  // One copy of graphql for our code and for yoga; with two, every error is masked as unexpected.
  resolve: { alias: [{ find: /^graphql$/, replacement: createRequire(import.meta.url).resolve("graphql") }] },
  test: {
    server: { deps: { external: [/node_modules/] } },
    // A worker keeps its modules from one file to the next, and with them the code that V8 has compiled.
    isolate: false,
    // Tests keep all cores busy and run little code for long, so V8's work in the background does not pay.
    execArgv: [
      "--regexp-tier-up-ticks=10000",
      "--no-turbo-inlining",
      "--single-threaded-gc",
      "--min-semi-space-size=32",
      "--max-semi-space-size=32",
    ],
    unstubEnvs: true,
    setupFiles: ["test/kit/each-file.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
    ...test,
  },
});

export default defineConfig({
  test: {
    // One more than there are cores, because many tests mostly wait. With over six, Postgres runs out of connections.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    projects: [
      project({ name: "parts", include: ["test/**/*.test.ts"], exclude: [PLATFORM_TESTS] }),
      project({ name: "platform", include: [PLATFORM_TESTS], globalSetup: "test/kit/database-templates.ts" }),
    ],
  },
});
