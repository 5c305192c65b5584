import { AsyncIterReader, type LimitReader, StatusAndHeadersParser, WARCParser, type WARCRecord } from "warcio";
import { atLeast, type Chunks, collect } from "./chunks.ts";
import { isWebAddress, type SavedPage, tooLarge, UnreadableFile } from "./saved-page.ts";

/** The parser misses the end of the headers where it falls in a chunk of a few bytes. */
const MIN_CHUNK_BYTES = 1024;
/** Crawlers ask for these by themselves, and a site that has none answers with a page. */
const NOT_ASKED_FOR = /^\/(?:robots\.txt|favicon\.ico)$/;

/** A WARC file is gzipped record by record, and a browser's DecompressionStream stops after the first. */
export async function* gunzip(file: Chunks): AsyncGenerator<Uint8Array> {
  let size = 0;
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of file) {
      size += chunk.length;
      yield chunk;
    }
  }
  const reader = new AsyncIterReader(counted(), "gzip");
  // The reader takes damage to mean that the rest is not compressed, and says nothing of a last member that is not whole.
  for await (const chunk of reader) {
    if (!reader.compressed) break;
    yield chunk;
  }
  if (!reader.compressed || reader.getRawOffset() < size)
    throw new UnreadableFile("UNREADABLE", "The gzip file is damaged or cut short.");
}

/** Each HTML page of the archive in its order. Requests, redirects, revisits and other kinds of file are passed over. */
export async function* readWarc(file: Chunks, maxPageBytes: number): AsyncGenerator<SavedPage | UnreadableFile> {
  let hasPage = false;
  // HTTP is parsed apart, since the parser would read on into the next records where an answer's headers do not end.
  const records = new WARCParser(new AsyncIterReader(atLeast(MIN_CHUNK_BYTES, file), null), { parseHttp: false });
  for await (const record of records) {
    const block = record.reader as LimitReader;
    const page = await pageIn(record, block, maxPageBytes);
    // The parser would wait for ever for the rest of a record that the file does not have.
    for await (const _unread of block);
    const isWhole =
      record.warcHeaders.statusline.startsWith("WARC/") && /^\d+$/.test(`${record.warcHeader("Content-Length")}`);
    if (block.limit > 0 || !isWhole) throw new UnreadableFile("UNREADABLE", "The WARC file is damaged or cut short.");
    hasPage ||= page !== undefined;
    if (page) yield page;
  }
  if (!hasPage) throw new UnreadableFile("NOT_HTML", "The WARC file holds no HTML page.");
}

async function pageIn(
  record: WARCRecord,
  block: Chunks,
  maxBytes: number,
): Promise<SavedPage | UnreadableFile | undefined> {
  const { warcType } = record;
  // WARC 1.0 showed the address in angle brackets, and wget writes it so.
  const url = record.warcTargetURI?.replace(/^<(.*)>$/, "$1") ?? "";
  if (warcType !== "response" && warcType !== "resource") return undefined;
  if (!isWebAddress(url) || NOT_ASKED_FOR.test(new URL(url).pathname)) return undefined;

  const rest = new AsyncIterReader(atLeast(MIN_CHUNK_BYTES, block), null);
  const http =
    warcType === "response" ? await new StatusAndHeadersParser().parse(rest, { headersClass: Headers }) : null;
  const header = (name: string): string | undefined => http?.headers.get(name)?.toLowerCase();
  const contentType = http ? header("content-type") : (record.warcContentType ?? undefined);
  const status = Number(http?.statusCode ?? 200);
  if (!/html/i.test(contentType ?? "html")) return undefined;
  if (status >= 400) return new UnreadableFile("HTTP_ERROR", `The archive has HTTP ${status} for this URL.`, url);
  if (status >= 300 || status === 204) return undefined;

  if (status === 206 || record.warcHeader("WARC-Truncated"))
    return new UnreadableFile("UNREADABLE", "The archive has only a part of this page.", url);
  const encoding = header("content-encoding") ?? null;
  if (encoding === "br" || encoding === "zstd") {
    const message = `The archive has this page compressed as ${encoding}. Only gzip and deflate are read.`;
    return new UnreadableFile("UNREADABLE", message, url);
  }
  const body = await collect(new AsyncIterReader(rest, encoding, header("transfer-encoding") === "chunked"), maxBytes);
  return body ? { url, body, contentType, isRecord: true } : tooLarge(maxBytes, url);
}
