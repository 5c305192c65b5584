import { createRequire } from "node:module";
import { defineConfig } from "vitest/config";

const PLATFORM_TESTS = "test/{api,app,dashboard}/**/*.test.ts";

export default defineConfig({
  // One copy of graphql for our code and for yoga; with two, every error is masked as unexpected.
  resolve: { alias: [{ find: /^graphql$/, replacement: createRequire(import.meta.url).resolve("graphql") }] },
  test: {
    server: { deps: { external: [/node_modules/] } },
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      { extends: true, test: { name: "parts", include: ["test/**/*.test.ts"], exclude: [PLATFORM_TESTS] } },
      {
        extends: true,
        test: { name: "platform", include: [PLATFORM_TESTS], globalSetup: "test/kit/embedded-template.ts" },
      },
    ],
  },
});
