import { expect, test } from "vitest";
import { nextTick } from "../../src/services/workflows/ticks.ts";

function ticks(cron, from, count) {
  const found = [new Date(from)];
  while (found.length <= count) found.push(nextTick({ cron, timeZone: "America/New_York" }, found.at(-1)));
  return found.slice(1).map((tick) => tick.toISOString().slice(5, 16));
}

test("a daily tick in the hour that the clocks skip still comes that day", () => {
  expect(ticks("30 2 * * *", "2025-03-08T00:00Z", 3)).toEqual(["03-08T07:30", "03-09T07:00", "03-10T06:30"]);
});

test("a daily tick in the hour that the clocks repeat comes once", () => {
  expect(ticks("30 1 * * *", "2025-11-01T00:00Z", 3)).toEqual(["11-01T05:30", "11-02T05:30", "11-03T06:30"]);
});

test("a tick is always in the future, also when asked for during the repeated hour", () => {
  for (const cron of ["30 1 * * *", "*/20 * * * *"]) {
    const after = new Date("2025-11-02T06:10Z");
    expect(nextTick({ cron, timeZone: "America/New_York" }, after).getTime()).toBeGreaterThan(after.getTime());
  }
});
