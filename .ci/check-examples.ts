// Usage, in a project that has installed the package: check-examples.ts CHECKOUT.
// Type-checks and runs each TypeScript example of the README, docs/sdk.md and docs/engine.md against the installed server.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { productPage } from "../test/kit/shop.ts";

const checkout = process.argv[2] ?? "";
const shop = createServer((_request, response) => response.end(productPage(0))).listen(0, "127.0.0.1");
await once(shop, "listening");

const env = {
  ...process.env,
  PORT: "0",
  SELVAGE_OPERATOR_KEY: "example",
  SELVAGE_KEY: "example",
  SELVAGE_ALLOW_PRIVATE_HOSTS: "127.0.0.1",
};
const server = spawn("node_modules/.bin/selvage", ["serve"], { env, stdio: ["ignore", "pipe", "inherit"] });
try {
  const [banner] = await once(server.stdout, "data");
  const origin = `http://127.0.0.1:${(shop.address() as AddressInfo).port}`;
  const endpoint = `${banner}`.match(/http:\S+\/graphql/)?.[0] ?? "";
  const files = ["README.md", "docs/sdk.md", "docs/engine.md"].flatMap((page, pageNumber) => {
    const blocks = [...readFileSync(`${checkout}/${page}`, "utf8").matchAll(/```ts\n(.*?)```/gs)].map(
      ([, code]) => code,
    );
    if (blocks.length === 0) throw new Error(`${page} has no example.`);
    const code = blocks
      .join("\n")
      .replaceAll("https://shop.example", origin)
      .replaceAll("http://127.0.0.1:4000/graphql", endpoint);
    writeFileSync(`example-${pageNumber}.mts`, code);
    return `example-${pageNumber}.mts`;
  });
  const options = [
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--types",
    "node",
    "--typeRoots",
    `${checkout}/node_modules/@types`,
    "--skipLibCheck",
  ];
  execFileSync(`${checkout}/node_modules/.bin/tsc`, [...options, ...files], { stdio: "inherit" });
  for (const file of files) {
    const [code] = await once(
      spawn(process.execPath, [file.replace(/mts$/, "mjs")], { env, stdio: "inherit", timeout: 60_000 }),
      "close",
    );
    if (code !== 0) throw new Error(`${file} failed.`);
  }
} finally {
  server.kill();
  shop.close();
}
