import type { ReactNode } from "react";
import { Notice } from "./states.tsx";

const MAX_SHOWN = 20;

/** The parts of a file that did not go in, each with its reason. */
export function LeftOut({ reasons }: { reasons: readonly string[] }): ReactNode {
  if (reasons.length === 0) return null;
  const more = reasons.length > MAX_SHOWN ? [`And ${(reasons.length - MAX_SHOWN).toLocaleString()} more.`] : [];
  return <Notice tone="bad">{[...reasons.slice(0, MAX_SHOWN), ...more].join("\n")}</Notice>;
}
