import type { ReactNode } from "react";
import { useRead } from "../api/requests.ts";
import { ItemTypesDocument } from "../generated/graphql.ts";
import { Loaded, Notice } from "../parts/states.tsx";
import type { ItemType } from "./item-types.ts";

/** No event tells of items that are made from stored results. */
const BUILDING_POLL_MS = 3000;

export function WithTypes({ children }: { children(types: ItemType[]): ReactNode }): ReactNode {
  const query = useRead(ItemTypesDocument, {}, { poll: ({ items }) => items.isBuilding && BUILDING_POLL_MS });
  return (
    <Loaded query={query}>
      {({ items }) => (
        <>
          {items.isBuilding && (
            <Notice tone="busy">Items are being made from your results, so some are missing.</Notice>
          )}
          {children(items.types)}
        </>
      )}
    </Loaded>
  );
}
