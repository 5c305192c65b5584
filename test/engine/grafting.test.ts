import { expect, test } from "vitest";
import { extract, layoutOf } from "../../src/engine/index.ts";
import { graft } from "../../src/engine/learn/grafting.ts";
import { newWatch } from "../../src/engine/monitor/index.ts";
import { avoiding } from "../../src/engine/schema/shunning.ts";
import { classic, itemOf, modern, pagesOf } from "./drift/shop.ts";
import { attribute } from "./extraction/pages.ts";

const [[old], [redesigned]] = [pagesOf(classic, 0, 1), pagesOf(modern, 0, 1)];
const workshopBy = (...xpaths: string[]) => attribute("TAUGHT", "workshop", xpaths);
const BY_CAPTION = '//*[normalize-space()="Workshop"]/following-sibling::*[1]';

/** What both designs give after a lesson on the new one. */
function workshopsAfter(lesson, earlier) {
  const inForce = { attributes: [earlier], layouts: [old, redesigned].map(layoutOf) };
  const examples = [{ page: redesigned, fields: ["workshop"] }];
  const attributes = graft({ pageType: "PRODUCT", lesson: [lesson], examples, inForce, watch: newWatch() });
  return [old, redesigned].map((page) => extract(page, { pageType: "PRODUCT", attributes }).values.workshop);
}

const RIGHT = [itemOf(0).workshop, itemOf(0).workshop];

test("a selector for another design stays, though it would misread the example if it had its turn", () => {
  expect(workshopsAfter(workshopBy(BY_CAPTION), workshopBy("//dl/dd[2]", '//*[@class="workshop"]'))).toEqual(RIGHT);
});

test("a selector that is in force once for each design stays for both", () => {
  const earlier = workshopBy(BY_CAPTION);
  const selectors = [old, redesigned].map((page) => avoiding(earlier.selectors[0], [layoutOf(page)]));
  expect(workshopsAfter(workshopBy(BY_CAPTION), { ...earlier, selectors })).toEqual(RIGHT);
});
