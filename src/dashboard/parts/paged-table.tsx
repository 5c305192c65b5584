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

/** A cursor leads only onward, so the tab remembers from which page it came to each. */
export function Pager({ pageInfo }: { pageInfo: PagingFragment }): ReactNode {
  const address = useAddress();
  const after = address.get("after");
  const isFirst = !after;
  const itemOf = (cursor: string | null | undefined): string => `page before ${location.pathname} ${cursor}`;
  const previous = sessionStorage.getItem(itemOf(after));
  function turn(): void {
    sessionStorage.setItem(itemOf(pageInfo.endCursor), after ?? "");
    address.set({ after: pageInfo.endCursor });
  }
  if (isFirst && !pageInfo.hasNextPage) return null;
  return (
    <nav className="pager" aria-label="Pages">
      <button type="button" disabled={isFirst} onClick={() => address.set({ after: null })}>
        First page
      </button>
      <button type="button" disabled={previous === null} onClick={() => address.set({ after: previous })}>
        Previous page
      </button>
      <button type="button" disabled={!pageInfo.hasNextPage} onClick={turn}>
        Next page
      </button>
    </nav>
  );
}
