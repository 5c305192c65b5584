import type { Extraction, Json } from "../extraction.ts";
import type { Scalar } from "../fields/kind.ts";
import { sameValue } from "../fields/reading.ts";
import type { Subject } from "../subjects.ts";
import { selectedValue } from "./signs.ts";

/** What the page's own sources say to a selector's value. */
export type Opinion = "confirms" | "differs" | "none";

/** How many cells of each column are compared. */
const MAX_CELLS = 50;
/** The share of the longer of two columns that the other must have too. */
const LEAST_OVERLAP = 0.7;

function cellsOf(column: Json | undefined): Scalar[] {
  return (Array.isArray(column) ? column.filter((cell) => cell !== null).slice(0, MAX_CELLS) : []) as Scalar[];
}

/** `own` is the page read with no attributes. */
export function opinionOn({ field, isColumn }: Subject, selected: Extraction, own: Extraction): Opinion {
  const { name, kind } = field;
  const evidenceIn = ({ evidence }: Extraction) => evidence.find((one) => one.field === name);
  const [ours, theirs] = [evidenceIn(selected), evidenceIn(own)];
  if (!ours || theirs?.status !== "VALID") return "none";
  if (isColumn) {
    const [read, shown] = [cellsOf(selected.values[name]), cellsOf(own.values[name])];
    const common = read.filter((cell) => shown.some((other) => kind.same(cell, other)));
    return common.length >= Math.max(read.length, shown.length) * LEAST_OVERLAP ? "confirms" : "differs";
  }
  const value = selectedValue({ value: selected.values[name] ?? null, evidence: ours });
  const seen = theirs.conflicts.filter(({ source }) => source === "PAGE").map((conflict) => conflict.value);
  const isShared = value !== null && [own.values[name] ?? null, ...seen].some((one) => sameValue(field, value, one));
  return isShared ? "confirms" : "differs";
}
