import { unescape as percentDecoded } from "node:querystring";

export interface BucketAddress {
  endpoint: string;
  bucket: string;
  /** Empty, or ends with a slash. */
  prefix: string;
  region: string;
  credentials: { accessKeyId: string; secretAccessKey: string };
}

/** Not `URL`, which would end the secret at a slash. Half of AWS's secrets have one, and people paste them as they are. */
const ADDRESS =
  /^(https?):\/\/([^:@/]+):(.+)@([\w.:[\]-]+)\/([\w.-]+)((?:\/[\w=-][\w.=-]*)*)\/?(?:\?region=([\w-]+))?$/;

/** Undefined for a text of another form, which must not be quoted, as it may hold a secret. */
export function parseBucketAddress(text: string): BucketAddress | undefined {
  const [, scheme, key = "", secret = "", host, bucket, path, region] = ADDRESS.exec(text.trim()) ?? [];
  const endpoint = `${scheme}://${host}`;
  if (!bucket || !URL.canParse(endpoint)) return undefined;
  return {
    endpoint,
    bucket,
    prefix: path ? `${path.slice(1)}/` : "",
    region: region ?? /\/\/s3\.([\w-]+)\.amazonaws\.com$/.exec(endpoint)?.[1] ?? "us-east-1",
    credentials: { accessKeyId: percentDecoded(key), secretAccessKey: percentDecoded(secret) },
  };
}

/** What may be shown of an address. */
export function locationOf({ endpoint, bucket, prefix }: BucketAddress): string {
  return `${endpoint}/${bucket}/${prefix}`;
}
