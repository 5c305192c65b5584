import type { ReactNode } from "react";
import type { LearningRunFragment } from "../generated/graphql.ts";
import { State, Time } from "../parts/marks.tsx";
import { Facts, Panel } from "../parts/screen.tsx";
import { Empty } from "../parts/states.tsx";
import { sentence } from "../parts/words.ts";
import { SelectorDiff } from "./selector-diff.tsx";

export function RunLog({ runs }: { runs: LearningRunFragment[] }): ReactNode {
  return (
    <Panel title="Run log">
      {runs.length === 0 && <Empty title="No discovery or heal has run" />}
      {runs.map((run) => (
        <Run key={`${run.scope} ${run.trigger} ${run.createdAt}`} run={run} />
      ))}
    </Panel>
  );
}

function Run({ run }: { run: LearningRunFragment }): ReactNode {
  const { scoreBefore, scoreAfter } = run;
  return (
    <details className="entry">
      <summary>
        <strong>{sentence(run.trigger)}</strong>
        <State of={run.outcome ?? "RUNNING"} />
        {run.schema && <span>v{run.schema.number}</span>}
        <span className="muted">{run.reason}</span>
        <Time of={run.createdAt} />
      </summary>
      <div className="stack">
        <Facts
          facts={{
            Scope: sentence(run.scope),
            Teachers: run.teachers.map(sentence).join(", ") || null,
            "Drifting fields": run.driftingFields.join(", ") || null,
            "Labels read": scoreAfter === null ? null : `${Math.round(scoreBefore ?? 0)}% → ${Math.round(scoreAfter)}%`,
          }}
        />
        <SelectorDiff changes={run.changes} />
      </div>
    </details>
  );
}
