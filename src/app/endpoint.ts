import { createYoga, maskError, type Plugin, type YogaServerInstance } from "graphql-yoga";
import { LRUCache } from "lru-cache";
import type { Context } from "../graphql/context.ts";
import { parseWithinLimits } from "../graphql/documents.ts";
import { schema } from "../graphql/index.ts";
import { asRefusal } from "../graphql/refusals.ts";
import type { Platform } from "../services/platform.ts";
import { EXAMPLE_OPERATION } from "./example.ts";

/** The key has been looked at before an operation gets here, by the router or by the socket. */
export type Endpoint = YogaServerInstance<{ known: Context }, Context>;

/** A submission of 50 MB, with room for Base64 or JSON's escapes. */
const MAX_REQUEST_BYTES = 100 * 1024 * 1024;

/** By the length of their text, since a query may have whole pages written into it. */
function cacheOfQueries<Value extends object>(): LRUCache<string, Value> {
  return new LRUCache({ max: 1000, maxSize: 2_000_000, sizeCalculation: (_value, query) => query.length + 1 });
}

export function createEndpoint(platform: Platform): Endpoint {
  function reportAndMask(error: unknown, message: string): Error {
    const masked = maskError(error, message, false);
    if (masked !== error) platform.log.error({ err: error }, "A request failed");
    return masked;
  }

  return createYoga({
    schema,
    context: ({ known }) => known,
    plugins: [{ onParse: ({ setParseFn }) => setParseFn(parseWithinLimits) } satisfies Plugin],
    parserAndValidationCache: { documentCache: cacheOfQueries(), errorCache: cacheOfQueries() },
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
