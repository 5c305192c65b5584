import type { Life } from "./life.ts";
import { drawn, oneOf } from "./site.ts";

const STEPS_PER_LIFE = 12;

function redesign(life: Life): void {
  life.change({ design: (life.state.design + 1) % 3, rival: undefined });
}

/** What can happen to a site or be done by its users. The customer crawls it after each step. */
export const STEPS = {
  nothing: () => {},
  redesign,
  revert: (life) => life.change({ design: (life.state.design + 2) % 3, rival: undefined }),
  split: (life) => life.change({ rival: life.state.rival === undefined ? (life.state.design + 1) % 3 : undefined }),
  hash: (life) => life.change({ build: life.state.build + 1 }),
  move: (life) => life.toggle("hasMovedClasses"),
  reorder: (life) => life.toggle("hasReversedFacts"),
  markup: (life) => life.toggle("hasMarkup"),
  sale: (life) => life.toggle("isOnSale"),
  sellOut: (life) => life.change({ stock: life.state.stock === "inStock" ? "soldOut" : "inStock" }),
  unprice: (life) => life.change({ stock: life.state.stock === "inStock" ? "unpriced" : "inStock" }),
  translate: (life) => life.toggle("isTranslated"),
  category: (life) => life.toggle("isGone"),
  neighbour: (life) => life.crawlAsNeighbour(),
  teach: (life) => life.teach(life.site.taught),
  teachPrice: (life) => life.teach(["price"]),
  forget: (life) => life.forget(),
  override: (life) => life.toggleOverride(),
  rollBack: (life) => life.rollBack(),
  reextract: (life) => life.reextract(),
  delete: (life) => life.deleteJobs(),
  deleteAndRedesign: (life) => life.deleteJobs().then(() => redesign(life)),
} satisfies Record<string, (life: Life) => unknown>;

export type Step = keyof typeof STEPS;

const NAMES = Object.keys(STEPS) as Step[];

/** Every life has a lesson early on, and in one of three the neighbour is the site's first visitor. */
export function stepsOf(seed: number): Step[] {
  const opening: Step[] = [oneOf(["nothing", "markup", "neighbour"], seed, "first"), "teach"];
  const rest = Array.from({ length: STEPS_PER_LIFE - opening.length }, (_, at) =>
    drawn(seed, at, "redesign") < 0.1 ? "redesign" : oneOf(NAMES, seed, at),
  );
  return [...opening, ...rest];
}

export function parseSteps(text: string): Step[] {
  const unknown = text.split(",").find((name) => !(name in STEPS));
  if (unknown !== undefined) throw new Error(`There is no step "${unknown}". Choose from ${NAMES.join(", ")}.`);
  return text.split(",") as Step[];
}
