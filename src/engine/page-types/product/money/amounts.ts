import type { Node } from "../../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../../page/html/page.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { type Run, runAt, runsOf, textOfRuns } from "../../../page/visible/runs.ts";
import { type Shown, shownAlong } from "./shown.ts";
import { type Wording, wordingOf } from "./wording.ts";
import { wordsBeside } from "./words-beside.ts";

/** An amount of money that the page shows. It serves as a `Raw`. */
export interface Amount extends Wording {
  node: Node;
  /** The amount with its signs, as written. */
  text: string;
  value: number;
  currency: string | undefined;
  /** Whether a currency's sign goes with it. */
  isMarked: boolean;
  /** The place of its first run. */
  at: number;
  /** The other amounts of its currency within a few runs of it, in document order. */
  peers: Amount[];
}

/** In runs: how far apart two prices of one offer may stand, and how far from them a note on both. */
const PEER_REACH = 8;
const NOTE_REACH = 4;
/** Prices are rounded to a cent, up or down. */
export const ROUNDING = 0.011;

function arePeers(one: Amount, other: Amount): boolean {
  const isComparable = !one.currency || !other.currency || one.currency === other.currency;
  return other !== one && isComparable && Math.abs(other.at - one.at) <= PEER_REACH;
}

/** The amounts of these texts, each with the words around it. The product's `title` is no caption. */
export function amountsOf(texts: Shown[], page: Page, title: Node | undefined): Amount[] {
  const ordered = texts.toSorted((a, b) => a.first - b.first);
  const amounts = ordered.flatMap((shown, place) =>
    shown.prices.map(({ amount, currency, marked, start, end }, index): Amount => {
      const words = wordsBeside({ shown, index, previous: ordered[place - 1], next: ordered[place + 1], title }, page);
      const { before, after, lead, tail } = wordingOf(words, lexiconOf(page));
      const text = shown.text.slice(start, end);
      return {
        before,
        after,
        lead,
        tail,
        node: shown.node,
        text,
        value: amount,
        currency,
        isMarked: marked,
        at: shown.first,
        peers: [],
      };
    }),
  );
  const positive = amounts.filter(({ value }) => value > 0);
  for (const one of positive) one.peers = positive.filter((other) => arePeers(one, other));
  return positive;
}

/** The first amounts of a stretch of runs, such as a row's. */
export function amountsIn(runs: readonly Run[], page: Page, title?: Node, enough = 8): Amount[] {
  return amountsOf(shownAlong(runs, enough, page), page, title).slice(0, enough);
}

/** The amounts in and around a node. */
export const amountsAround = perPageAnd((node: Node, page: Page): Amount[] => {
  const at = runAt(node, page);
  return amountsIn(runsOf(page).slice(Math.max(0, at - PEER_REACH), at + PEER_REACH), page, undefined, 2 * PEER_REACH);
});

export function textAround({ at }: Amount, page: Page): string {
  return textOfRuns(runsOf(page).slice(Math.max(0, at - NOTE_REACH), at + NOTE_REACH + 1));
}
