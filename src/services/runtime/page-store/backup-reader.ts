import type { ObjectReader } from "../../../db/dumped-pages.ts";
import { connectBucket } from "../../../net/bucket.ts";
import type { BucketAddress } from "../../../net/bucket-address.ts";
import { missingSetting, unusableSetting } from "./opening.ts";
import { markerKey, missingMarker, objectKey } from "./store.ts";

export interface BackupReader {
  read: ObjectReader;
  /** How many objects were not there, as happens when jobs are deleted during the backup. */
  missing: number;
}

/** Only reads, and throws if the store fails or is not this database's. */
export async function openBackupReader(address: BucketAddress | undefined): Promise<BackupReader> {
  const bucket = address && (await connectBucket(address));
  const reader: BackupReader = {
    missing: 0,
    async read({ location, folder }, id) {
      if (!address || !bucket) throw missingSetting(location);
      try {
        const body = await bucket.get(objectKey(folder, id));
        if (body) return body;
        if (!(await bucket.has(markerKey(folder)))) throw missingMarker(folder);
        reader.missing += 1;
        return undefined;
      } catch (error) {
        throw unusableSetting(address, error as Error);
      }
    },
  };
  return reader;
}
