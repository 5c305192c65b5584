import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Platform } from "../services/platform.ts";
import { serveDownload } from "./download.ts";
import type { Endpoint } from "./endpoint.ts";

export function router(platform: Platform, endpoint: Endpoint): RequestListener {
  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(`http://server${request.url?.startsWith("/") ? request.url : "/"}`);
    if (url.pathname === "/export" && request.method === "GET") return serveDownload(platform, request, response, url);
    await endpoint.handle(request, response);
  }

  return (request, response) =>
    void route(request, response).catch((error: unknown) => {
      platform.log.error({ err: error }, "A request failed");
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end("Unexpected error.");
    });
}
