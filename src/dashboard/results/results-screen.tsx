import type { ReactNode } from "react";
import { Link } from "react-router";
import type { ResultFilter } from "../../sdk/index.ts";
import { useRead } from "../api/requests.ts";
import { ResultsDocument, type ResultsQuery } from "../generated/graphql.ts";
import { ScopeFilters, scopeIn } from "../jobs/scope-filters.tsx";
import { jobPath, useAddress } from "../parts/address.ts";
import { ExportButtons } from "../parts/export-buttons.tsx";
import { TextFilter } from "../parts/filters.tsx";
import { Tick } from "../parts/form.tsx";
import { Nothing, Score, Time } from "../parts/marks.tsx";
import { PagedTable } from "../parts/paged-table.tsx";
import { Screen } from "../parts/screen.tsx";
import { Empty } from "../parts/states.tsx";
import type { Column } from "../parts/table.tsx";
import { bareUrl, money, sentence } from "../parts/words.ts";
import { PriceHistory } from "./price-history.tsx";

const COLUMNS: Column<ResultsQuery["results"]["nodes"][number]>[] = [
  {
    head: "Page",
    kind: "main",
    cell: ({ title, job, warnings, goneAt }) => (
      <>
        <Link className="clip name" to={jobPath(job.id)}>
          {typeof title === "string" ? title : bareUrl(job.url)}
        </Link>
        {typeof title === "string" && <small className="clip muted">{bareUrl(job.url)}</small>}
        {goneAt && (
          <small className="refusal">
            Gone since <Time of={goneAt} />
          </small>
        )}
        {warnings[0] && <small className="clip conflict">{warnings[0].message}</small>}
      </>
    ),
  },
  { head: "Type", kind: "minor", cell: ({ job }) => sentence(job.pageType ?? "") },
  {
    head: "Price",
    kind: "number",
    cell: ({ price, currency }) => (typeof price === "number" ? money(price, currency) : <Nothing />),
  },
  { head: "Score", kind: "number", cell: ({ qualityScore }) => <Score of={qualityScore.composite} /> },
  { head: "Revision", kind: "minor", cell: ({ revision }) => revision },
  { head: "Fetched", kind: "minor", cell: ({ fetchedAt }) => <Time of={fetchedAt} /> },
];

/** The start of a day, or of one after it, in the reader's zone. */
function midnightOf(day: string | undefined, daysLater = 0): string | undefined {
  const time = new Date(`${day}T00:00`);
  time.setDate(time.getDate() + daysLater);
  return time.toJSON() ?? undefined;
}

export function ResultsScreen(): ReactNode {
  const address = useAddress();
  const filter = {
    ...scopeIn(address),
    url: address.get("url"),
    since: midnightOf(address.get("from")),
    until: midnightOf(address.get("to"), 1),
    latestPerUrl: address.get("latest") !== undefined,
  } satisfies ResultFilter;
  const query = useRead(ResultsDocument, { filter, after: address.get("after") });

  return (
    <Screen
      title="Results"
      about="The newest revision of each job, the latest fetch first."
      actions={
        <ExportButtons
          name="results"
          formats={["csv", "jsonl"]}
          request={(client, format) => client.export(filter, { format })}
        />
      }
    >
      <div className="controls">
        <ScopeFilters>
          <TextFilter name="url" label="URL" />
          <TextFilter name="from" label="From" type="date" />
          <TextFilter name="to" label="To" type="date" />
          <Tick
            checked={filter.latestPerUrl}
            onChange={({ target }) => address.set({ latest: target.checked ? "1" : null })}
          >
            Latest per URL
          </Tick>
        </ScopeFilters>
      </div>
      {filter.url && <PriceHistory url={filter.url} />}
      <PagedTable
        label="results"
        query={query}
        listOf={({ results }) => results}
        keyOf={({ job }) => job.id}
        columns={COLUMNS}
        empty={<Empty title="No results match">A result appears here as soon as its job completes.</Empty>}
      />
    </Screen>
  );
}
