import type { Logger } from "pino";
import { v7 as newId } from "uuid";
import { findPageStore, hasPagesInStore, type PageStoreRecord, savePageStore } from "../../../db/page-objects.ts";
import type { Db } from "../../../db/tables.ts";
import { type Bucket, BucketFailure, connectBucket } from "../../../net/bucket.ts";
import { type BucketAddress, locationOf } from "../../../net/bucket-address.ts";
import { markerKey, missingMarker, type PageStore, watchPageStore, writeMarker } from "./store.ts";

export function missingSetting(location: string): Error {
  return new Error(`This database has pages in ${location}, but SELVAGE_PAGE_STORE is not set.`);
}

export function unusableSetting(address: BucketAddress, failure: Error): Error {
  return new Error(`SELVAGE_PAGE_STORE: ${locationOf(address)} cannot be used. ${failure.message}`);
}

/** Throws for a setting that is wrong, or missing though pages are in a store. An outage does not stop the start. */
export async function openPageStore(
  db: Db,
  address: BucketAddress | undefined,
  log: Logger,
): Promise<PageStore | undefined> {
  const known = await findPageStore(db);
  if (!address) {
    if (known && (await hasPagesInStore(db))) throw missingSetting(known.location);
    return undefined;
  }
  const location = locationOf(address);
  const bucket = await connectBucket(address);
  try {
    return watchPageStore(bucket, await findFolder(db, bucket, location, known), log);
  } catch (error) {
    const isOfStore = error instanceof BucketFailure;
    if (isOfStore && error.isTransient && known?.location === location)
      return watchPageStore(bucket, known.id, log, error);
    throw isOfStore ? unusableSetting(address, error) : error;
  }
}

async function findFolder(
  db: Db,
  bucket: Bucket,
  location: string,
  known: PageStoreRecord | undefined,
): Promise<string> {
  const { id } = known ?? (await savePageStore(db, { id: newId(), location: "" }));
  if (!(await bucket.get(markerKey(id))) && (await hasPagesInStore(db))) {
    const advice = ` This database's pages were written to ${known?.location}${id}/; to move them, copy that folder.`;
    throw missingMarker(id, advice);
  }
  await writeMarker(bucket, id);
  await savePageStore(db, { id, location });
  return id;
}
