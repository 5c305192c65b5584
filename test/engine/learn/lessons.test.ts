import { expect, test } from "vitest";
import { extract, layoutOf } from "../../../src/engine/index.ts";
import { teach } from "../../../src/engine/learn/teach.ts";
import { attributesIn, changesBetween, withoutField } from "../../../src/engine/schema/schema.ts";
import { upgradeSchema } from "../../../src/engine/schema/upgrade.ts";
import { attribute } from "../extraction/pages.ts";
import { classic, itemOf, modern, pagesOf, shopOf } from "./shop.ts";

const [[old], [redesigned]] = [pagesOf(classic, 0, 1), pagesOf(modern, 0, 1)];
const { workshop } = itemOf(0);
const workshopBy = (...xpaths: string[]) => attribute("TAUGHT", "workshop", xpaths);
const BY_CAPTION = '//*[normalize-space()="Workshop"]/following-sibling::*[1]';
const workshopsBy = (schema) =>
  [old, redesigned].map((page) => extract(page, { pageType: "PRODUCT", schemas: [schema] }).values.workshop);

/** What both designs give after a lesson on the new one. */
function workshopsAfterLesson(earlier) {
  const inForce = upgradeSchema({ attributes: [earlier], layouts: [old, redesigned].map(layoutOf) });
  return workshopsBy(
    teach(inForce, { pageType: "PRODUCT", examples: [{ page: redesigned, values: { workshop } }] }).schema,
  );
}

test("a selector for another design stays, though it would misread the example if it had its turn", () => {
  expect(workshopsAfterLesson(workshopBy("//dl/dd[2]", '//*[@class="workshop"]'))).toEqual([workshop, workshop]);
});

test("a selector that is in force once for each design stays for both", () => {
  const earlier = workshopBy(BY_CAPTION);
  const selectors = [old, redesigned].map((page) => ({ ...earlier.selectors[0], avoids: [layoutOf(page)] }));
  expect(workshopsAfterLesson({ ...earlier, selectors })).toEqual([workshop, workshop]);
});

test("a selector that 0.1.0 kept off a design stays off it", () => {
  const earlier = workshopBy('//*[@class="workshop"]');
  const upgraded = (more) =>
    upgradeSchema({
      attributes: [{ ...earlier, selectors: [{ ...earlier.selectors[0], ...more }] }],
      layouts: [old, redesigned].map(layoutOf),
    });
  expect(workshopsBy(upgraded({}))).toEqual([workshop, "Box 0"]);
  expect(workshopsBy(upgraded({ avoids: [layoutOf(redesigned)] }))).toEqual([workshop, null]);
  // The mark of `dl > dt`, as 0.1.0 wrote it.
  expect(workshopsBy(upgraded({ shuns: [[1426853382]] }))).toEqual([workshop, null]);
});

test("a lesson changes only its own fields, and a taught field can be removed", () => {
  const site = shopOf("discovered", 0);
  const before = site.schema;
  expect(site.teach([{ page: old, values: { workshop } }])).toMatchObject({ learnt: ["workshop"], unlearnt: [] });
  expect(changesBetween(before, site.schema).map(({ field }) => field)).toEqual(["workshop"]);
  expect(attributesIn(withoutField(site.schema, "workshop"))).toEqual(attributesIn(before));
});
