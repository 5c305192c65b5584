import { createRequire } from "node:module";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { Refusal } from "../../services/runtime/errors.ts";
import { InputFailure } from "../terminal/input-failure.ts";
import type { PageSource } from "./page-source.ts";
import type { Tool } from "./tool.ts";

const { version } = createRequire(import.meta.url)("../../../package.json") as { version: string };

/** An error that is not the caller's goes to `log`, and is masked in the reply. */
export function createMcpServer(tools: readonly Tool[], pages: PageSource, log: (error: unknown) => void): McpServer {
  const server = new McpServer({ name: "selvage", version });
  for (const { name, run, ...about } of tools) {
    server.registerTool(name, about, async (input, { signal }) => {
      try {
        return replyOf(await run(input, { tool: name, pages, cancelled: signal }));
      } catch (error) {
        const isExpected = error instanceof InputFailure || error instanceof Refusal;
        if (!isExpected) log(error);
        const text = isExpected ? `${error.code}: ${error.message}` : "INTERNAL_ERROR: Selvage's log has the cause.";
        return { ...replyOf([text]), isError: true };
      }
    });
  }
  return server;
}

function replyOf(texts: string[]): CallToolResult {
  return { content: texts.map((text) => ({ type: "text", text })) };
}
