import { perLexicon } from "../../lexicon/lexicon.ts";
import type { Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { isBlock, isHidden, lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { closest, lineageOf } from "../../page/visible/lineage.ts";
import { namesOf } from "../../page/visible/names.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { atNode, type Model, ofValue } from "../../scoring/model.ts";
import { foldLine } from "../../values/fold.ts";
import { COUNT_NAME } from "./names.ts";
import { resultRowsOf } from "./results.ts";

const MAX_LENGTH = 200;
const MAX_LINES = 50;

/** "1-10 of about 300", "300 results", "results: 300". */
const formsOf = perLexicon((lexicon): RegExp[] => {
  const [results, about] = [lexicon.source("searchResults"), lexicon.source("roughly")];
  const magnitude = String.raw`(?:${lexicon.source("thousand", "million", "billion")}\.?|[万萬亿億])`;
  const number = String.raw`((?:\d{1,3}(?:[., ']\d{2,3}){1,5}|\d{1,12}(?:[.,]\d)?)(?: ?${magnitude})?)`;
  return [
    String.raw`\d ?(?:-|[^\d\s.,]{1,3}) ?\d{1,6} (?:\S{1,12} )??(?:/|${lexicon.source("outOf")}) (?:${about} )?${number}`,
    String.raw`(?<![\d.,-]|- |${lexicon.source("someReviews")} )${number}\+? ?${results}(?! ${lexicon.source("perPage")})`,
    `${results}(?: ?:| ?${about}) ?(?:${about} )?${number}`,
  ].map((form) => new RegExp(form, "i"));
});

/** The small boxes that speak of results. An engine may keep its count in a closed menu, so hidden ones count too. */
function mentionsIn(page: Page): Element[] {
  const mention = lexiconOf(page).pattern("searchResults");
  const boxes = new Set<Element>();
  for (const element of page.elements) {
    if (boxes.size >= MAX_LINES) break;
    if (/^(?:script|style|title|option)$/.test(element.name)) continue;
    for (let child = element.firstChild; child; child = child.nextSibling) {
      if (child.kind !== "text" || child.whole.length > MAX_LENGTH || !mention.test(child.whole)) continue;
      const block = lineageOf(child).find((box) => isBlock(box) || isHidden(box));
      for (const box of [element, block]) if (box && isAtMost(box, "block")) boxes.add(box);
    }
  }
  return [...boxes];
}

function countsIn(page: Page): Finding[] {
  return mentionsIn(page).flatMap((node) => {
    const line = foldLine(lineOf(node)).slice(0, MAX_LENGTH);
    const text = formsOf(lexiconOf(page))
      .map((form) => form.exec(line)?.[1])
      .find(Boolean);
    return text ? [{ node, text }] : [];
  });
}

/** How many results the engine says it found. */
export const resultCountModel: Model = {
  find: countsIn,
  priors: { PAGE: 3.5 },
  signals: {
    /** It comes before the first result. */
    early: atNode(1.5, ({ node }, { page }) => node.order < (resultRowsOf(page)[0]?.order ?? 0)),
    /** It is called a count or statistics. */
    named: atNode(1.5, ({ node }) => COUNT_NAME.test(namesOf(node))),
    /** "1-10 of", or "about". */
    ranged: atNode(
      1,
      ({ node }, { page }) => /\d ?[-–] ?\d/.test(lineOf(node)) || lexiconOf(page).has("roughly", lineOf(node)),
    ),
    /** A link offers more results of one kind or site. */
    linked: atNode(-5, ({ node }) => closest(node, ["a"]) !== undefined),
    inResult: atNode(-5, ({ node }, { page }) =>
      resultRowsOf(page).some(({ order, end }) => order <= node.order && node.order <= end),
    ),
    /** It is fewer than the page shows, so it counts something else. */
    tooFew: ofValue(-6, ({ value }, { page }) => Number(value) < resultRowsOf(page).length),
  },
};
