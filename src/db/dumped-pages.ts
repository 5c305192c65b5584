import type pg from "pg";

/** The pages that a snapshot has in a page store. */
export interface PagesInStore {
  /** The bucket and prefix, and the installation's folder in it. */
  location: string;
  folder: string;
  pages: number;
}

/** Undefined for an object that is missing. */
export type ObjectReader = (store: PagesInStore, id: string) => Promise<Buffer | undefined>;

/** A dump that needs no object leaves these empty, so that what is restored from it gets a folder of its own. */
export const PAGE_STORE_TABLES = ["page_store", "loose_objects"];

export async function findPagesInStore(client: pg.ClientBase): Promise<PagesInStore | undefined> {
  const { rows } = await client.query<PagesInStore>(
    "select location, id as folder, (select count(object_id) from pages) as pages from page_store",
  );
  return rows.find(({ pages }) => pages > 0);
}

/** The records of rows of `pages`, as they would be with the bytes of their objects in them. */
export async function withObjects(
  client: pg.ClientBase,
  records: string[],
  read: (id: string) => Promise<Buffer | undefined>,
): Promise<string[]> {
  const objects = await client.query("select object_id as id from unnest($1::pages[])", [records]);
  const bodies = await Promise.all(objects.rows.map(({ id }) => (id ? read(id) : undefined)));
  const { rows } = await client.query(
    `select json_populate_record(record::pages, json_build_object(
      'brotli', coalesce((record::pages).brotli, body), 'object_id', null, 'object_size', null))::text as record
    from unnest($1::text[], $2::bytea[]) given (record, body)`,
    [records, bodies],
  );
  return rows.map(({ record }) => record);
}
