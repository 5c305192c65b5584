import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { PagingFragment } from "../generated/graphql.ts";
import { Pager } from "./filters.tsx";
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
