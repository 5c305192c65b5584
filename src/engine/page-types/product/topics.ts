import type { Kind, Reading } from "../../fields/kind.ts";
import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import { boxAround, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { closest } from "../../page/visible/lineage.ts";
import { lineIndexAt, linesOf } from "../../page/visible/lines.ts";
import { holderOf, type Run, runsOf } from "../../page/visible/runs.ts";
import { elementsBetween, isAtMost } from "../../page/visible/sizes.ts";
import { valueAfter } from "../common/caption-values.ts";

/** Where two captions start alike, the earlier counts. */
const TOPICS = ["gtin", "mpn", "sku", "code", "brand", "maker", "stock"] as const;

export type Topic = (typeof TOPICS)[number];

/** What a page states of a topic. Shops often leave the colon out, as in "SKU 123". */
interface Stated {
  topic: Topic;
  node: Node;
  text: string;
  /** A colon, or the end of the caption's element, parts the two. Otherwise they may be words of one phrase. */
  parted: boolean;
}

const captionOf = perLexicon((lexicon: Lexicon): RegExp => {
  const captions = TOPICS.map((topic) => `(${lexicon.source(`${topic}Caption`)})`);
  return new RegExp(`^[(〈【]?(?:${captions.join("|")})(?: ?/ ?\\w{3,4})?(?:[\\s.:：#]+|$|(?<=#))`, "i");
});
const MARK = /[:：#]/;
const DIVIDER = /(?:^| )[|•·] |(?:[,;]| \/) (?=[^,;:]{2,30}:)/;
/** In characters, white space included. A longer text is prose. */
const MAX_RUN = 120;
/** In elements: what may part a caption from its value where they share no small box. */
const MAX_GAP = 2;
/** The page's own facts come before those of a long list of other products. */
const MAX_CAPTIONED = 80;

function isPaired({ node: caption, block }: Run, { node: value, block: valueBlock }: Run): boolean {
  // A column's heading shares only the whole table with its value.
  const kind = block === valueBlock || closest(caption, ["th"], "block") ? "block" : "pair";
  return elementsBetween(caption, value) <= MAX_GAP || isAtMost(boxAround(caption, value), kind);
}

function statedAt(run: Run, page: Page): Stated | undefined {
  const match = captionOf(lexiconOf(page)).exec(run.text);
  const topic = match && TOPICS.find((_, at) => match[at + 1] !== undefined);
  if (!match || !topic) return undefined;
  const { node, text } = run;
  const [caption, marked] = [match[0], MARK.test(match[0])];
  if (caption !== text)
    return {
      topic,
      node: holderOf(run),
      text: text.slice(caption.length).replace(/^([^(]*)[)〉】]$/, "$1"),
      parted: marked,
    };
  const line = linesOf(page)[lineIndexAt(node.order, page)];
  const found = line && valueAfter({ caption, marked, node, line, next: run.at + 1 - line.runs[0].at }, page);
  const value = found?.runs[0];
  if (!value || !isPaired(run, value)) return undefined;
  return { topic, node: holderOf(value), text: value.text.replace(/^#\s*|^\(([^()]*)\)$/, "$1"), parted: true };
}

/** One text may state several facts, as in "Brand: Acme | SKU: 123". */
function partsOf(run: Run): Run[] {
  if (!DIVIDER.test(run.text)) return [run];
  return run.text
    .split(DIVIDER)
    .map((text) => ({ ...run, text }))
    .filter(({ text }, at, all) => at === all.length - 1 || /[:#] ?\S|\S{4}\d$/.test(text));
}

export function statedIn(runs: readonly Run[], page: Page): Stated[] {
  const caption = captionOf(lexiconOf(page));
  return runs
    .filter(({ text }) => text.length <= MAX_RUN && (MARK.test(text) || caption.test(text)))
    .flatMap(partsOf)
    .flatMap((part) => statedAt(part, page) ?? []);
}

const allStated = perPage((page: Page): Stated[] => statedIn(runsOf(page), page).slice(0, MAX_CAPTIONED));

export function statedOn(page: Page, ...topics: Topic[]): Stated[] {
  return allStated(page).filter(({ topic }) => topics.includes(topic));
}

/**
 * A kind whose values lose a caption that markup or a selector took in with them, as in "SKU: 123". The captions of
 * the `unmarked` topics need no colon.
 */
export function withoutCaption(kind: Kind, ...unmarked: Topic[]): Kind {
  return {
    ...kind,
    read(text: string, page: Page, exact: boolean): Reading {
      const caption = /[:：# ]/.test(text) ? captionOf(lexiconOf(page)).exec(text) : null;
      const isOwn = (topic: Topic): boolean => caption?.[TOPICS.indexOf(topic) + 1] !== undefined;
      const isMarked = caption !== null && (MARK.test(caption[0]) || unmarked.some(isOwn));
      return kind.read(isMarked ? text.slice(caption[0].length) : text, page, exact);
    },
  };
}
