import { type DefaultConnectionArguments, resolveCursorConnection } from "@pothos/plugin-relay";
import { validate } from "uuid";
import type { Slice } from "../services/jobs/reading.ts";
import { Refusal } from "../services/runtime/errors.ts";
import { COST_OF_QUERY } from "./costs.ts";

const DEFAULT_SIZE = 25;
const MAX_SIZE = 100;

export interface Connection<Row> {
  edges: readonly { cursor: string; node: Row }[];
  pageInfo: { hasNextPage: boolean; hasPreviousPage: boolean; startCursor?: string | null; endCursor?: string | null };
}

/** One page of a list. `cursorOf` gives what it is sorted by: unless `isCursor` differs, a version 7 UUID. */
export async function connectionOf<Row extends object>(
  args: DefaultConnectionArguments,
  cursorOf: (row: Row) => string,
  list: (slice: Slice) => Promise<Row[]>,
  isCursor: (text: string) => boolean = validate,
): Promise<Connection<Row>> {
  if ((args.first ?? 0) < 0 || (args.last ?? 0) < 0)
    throw new Refusal("INVALID_INPUT", "first and last cannot be negative.");
  if ([args.after, args.before].some((cursor) => cursor && !isCursor(cursor))) {
    throw new Refusal("INVALID_INPUT", "This cursor is unknown. Take one from the list's pageInfo.");
  }
  const options = {
    args,
    defaultSize: DEFAULT_SIZE,
    maxSize: MAX_SIZE,
    toCursor: cursorOf as (row: unknown) => string,
  };
  const { edges, pageInfo } = (await resolveCursorConnection(options, ({ after, before, ...slice }) =>
    list({ ...slice, after: after || undefined, before: before || undefined }),
  )) as Connection<Row>;
  // Pothos gives an empty list the cursor "".
  return {
    edges,
    pageInfo: { ...pageInfo, startCursor: pageInfo.startCursor || null, endCursor: pageInfo.endCursor || null },
  };
}

export function sizeOfConnection({ first, last }: DefaultConnectionArguments): number {
  return Math.min(Math.max(first ?? last ?? DEFAULT_SIZE, 0), MAX_SIZE);
}

export function costOfConnection(args: DefaultConnectionArguments): { field: number; multiplier: number } {
  return { field: COST_OF_QUERY, multiplier: sizeOfConnection(args) };
}
