import type { ReactNode } from "react";
import { Link } from "react-router";
import { useCan } from "../api/session.ts";
import { useAddress } from "../parts/address.ts";
import { Screen } from "../parts/screen.tsx";
import { Empty } from "../parts/states.tsx";
import { CountChoice, ItemCounts } from "./item-counts.tsx";
import { ItemFilters } from "./item-filters.tsx";
import { ItemList } from "./item-list.tsx";
import { type ItemType, typeIn } from "./item-types.ts";
import { useSelection } from "./selection.ts";
import { TypeTabs } from "./type-tabs.tsx";
import { WithTypes } from "./with-types.tsx";

export function DataScreen(): ReactNode {
  const address = useAddress();
  const canStart = useCan("JOBS_SUBMIT");
  const changes = (
    <Link className="button" to="/data/changes">
      Latest changes
    </Link>
  );
  return (
    <Screen title="Data" about="All that has been read, with its latest values." actions={changes}>
      <WithTypes>
        {(types) => {
          const type = typeIn(address, types);
          return type ? (
            <>
              <TypeTabs types={types} chosen={type} />
              <Items key={type.name} type={type} />
            </>
          ) : (
            <Empty title="No data yet">{canStart && <Link to="/start">Start with one page</Link>}</Empty>
          );
        }}
      </WithTypes>
    </Screen>
  );
}

function Items({ type }: { type: ItemType }): ReactNode {
  const { get } = useAddress();
  const selection = useSelection(type);
  const by = type.fields.find(({ name }) => name === get("by"));
  return (
    <>
      <ItemFilters type={type}>
        <CountChoice type={type} />
      </ItemFilters>
      {by && <ItemCounts type={type} by={by} selection={selection} />}
      <ItemList type={type} selection={selection} />
    </>
  );
}
