import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { blockedReason, notHtml } from "../../engine/extract/gate/index.ts";
import { type Page, parsePage } from "../../engine/page/html/page.ts";
import { MAX_PAGE_BYTES } from "../../engine/page/limits.ts";
import { select } from "../../engine/selectors/xpath/index.ts";
import { readBytes } from "../terminal/files.ts";
import { InputFailure } from "../terminal/input-failure.ts";
import type { Fetcher } from "./fetcher.ts";

export interface PageReader {
  /** Gives a failure for what would fail a job. */
  read(input: string): Promise<Page | InputFailure>;
  close(): Promise<void>;
}

const OWN_ADDRESS = '//link[@rel="canonical"]/@href | //meta[@property="og:url"]/@content';

function isWebAddress(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

/** Reads files, URLs and "-" as pages. `url` is the address of those that have none of their own. */
export function createPageReader(url?: string): PageReader {
  if (url !== undefined && !isWebAddress(url)) throw new Error("--url takes an http or https URL.");
  let fetcher: Promise<Fetcher> | undefined;

  async function fetched(address: string): Promise<Page> {
    // Loaded on demand: the HTTP client takes longer to load than a page takes to read.
    fetcher ??= import("./fetcher.ts").then(({ createFetcher }) => createFetcher());
    const { body, ...about } = await (await fetcher).fetch(address);
    return admitted(parsed(body, about), address);
  }

  async function saved(input: string): Promise<Page> {
    if (input !== "-" && !existsSync(input))
      throw new InputFailure("UNREADABLE", "There is no such file. A URL starts with http:// or https://.");
    const body = await readBytes(input, MAX_PAGE_BYTES);
    const page = parsed(body, { url: url ?? pathToFileURL(input).href });
    // Links, currencies and variants depend on the address, so a saved page is taken at its word for it.
    const own = url ? undefined : select(page, OWN_ADDRESS).find(isWebAddress);
    const placed = own ? parsePage(body, { url: own }) : page;
    return admitted(placed, placed.url);
  }

  return {
    read: (input) =>
      (isWebAddress(input) ? fetched(input) : saved(input)).catch((error: unknown) =>
        error instanceof InputFailure ? error : Promise.reject(error),
      ),
    close: async () => (await fetcher)?.close(),
  };
}

function parsed(body: Buffer, about: { url: string; contentType?: string }): Page {
  const otherFormat = notHtml(body, about.contentType);
  if (otherFormat) throw new InputFailure("NOT_HTML", otherFormat);
  return parsePage(body, about);
}

function admitted(page: Page, requestedUrl: string): Page {
  const blocked = blockedReason(page, { requestedUrl });
  if (blocked) throw new InputFailure("BLOCKED_PAGE", blocked);
  return page;
}
