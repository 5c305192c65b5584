import type { RunReport } from "../../db/vocabulary.ts";
import { attributesIn, changesBetween } from "../../engine/schema/schema.ts";
import type { Proposal } from "./proposing.ts";

const REASONS = {
  SUPERSEDED: "Meanwhile the version in force changed or was pinned, or the drift ended.",
  FAILED: "The engine failed. The server's log has the cause.",
};

export const EMPTY_REPORT: Omit<RunReport, "reason"> = {
  teachers: [],
  fieldsFound: [],
  driftingFields: [],
  changes: [],
  agreement: null,
};

export function reportOf({
  before,
  revision,
  drifting = [],
}: Pick<Proposal, "before" | "revision" | "drifting">): RunReport {
  const { schema, teachers, agreement, reason } = revision;
  const fieldsFound = attributesIn(schema).map(({ name }) => name);
  return {
    teachers,
    fieldsFound,
    driftingFields: drifting,
    changes: changesBetween(before, schema),
    agreement,
    reason,
  };
}

/** For a run that ends with no proposal. */
export function reportWithout(outcome: keyof typeof REASONS): RunReport {
  return { ...EMPTY_REPORT, reason: REASONS[outcome] };
}
