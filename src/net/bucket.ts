import type { BucketAddress } from "./bucket-address.ts";

/** Keys are relative to the address's prefix. Every failure is a `BucketFailure`. */
export interface Bucket {
  put(key: string, body: Buffer): Promise<void>;
  /** Undefined if there is no such object. */
  get(key: string): Promise<Buffer | undefined>;
  has(key: string): Promise<boolean>;
  delete(key: string): Promise<void>;
  close(): void;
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

/** For a request with its retries and its body. */
const TIME_LIMIT_MS = 20_000;

function failureOf(error: Error & { code?: string; $metadata?: { httpStatusCode?: number } }): BucketFailure {
  const status = error.$metadata?.httpStatusCode ?? 0;
  if (status >= 300) return new BucketFailure(`It answered ${status} ${error.name}.`, status >= 500 || status === 429);
  const cause = error.name === "AbortError" ? `none in ${TIME_LIMIT_MS / 1000} seconds` : (error.code ?? error.name);
  return new BucketFailure(`It gave no answer (${cause}).`, true);
}

/** The operator chose this address, so the guard for users' URLs does not apply to it. */
export async function connectBucket({ bucket: Bucket, prefix, ...account }: BucketAddress): Promise<Bucket> {
  const s3 = await import("@aws-sdk/client-s3");
  const client = new s3.S3Client({
    ...account,
    forcePathStyle: true,
    // Left open, these are taken from the machine's AWS settings, by which the client may ask a metadata service.
    defaultsMode: "standard",
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
    // Not every compatible store knows the newer checksums. The signature already covers the body.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    expectContinueHeader: false,
  });

  async function request<Answer>(
    key: string,
    send: (object: { Bucket: string; Key: string }, options: { abortSignal: AbortSignal }) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), TIME_LIMIT_MS);
    try {
      return await send({ Bucket, Key: prefix + key }, { abortSignal: patience.signal });
    } catch (error) {
      if (error instanceof s3.NoSuchKey || error instanceof s3.NotFound) return undefined;
      throw failureOf(error as Error);
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    async put(key, Body) {
      const stored = await request(key, (object, how) =>
        client.send(new s3.PutObjectCommand({ ...object, Body }), how),
      );
      if (!stored) throw new BucketFailure("It answered 404 to a write.", false);
    },
    get: (key) =>
      request(key, async (object, how) => {
        const { Body } = await client.send(new s3.GetObjectCommand(object), how);
        return Buffer.from((await Body?.transformToByteArray()) ?? []);
      }),
    has: (key) => request(key, (object, how) => client.send(new s3.HeadObjectCommand(object), how)).then(Boolean),
    delete: async (key) =>
      void (await request(key, (object, how) => client.send(new s3.DeleteObjectCommand(object), how))),
    close: () => client.destroy(),
  };
}
