import { expect, test } from "vitest";
import { filtered } from "../../src/services/webhooks/alerts/conditions.ts";
import { readableOf, textOf } from "../../src/services/webhooks/readable.ts";

const change = (field, old, now) => ({ field, old, new: now, oldCurrency: "EUR", newCurrency: "EUR" });
const alertOf = (changes, about = {}) => ({
  ...{ kind: "CHANGED", itemType: "Product", name: "Kettle", domain: "shop.example", changes },
  ...{ url: "https://shop.example/p/1", seenOn: "https://shop.example/c", ...about },
});

test.each([
  [{}, 10, 10.01, true],
  [{ fallsByPercent: 5 }, 19.8, 18.81, true],
  [{ fallsByPercent: 5 }, 19.8, 18.82, false],
  [{ fallsByPercent: 0 }, 10, 11, false],
  [{ fallsBy: 0.3 }, 1.2, 0.9, true],
  [{ fallsBy: 5, fallsByPercent: 50 }, 100, 90, false],
  [{ risesBy: 2 }, 10, 12, true],
  [{ risesByPercent: 25 }, 10, 12, false],
  [{ goesBelow: 50 }, 50, 49, true],
  [{ goesBelow: 50 }, 49, 48, false],
  [{ goesAbove: 50 }, 50, 51, true],
  [{ goesBelow: 50, currency: "USD" }, 60, 40, false],
  [{ fallsBy: 1 }, null, -5, false],
  [{ becomes: 12 }, 10, 12, true],
  [{ field: "availability", becomes: "InStock" }, "SoldOut", "LimitedAvailability", true],
  [{ field: "availability", becomes: "InStock" }, "LimitedAvailability", "InStock", false],
  [{ field: "availability", becomes: "LimitedAvailability" }, "InStock", "LimitedAvailability", true],
])("%j from %s to %s: %s", (tests, old, now, isMet) => {
  const condition = { field: "price", ...tests };
  const raised = { alert: alertOf([change(condition.field, old, now)]), asVariant: [], isAsProduct: false };
  expect(filtered(raised, { when: [condition] }) !== undefined).toBe(isMet);
});

const plain = (alerts, limit) =>
  textOf(readableOf({ type: "items.changed", data: { total: alerts.length, alerts } }), {
    limit,
    text: (line) => line,
    link: (url) => url,
  });

test("a text keeps to its limit, and counts what it leaves out", () => {
  const text = plain(Array(300).fill(alertOf([change("price", 24.5, 19.95)])), 2000);
  const shown = text.match(/price: 24\.50 EUR → 19\.95 EUR \(-18\.6%\)/g).length;
  expect(text.length).toBeLessThanOrEqual(2000);
  expect(text).toMatch(new RegExp(`^300 items changed\n[^]*\n… and ${300 - shown} more$`));
});

test("a row that links to another domain is linked by its list, and a link holds no mention", () => {
  expect(plain([alertOf([], { url: "https://other.example/x" })], 500)).toBe("Kettle\nhttps://shop.example/c");
  expect(plain([alertOf([], { url: "https://shop.example/@here|x" })], 500)).toMatch(/\/%40here%7cx$/);
});
