import { createHash } from "node:crypto";
import type { AWSHeaders } from "s3mini";
import { Agent, fetch as undiciFetch } from "undici";
import type { BucketAddress } from "./bucket-address.ts";

/** Keys are relative to the address's prefix. Every failure is a `BucketFailure`. */
export interface Bucket {
  put(key: string, body: Buffer): Promise<void>;
  /** Undefined if there is no such object. */
  get(key: string): Promise<Buffer | undefined>;
  has(key: string): Promise<boolean>;
  delete(key: string): Promise<void>;
}

/** It keeps nothing of the server's own error, which quotes the access key and the signature. */
export class BucketFailure extends Error {
  /** Whether waiting may mend it, as it does not a wrong key or bucket. */
  readonly isTransient: boolean;

  constructor(message: string, isTransient: boolean) {
    super(message);
    this.isTransient = isTransient;
  }
}

const TIME_LIMIT_MS = 20_000;

const dispatcher = new Agent();

/** Node's own `fetch` repeats the client's `Content-Length`, which undici refuses if it was loaded first. */
export const fetchFromStore = ((url, request) =>
  undiciFetch(url, { ...request, redirect: "manual", dispatcher })) satisfies typeof undiciFetch as typeof fetch;

/** The operator chose this address, so the guard for users' URLs does not apply to it. */
export async function connectBucket({ endpoint, bucket, prefix, region, credentials }: BucketAddress): Promise<Bucket> {
  const { S3mini } = await import("s3mini");
  const client = new S3mini({
    ...credentials,
    endpoint: `${endpoint}/${bucket}`,
    region,
    requestAbortTimeout: TIME_LIMIT_MS,
    fetch: fetchFromStore,
  });
  return {
    async put(key, body) {
      const checksum = { "content-md5": createHash("md5").update(body).digest("base64") };
      const writing = client.putObject(prefix + key, body, undefined, undefined, checksum as object as AWSHeaders);
      await writing.then((response) => response.arrayBuffer()).catch(fail);
    },
    get: (key) =>
      client
        .getObjectRaw(prefix + key)
        .then(async (response) => Buffer.from(await response.arrayBuffer()))
        .catch(failUnlessMissing),
    has: (key) => client.objectExists(prefix + key).then(Boolean, fail),
    delete: (key) => client.deleteObject(prefix + key).then(() => {}, failUnlessMissing),
  };
}

type ClientError = Error & { status?: number; code?: string; cause?: { code?: string } };

function fail({ status, code, name, cause }: ClientError): never {
  if (status) throw new BucketFailure(`It answered ${status} ${code}.`, status >= 500 || [408, 429].includes(status));
  const why = name === "TimeoutError" ? `none in ${TIME_LIMIT_MS / 1000} seconds` : (code ?? cause?.code ?? name);
  throw new BucketFailure(`It gave no answer (${why}).`, true);
}

/** The client reads an error's code only under one exact content type, which not every store sends. */
function failUnlessMissing(error: ClientError): undefined {
  return error.status === 404 && error.code !== "NoSuchBucket" ? undefined : fail(error);
}
