import { expect, test } from "vitest";
import { runSelvage } from "../kit/selvage.ts";

const selvage = await runSelvage({ worker: false });
const get = (path, accept = "text/html") => fetch(new URL(path, selvage.url), { headers: { accept } });

test("every screen's address gives the one page, under a policy that allows no other host and nothing inline", async () => {
  const [home, deep] = [await get("/", "*/*"), await get("/domains/shop.example/product")];
  expect(await deep.text()).toBe(await home.text());
  expect(deep.headers.get("cache-control")).toBe("no-cache");
  expect(deep.headers.get("content-security-policy")).toMatch(/^default-src 'none'(?:; [a-z-]+ '(?:self|none)')+$/);
});

test("assets are compressed and cached for good, and nothing else is a file", async () => {
  const [script] = (await (await get("/")).text()).match(/\/assets\/[\w-]+\.js/);
  expect(Object.fromEntries((await get(script, "*/*")).headers)).toMatchObject({
    "content-type": "text/javascript; charset=utf-8",
    "content-encoding": "gzip",
    "cache-control": expect.stringContaining("immutable"),
  });
  for (const path of ["/assets/gone.js", "/assets/..%2f..%2fapp%2fcli.js", "/assets/"])
    expect((await get(path)).status, path).toBe(404);
  expect(await (await get("/graphql")).text()).toMatch(/graphiql/i);
});
