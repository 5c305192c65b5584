import type { ItemOrder } from "./generated/schema.ts";

export type ExportFormat = "jsonl" | "csv";

export interface ItemSelection {
  /** By default Product. */
  type?: string | undefined;
  /** As the type's field of `Items` takes it, such as `{ price: { lt: 20 } }`. */
  where?: object | undefined;
  orderBy?: ItemOrder | undefined;
}

export interface ItemExport extends ItemSelection {
  /** By default JSON Lines. */
  format?: ExportFormat | "parquet" | undefined;
  columns?: string[] | undefined;
  /** A line for each change from `since` to `until`, not for each item. */
  history?: boolean | undefined;
  since?: string | undefined;
  until?: string | undefined;
}

export function queryOf(parameters: object): URLSearchParams {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined && value !== null);
  return new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)]));
}

export function itemQueryOf({ where, orderBy, ...plain }: ItemExport): URLSearchParams {
  return queryOf({ ...plain, where: JSON.stringify(where), orderBy: orderBy?.field, direction: orderBy?.direction });
}
