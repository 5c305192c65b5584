import { expect, test } from "vitest";
import { selvageProcess } from "../kit/process.ts";

test("the demo reads its shop's unmarked pages with the schema that it learnt, and heals it after a redesign", async () => {
  const { code, stdout } = await selvageProcess(["demo"]).exited;
  expect(stdout).toContain("It found 11 URLs, fetched 10 and extracted 8.");
  expect(stdout).toMatch(/Bread knife +41.25 EUR +KT-1075 +IN_STOCK .*price from SCHEMA/);
  expect(stdout).toMatch(/DEGRADED.*HEALING.*version \d+ is published.*revised +Copper kettle +49.95 EUR[^\n]*A-12/s);
  expect(code).toBe(0);
}, 180_000);
