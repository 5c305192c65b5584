import { decodePage, type Page, PageTooLargeError, parsePage } from "../../page/html/page.ts";
import { MAX_PAGE_BYTES } from "../../page/limits.ts";
import { textPage } from "../../page-types/document/text-file.ts";
import type { AskedType } from "../../page-types/index.ts";
import { isOtherThanText, notHtml } from "./not-html.ts";

interface About {
  url: string;
  contentType?: string;
}

const WHOLE_PAGE = /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--(?:(?!-->).)*-->\s*)*<(?:!doctype|html|head|body|meta|title)\b/is;
const CLEAR_TAG = /<\/[a-z][a-z\d]*>|<(?:br|img|p|div|li|td|h[1-6]|body|html)[\s/>]/i;

/** Markdown may hold HTML, and servers often declare the wrong type, so the name, the type and the text all count. */
function isTextFile(text: string, { url, contentType = "" }: About): boolean {
  if (/markdown/i.test(contentType)) return true;
  if (WHOLE_PAGE.test(text.slice(0, 10_000))) return false;
  if (/\.(?:md|markdown|txt)$/i.test(URL.parse(url)?.pathname ?? "")) return true;
  if (/^\s*<[a-z]/i.test(text)) return false;
  return /^\s*text\/plain/i.test(contentType) || /^\s*# /.test(text) || !CLEAR_TAG.test(text);
}

/** The page of a plain text or Markdown file, and undefined for anything else. */
export function textFileOf(body: Uint8Array | string, about: About): Page | undefined {
  const bytes = Buffer.byteLength(body);
  if (bytes > MAX_PAGE_BYTES) throw new PageTooLargeError(bytes);
  const text = typeof body === "string" ? body : decodePage(body, about.contentType);
  if (!isTextFile(text, about)) return undefined;
  const isOther = typeof body !== "string" && isOtherThanText(body, about.contentType);
  return isOther ? undefined : textPage(text, about.url);
}

/** As `parsePage`, but a plain text or Markdown file is kept as it is written, for the DOCUMENT type to give back. */
export function parseDocument(body: Uint8Array | string, about: About): Page {
  return textFileOf(body, about) ?? parsePage(body, about);
}

/** The page to read as a type, or why the bytes are none. Only a document may be a text file. */
export function admit(body: Uint8Array, about: About, pageType?: AskedType | null): Page | string {
  const otherFormat = notHtml(body, about.contentType);
  const mayBeText = pageType === "DOCUMENT" || (pageType === "AUTO" && otherFormat);
  return (mayBeText && textFileOf(body, about)) || otherFormat || parsePage(body, about);
}
