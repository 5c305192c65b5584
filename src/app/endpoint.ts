import { createYoga, maskError, type YogaServerInstance } from "graphql-yoga";
import { type Context, createContext } from "../graphql/context.ts";
import { schema } from "../graphql/index.ts";
import { asRefusal } from "../graphql/refusals.ts";
import type { Platform } from "../services/platform.ts";
import { EXAMPLE_OPERATION } from "./example.ts";

/** A WebSocket has no request of its own for each operation, and gives the header's value instead. */
export type Endpoint = YogaServerInstance<{ authorization?: string | undefined }, Context>;

/** A submission of 50 MB, with room for Base64 or JSON's escapes. */
const MAX_REQUEST_BYTES = 100 * 1024 * 1024;

export function createEndpoint(platform: Platform): Endpoint {
  function reportAndMask(error: unknown, message: string): Error {
    const masked = maskError(error, message, false);
    if (masked !== error) platform.log.error({ err: error }, "A request failed");
    return masked;
  }

  return createYoga({
    schema,
    context: ({ request, authorization }) =>
      createContext(platform, authorization ?? request?.headers.get("authorization")),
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
}
