import type { ReactNode } from "react";
import { useRead } from "../api/requests.ts";
import { PriceHistoryDocument } from "../generated/graphql.ts";
import { Panel } from "../parts/screen.tsx";
import { Problem } from "../parts/states.tsx";
import { TimeChart } from "../parts/time-chart.tsx";
import { counted } from "../parts/words.ts";

/** Shown once a URL has two prices. One in another currency than the latest is a gap, not a change of price. */
export function PriceHistory({ url }: { url: string }): ReactNode {
  const { data, error } = useRead(PriceHistoryDocument, { url });
  const results = data?.results.nodes ?? [];
  const latest = results.find(({ price }) => typeof price === "number")?.currency;
  const points = results.toReversed().map(({ fetchedAt, price, currency }) => ({
    time: Date.parse(fetchedAt),
    value: typeof price === "number" && currency === latest ? price : null,
  }));
  if (points.filter(({ value }) => value !== null).length < 2) return <Problem error={error} />;
  return (
    <Panel
      title="Price history"
      actions={<span className="muted">The last {counted(points.length, "fetch", "fetches")}</span>}
    >
      <TimeChart name={latest ? `Price in ${latest}` : "Price"} points={points} isStepped />
    </Panel>
  );
}
