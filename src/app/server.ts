import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createYoga, maskError } from "graphql-yoga";
import { createContext } from "../graphql/context.ts";
import { schema } from "../graphql/index.ts";
import { asRefusal } from "../graphql/refusals.ts";
import type { Platform } from "../services/platform.ts";
import { EXAMPLE_OPERATION } from "./example.ts";

export interface Server {
  /** The GraphQL endpoint. */
  url: string;
  close(): Promise<void>;
}

/** A submission of 50 MB, with room for Base64 or JSON's escapes. */
const MAX_REQUEST_BYTES = 100 * 1024 * 1024;

/** How long replies that are under way may take to finish at shutdown. */
const DRAIN_MS = 5000;

export async function startServer(platform: Platform, { host, port }: { host: string; port: number }): Promise<Server> {
  const { log } = platform;
  const yoga = createYoga({
    schema,
    context: ({ request }) => createContext(platform, request.headers.get("authorization")),
    maskedErrors: { maskError: (error, message) => asRefusal(error) ?? reportAndMask(error, message) },
    maxRequestBodySize: MAX_REQUEST_BYTES,
    multipart: false,
    logging: false,
    landingPage: false,
    // Any origin may call, as the key is never sent without being asked for.
    cors: { origin: "*", credentials: false },
    graphiql: {
      title: "Selvage",
      defaultQuery: EXAMPLE_OPERATION,
      headers: '{ "Authorization": "Bearer KEY" }',
      defaultEditorToolsVisibility: "headers",
    },
    // Its own copy, so that it needs no other host; loaded on first use, as it is large.
    renderGraphiQL: async (options) => (await import("@graphql-yoga/render-graphiql")).renderGraphiQL(options),
  });

  function reportAndMask(error: unknown, message: string): Error {
    const masked = maskError(error, message, false);
    if (masked !== error) log.error({ err: error }, "A request failed");
    return masked;
  }

  const server = createServer(yoga).listen(port, host);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE" ? new Error(`Port ${port} is in use. Set PORT to another one.`) : error;
  });
  const { port: boundPort } = server.address() as AddressInfo;

  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${boundPort}/graphql`,
    async close(): Promise<void> {
      const idle = setInterval(() => server.closeIdleConnections(), 50);
      const cutOff = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await once(server.close(), "close");
      clearInterval(idle);
      clearTimeout(cutOff);
    },
  };
}
