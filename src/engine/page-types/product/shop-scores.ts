import { contains, type Node, sharedSize } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { type Run, runAt, runsOf, textOfRuns } from "../../page/visible/runs.ts";
import { badgeAround } from "./badges.ts";
import { REVIEW_STEM, STAR } from "./words.ts";

// A shop shows its own score on every page, often nearer to a product's title than that product's is.

/** A score or a count of reviews. */
interface Figure {
  node: Node;
  text: string;
}

interface Statement {
  runs: [Run, ...Run[]];
  text: string;
}

const OF_US =
  /\b(?:our customers (?:rate|give|score) (?!th|it)|rat(?:es?|ed) us|(?:gives?|gave|scores?) us|we(?:['’]re| are) rated|our (?:shop|store|service) is rated|bewerten uns|nous (?:notent|attribuent)|nos valoran|beoordelen ons)/i;
/** A score, stars or reviews, and then where they were given. A logo may stand for the name. */
const GIVEN_AT =
  /(?:(?<![\p{Sc}\d.,])\d[.,]\d\d?|(?:\/|out of) ?(?:5|10)|[Ss]tars?|[Rr]eviews|[Rr]at(?:ings?|ed \S+)|Sternen?|[Bb]ewert(?:et|ungen)|avis|recensioni|opiniones|beoordelingen)\W{0,3} (?:on|at|via|auf|bei|sur|su|en|op)(?: (?!Th(?:is|e)\b)(\p{Lu}\p{L}+|\p{L}+(?=\.\p{L}{2}))|$)/u;
const SCORE = /(?<![\d.,])\d(?:[.,]\d\d?(?!\d)|(?= ?(?:\/|out of|stars)))/i;
/** In runs: how far the parts of a shop's badge stand apart. */
const REACH = 4;
/** In characters. */
const MAX_LINE = 160;

function isBoast(text: string, page: Page): boolean {
  if (text.length > MAX_LINE) return false;
  if (OF_US.test(text)) return true;
  const given = GIVEN_AT.exec(text);
  if (!given || !(STAR.test(text) || REVIEW_STEM.test(text) || /\/ ?5|out of/.test(text))) return false;
  // Reviews "on" this very site are the product's.
  return !given[1] || !URL.parse(page.url)?.hostname.split(".").includes(given[1].toLowerCase());
}

/** The lines near a node in which the shop speaks of its own score, or cites another site for one. */
function boastsNear(node: Node, page: Page): Statement[] {
  const at = runAt(node, page);
  const lines: Statement["runs"][] = [];
  for (const run of runsOf(page).slice(Math.max(0, at - REACH), at + REACH + 1)) {
    const open = run.gap === "line" ? undefined : lines.at(-1);
    if (open) open.push(run);
    else lines.push([run]);
  }
  return lines.map((runs) => ({ runs, text: textOfRuns(runs) })).filter(({ text }) => isBoast(text, page));
}

function scoreIn(text: string): string | undefined {
  return SCORE.exec(text)?.[0].replace(",", ".");
}

/** A boast claims the stars drawn in its line and the score that it names; if it names none, the one boxed with it. */
function claims({ runs: [first], text }: Statement, rating: Figure, ratings: Figure[]): boolean {
  const { node } = rating;
  if (node.kind === "attribute" && node.parent?.parent === first.block) return true;
  const [named, score] = [scoreIn(text), scoreIn(rating.text)];
  if (named) return named === score;
  const size = sharedSize(first.node, node);
  return !ratings.some((other) => scoreIn(other.text) !== score && sharedSize(first.node, other.node) < size);
}

/** A box that has its mark from a badge inside it is no badge itself. */
function isInBadge({ node }: Figure, ratings: Figure[], page: Page): boolean {
  const badge = badgeAround(node, page);
  if (!badge) return false;
  const isInner = (other: Figure): boolean => contains(badge, other.node) && badgeAround(other.node, page) !== badge;
  return !ratings.some(isInner);
}

export function isShopRating(rating: Figure, ratings: Figure[], page: Page): boolean {
  if (isInBadge(rating, ratings, page)) return true;
  return isBoast(rating.text, page) || boastsNear(rating.node, page).some((one) => claims(one, rating, ratings));
}

/** A count goes with the score in the smallest box around it, and there with the one before it. */
export function isShopCount(count: Figure, ratings: Figure[], page: Page): boolean {
  if (isInBadge(count, ratings, page)) return true;
  const { node } = count;
  const boasting = boastsNear(node, page).flatMap(({ runs }) => runs);
  const at = runAt(node, page);
  if (boasting.length === 0) return false;
  if (boasting.some((run) => run.at === at)) return true;
  const remoteness = (other: { node: Node }): number => {
    const offset = runAt(other.node, page) - at;
    return sharedSize(node, other.node) * page.nodeCount + (offset > 0 ? offset + REACH : -offset);
  };
  const nearest = Math.min(...boasting.map(remoteness));
  return !ratings.some((rating) => remoteness(rating) < nearest && !isShopRating(rating, ratings, page));
}
