import type { ReactNode } from "react";
import type { JobDetailFragment } from "../generated/graphql.ts";

export function BackOff({ of: { until, reason } }: { of: NonNullable<JobDetailFragment["backOff"]> }): ReactNode {
  return `${reason} It is tried again at ${new Date(until).toLocaleTimeString()}.`;
}
