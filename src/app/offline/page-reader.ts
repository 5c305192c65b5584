import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { admit, blockedReason } from "../../engine/extract/gate/index.ts";
import { type Page, parsePage } from "../../engine/page/html/page.ts";
import { MAX_PAGE_BYTES } from "../../engine/page/limits.ts";
import type { AskedType } from "../../engine/page-types/index.ts";
import { select } from "../../engine/selectors/xpath/index.ts";
import { isWebAddress, type SavedPage, UnreadableFile } from "../../sdk/files/saved-page.ts";
import { readSavedPages } from "../../sdk/files/saved-pages.ts";
import { chunksOf } from "../terminal/files.ts";
import { InputFailure } from "../terminal/input-failure.ts";
import type { Fetched, Fetcher } from "./fetcher.ts";

/** A page, or a failure for what would fail a job. */
export interface ReadPage {
  page: Page | InputFailure;
  /** The address of a record in an archive of many pages. */
  record?: string | undefined;
}

export interface PageReader {
  /** Gives one page, or for a WARC file each of its pages. */
  read(input: string): AsyncGenerator<ReadPage>;
  close(): Promise<void>;
}

const OWN_ADDRESS = '//link[@rel="canonical"]/@href | //meta[@property="og:url"]/@content';

/** Reads files, URLs and "-" as pages. `url` is the address of those for which no archive has one. */
export function createPageReader(url?: string, pageType?: AskedType): PageReader {
  if (url !== undefined && !isWebAddress(url)) throw new Error("--url takes an http or https URL.");
  let fetcher: Promise<Fetcher> | undefined;

  async function fetched(address: string): Promise<Page> {
    // Loaded on demand: the HTTP client takes longer to load than a page takes to read.
    fetcher ??= import("./fetcher.ts").then(({ createFetcher }) => createFetcher());
    return pageOfResponse(await (await fetcher).fetch(address), address, pageType);
  }

  function pageOf(input: string, { body, contentType, url: known = url }: SavedPage): Page | InputFailure {
    try {
      const page = parsed(body, { url: known ?? pathToFileURL(input).href, contentType }, pageType);
      // Links, currencies and variants depend on the address, so a saved page is taken at its word for it.
      const own = known ? undefined : select(page, OWN_ADDRESS).find(isWebAddress);
      const placed = own ? parsePage(body, { url: own, contentType }) : page;
      return admitted(placed, placed.url);
    } catch (error) {
      return asFailure(error);
    }
  }

  async function* saved(input: string): AsyncGenerator<ReadPage> {
    if (input !== "-" && !existsSync(input))
      throw new InputFailure("UNREADABLE", "There is no such file. A URL starts with http:// or https://.");
    for await (const one of readSavedPages(chunksOf(input), MAX_PAGE_BYTES)) {
      if (one instanceof UnreadableFile) yield { page: new InputFailure(one.code, one.message), record: one.url };
      else yield { page: pageOf(input, one), record: one.isRecord ? one.url : undefined };
    }
  }

  return {
    async *read(input) {
      try {
        yield* isWebAddress(input) ? [{ page: await fetched(input) }] : saved(input);
      } catch (error) {
        yield { page: asFailure(error) };
      }
    },
    close: async () => (await fetcher)?.close(),
  };
}

/** Throws an InputFailure for what would fail a job. */
export function pageOfResponse({ body, ...about }: Fetched, requestedUrl: string, pageType?: AskedType): Page {
  return admitted(parsed(body, about, pageType), requestedUrl);
}

/** How messages and tables name a page. */
export function nameOf(input: string, { record }: ReadPage): string {
  return record ? `${input} ${record}` : input;
}

function asFailure(error: unknown): InputFailure {
  if (error instanceof InputFailure) return error;
  throw error;
}

function parsed(body: Uint8Array, about: { url: string; contentType?: string }, pageType?: AskedType): Page {
  const page = admit(body, about, pageType);
  if (typeof page === "string") throw new InputFailure("NOT_HTML", page);
  return page;
}

function admitted(page: Page, requestedUrl: string): Page {
  const blocked = blockedReason(page, { requestedUrl });
  if (blocked) throw new InputFailure("BLOCKED_PAGE", blocked.message);
  return page;
}
