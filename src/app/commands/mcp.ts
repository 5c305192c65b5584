import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { PAGE_TYPES } from "../../engine/page-types/index.ts";
import { BUILT_IN_SPECS } from "../../services/runtime/page-types.ts";
import { createLocalCrawls } from "../mcp/local-crawls.ts";
import { createLocalSource, queuedByDomain } from "../mcp/local-source.ts";
import { WAIT_SECONDS } from "../mcp/page-source.ts";
import { createMcpServer } from "../mcp/server.ts";
import { crawlSite } from "../mcp/tools/crawl-site.ts";
import { extractData } from "../mcp/tools/extract-data.ts";
import { readPage } from "../mcp/tools/read-page.ts";
import { createFetcher } from "../offline/fetcher.ts";
import { warn } from "../terminal/messages.ts";

/** Serves the tools until standard input ends. Standard output is the protocol's alone. */
export async function serveStdio(): Promise<void> {
  const fetcher = queuedByDomain(createFetcher());
  const tools = [readPage, extractData(BUILT_IN_SPECS), crawlSite(createLocalCrawls(fetcher), PAGE_TYPES)];
  const server = createMcpServer(tools, createLocalSource(fetcher), console.error);
  server.server.onerror = (error) => warn("mcp", error.message);
  // Calls under way are still answered, but a site's Retry-After must not keep the process for hours.
  process.stdin.once("end", () => setTimeout(() => process.exit(), (WAIT_SECONDS + 5) * 1000).unref());
  await server.connect(new StdioServerTransport());
}
