import { cellsIn, chosenIn } from "../extract/field-readings.ts";
import type { PageReading } from "../extract/read-page.ts";
import type { SelectorReading } from "../extract/selector-readings.ts";
import { hasOtherContext } from "../extract/selector-signals.ts";
import { bareSelector, type Selector } from "../schema/attribute.ts";

export type UnusedReason = "NO_MATCH" | "INVALID" | "OTHER_LAYOUT" | "OTHER_CONTEXT" | "DRIFTING" | "OUTWEIGHED";

export interface UnusedSelector {
  field: string;
  schemaId: string;
  layoutId: string;
  selector: Selector;
  reason: UnusedReason;
}

function reasonFor({ candidate: { status, trust = {} } }: SelectorReading): UnusedReason {
  if (status !== "VALID") return status === "MISSING" ? "NO_MATCH" : "INVALID";
  if (hasOtherContext(trust)) return "OTHER_CONTEXT";
  if (trust.otherLayout) return "OTHER_LAYOUT";
  return trust.drifting ? "DRIFTING" : "OUTWEIGHED";
}

export function unusedIn(reading: PageReading, minConfidence: number | undefined): UnusedSelector[] {
  return reading.attributes.flatMap(({ attribute: { name: field, from }, tried }) => {
    if (!from) return [];
    const chosen = chosenIn(cellsIn(reading, field), minConfidence).flatMap(({ candidates }) => candidates);
    const isUsed = ({ selector, candidate }: SelectorReading): boolean =>
      candidate.status === "VALID" && chosen.some((one) => one.selector === selector.expression);
    const { schemaId, layoutId } = from;
    return tried
      .filter((one) => !isUsed(one))
      .map((one) => ({ field, schemaId, layoutId, selector: bareSelector(one.selector), reason: reasonFor(one) }));
  });
}
