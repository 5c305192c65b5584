import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { buffer } from "node:stream/consumers";
import { S3mini } from "s3mini";
import { fetchFromStore } from "../../src/net/bucket.ts";
import { parseBucketAddress } from "../../src/net/bucket-address.ts";

/** The address of a real server, as `.ci/with-swift` sets it. Without one, objects are kept in memory. */
const REAL = parseBucketAddress(process.env.TEST_PAGE_STORE ?? "");
const { accessKeyId, secretAccessKey } = REAL?.credentials ?? { accessKeyId: "AKTESTS", secretAccessKey: "a/secret+" };
const BUCKET = REAL?.bucket ?? "pages";

export const STORE_KIND = REAL ? "a real S3 server" : "a stand-in for S3";

/** S3's errors quote the caller's key. */
export function refuse(response, status, code) {
  response
    .writeHead(status, { "content-type": "application/xml" })
    .end(`<Error><Code>${code}</Code><Message>For ${accessKeyId}</Message></Error>`);
}

function answerFromMemory(objects, { method, url, headers }, body, response) {
  const [, bucket, ...path] = url.split("/");
  const key = path.join("/");
  if (!headers.authorization?.includes(`Credential=${accessKeyId}/`)) refuse(response, 403, "InvalidAccessKeyId");
  else if (bucket !== BUCKET) refuse(response, 404, "NoSuchBucket");
  else if (method === "PUT") response.end(objects.set(key, body) && "");
  else if (method === "DELETE") response.writeHead(204).end(void objects.delete(key));
  else if (objects.has(key)) response.end(objects.get(key));
  else refuse(response, 404, "NoSuchKey");
}

function passOn({ method, url, headers }, body, response) {
  const onward = forward(REAL.endpoint + url, { method, headers, agent: false }, (answer) =>
    answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
  );
  onward.on("error", () => response.destroy()).end(body);
}

/** A new folder of a bucket, behind a server on loopback. A request for which `fault` returns true goes no further. */
export async function servePageStore() {
  const objects = new Map();
  const server = createServer(async (request, response) => {
    const body = await buffer(request).catch(() => undefined);
    if (!body || (await store.fault?.(request, response))) return;
    store.requests.push(request.method);
    if (REAL) passOn(request, body, response);
    else answerFromMemory(objects, request, body, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const [host, prefix] = [`127.0.0.1:${server.address().port}`, `${randomUUID()}/`];
  const endpoint = `${REAL?.endpoint ?? `http://${host}`}/${BUCKET}`;
  const region = REAL?.region ?? "us-east-1";
  const client = new S3mini({ accessKeyId, secretAccessKey, endpoint, region, fetch: fetchFromStore });
  const keys = async () => (REAL ? (await client.listObjects("/", prefix)).map(({ Key }) => Key) : [...objects.keys()]);
  const store = {
    address: `http://${encodeURIComponent(accessKeyId)}:${secretAccessKey}@${host}/${BUCKET}/${prefix}`,
    secrets: [accessKeyId, secretAccessKey],
    requests: [],
    fault: undefined,
    /** Breaks off every request until the returned function is called. */
    goDown() {
      store.fault = (_request, response) => response.destroy();
      return () => {
        store.fault = undefined;
      };
    },
    keys: async () => (await keys()).map((key) => key.slice(prefix.length)).sort(),
    pageKeys: async () => (await store.keys()).filter((key) => !key.endsWith("README.txt")),
    put: (key, body) => client.putObject(prefix + key, body),
    delete: (key) => client.deleteObject(prefix + key),
    close: () => server.close().closeAllConnections(),
  };
  return store;
}
