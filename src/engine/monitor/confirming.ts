import type { Extraction, Json } from "../extract/extraction.ts";
import type { Subject } from "../extract/subjects.ts";
import type { Scalar } from "../fields/kind.ts";
import { sameValue } from "../fields/reading.ts";
import { lettersOf } from "../values/words.ts";
import { evidenceOn, selectedValue } from "./signs.ts";

/** What the page's own sources say to a selector's value. They may give it with a kicker or a subtitle around it. */
export type Opinion = "confirms" | "includes" | "differs" | "none";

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
  const [ours, theirs] = [evidenceOn(name, selected), evidenceOn(name, own)];
  if (!ours || theirs?.status !== "VALID") return "none";
  if (isColumn) {
    const [read, shown] = [cellsOf(selected.values[name]), cellsOf(own.values[name])];
    const common = read.filter((cell) => shown.some((other) => kind.same(cell, other)));
    return common.length >= Math.max(read.length, shown.length) * LEAST_OVERLAP ? "confirms" : "differs";
  }
  const value = selectedValue({ value: selected.values[name] ?? null, evidence: ours });
  const seen = theirs.conflicts.filter(({ source }) => source === "PAGE").map((conflict) => conflict.value);
  const isShared = value !== null && [own.values[name] ?? null, ...seen].some((one) => sameValue(field, value, one));
  if (isShared) return "confirms";
  const [part = "", whole = ""] = [value, own.values[name]].map((one) =>
    typeof one === "string" ? lettersOf(one) : "",
  );
  return kind.verbatim && part.length > whole.length / 2 && whole.includes(part) ? "includes" : "differs";
}
