import { pipeline, type Transform } from "node:stream";
import { createBrotliDecompress, createGunzip, createInflate, createInflateRaw } from "node:zlib";
import { contentDespiteBadEnd } from "./gzip-repair.ts";

type Chunks = AsyncIterable<Buffer>;
type DecoderFor = (start: Buffer) => Transform;

export const ACCEPT_ENCODING = "gzip, deflate, br";

/** More layers than any real server applies; each costs memory. */
const MAX_CODINGS = 3;

const DECODERS = new Map<string, DecoderFor>([
  ["gzip", () => createGunzip()],
  ["x-gzip", () => createGunzip()],
  ["br", () => createBrotliDecompress()],
  // Some servers leave out the zlib header, whose low four bits are 8 (RFC 9110, 8.4.1.2).
  ["deflate", (start) => (start.readUInt8(0) % 16 === 8 ? createInflate() : createInflateRaw())],
]);

/** Decompresses a body as it arrives, and stops as soon as it has passed `maxBytes`. */
export async function readBody(
  source: Chunks,
  contentEncoding: string | undefined,
  maxBytes: number,
): Promise<{ bytes: Buffer; complete: boolean }> {
  const codings = (contentEncoding ?? "").toLowerCase().split(",").slice(-MAX_CODINGS);
  // Browsers too pass over what is no coding, such as "none" or "utf-8".
  const decoders = codings.flatMap((coding) => DECODERS.get(coding.trim()) ?? []);
  const sent: Buffer[] = [];
  try {
    return await collect(decoders.reduceRight(decode, keeping(source, sent, maxBytes)), maxBytes);
  } catch (error) {
    const isZlibs = decoders.length === 1 && (error as NodeJS.ErrnoException).code?.startsWith("Z_");
    const bytes = isZlibs && (await contentDespiteBadEnd(Buffer.concat(sent), maxBytes));
    if (!bytes) throw error;
    return { bytes, complete: true };
  }
}

/** Passes the chunks on, and keeps them in `kept` unless they outgrow `maxBytes`. */
async function* keeping(source: Chunks, kept: Buffer[], maxBytes: number): Chunks {
  let length = 0;
  for await (const chunk of source) {
    length += chunk.length;
    if (length > maxBytes) kept.length = 0;
    else kept.push(chunk);
    yield chunk;
  }
}

async function collect(source: Chunks, maxBytes: number): Promise<{ bytes: Buffer; complete: boolean }> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > maxBytes) return { bytes: Buffer.concat(chunks, maxBytes), complete: false };
  }
  return { bytes: Buffer.concat(chunks), complete: true };
}

async function* decode(source: Chunks, decoderFor: DecoderFor): Chunks {
  const rest = source[Symbol.asyncIterator]();
  const first = await rest.next();
  if (first.done) return;
  const decoder = decoderFor(first.value);
  decoder.write(first.value);
  // An error destroys the decoder, and so reaches whoever reads from it.
  yield* pipeline({ [Symbol.asyncIterator]: () => rest }, decoder, () => undefined);
}
