import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { PagingFragment } from "../generated/graphql.ts";
import { useAddress } from "./address.ts";
import { Loaded } from "./states.tsx";
import { Table, type TableProps } from "./table.tsx";

interface PagedTableProps<Data, Row> extends Omit<TableProps<Row>, "rows"> {
  query: UseQueryResult<Data>;
  listOf(data: Data): { nodes: Row[]; pageInfo: PagingFragment };
}

export function PagedTable<Data, Row>({ query, listOf, ...table }: PagedTableProps<Data, Row>): ReactNode {
  return (
    <Loaded query={query}>
      {(data) => (
        <div className="panel">
          <Table {...table} rows={listOf(data).nodes} />
          <Pager pageInfo={listOf(data).pageInfo} />
        </div>
      )}
    </Loaded>
  );
}

export function Pager({ pageInfo }: { pageInfo: PagingFragment }): ReactNode {
  const address = useAddress();
  const isFirst = !address.get("after");
  if (isFirst && !pageInfo.hasNextPage) return null;
  return (
    <nav className="pager" aria-label="Pages">
      <button type="button" disabled={isFirst} onClick={() => address.set({ after: null })}>
        First page
      </button>
      <button type="button" disabled={!pageInfo.hasNextPage} onClick={() => address.set({ after: pageInfo.endCursor })}>
        Next page
      </button>
    </nav>
  );
}
