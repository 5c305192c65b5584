// The engine has no clock and no state, so the same code gives the same reading for the same page and request.
import { createHash } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import type { EnginePool } from "../../runtime/engine-pool.ts";
import type { Reading, ReadRequest } from "../../runtime/engine-work/reading.ts";

const FAST = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } };

/** A page's id stands for its bytes and its content type. */
export function digestOfInput({ version }: EnginePool, pageId: string, request: ReadRequest): string {
  return createHash("sha256")
    .update(JSON.stringify([version, pageId, request]))
    .digest("base64url");
}

/** As between threads, so that nothing is lost. The format may change with Node.js, as the engine's version does. */
export function packReading(reading: Reading): Buffer {
  return brotliCompressSync(serialize(reading), FAST);
}

export function unpackReading(packed: Buffer): Reading {
  return deserialize(brotliDecompressSync(packed));
}
