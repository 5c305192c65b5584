import type { Raw } from "../../fields/field.ts";
import { endOf, type Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { holderOf, type Run, runAt, runsOf } from "../../page/visible/runs.ts";
import { clearWinner } from "../../scoring/ranking.ts";
import { type Availability, parseAvailability } from "../../values/availability.ts";
import { captionBeside } from "../common/caption-values.ts";
import { isOfBranch } from "./branches.ts";
import { buyButtonsOf, closenessToButton, rankInPlace } from "./choice.ts";
import { boxesOf, isInLink, isNamed, runsInReach } from "./place.ts";
import { AVAILABILITY, MARGINS } from "./priors.ts";
import { statedOn } from "./topics.ts";
import { STOCK_STEM } from "./words.ts";

interface Notice {
  node: Node;
  text: string;
  state: Availability;
}

const STOCK_NAME = /stock|availab|inventory|sold-?out/i;
const VARIANT_NAME = /swatch|variant|variation|(?<![a-z-])(?:sizes?|colou?rs?)(?![a-z])/i;
const UNAVAILABLE: Availability[] = ["OutOfStock", "SoldOut", "Discontinued"];
const DENIAL = /^(?:0|no|none|false|nein|non|não|nee|nej|nie|нет|[✗✘✕])\.?$/i;
/** In characters. */
const MAX_RUN = 80;
const MAX_NOTICES = 30;

function isUnavailable({ state }: Notice): boolean {
  return UNAVAILABLE.includes(state);
}

/** Whether the words are a caption, such as "In stock", whose value says no. */
function isDenied(run: Run, page: Page): boolean {
  const [next, rest] = runsOf(page).slice(run.at + 1, run.at + 3);
  if (rest && rest.gap !== "line") return false;
  return next !== undefined && DENIAL.test(next.text) && captionBeside(next.node, page) !== undefined;
}

/** Whether the words say anything of the page's offer. */
function isOfOffer(run: Run, page: Page): boolean {
  return !isDenied(run, page) && !isOfBranch(run.text, run.node, page);
}

/** Whether a node's words on stock are neither a caption that its value denies, nor said of a branch. */
export function isAsserted(node: Node, page: Page): boolean {
  const run = runsOf(page)[runAt(node, page)];
  return !run || run.node.order > endOf(node) || isOfOffer(run, page);
}

/** What the page says of its stock. A button that buys does not say that there is any. */
export function shownAvailability(page: Page): Raw[] {
  const notices = runsInReach(page)
    .filter(({ text }) => text.length <= MAX_RUN && STOCK_STEM.test(text))
    .slice(0, MAX_NOTICES)
    .flatMap((run): Notice[] => {
      const state = parseAvailability(run.text);
      return state && isOfOffer(run, page) ? [{ node: holderOf(run), text: run.text, state }] : [];
    });
  if (notices.length === 0) return [];
  const stated = new Set(statedOn(page, "availability").map(({ node }) => node));
  const ranked = rankInPlace(notices, AVAILABILITY, page, (notice) => {
    const { node } = notice;
    const boxes = boxesOf(node, page, 3).map(({ name }) => name);
    return {
      captioned: stated.has(node),
      named: isNamed(node, STOCK_NAME, page),
      byButton: isUnavailable(notice) ? 0 : closenessToButton(node, page),
      button: boxes.includes("button"),
      belied: isUnavailable(notice) && !stated.has(node) && buyButtonsOf(page).length > 0,
      variant: boxes.includes("label") || isNamed(node, VARIANT_NAME, page),
      link: isInLink(node, page),
    };
  });
  const notice = clearWinner(ranked, MARGINS.availability, (a, b) => isUnavailable(a) === isUnavailable(b));
  return notice ? [{ text: notice.text, node: notice.node }] : [];
}
