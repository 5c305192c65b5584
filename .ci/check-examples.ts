// Usage, in a project that has installed the package: check-examples.ts CHECKOUT.
// Type-checks and runs each TypeScript example of the README and the docs against the installed server.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { productPage } from "../test/kit/shop.ts";

/** Their examples need generated files, so test/app/guides.test.ts runs them. */
const WITH_OWN_TEST = ["docs/own-types.md", "docs/typed-client.md"];

const checkout = process.argv[2] ?? "";
const pages = ["README.md", ...readdirSync(`${checkout}/docs`).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md") && !WITH_OWN_TEST.includes(page),
);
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
  const files = pages.flatMap((page, pageNumber) => {
    const blocks = [...readFileSync(`${checkout}/${page}`, "utf8").matchAll(/```ts\n(.*?)```/gs)].map(
      ([, code]) => code,
    );
    if (blocks.length === 0) return [];
    const code = blocks
      .join("\n")
      .replaceAll("https://shop.example", origin)
      .replaceAll("http://127.0.0.1:4000/graphql", endpoint);
    writeFileSync(`example-${pageNumber}.mts`, code);
    return `example-${pageNumber}.mts`;
  });
  if (files.length === 0) throw new Error("The docs have no example.");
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
