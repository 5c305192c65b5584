import { promisify } from "node:util";
import { crc32, inflateRaw } from "node:zlib";

const inflate = promisify(inflateRaw) as unknown as (
  bytes: Buffer,
  options: { info: true; maxOutputLength: number },
) => Promise<{ buffer: Buffer; engine: { bytesWritten: number } }>;

/** RFC 1952, 2.3.1. */
const FLAGS = { headerCrc: 2, extra: 4, name: 8, comment: 16 };
const FIXED_HEADER_BYTES = 10;
const CRC_BYTES = 4;
const TRAILER_BYTES = 8;

export function isGzip(bytes: Buffer): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/**
 * The content of a gzip file that zlib refuses only for its end: the trailer is missing, or stray bytes follow it.
 * Undefined for any other damage. The compressed data marks its own end, so a page that was cut short never passes.
 */
export async function contentDespiteBadEnd(file: Buffer, maxBytes: number): Promise<Buffer | undefined> {
  if (!isGzip(file)) return undefined;
  try {
    const data = file.subarray(headerLength(file));
    const { buffer, engine } = await inflate(data, { info: true, maxOutputLength: maxBytes });
    const rest = data.subarray(engine.bytesWritten);
    if (rest.length < CRC_BYTES) return buffer;
    return rest.readUInt32LE() === crc32(buffer) && !isGzip(rest.subarray(TRAILER_BYTES)) ? buffer : undefined;
  } catch {
    return undefined;
  }
}

function headerLength(file: Buffer): number {
  const flags = file.readUInt8(3);
  let length = FIXED_HEADER_BYTES;
  if (flags & FLAGS.extra) length += 2 + file.readUInt16LE(length);
  for (const text of [FLAGS.name, FLAGS.comment]) if (flags & text) length = file.indexOf(0, length) + 1;
  return flags & FLAGS.headerCrc ? length + 2 : length;
}
