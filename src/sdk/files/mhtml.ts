import { parse } from "mhtml-to-html";
import { type Chunks, collect } from "./chunks.ts";
import { isWebAddress, type SavedPage, tooLarge, UnreadableFile } from "./saved-page.ts";

/** The file has the page's images too. */
const MAX_FILE_BYTES = 200 * 2 ** 20;
/** A lone carriage return, or spaces after a soft line break. The parser would leave such breaks inside values. */
const REWRITTEN_LINE_END = /^[^\n]*\r[^\n]|=[ \t]+\r?\n/;

/** The main document, without its frames. */
export async function readMhtml(file: Chunks, maxPageBytes: number): Promise<SavedPage> {
  const bytes = await collect(file, MAX_FILE_BYTES);
  if (!bytes) throw tooLarge(MAX_FILE_BYTES);
  if (REWRITTEN_LINE_END.test(new TextDecoder().decode(bytes.subarray(0, 4096))))
    throw new UnreadableFile("UNREADABLE", "The MHTML file's line ends have been changed. Save the page again.");
  const { headers, resources, index } = parse(bytes);
  // RFC 2046 §5.1.1: the last part is followed by the boundary and two hyphens.
  const boundary = /boundary="?([^";]+)/i.exec(headers["content-type"] ?? "")?.[1];
  if (boundary && !new TextDecoder().decode(bytes.subarray(-4096)).includes(`--${boundary}--`))
    throw new UnreadableFile("UNREADABLE", "The MHTML file is cut short.");

  const html = resources[index]?.data;
  if (html === undefined) throw new UnreadableFile("NOT_HTML", "The MHTML file holds no HTML page.");
  const body = new TextEncoder().encode(html);
  if (body.length > maxPageBytes) throw tooLarge(maxPageBytes);
  return { url: isWebAddress(index) ? index : undefined, body, contentType: "text/html; charset=utf-8" };
}
