import type { ReactNode } from "react";
import type { WorkflowRunFragment } from "../generated/graphql.ts";
import { State } from "../parts/marks.tsx";

export function RunProgress({ run: { totals, skippedBecause } }: { run: WorkflowRunFragment }): ReactNode {
  if (skippedBecause) return <State of="SKIPPED" />;
  const { jobs, completed, failed, cancelled } = totals;
  return (
    <span className="run-progress">
      <progress aria-label="Jobs finished" max={jobs || 1} value={completed + failed + cancelled} />
      {completed.toLocaleString()} of {jobs.toLocaleString()}
      {failed > 0 && <span className="refusal">{failed.toLocaleString()} failed</span>}
      {cancelled > 0 && <span className="muted">{cancelled.toLocaleString()} cancelled</span>}
    </span>
  );
}
