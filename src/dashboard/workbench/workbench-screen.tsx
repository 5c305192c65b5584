import { type ReactNode, useState } from "react";
import { useRead } from "../api/requests.ts";
import { BenchDocument, RecentPagesDocument } from "../generated/graphql.ts";
import { type Site, sitePath, useAddress, useSite } from "../parts/address.ts";
import { Screen } from "../parts/screen.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { Bench } from "./bench.tsx";

export function WorkbenchScreen(): ReactNode {
  const site = useSite();
  const [asked] = useState(useAddress().get("job"));
  // The pages are chosen once a visit, so that a crawl under way does not change them under the pointer.
  const recent = useRead(RecentPagesDocument, site, { isFixed: true });
  return (
    <Screen title="Workbench" parent={{ to: sitePath(site), label: site.name }}>
      <Loaded query={recent}>
        {({ results, domain }) => {
          const jobs = [...results.nodes.map(({ job }) => job), ...(domain?.layoutSamples ?? [])];
          const ids = [...new Set(jobs.map(({ id }) => id))];
          return <Samples site={site} ids={asked && !ids.includes(asked) ? [asked, ...ids] : ids} />;
        }}
      </Loaded>
    </Screen>
  );
}

function Samples({ site, ids }: { site: Site; ids: string[] }): ReactNode {
  const query = useRead(BenchDocument, { ...site, ids });
  return (
    <Loaded query={query}>
      {({ domain, nodes }) => {
        const samples = nodes.flatMap((node) => (node?.__typename === "Job" && node.result) || []);
        if (!domain || samples.length === 0)
          return <Empty title="No page of this type is stored">Submit one first.</Empty>;
        return (
          <Bench
            site={site}
            samples={samples}
            attributes={domain.attributes}
            override={domain.override?.attributes ?? []}
          />
        );
      }}
    </Loaded>
  );
}
