import type { Raw } from "../../fields/field.ts";
import { type Element, sizeOf } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { isBlock, isHidden, lineOf } from "../../page/html/text.ts";
import { lineageOf, namesOf } from "../../page/visible/surroundings.ts";
import { rank } from "../../scoring/ranking.ts";
import { foldLine } from "../../values/fold.ts";
import { OUT_OF } from "../../values/number.ts";
import { RESULT_COUNT } from "./priors.ts";
import { resultRowsOf } from "./results.ts";
import { ABOUT, COUNT_NAME, MAGNITUDE, PER_PAGE, RESULTS } from "./words.ts";

/** In nodes, and in characters. */
const MAX_SIZE = 60;
const MAX_LENGTH = 200;
const MAX_LINES = 50;

const NUMBER = String.raw`((?:\d{1,3}(?:[., ']\d{2,3}){1,5}|\d{1,12}(?:[.,]\d)?)(?: ?(?:${MAGNITUDE}))?)`;
const MENTION = new RegExp(RESULTS, "i");
const APPROXIMATE = new RegExp(String.raw`${ABOUT}|\d ?- ?\d`, "i");
/** "1-10 of about 300", "300 results", "results: 300". */
const FORMS = [
  String.raw`\d ?(?:-|to|bis|à|a) ?\d{1,6} (?:\S{1,12} )??(?:${OUT_OF}) (?:(?:${ABOUT}) )?${NUMBER}`,
  String.raw`(?<![\d.,-]|- |top )${NUMBER}\+? ?(?:de |search |web |条|个|個|項|개의? ?)?\p{L}{0,5}?(?:${RESULTS})(?!\p{L}{0,6} (?:${PER_PAGE}))`,
  String.raw`(?:${RESULTS})\p{L}{0,6}?(?: ?:| ?(?:${ABOUT})) ?(?:(?:${ABOUT}) )?${NUMBER}`,
].map((form) => new RegExp(form, "iu"));

/** The small boxes that speak of results. An engine may keep its count in a closed menu, so hidden ones count too. */
function mentionsIn(page: Page): Element[] {
  const boxes = new Set<Element>();
  for (const element of page.elements) {
    if (boxes.size >= MAX_LINES) break;
    if (/^(?:script|style|title|option)$/.test(element.name)) continue;
    for (let child = element.firstChild; child; child = child.nextSibling) {
      if (child.kind !== "text" || child.data.length > MAX_LENGTH || !MENTION.test(child.data)) continue;
      const block = lineageOf(child).find((box) => isBlock(box) || isHidden(box));
      for (const box of [element, block]) if (box && sizeOf(box) <= MAX_SIZE) boxes.add(box);
    }
  }
  return [...boxes];
}

/** How many results the engine says it found. */
export function resultCount(page: Page): Raw[] {
  const rows = resultRowsOf(page);
  const counts = mentionsIn(page).flatMap((node) => {
    const line = foldLine(lineOf(node)).slice(0, MAX_LENGTH);
    const text = FORMS.map((form) => form.exec(line)?.[1]).find(Boolean);
    return text ? [{ node, text, line }] : [];
  });
  const [best] = rank(counts, RESULT_COUNT, ({ node, text, line }) => ({
    early: node.order < (rows[0]?.order ?? 0),
    named: COUNT_NAME.test(namesOf(node)),
    ranged: APPROXIMATE.test(line),
    tooFew: /^\d+$/.test(text) && Number(text) < rows.length,
    linked: lineageOf(node).some(({ name }) => name === "a"),
    inResult: rows.some(({ order, end }) => order <= node.order && node.order <= end),
  }));
  return best ? [{ node: best.candidate.node, text: best.candidate.text }] : [];
}
