import type { ReactNode } from "react";
import type { BucketSize } from "../../sdk/index.ts";
import { useRead } from "../api/requests.ts";
import { type LearningRunFragment, SiteHistoryDocument } from "../generated/graphql.ts";
import type { Site } from "../parts/address.ts";
import { Panel } from "../parts/screen.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { TimeChart } from "../parts/time-chart.tsx";
import { BucketChoice } from "./bucket-choice.tsx";
import { FieldGrid } from "./field-grid.tsx";

interface HistoryProps {
  site: Site;
  bucket: BucketSize;
  runs: LearningRunFragment[];
  drifting: string[];
}

export function History({ site, bucket, runs, drifting }: HistoryProps): ReactNode {
  const query = useRead(SiteHistoryDocument, { ...site, bucket });
  const buckets = query.data?.domain?.history ?? [];
  const points = buckets.map(({ start, score }) => ({ time: Date.parse(start), value: Math.round(score.composite) }));
  const heals = runs
    .filter(({ trigger, outcome }) => trigger === "DRIFT" && outcome === "PUBLISHED")
    .map(({ finishedAt, schema }) => ({ time: Date.parse(finishedAt ?? ""), label: `Healed: v${schema?.number}` }))
    .filter(({ label }, at, all) => all.findIndex((other) => other.label === label) === at)
    .filter(({ time }) => time >= (points[0]?.time ?? 0));
  return (
    <>
      <Panel title="Score over time" actions={<BucketChoice bucket={bucket} />}>
        <Loaded query={query}>
          {() =>
            points.length > 0 ? (
              <TimeChart name="Score" points={points} marks={heals} range={[0, 100]} />
            ) : (
              <Empty title="No results yet" />
            )
          }
        </Loaded>
      </Panel>
      {buckets.length > 0 && (
        <FieldGrid
          site={site}
          buckets={buckets}
          drifting={drifting}
          drifted={[...drifting, ...runs.flatMap((run) => run.driftingFields)]}
        />
      )}
    </>
  );
}
