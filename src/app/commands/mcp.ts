import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { createLocalSource } from "../mcp/local-source.ts";
import { WAIT_SECONDS } from "../mcp/page-source.ts";
import { createMcpServer } from "../mcp/server.ts";
import { warn } from "../terminal/messages.ts";

/** Serves the tools until standard input ends. Standard output is the protocol's alone. */
export async function serveStdio(): Promise<void> {
  const server = createMcpServer(createLocalSource(), console.error);
  server.server.onerror = (error) => warn("mcp", error.message);
  // Calls under way are still answered, but a site's Retry-After must not keep the process for hours.
  process.stdin.once("end", () => setTimeout(() => process.exit(), (WAIT_SECONDS + 5) * 1000).unref());
  await server.connect(new StdioServerTransport());
}
