import type { IncomingMessage, ServerResponse } from "node:http";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import type { Context } from "../../graphql/context.ts";
import { itemTypesAmong } from "../../services/runtime/item-types.ts";
import { createJobSource } from "./job-source.ts";
import { createMcpServer } from "./server.ts";
import { crawlSite } from "./tools/crawl-site.ts";
import { extractData } from "./tools/extract-data.ts";
import { queryItems } from "./tools/query-items.ts";
import { readPage } from "./tools/read-page.ts";
import { createWorkflowCrawls } from "./workflow-crawls.ts";

/** Streamable HTTP with no sessions: each request brings its key, and any process can answer it. */
export async function serveMcp(
  { platform, caller: authenticated, specs }: Context,
  request: IncomingMessage,
  response: ServerResponse,
  readBody: () => Promise<Buffer>,
): Promise<void> {
  const caller = authenticated();
  // A GET asks for a stream of the server's own messages, and it has none.
  if (request.method !== "POST") return void response.writeHead(405, { allow: "POST" }).end();

  const message = parsed(await readBody());
  if (message === undefined) return refuse(response, ErrorCode.ParseError, "The body is not JSON.");
  // A batch would count once towards the key's rate. The protocol has had none since its version of 2025-06-18.
  if (Array.isArray(message)) return refuse(response, ErrorCode.InvalidRequest, "Send one message in each request.");

  const pageTypes = [...specs.keys()];
  const tools = [
    readPage,
    extractData(specs),
    queryItems(platform, caller, itemTypesAmong(specs)),
    crawlSite(createWorkflowCrawls(platform, caller), pageTypes),
  ];
  const server = createMcpServer(tools, createJobSource(platform, caller), (error) =>
    platform.log.error({ err: error }, "A tool failed"),
  );
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  await transport.handleRequest(request, response, message).finally(() => server.close());
}

function parsed(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

function refuse(response: ServerResponse, code: ErrorCode, message: string): void {
  response.writeHead(400, { "content-type": "application/json" });
  response.end(JSON.stringify({ jsonrpc: "2.0", id: null, error: { code, message } }));
}
