import { createReadStream } from "node:fs";
import { pathToFileURL } from "node:url";
import { blockedReason, notHtml } from "../../engine/gate/index.ts";
import { type Page, parsePage } from "../../engine/html/page.ts";
import { MAX_PAGE_BYTES } from "../../engine/limits.ts";
import { select } from "../../engine/xpath/index.ts";
import type { Fetcher } from "./fetcher.ts";
import { PageFailure } from "./page-failure.ts";

export interface PageReader {
  /** Gives a failure for what would fail a job. */
  read(input: string): Promise<Page | PageFailure>;
  close(): Promise<void>;
}

const OWN_ADDRESS = '//link[@rel="canonical"]/@href | //meta[@property="og:url"]/@content';

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "There is no such file. A URL starts with http:// or https://.",
  EISDIR: "This is a folder. Name the files in it.",
  EACCES: "This file may not be read.",
};

export function isWebAddress(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

/** Reads files, URLs and "-" as pages. `url` is the address of those that have none of their own. */
export function createPageReader(url?: string): PageReader {
  let fetcher: Promise<Fetcher> | undefined;

  async function fetched(address: string): Promise<Page> {
    // Loaded on demand: the HTTP client takes longer to load than a page takes to read.
    fetcher ??= import("./fetcher.ts").then(({ createFetcher }) => createFetcher());
    const { body, ...about } = await (await fetcher).fetch(address);
    return admitted(parsed(body, about), address);
  }

  async function saved(input: string): Promise<Page> {
    const body = await readBytes(input);
    const page = parsed(body, { url: url ?? pathToFileURL(input).href });
    // Links, currencies and variants depend on the address, so a saved page is taken at its word for it.
    const own = url ? undefined : select(page, OWN_ADDRESS).find(isWebAddress);
    const placed = own ? parsePage(body, { url: own }) : page;
    return admitted(placed, placed.url);
  }

  return {
    read: (input) =>
      (isWebAddress(input) ? fetched(input) : saved(input)).catch((error: unknown) =>
        error instanceof PageFailure ? error : Promise.reject(error),
      ),
    close: async () => (await fetcher)?.close(),
  };
}

function parsed(body: Buffer, about: { url: string; contentType?: string }): Page {
  const otherFormat = notHtml(body, about.contentType);
  if (otherFormat) throw new PageFailure("NOT_HTML", otherFormat);
  return parsePage(body, about);
}

function admitted(page: Page, requestedUrl: string): Page {
  const blocked = blockedReason(page, { requestedUrl });
  if (blocked) throw new PageFailure("BLOCKED_PAGE", blocked);
  return page;
}

export async function readBytes(input: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of input === "-" ? process.stdin : createReadStream(input)) {
      size += chunk.length;
      if (size > MAX_PAGE_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new PageFailure("UNREADABLE", FILE_PROBLEMS[code] ?? message);
  }
  if (size > MAX_PAGE_BYTES) throw new PageFailure("TOO_LARGE", "This is over the limit of 10 MB.");
  return Buffer.concat(chunks);
}
