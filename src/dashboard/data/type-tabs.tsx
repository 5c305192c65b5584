import type { ReactNode } from "react";
import { Link } from "react-router";
import { pathWith, useAddress } from "../parts/address.ts";
import { type ItemType, titleOf } from "./item-types.ts";

/** The types that have items. Filters belong to a type, so only the workflow is carried over. */
export function TypeTabs({ types, chosen }: { types: ItemType[]; chosen?: ItemType }): ReactNode {
  const workflowId = useAddress().get("workflowId");
  return (
    <nav className="type-tabs" aria-label="Types of item">
      {types
        .filter((type) => type.count > 0 || type === chosen)
        .toSorted((a, b) => b.count - a.count)
        .map(({ name, count }) => (
          <Link
            key={name}
            to={pathWith("/data", { type: name, workflowId })}
            aria-current={name === chosen?.name || undefined}
          >
            {titleOf(name)} {!workflowId && <span className="muted">{count.toLocaleString()}</span>}
          </Link>
        ))}
    </nav>
  );
}
