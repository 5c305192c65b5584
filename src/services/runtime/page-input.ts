import { MAX_PAGE_BYTES } from "../../engine/page/limits.ts";
import { MAX_HOST_LENGTH } from "./domain-name.ts";
import { checkLabel, type InputPath, type UserError, userError } from "./errors.ts";

export interface PageInput {
  url: string;
  reference?: string | null;
  html?: string | null;
  htmlBase64?: string | null;
  contentType?: string | null;
}

export interface Upload {
  body: Buffer;
  contentType: string | null;
}

export const MAX_PAGES = 1000;
const MAX_SUBMISSION_BYTES = 50 * 1024 * 1024;
const MAX_URL_LENGTH = 8192;

export function checkPages(pages: readonly PageInput[]): UserError[] {
  if (pages.length === 0) return [userError("INVALID_INPUT", ["pages"], "Give at least one page.")];
  if (pages.length > MAX_PAGES) {
    return [userError("TOO_LARGE", ["pages"], `A submission takes at most 1,000 pages; this one has ${pages.length}.`)];
  }
  const bytes = pages.reduce((sum, page) => sum + sizeOf(page), 0);
  if (bytes > MAX_SUBMISSION_BYTES) {
    return [
      userError("TOO_LARGE", ["pages"], `A submission takes at most 50 MB of HTML; this one has ${megabytes(bytes)}.`),
    ];
  }
  return pages.flatMap((page, index) => [
    ...checkPageUrl(page.url, ["pages", index, "url"]),
    ...checkLabel(page.reference, ["pages", index, "reference"]),
    ...checkLabel(page.contentType, ["pages", index, "contentType"]),
    ...checkUpload(page, ["pages", index]),
  ]);
}

export function checkPageUrl(text: string, path: InputPath): UserError[] {
  const invalid = (problem: string): UserError[] => [userError("INVALID_INPUT", path, problem)];
  if (text.length > MAX_URL_LENGTH) return [userError("TOO_LARGE", path, "A URL may have at most 8,192 characters.")];
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || /[\0\p{Surrogate}]/u.test(text)) {
    return invalid(
      `${JSON.stringify(text.slice(0, 100))} is not an http or https URL, such as https://shop.example/item.`,
    );
  }
  if (url.hostname === "." || url.hostname.length > MAX_HOST_LENGTH)
    return invalid("The URL's host name is not valid.");
  if (url.username || url.password) return invalid("A URL may not hold a user name or password.");
  return checkUrlIsOneCell(text, path);
}

/** The URL parser drops tabs and line breaks, which turns two cells of a spreadsheet into another page's address. */
export function checkUrlIsOneCell(text: string, path: InputPath): UserError[] {
  return /[\t\n\r]/.test(text) ? [userError("INVALID_INPUT", path, "A URL may not hold a tab or a line break.")] : [];
}

function checkUpload(page: PageInput, path: InputPath): UserError[] {
  const { html, htmlBase64 } = page;
  const text = html ?? htmlBase64;
  if (text === null || text === undefined) return [];
  const field = [...path, typeof html === "string" ? "html" : "htmlBase64"];
  if (typeof html === "string" && typeof htmlBase64 === "string") {
    return [userError("INVALID_INPUT", field, "Give html or htmlBase64, not both.")];
  }
  if (!/\S/.test(text))
    return [userError("INVALID_INPUT", field, "The page is empty. Leave it out to have the URL fetched.")];
  if (sizeOf(page) > MAX_PAGE_BYTES) {
    return [
      userError("TOO_LARGE", field, `A page may have at most 10 MB of HTML; this one has ${megabytes(sizeOf(page))}.`),
    ];
  }
  // Buffer.from skips what it cannot read and stops at padding, which would lose part of the page without a word.
  if (htmlBase64 && /[^\w+/=\s-]|=[^=\s]|=\s+[^=\s]/.test(htmlBase64)) {
    return [userError("INVALID_INPUT", field, "This is not Base64. Plain markup goes in html.")];
  }
  const start = html?.slice(0, 1000) ?? Buffer.from(text.slice(0, 1400), "base64").toString();
  if (isArchive(start)) {
    const message = "This is an MHTML or WARC archive, not a page. Upload its pages, or drop it into the dashboard.";
    return [userError("INVALID_INPUT", field, message)];
  }
  return [];
}

/** Read as HTML, an archive gives wrong values: MHTML breaks lines inside numbers, and WARC joins several pages. */
function isArchive(start: string): boolean {
  return (
    /^\s*WARC\/\d/.test(start) || (/^\s*[\w-]+:/.test(start) && /^content-type:\s*multipart\/related/im.test(start))
  );
}

/** The bytes of a checked page, or undefined if it is to be fetched. */
export function uploadOf({ html, htmlBase64, contentType }: PageInput): Upload | undefined {
  // Text is already decoded, so whatever charset it declares no longer applies.
  if (html) return { body: Buffer.from(html), contentType: "text/html; charset=utf-8" };
  if (htmlBase64) return { body: Buffer.from(htmlBase64, "base64"), contentType: contentType ?? null };
  return undefined;
}

function sizeOf({ html, htmlBase64 }: PageInput): number {
  return Buffer.byteLength(html ?? "") + Buffer.byteLength(htmlBase64 ?? "", "base64");
}

function megabytes(bytes: number): string {
  return `${(Math.ceil((bytes / 1024 / 1024) * 10) / 10).toFixed(1)} MB`;
}
