// How many of the labelled values that a page shows survive its pruning.
import { readdirSync } from "node:fs";
import { type Json, PAGE_TYPES } from "../src/engine/index.ts";
import { estimateTokens, prune } from "../src/engine/learn/labels/pruning.ts";
import { visibleText } from "../src/engine/page/html/text.ts";
import { lettersOf } from "../src/engine/values/words.ts";
import { answersOf, loadSet, pageOf, usableLabels } from "./accuracy/corpus.ts";

/** A value is known by this many of its first letters, as a long text is shown by its start. */
const OPENING = 30;

const corpus = process.argv[2];
if (!corpus) {
  console.error("Usage: npm run bench:pruning -- CORPUS");
  process.exit(2);
}

const openingOf = (value: Json): string => lettersOf(`${value}`).slice(0, OPENING);
const total = { visible: 0, kept: 0, mostTokens: 0 };

for (const set of readdirSync(corpus)) {
  const counts = { visible: 0, kept: 0 };
  for (const one of loadSet(corpus, set).filter(({ pageType }) => PAGE_TYPES.includes(pageType))) {
    const page = pageOf(one);
    const outline = prune(page, one.pageType);
    const shown = lettersOf(visibleText(page.elementsByName("body")[0] ?? page.document));
    const kept = lettersOf(outline.replace(/^\d+ \S+/gm, ""));
    total.mostTokens = Math.max(total.mostTokens, estimateTokens(outline));

    const values = Object.values(usableLabels(one)).flatMap((label) =>
      Array.isArray(label) ? label.map((item) => answersOf(item)) : [answersOf(label)],
    );
    for (const spellings of values) {
      const visible = spellings.map(openingOf).filter((opening) => opening && shown.includes(opening));
      counts.visible += Number(visible.length > 0);
      counts.kept += Number(visible.some((opening) => kept.includes(opening)));
    }
  }
  if (counts.visible > 0) console.log(`${set.padEnd(20)} ${counts.kept} of ${counts.visible}`);
  total.visible += counts.visible;
  total.kept += counts.kept;
}
console.log(
  `Kept ${total.kept} of ${total.visible} (${((100 * total.kept) / total.visible).toFixed(1)}%); at most ${total.mostTokens} tokens a page.`,
);
