import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { type Bucket, BucketFailure } from "../../../net/bucket.ts";
import { limitConcurrency } from "../../../net/concurrency-limit.ts";
import { Refusal } from "../errors.ts";

/** This installation's objects, by their ids. While the store is down, each request throws at once. */
export interface PageStore extends Bucket {
  isDown(): boolean;
  /** Asks the store, and does not throw. */
  isReachable(): Promise<boolean>;
  close(): void;
}

export class PageStoreDown extends Refusal {
  constructor() {
    super("PAGE_STORE_DOWN", "Stored pages cannot be read at the moment. Try again later.", 5);
  }
}

const REQUESTS_AT_ONCE = 48;
const CHECK_EVERY_MS = 1000;

/** It tells a page that is missing from a bucket that is the wrong one, or has been emptied. */
export const markerKey = (folder: string): string => `${folder}/README.txt`;

export const objectKey = (folder: string, id: string): string => `${folder}/${id}`;

export function missingMarker(folder: string, advice = ""): BucketFailure {
  return new BucketFailure(`It has no ${markerKey(folder)}.${advice}`, false);
}

export function writeMarker(bucket: Bucket, folder: string): Promise<void> {
  const text = "These are the pages of one Selvage installation. It needs this file, and deletes the others itself.\n";
  return bucket.put(markerKey(folder), Buffer.from(text));
}

/** A failed request is followed by a check of the marker. If that fails too, the store is down until a check passes. */
export function watchPageStore(bucket: Bucket, folder: string, log: Logger, failureAtStart?: Error): PageStore {
  const limited = limitConcurrency(REQUESTS_AT_ONCE);
  let [isDown, isClosed] = [false, false];
  let checking: Promise<void> | undefined;

  async function findFailure(): Promise<Error | undefined> {
    try {
      if (!(await bucket.get(markerKey(folder)))) return missingMarker(folder);
      // A store that is full can still be read.
      await writeMarker(bucket, folder);
      return undefined;
    } catch (error) {
      return error as Error;
    }
  }

  async function waitOut(failure: Error): Promise<void> {
    isDown = true;
    log.warn(`The page store is down, so jobs wait. ${failure.message}`);
    do await sleep(CHECK_EVERY_MS, undefined, { ref: false });
    while (!isClosed && (await findFailure()));
    if (isClosed) return;
    isDown = false;
    log.info("The page store is back");
  }

  async function requireUp(): Promise<void> {
    if (!isDown) {
      checking ??= findFailure().then((failure) => {
        checking = undefined;
        if (failure) void waitOut(failure);
      });
      await checking;
    }
    if (isDown) throw new PageStoreDown();
  }

  function request<Answer>(id: string, send: (key: string) => Promise<Answer>): Promise<Answer> {
    return limited(async () => {
      if (isDown) throw new PageStoreDown();
      return send(objectKey(folder, id)).catch(async () => {
        await requireUp();
        // A second failure is this object's own, and must not hold up all other work.
        return send(objectKey(folder, id));
      });
    });
  }

  if (failureAtStart) void waitOut(failureAtStart);
  return {
    put: (id, body) => request(id, (key) => bucket.put(key, body)),
    async get(id) {
      const body = await request(id, bucket.get);
      if (!body) await requireUp();
      return body;
    },
    has: (id) => request(id, bucket.has),
    delete: (id) => request(id, bucket.delete),
    isDown: () => isDown,
    isReachable: async () => !isDown && bucket.has(markerKey(folder)).catch(() => false),
    close() {
      isClosed = true;
    },
  };
}
