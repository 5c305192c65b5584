import { createRequire } from "node:module";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // One copy of graphql for our code and for yoga; with two, every error is masked as unexpected.
  resolve: { alias: [{ find: /^graphql$/, replacement: createRequire(import.meta.url).resolve("graphql") }] },
  test: {
    include: ["test/**/*.test.ts"],
    server: { deps: { external: [/node_modules/] } },
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
