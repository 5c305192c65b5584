// What the lists of items and of their changes have in common. They are paged forwards only.

import type { ArgBuilder, ArgumentRef, FieldMap, ObjectRef } from "@pothos/core";
import { Refusal } from "../services/runtime/errors.ts";
import { builder, type FieldsOf, type Types } from "./builder.ts";
import { type Connection, sizeOfConnection } from "./connections.ts";
import type { Context } from "./context.ts";
import { COST_OF_RESULT, COST_OF_SEARCH, MAX_SCANS } from "./costs.ts";

export const PAGE_SIZES = "25 by default, and at most 100.";

export interface PageArguments {
  first?: number | null | undefined;
  after?: string | null | undefined;
}

/** It is read only if a field asks for it, and then once. */
export type Page<Row> = () => Promise<Connection<Row>>;

export function pageOf<Row>(
  args: PageArguments,
  list: (after: string | undefined, limit: number) => Promise<Connection<Row>["edges"]>,
): Page<Row> {
  if ((args.first ?? 0) < 0) throw new Refusal("INVALID_INPUT", "first cannot be negative.");
  const size = sizeOfConnection(args);
  async function read(): Promise<Connection<Row>> {
    const found = await list(args.after || undefined, size + 1);
    const edges = found.slice(0, size);
    const cursors = { startCursor: edges[0]?.cursor ?? null, endCursor: edges.at(-1)?.cursor ?? null };
    return { edges, pageInfo: { hasNextPage: found.length > size, hasPreviousPage: Boolean(args.after), ...cursors } };
  }
  let page: Promise<Connection<Row>> | undefined;
  return () => (page ??= read());
}

export function costOfSearch(args: PageArguments): { field: number; multiplier: number } {
  const size = Math.max(sizeOfConnection(args), 1);
  return { field: COST_OF_SEARCH + size * COST_OF_RESULT, multiplier: size };
}

/** Counts a total or a grouping, which may read every item. A cost would be multiplied by the size of its page. */
export function countScan({ reply }: Context): void {
  if (++reply.scans > MAX_SCANS)
    throw new Refusal("TOO_COSTLY", `An operation may ask for ${MAX_SCANS} totals and groupings of items.`);
}

export function pageArguments(t: ArgBuilder<Types>): {
  first: ArgumentRef<Types, number | null | undefined>;
  after: ArgumentRef<Types, string | null | undefined>;
} {
  return { first: t.int({ description: PAGE_SIZES }), after: t.string() };
}

export function connectionType<Row, Parent extends { page: Page<Row> }>(
  name: string,
  node: ObjectRef<Types, Row>,
  more: (t: FieldsOf<Parent>) => FieldMap,
): ObjectRef<Types, Parent> {
  const edge = builder.objectRef<Connection<Row>["edges"][number]>(`${name}Edge`).implement({
    fields: (t) => ({
      cursor: t.exposeString("cursor"),
      node: t.field({ type: node, resolve: (one) => one.node as never }),
    }),
  });
  const connection = builder.objectRef<Parent>(`${name}Connection`);
  const complexity = { multiplier: 1 };
  connection.implement({
    fields: (t) => ({
      edges: t.field({ type: [edge], complexity, resolve: async ({ page }) => (await page()).edges }),
      nodes: t.field({
        type: [node],
        complexity,
        resolve: async ({ page }) => (await page()).edges.map((one) => one.node) as never,
      }),
      pageInfo: t.field({ type: builder.pageInfoRef(), resolve: async ({ page }) => (await page()).pageInfo }),
      ...more(t as unknown as FieldsOf<Parent>),
    }),
  });
  return connection;
}
