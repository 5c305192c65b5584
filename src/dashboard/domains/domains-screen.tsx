import type { ReactNode } from "react";
import { Link } from "react-router";
import type { BucketSize } from "../../sdk/index.ts";
import { useRead } from "../api/requests.ts";
import { SitesDocument, type SitesQuery } from "../generated/graphql.ts";
import { sitePath, useAddress } from "../parts/address.ts";
import { TextFilter } from "../parts/filters.tsx";
import { Chips, Score, State } from "../parts/marks.tsx";
import { PagedTable } from "../parts/paged-table.tsx";
import { Screen } from "../parts/screen.tsx";
import { Empty } from "../parts/states.tsx";
import type { Column } from "../parts/table.tsx";
import { sentence } from "../parts/words.ts";
import { BucketChoice } from "./bucket-choice.tsx";
import { Sparkline } from "./sparkline.tsx";

const COLUMNS: Column<SitesQuery["sites"]["nodes"][number]>[] = [
  {
    head: "Domain",
    kind: "main",
    cell: ({ domain: { name }, pageType, health }) => (
      <>
        <span className="clip">
          <Link className="name" to={sitePath({ name, pageType })}>
            {name}
          </Link>{" "}
          <span className="muted aside">{sentence(pageType)}</span>
        </span>
        {health.reasons[0] && <small className="clip muted">{health.reasons[0].message}</small>}
      </>
    ),
  },
  { head: "Drifting fields", kind: "minor", cell: ({ health }) => <Chips names={health.driftingFields} tone="bad" /> },
  { head: "State", cell: ({ health }) => <State of={health.state} /> },
  {
    head: "Trend",
    kind: "minor",
    cell: ({ trend }) => <Sparkline scores={trend.map(({ score }) => score.composite)} />,
  },
  { head: "Score", kind: "number", cell: ({ health }) => <Score of={health.score.composite} /> },
];

export function DomainsScreen(): ReactNode {
  const address = useAddress();
  const [search, after, bucket = "HOUR"] = [address.get("search"), address.get("after"), address.get<BucketSize>("by")];
  const query = useRead(SitesDocument, { search, after, bucket });

  return (
    <Screen title="Domains" about="Worst first. Each field is watched against its own site's history.">
      <div className="controls apart">
        <TextFilter name="search" label="Search" />
        <BucketChoice bucket={bucket} />
      </div>
      <PagedTable
        label="domains"
        query={query}
        listOf={({ sites }) => sites}
        keyOf={({ domain, pageType }) => `${domain.name} ${pageType}`}
        columns={COLUMNS}
        empty={<Empty title="No domains match">A domain appears here once one of its pages has been extracted.</Empty>}
      />
    </Screen>
  );
}
