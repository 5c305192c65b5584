import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { extract, PAGE_TYPES, parsePage } from "../../../src/engine/index.ts";

// A case is a folder with page.html and expected.json. Each field that the latter names is a test.
for (const pageType of PAGE_TYPES) {
  const folder = new URL(`../../fixtures/${pageType.toLowerCase()}/`, import.meta.url);
  describe.each(readdirSync(folder))(`${pageType} %s`, (name) => {
    const { url, values, isOfType } = JSON.parse(readFileSync(new URL(`${name}/expected.json`, folder), "utf8"));
    const page = parsePage(readFileSync(new URL(`${name}/page.html`, folder)), { url });
    if (isOfType === false)
      test("is probably not of the type", () => {
        expect(extract(page, { pageType }).pageTypeConfidence).toBeLessThan(0.5);
      });
    test.each(Object.keys(values))("%s", (field) => {
      expect(extract(page, { pageType }).values[field]).toEqual(values[field]);
    });
  });
}
