import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { brotliCompress, brotliDecompressSync, constants } from "node:zlib";
import { v4 } from "uuid";
import type { StoredPage } from "../../db/pages.ts";
import type { Upload } from "./page-input.ts";

/** The fastest quality shrinks HTML about fivefold, for a small fraction of what gzip costs. */
const FAST = { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } };

export function pageIdOf(organizationId: string, { body, contentType }: Upload): string {
  const digest = createHash("sha256")
    .update(JSON.stringify([organizationId, contentType]))
    .update(body)
    .digest();
  return v4({ random: digest });
}

export async function packPage(
  organizationId: string,
  page: Upload,
  id = pageIdOf(organizationId, page),
): Promise<StoredPage> {
  const { body, contentType } = page;
  const brotli = await promisify(brotliCompress)(body, { ...FAST, chunkSize: roomFor(body.length >> 2) });
  return { id, organizationId, contentType, size: body.length, brotli };
}

/** Synchronous, for the engine's threads. */
export function unpackPage(page: StoredPage): Buffer {
  return brotliDecompressSync(page.brotli, { chunkSize: roomFor(page.size) });
}

/** Output that fits one chunk takes one call of zlib, and is not copied afterwards. */
function roomFor(bytes: number): number {
  return bytes + constants.Z_MIN_CHUNK;
}
