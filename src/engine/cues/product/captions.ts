import type { Node } from "../../html/nodes.ts";
import { type Page, perPage } from "../../html/page.ts";
import { holderOf, type Run, runsOf, sharedBox, sizeOf } from "./runs.ts";
import { CAPTIONS } from "./words.ts";

export type Topic = keyof typeof CAPTIONS;

/** A value after its caption, in the same run ("SKU: 123") or in the next. */
export interface Captioned {
  topic: Topic;
  node: Node;
  text: string;
  /** A colon, or the end of the caption's element, parts the two. Otherwise they may be words of one phrase. */
  parted: boolean;
}

const TOPICS = Object.keys(CAPTIONS) as Topic[];
const CAPTION = new RegExp(
  `^(?:${TOPICS.map((topic) => `(${CAPTIONS[topic]})`).join("|")})(?:[\\s.:：#]+|$|(?<=#))`,
  "i",
);
/** In characters, white space included. A longer text is prose. */
const MAX_RUN = 120;
/** In nodes: a caption and its value share a row, or follow one another closely. */
const MAX_PAIR_SIZE = 40;
const MAX_GAP = 8;
/** The page's own facts come before those of a long list of other products. */
const MAX_CAPTIONED = 80;

function captionedAt(run: Run, next: Run | undefined): Captioned | undefined {
  const match = run.text.length <= MAX_RUN ? CAPTION.exec(run.text) : null;
  const topic = match && TOPICS.find((_, at) => match[at + 1] !== undefined);
  if (!match || !topic) return undefined;
  const rest = run.text.slice(match[0].length);
  if (rest !== "") return { topic, node: holderOf(run), text: rest, parted: /[:：#]/.test(match[0]) };
  const box = next && sharedBox(run.node, next.node);
  if (!next || !box || (sizeOf(box) > MAX_PAIR_SIZE && next.node.order - run.node.order > MAX_GAP)) return undefined;
  // Two headers in a row head columns, and two links in a row are a menu.
  const [own, other] = [run, next].map(({ node }) => (node.parent?.kind === "element" ? node.parent.name : ""));
  if (own === "a" || (own === "th" && other === "th") || /[:：]$/.test(next.text)) return undefined;
  return { topic, node: holderOf(next), text: next.text.replace(/^[:：#]\s*/, ""), parted: true };
}

const captionedOf = perPage((page: Page): Captioned[] => {
  const runs = runsOf(page);
  const found: Captioned[] = [];
  for (const run of runs) {
    const captioned = captionedAt(run, runs[run.at + 1]);
    if (captioned && found.push(captioned) === MAX_CAPTIONED) break;
  }
  return found;
});

export function captioned(page: Page, ...topics: Topic[]): Captioned[] {
  return captionedOf(page).filter(({ topic }) => topics.includes(topic));
}
