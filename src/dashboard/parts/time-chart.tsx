import { type ComponentProps, lazy, type ReactNode, Suspense } from "react";
import { Loading } from "./states.tsx";

/** The chart library is as large as all the rest, and most screens do without it. */
const Plot = lazy(async () => ({ default: (await import("./time-plot.tsx")).TimePlot }));

export function TimeChart(props: ComponentProps<typeof Plot>): ReactNode {
  return (
    <div className="chart">
      <Suspense fallback={<Loading />}>
        <Plot {...props} />
      </Suspense>
    </div>
  );
}
